"""Reading request bodies: with a cap on their size, and as JSON whatever their Content-Type."""

from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from sixgrid.games.rules import Invalid, Refusal

MAX_JSON_BYTES = 16 * 1024
MAX_LONG_JSON_BYTES = 64 * 1024


async def read_capped(request: Request, limit: int) -> bytes:
    """Read the body, and refuse it as soon as it is known to be over `limit` bytes.

    Starlette's own cap responds in plain text, and not in the shape of our other errors.
    """
    declared = request.headers.get("content-length", "")
    body = bytearray()
    if not (declared.isdecimal() and int(declared) > limit):
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    break
            else:
                return bytes(body)
        except ClientDisconnect:
            raise Invalid("body", "The connection closed before the body was whole.") from None
    raise Refusal("too_large", f"The body is over the limit of {limit // 1024:,} KB.")


def parse_json(raw: bytes) -> Any:
    """Parse JSON, but refuse NaN, lone surrogates and deep nesting. An empty body gives None."""
    try:
        return from_json(raw, allow_inf_nan=False) if raw else None
    except ValueError as error:
        raise Invalid("body", f"The body is not valid JSON: {error}.") from None


class BodyRefused(HTTPException):
    """Carries a refusal out of FastAPI's reading of a body, which turns other errors into 400."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(HTTPStatus.BAD_REQUEST)
        self.refusal = refusal


class _JsonRequest(Request):
    """A request whose body is capped in size, and read as JSON whatever its Content-Type."""

    def __init__(self, request: Request, max_bytes: int) -> None:
        # Our routers set `strict_content_type=False`, so FastAPI reads an untyped body as JSON.
        headers = [pair for pair in request.scope["headers"] if pair[0] != b"content-type"]
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._max_bytes = max_bytes
        self._content: tuple[bytes, Any] | None = None

    async def body(self) -> bytes:
        return (await self._read())[0]

    async def json(self) -> Any:
        return (await self._read())[1]

    async def _read(self) -> tuple[bytes, Any]:
        if self._content is None:
            try:
                raw = await read_capped(self, self._max_bytes)
                self._content = raw, parse_json(raw)
            except Refusal as refusal:
                raise BodyRefused(refusal) from None
        return self._content


class JsonRoute(APIRoute):
    """A route that needs no Content-Type, so that a plain `curl -d` works.

    A form on another site gains nothing by this, because no cookie authorises such a route.
    """

    max_bytes = MAX_JSON_BYTES

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_as_json(request: Request) -> Response:
            return await handle(_JsonRequest(request, self.max_bytes))

        return handle_as_json


class LongJsonRoute(JsonRoute):
    """A route with room for a hundred moves or a class's names, however they are indented."""

    max_bytes = MAX_LONG_JSON_BYTES
