"""Helpers for reading and editing an OpenAPI document."""

from typing import NamedTuple

from sixgrid.api.http.describing import Json


class Operation(NamedTuple):
    path: str
    method: str
    fields: Json


def operations(spec: Json) -> dict[str, Operation]:
    """Every operation by its `operationId`."""
    return {
        fields["operationId"]: Operation(path, method, fields)
        for path, methods in spec["paths"].items()
        for method, fields in methods.items()
    }


def successes(operation: Operation) -> list[Json]:
    responses = operation.fields["responses"]
    return [response for status, response in responses.items() if status.startswith("2")]


def ref(section: str, name: str) -> Json:
    return {"$ref": f"#/components/{section}/{name}"}


def share(spec: Json, section: str, name: str, component: Json) -> Json:
    """Store a component under `components`, and return a reference to it."""
    spec["components"].setdefault(section, {})[name] = component
    return ref(section, name)
