"""Reads a pack's file from a request: as the whole body, or as the one file of a form."""

from fastapi import Request
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Message

from sixgrid.api.http.bodies import read_capped
from sixgrid.games.rules import Invalid
from sixgrid.words.packs import MAX_BYTES

_FORM_BYTES = 4096
"""The room that a form's own boundaries and headers may take."""


async def read_file(request: Request) -> bytes:
    data = await _read_file(request)
    # A whole file can have arrived from a sender who hung up while the request waited its turn.
    if await request.is_disconnected():
        raise ClientDisconnect
    return data


async def _read_file(request: Request) -> bytes:
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        return await read_capped(request, MAX_BYTES)
    body = await read_capped(request, MAX_BYTES + _FORM_BYTES)

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    try:
        async with Request(request.scope, receive).form(max_files=1, max_fields=0) as form:
            for part in form.values():
                if isinstance(part, UploadFile):
                    return await part.read()
    except HTTPException:
        pass  # The form is malformed or has other parts, and gets the same refusal as an empty one.
    raise Invalid(
        "body",
        "A form must hold one file and nothing else, as `curl -F file=@week.txt` sends it. "
        "Put `name` and the other options in the query.",
    )
