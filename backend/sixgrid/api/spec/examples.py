"""Adds the examples that `scripts/record_examples.py` has recorded to the spec."""

import json
from pathlib import Path

from sixgrid.api.http.describing import Json
from sixgrid.api.http.errors import MEDIA_TYPE
from sixgrid.api.spec.document import Operation, operations, share, successes

FILE = Path(__file__).with_name("examples.json")


def recorded() -> dict[str, Json]:
    """For each operation: its `path` parameters, its `requests` by name, the `response` to the
    first of them, and its `errors` by code."""
    found: dict[str, Json] = json.loads(FILE.read_text(encoding="utf-8"))
    return found


def add(spec: Json, recording: dict[str, Json]) -> None:
    """An operation that is not in the recording goes without examples."""
    first_errors: Json = {}
    for each in recording.values():
        first_errors = each["errors"] | first_errors
    for operation_id, operation in operations(spec).items():
        if exchange := recording.get(operation_id):
            _add_request(operation, exchange)
            _add_response(spec, operation, exchange)
            _add_errors(spec, operation, exchange["errors"], first_errors)


def _add_request(operation: Operation, exchange: Json) -> None:
    for parameter in operation.fields.get("parameters", ()):
        if parameter["in"] == "path":
            parameter["example"] = exchange["path"][parameter["name"]]
    for media in operation.fields.get("requestBody", {}).get("content", {}).values():
        media["examples"] = {name: {"value": body} for name, body in exchange["requests"].items()}


def _add_response(spec: Json, operation: Operation, exchange: Json) -> None:
    """Responses are long, so they go under `components` to keep the paths readable."""
    name, example = operation.fields["operationId"], {"value": exchange["response"]}
    for response in successes(operation):
        for media in response.get("content", {}).values():
            media["examples"] = {"response": share(spec, "examples", name, example)}


def _add_errors(spec: Json, operation: Operation, own: Json, first: Json) -> None:
    """If a code was not recorded for this operation, use the first example of it from another."""
    for response in operation.fields["responses"].values():
        for code in filter(first.__contains__, response.get("x-codes", ())):
            problem = own.get(code, first[code])
            name = code if problem == first[code] else f"{code}.{operation.fields['operationId']}"
            example = share(spec, "examples", name, {"value": problem})
            response["content"][MEDIA_TYPE].setdefault("examples", {})[code] = example
