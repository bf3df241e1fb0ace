"""Lists the known values of text fields that are not enums, since later releases may add values."""

from collections.abc import Iterable, Mapping
from itertools import chain

from sixgrid.api.contests.models import NOT_BEGUN
from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http.describing import KNOWN, Json
from sixgrid.api.packs.contents import SKIPPED_CODES, WARNING_CODES
from sixgrid.api.play import events
from sixgrid.api.play.game_api import model_of
from sixgrid.api.spec.document import operations, ref, successes
from sixgrid.api.spec.notes import meanings
from sixgrid.store.attempts import ABANDONED, CLOSED

_SERVERS_MOVES = ("timeout", "close")


def add(spec: Json) -> None:
    schemas = spec["components"]["schemas"]
    statuses = [
        status
        for api in GAME_APIS
        for status in schemas[model_of(api.state).__name__]["properties"]["status"]["enum"]
    ]
    lists: dict[str, Iterable[str]] = {
        "ErrorCode": meanings(),
        "GameStatus": [*statuses, CLOSED],
        "RoundStatus": [*statuses, NOT_BEGUN, CLOSED, ABANDONED],
        "SkippedCode": SKIPPED_CODES,
        "Variant": [name for api in GAME_APIS for name in api.game_type.variants],
        "WarningCode": WARNING_CODES,
    }
    for response in chain.from_iterable(map(successes, operations(spec).values())):
        if stream := response.get("content", {}).get(events.MEDIA_TYPE):
            _type_events(stream["schema"], schemas)
    for api in GAME_APIS:
        bodies = [schemas[form.body.__name__] for form in api.move_forms.values()]
        logged = schemas[model_of(api.move).__name__]["properties"]
        logged["input"]["properties"] = _fields_of(bodies)
        logged["move"][KNOWN] = name = f"{api.label}MoveName"
        lists[name] = [*api.move_forms, *_SERVERS_MOVES]
    _list_values(schemas, lists)


def _type_events(stream: Json, schemas: Json) -> None:
    """Give the stream's schema the fields of an event, because generators ignore `contentSchema`.

    A `oneOf` would be more exact, but openapi-generator's clients then parse the stream as JSON.
    """
    event = schemas[stream["contentSchema"]["items"]["$ref"].rpartition("/")[2]]
    stream["type"] = ["string", "object"]
    stream |= {key: event[key] for key in ("properties", "required")}


def _list_values(schemas: Json, lists: Mapping[str, Iterable[str]]) -> None:
    """This uses `oneOf`, because openapi-generator turns `anyOf` into an empty type."""
    for schema in list(schemas.values()):
        for field in schema["properties"].values():
            if name := field.pop(KNOWN, None):
                known = ref("schemas", name)
                field["oneOf"] = [known, {"type": field.pop("type"), "not": known}]
                schemas[name] = {
                    "type": "string",
                    "enum": list(dict.fromkeys(lists[name])),
                    "description": "The values in this release. A later release may add more.",
                }


def _fields_of(bodies: list[Json]) -> Json:
    """Every field that some move logs. If moves share a field, one that requires it defines it."""
    fields: Json = {}
    for body in bodies:
        for name, field in body["properties"].items():
            if name in body.get("required", ()) or name not in fields:
                fields[name] = field
    del fields["version"]
    return fields
