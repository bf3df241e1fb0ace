"""Costly routes: each request is a job from its arrival until its answer is sent."""

import asyncio
import random
from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Any

from fastapi import Depends, Request, Response
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from sixgrid.api.http.bodies import read_capped
from sixgrid.api.http.context import Caller, Visitor, context_of
from sixgrid.api.http.describing import NOTES, Json
from sixgrid.api.http.limits import address_of
from sixgrid.games.rules import Refusal
from sixgrid.service.costly import KB, MB, CostlyWork
from sixgrid.service.costly.job import Dropped, Job
from sixgrid.service.refusals import TooMany
from sixgrid.store.players import PlayerRow
from sixgrid.words.packs import MAX_BYTES

STALL_SECONDS = 60
"""A reader who takes no chunk for this long is cut off."""
REFUSAL_SECONDS = 1.0

_JSON = "application/json"
_CHUNK_BYTES = 64 * KB
_WHOLE_BYTES = 320 * KB
_READING_BYTES = 12 * MB
"""What is kept of the largest file once it is read."""


def costly(route: Json) -> Json:
    """The arguments for a costly route's decorator, from those that `described` gave."""
    extra = route["openapi_extra"]
    extra[NOTES]["costly"] = True
    job = _upload_job if "requestBody" in extra else _open_job if "security" in extra else _own_job
    return {**route, "dependencies": [Depends(job)]}


async def _own_job(request: Request, caller: Caller) -> AsyncIterator[None]:
    async with _job(request, caller):
        yield


async def _open_job(request: Request, visitor: Visitor) -> AsyncIterator[None]:
    async with _job(request, visitor):
        yield


async def _upload_job(request: Request, caller: Caller) -> AsyncIterator[None]:
    declared = request.headers.get("content-length", "")
    size = min(int(declared), MAX_BYTES) if declared.isdecimal() else MAX_BYTES
    async with _job(request, caller, size):
        yield


@asynccontextmanager
async def _job(
    request: Request, player: PlayerRow | None, upload_bytes: int | None = None
) -> AsyncIterator[None]:
    work = context_of(request).service.costly
    request.state.body_is_read = asyncio.Event()
    if upload_bytes is None:
        request.state.body_is_read.set()
    with ExitStack() as stack:
        try:
            opening = work.job(address_of(request), player and player.id, upload_bytes or 0)
            job = stack.enter_context(opening)
        except TooMany:
            # Or else a caller who heeds no `Retry-After` would keep the worker busy refusing.
            await asyncio.sleep(random.uniform(0.5, 1) * REFUSAL_SECONDS)
            raise
        stack.callback(asyncio.create_task(_drop_when_gone(request, job)).cancel)
        yield


async def _drop_when_gone(request: Request, job: Job) -> None:
    await request.state.body_is_read.wait()
    while (await request.receive())["type"] != "http.disconnect":
        pass
    job.drop()


async def read_upload(request: Request) -> bytes:
    """A pack's file, once there is room to read it."""
    data = await read_capped(request, MAX_BYTES)
    request.state.body_is_read.set()
    await context_of(request).service.costly.keep(_READING_BYTES)
    return data


class _Chunked(Response):
    """Written no faster than it is read. Written at once, it would outlast its job in a buffer."""

    def __init__(self, first: bytes, rest: AsyncIterator[bytes] | None, **options: Any) -> None:
        if rest is None:
            super().__init__(first, **options)
        else:
            super().__init__(**options)
            del self.headers["content-length"]
        self._first, self._rest = first, rest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(kind: str, **message: object) -> None:
            async with asyncio.timeout(STALL_SECONDS):
                await send({"type": f"http.response.{kind}", **message})

        # Left unfinished, the answer ends with a closed connection, so nobody takes it for whole.
        with suppress(Dropped, Refusal, TimeoutError):
            await write("start", status=self.status_code, headers=self.raw_headers)
            data = self._first
            while data:
                for at in range(0, len(data), _CHUNK_BYTES):
                    await write("body", body=data[at : at + _CHUNK_BYTES], more_body=True)
                data = await _gather(self._rest, _CHUNK_BYTES) if self._rest else b""
            await write("body", body=b"")


def whole(
    work: CostlyWork,
    body: bytes,
    status_code: int = 200,
    headers: Mapping[str, str] | None = None,
    media_type: str = _JSON,
) -> Response:
    """A large answer that is ready."""
    work.keep_only(len(body))
    return _Chunked(body, None, status_code=status_code, headers=headers, media_type=media_type)


async def streamed(
    pieces: AsyncIterator[bytes], headers: Mapping[str, str] | None = None
) -> Response:
    """JSON that is made as it is read. One of a usual size is made first, and says its length."""
    first = await _gather(pieces, _WHOLE_BYTES)
    rest = pieces if len(first) >= _WHOLE_BYTES else None
    return _Chunked(first, rest, headers=headers, media_type=_JSON)


async def _gather(pieces: AsyncIterator[bytes], enough: int) -> bytes:
    data = bytearray()
    while len(data) < enough and (piece := await anext(pieces, None)) is not None:
        data += piece
    return bytes(data)


async def json_object(**fields: object) -> AsyncIterator[bytes]:
    """An object in pieces, from fields as `json_pieces` takes them."""
    opening = b"{"
    for name, value in fields.items():
        yield b"%b%b:" % (opening, to_json(name))
        opening = b","
        async for piece in json_pieces(value):
            yield piece
    yield b"}"


async def json_pieces(value: object) -> AsyncIterator[bytes]:
    """A value's JSON. Bytes, whole or in pieces, are JSON already."""
    if isinstance(value, AsyncIterator):
        async for piece in value:
            yield piece
    else:
        yield value if isinstance(value, bytes) else to_json(value)
