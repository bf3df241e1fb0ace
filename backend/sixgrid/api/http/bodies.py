"""Reading request bodies: with a cap on their size, and as JSON whatever their Content-Type."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from sixgrid.api.http.stages import next_stage
from sixgrid.games.rules import Invalid, Refusal

MAX_JSON_BYTES = 16 * 1024
MAX_LONG_JSON_BYTES = 64 * 1024


async def read_capped(request: Request, limit: int) -> bytes:
    """The body. One over the limit is refused unread if it says its length, else at the limit.

    Starlette's own cap answers in plain text, not in the shape of our other errors.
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
    """Unlike `json.loads`, this refuses NaN, lone surrogates and deep nesting. No body is None."""
    try:
        return from_json(raw, allow_inf_nan=False) if raw else None
    except ValueError as error:
        raise Invalid("body", f"The body is not valid JSON: {error}.") from None


class _ParsedRequest(Request):
    """A request whose JSON is read already. It has no Content-Type, which FastAPI takes as JSON."""

    def __init__(self, request: Request, raw: bytes) -> None:
        headers = [pair for pair in request.scope["headers"] if pair[0] != b"content-type"]
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._raw = raw
        self._parsed = parse_json(raw)

    async def body(self) -> bytes:
        return self._raw

    async def json(self) -> Any:
        return self._parsed


class JsonRoute(APIRoute):
    """Lets `curl -d` work without a header. No cookie opens such a route to a forged form."""

    max_bytes = MAX_JSON_BYTES

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        if self.body_field is None:
            return handle

        async def read_then_handle(request: Request) -> Response:
            await next_stage()
            return await handle(_ParsedRequest(request, await read_capped(request, self.max_bytes)))

        return read_then_handle


class LongJsonRoute(JsonRoute):
    """Has room for a hundred moves, however they are indented."""

    max_bytes = MAX_LONG_JSON_BYTES
