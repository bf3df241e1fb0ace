"""Turns the notes that `described` left on each operation into its errors, headers and links."""

from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http.describing import NOTES, Json, ResponseHeader
from sixgrid.api.http.errors import CODES, HEADERS, MEDIA_TYPE, status_of
from sixgrid.api.spec.document import operations, ref, share, successes

COSTLY = (
    "This request is costly, so it may wait in a queue. If too many of yours are waiting, the "
    "response is 429 with `Retry-After`, and nothing is done."
)


def meanings() -> dict[str, str]:
    """Every error code with its meaning. Two games may not give one code different meanings."""
    found = {code: meaning for code, (_, meaning) in CODES.items()}
    for api in GAME_APIS:
        for code, meaning in api.refusals.items():
            if found.setdefault(code, meaning) != meaning:
                raise ValueError(f"{api.title} needs another code: {code} means {found[code]!r}")
    return found


def apply(spec: Json) -> None:
    # FastAPI gives every route with a parameter a 422 of its own shape, which is never sent.
    for name in ("HTTPValidationError", "ValidationError"):
        del spec["components"]["schemas"][name]
    found = operations(spec)
    for operation_id, operation in found.items():
        notes, responses = operation.fields.pop(NOTES), operation.fields["responses"]
        responses.pop("422", None)
        if "header" in notes:
            for response in responses.values():
                response["headers"] = _headers(spec, ResponseHeader(**notes["header"]))
        for status in set(map(status_of, notes["codes"])):
            codes = [code for code in notes["codes"] if status_of(code) == status]
            responses[str(status)] = _error(spec, status, codes)
        if notes.get("costly"):
            operation.fields["description"] += f"\n\n{COSTLY}"
        for earlier, fields in notes.get("follows", {}).items():
            link = _link(operation_id, operation.fields["summary"], fields)
            for response in successes(found[earlier]):
                response.setdefault("links", {})[operation_id] = link


def _link(operation_id: str, summary: str, fields: Json) -> Json:
    """A link to an operation, with any request body under `x-requestBody` and in the description.

    OpenAPI allows an object as a link's `requestBody`, but openapi-generator then refuses the spec.
    """
    link = {"operationId": operation_id, "description": summary, **fields}
    if body := link.pop("requestBody", None):
        values = " and ".join(f"`{expression}` as `{name}`" for name, expression in body.items())
        link |= {"description": f"{summary}, with {values}", "x-requestBody": body}
    return link


def _error(spec: Json, status: int, codes: list[str]) -> Json:
    response: Json = {
        "description": "\n".join(f"- `{code}`: {meanings()[code]}" for code in codes),
        "x-codes": codes,
        "content": {MEDIA_TYPE: {"schema": ref("schemas", "Problem")}},
    }
    if status in HEADERS:
        response["headers"] = _headers(spec, HEADERS[status])
    return response


def _headers(spec: Json, header: ResponseHeader) -> Json:
    is_count = isinstance(header.example, int)
    component = {
        "description": header.description,
        "schema": {"type": "integer", "minimum": 1} if is_count else {"type": "string"},
        "example": header.example,
        "required": True,
    }
    return {header.name: share(spec, "headers", header.name, component)}
