"""Turns the codes that a route declares into its error responses."""

from sixgrid.api.problems import CODES, MEDIA_TYPE, Problem
from sixgrid.api.spec.document import Json, operations, ref


def add(spec: Json) -> None:
    schemas = spec["components"]["schemas"]
    # FastAPI gives every route with a parameter a 422 of its own shape, which is never sent.
    schemas.pop("HTTPValidationError", None)
    schemas.pop("ValidationError", None)
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    schemas.update(problem.pop("$defs"), Problem=problem)
    for operation in operations(spec).values():
        responses = operation.fields["responses"]
        if "x-codes" not in responses.get("422", {}):
            responses.pop("422", None)
        for response in responses.values():
            if codes := response.get("x-codes"):
                lines = (f"- `{code}`: {CODES[code][1]}" for code in codes)
                response["description"] = "\n".join(lines)
                response["content"] = {MEDIA_TYPE: {"schema": ref("schemas", "Problem")}}
