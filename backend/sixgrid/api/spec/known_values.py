"""Types what is known of fields that stay open, because a later release may add to them."""

from sixgrid.api.describing import KNOWN_CODES, Json
from sixgrid.api.game_api import model_of
from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.spec.document import ref
from sixgrid.api.spec.notes import meanings


def add(spec: Json) -> None:
    schemas = spec["components"]["schemas"]
    _list_codes(schemas)
    for api in GAME_APIS:
        bodies = [schemas[form.body.__name__] for form in api.move_forms.values()]
        logged = schemas[model_of(api.move).__name__]["properties"]["input"]
        logged["properties"] = _fields_of(bodies)


def _list_codes(schemas: Json) -> None:
    for schema in schemas.values():
        for field in schema["properties"].values():
            if field.pop(KNOWN_CODES, False):
                field["anyOf"] = [ref("schemas", "ErrorCode"), {"type": "string"}]
    schemas["ErrorCode"] = {
        "type": "string",
        "enum": list(meanings()),
        "description": "The codes of this release. Handle any other by its status.",
    }


def _fields_of(bodies: list[Json]) -> Json:
    """Every field that some move logs. Where two moves have it, the one that needs it says how."""
    fields: Json = {}
    for body in bodies:
        for name, field in body["properties"].items():
            if name in body.get("required", ()) or name not in fields:
                fields[name] = field
    del fields["version"]
    return fields
