"""Rewrites what FastAPI derives into the form that readers and generators handle best."""

from typing import Any

from sixgrid.api.http.describing import Json
from sixgrid.api.spec.document import operations, successes

_NULL = {"type": "null"}


def tidy(spec: Json) -> None:
    schemas = spec["components"]["schemas"]
    spec["components"]["schemas"] = {name: _plain(schemas[name]) for name in sorted(schemas)}
    for operation in operations(spec).values():
        fields = operation.fields
        fields["security"] = sorted(fields.get("security", []), key=len, reverse=True)
        fields["responses"] = dict(sorted(fields["responses"].items()))
        for parameter in fields.get("parameters", ()):
            parameter["schema"] = _plain(_never_null(parameter["schema"]))
            parameter["schema"].pop("description", None)
        for media in fields.get("requestBody", {}).get("content", {}).values():
            media["schema"] = _plain(_never_null(media["schema"]))
        for response in successes(operation):
            if response["description"] == "Successful Response":
                response["description"] = _description_of(response, schemas)


def _plain(schema: Any) -> Any:
    """Remove titles, which only repeat names, and write whole numbers as 6 and not 6.0."""
    if isinstance(schema, list):
        return [_plain(each) for each in schema]
    if isinstance(schema, dict):
        return {
            key: _plain(value)
            for key, value in schema.items()
            # A title is text. A field that is called "title" has a schema.
            if not (key == "title" and isinstance(value, str))
        }
    return int(schema) if isinstance(schema, float) and schema.is_integer() else schema


def _never_null(schema: Json) -> Json:
    """Remove null from the schema of an optional parameter or body, which is simply left out.

    A query cannot express null, and with it a generated Python client fails on an empty body.
    """
    if _NULL not in schema.get("anyOf", ()):
        return schema
    (only,) = (each for each in schema["anyOf"] if each != _NULL)
    return {**only, **{key: schema[key] for key in schema.keys() & {"examples"}}}


def _description_of(response: Json, schemas: Json) -> str:
    if "content" not in response:
        return "Done."
    name = response["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    return str(schemas[name]["description"])
