"""The OpenAPI document: what FastAPI derives from the routes, with the errors filled in."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from sixgrid.api.problems import CODES, MEDIA_TYPE, Problem


def build(app: FastAPI) -> dict[str, Any]:
    spec = get_openapi(title="Sixgrid", version="1", routes=app.routes, servers=[{"url": "/"}])
    schemas = spec["components"]["schemas"]
    schemas.pop("HTTPValidationError", None)
    schemas.pop("ValidationError", None)
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    schemas.update(problem.pop("$defs"), Problem=problem)
    for path in spec["paths"].values():
        for operation in path.values():
            responses = operation["responses"]
            if "x-codes" not in responses.get("422", {}):
                responses.pop("422", None)
            for response in responses.values():
                if codes := response.get("x-codes"):
                    lines = (f"- `{code}`: {CODES[code][1]}" for code in codes)
                    response["description"] = "\n".join(lines)
                    schema = {"$ref": "#/components/schemas/Problem"}
                    response["content"] = {MEDIA_TYPE: {"schema": schema}}
    return spec
