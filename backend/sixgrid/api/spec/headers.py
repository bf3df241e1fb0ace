"""The headers of answers."""

from sixgrid.api.spec.document import Json, operations, share

_TEXT = {"type": "string"}
_HEADERS: dict[str, Json] = {
    "Retry-After": {
        "description": "The seconds to wait before sending the request again.",
        "schema": {"type": "integer", "minimum": 1},
        "example": 1,
    },
    "WWW-Authenticate": {"description": "Always `Bearer`.", "schema": _TEXT, "example": "Bearer"},
    "ETag": {
        "description": "Changes when the list does. Send it back as `If-None-Match`.",
        "schema": _TEXT,
        "example": '"4f1c9a7be02d6358"',
    },
    "Location": {
        "description": "The path at which to read the game or the pack again.",
        "schema": _TEXT,
        "example": "/api/v1/wordswap/games/e27b90d4a3c15f68b04d9a71",
    },
    "Content-Disposition": {
        "description": "Makes a browser save the answer as a file.",
        "schema": _TEXT,
        "example": 'attachment; filename="sixgrid.json"',
    },
}
_BY_STATUS = {"401": "WWW-Authenticate", "429": "Retry-After", "503": "Retry-After"}
_ON_SUCCESS = {
    "newGallimaufry": "Location",
    "newWordSwap": "Location",
    "newPack": "Location",
    "getWords": "ETag",
    "getDictionary": "ETag",
    "exportMe": "Content-Disposition",
}


def add(spec: Json) -> None:
    for operation_id, operation in operations(spec).items():
        for status, response in operation.fields["responses"].items():
            name = _ON_SUCCESS.get(operation_id) if status < "400" else _BY_STATUS.get(status)
            if name:
                header = share(spec, "headers", name, {**_HEADERS[name], "required": True})
                response["headers"] = {name: header}
