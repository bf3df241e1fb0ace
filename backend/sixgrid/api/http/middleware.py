"""What surrounds every request: its id, the security headers, the metrics and the log line."""

import logging
import random
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixgrid.api.http import metrics
from sixgrid.api.http.errors import problem
from sixgrid.api.http.stages import next_stage
from sixgrid.logs import request_id
from sixgrid.web_client import CONTENT_SECURITY_POLICY

_DEFAULT_HEADERS = {
    b"content-security-policy": CONTENT_SECURITY_POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"no-referrer",
    b"cache-control": b"no-store",
}
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}

logger = logging.getLogger("sixgrid")


class Envelope:
    """Plain ASGI, because `@app.middleware("http")` would halve the number of moves a second."""

    def __init__(self, app: ASGIApp, *, access_log: bool) -> None:
        self._app = app
        self._access_log = access_log

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, answered = perf_counter(), False
        this_id = f"{random.getrandbits(64):016x}"
        request_id.set(this_id)
        if (method := scope["method"]) == "HEAD":
            scope, send = {**scope, "method": "GET"}, _headers_only(send)

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                headers = {**_DEFAULT_HEADERS, **dict(message["headers"])}
                message["headers"] = [*headers.items(), (b"x-request-id", this_id.encode())]
                await next_stage()
                self._record(method, scope, message["status"], perf_counter() - began)
                await next_stage()
            await send(message)

        try:
            await self._app(scope, receive, send_with_headers)
        except Exception:
            logger.exception("The request failed")
            if not answered:
                detail = f"The server has a fault. Its log has the details under {this_id}."
                await problem("internal_error", detail)(scope, receive, send_with_headers)

    def _record(self, method: str, scope: Scope, status: int, seconds: float) -> None:
        # The route's pattern, never the path or the query: those hold pack ids and watch keys.
        route = getattr(scope.get("route"), "path", "other")
        method = method if method in _METHODS else "other"
        metrics.record(method, route, status, seconds)
        if self._access_log:
            logger.info("%s %s %d %.1f ms", method, route, status, seconds * 1000)


def _headers_only(send: Send) -> Send:
    """Ends the answer after its headers. A stream then hears that its client has gone."""

    async def send_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            await send(message)
            await send({"type": "http.response.body"})

    return send_headers
