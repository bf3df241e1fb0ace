"""Types what is known of fields that stay open, because a later release may add to them."""

from itertools import chain

from sixgrid.api import events
from sixgrid.api.describing import KNOWN_CODES, Json
from sixgrid.api.game_api import model_of
from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.spec.document import operations, ref, successes
from sixgrid.api.spec.notes import meanings


def add(spec: Json) -> None:
    schemas = spec["components"]["schemas"]
    _list_codes(schemas)
    for response in chain.from_iterable(map(successes, operations(spec).values())):
        if stream := response.get("content", {}).get(events.MEDIA_TYPE):
            _type_events(stream["schema"], schemas)
    for api in GAME_APIS:
        bodies = [schemas[form.body.__name__] for form in api.move_forms.values()]
        logged = schemas[model_of(api.move).__name__]["properties"]["input"]
        logged["properties"] = _fields_of(bodies)


def _type_events(stream: Json, schemas: Json) -> None:
    """Generators pass over `contentSchema`, so the stream is also offered as one of its events.

    A `oneOf` would say it better, but openapi-generator's clients then parse the stream as JSON.
    """
    event = schemas[stream["contentSchema"]["items"]["$ref"].rpartition("/")[2]]
    stream["type"] = ["string", "object"]
    stream |= {key: event[key] for key in ("properties", "required")}


def _list_codes(schemas: Json) -> None:
    """Of `anyOf`, openapi-generator makes an empty type."""
    known = ref("schemas", "ErrorCode")
    for schema in schemas.values():
        for field in schema["properties"].values():
            if field.pop(KNOWN_CODES, False):
                field["oneOf"] = [known, {"type": field.pop("type"), "not": known}]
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
