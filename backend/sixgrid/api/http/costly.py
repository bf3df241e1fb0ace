"""Costly routes, whose requests wait their turn so that no caller can take the whole server.

A request holds its turn from before its upload is read until its response is sent. That bounds
the memory that one caller can fill, as well as their share of the helper processes.
"""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from sixgrid.api.http.context import Caller, Visitor, context_of
from sixgrid.api.http.describing import NOTES, Json
from sixgrid.api.http.limits import address_of
from sixgrid.store.players import PlayerRow

_CHUNK_BYTES = 64 * 1024


def costly(route: Json) -> Json:
    """The arguments for a costly route's decorator, from those that `described` gave."""
    extra = route["openapi_extra"]
    extra[NOTES]["costly"] = True
    has_upload, token_is_optional = "requestBody" in extra, "security" in extra

    async def player_waits(request: Request, caller: Caller) -> AsyncIterator[None]:
        async with _turn(request, caller, has_upload):
            yield

    async def visitor_waits(request: Request, visitor: Visitor) -> AsyncIterator[None]:
        async with _turn(request, visitor, has_upload):
            yield

    waits = visitor_waits if token_is_optional else player_waits
    return {**route, "dependencies": [Depends(waits)]}


@asynccontextmanager
async def _turn(
    request: Request, player: PlayerRow | None, has_upload: bool
) -> AsyncIterator[None]:
    limiter, address = context_of(request).limiter, address_of(request)
    async with (
        limiter.caller_queues.turn(player.id if player else address),
        limiter.address_queues.turn(address),
    ):
        # Asking would swallow the start of an upload, so `read_file` asks after reading it.
        if not has_upload and await request.is_disconnected():
            raise ClientDisconnect
        yield


def large_response(
    body: bytes,
    status_code: int = 200,
    headers: Mapping[str, str] | None = None,
    media_type: str = "application/json",
) -> Response:
    """A response that is written no faster than it is read.

    Written at once, it would stay in the connection's buffer after its request's turn had ended.
    """

    async def chunks() -> AsyncIterator[bytes]:
        for start in range(0, len(body), _CHUNK_BYTES):
            yield body[start : start + _CHUNK_BYTES]

    headers = {**(headers or {}), "Content-Length": str(len(body))}
    return StreamingResponse(chunks(), status_code, headers, media_type)


def json_object(**fields: object) -> bytes:
    """A JSON object. A field whose value is bytes holds JSON already."""
    return b"{%b}" % b",".join(
        b"%b:%b" % (to_json(name), value if isinstance(value, bytes) else to_json(value))
        for name, value in fields.items()
    )
