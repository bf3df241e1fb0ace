"""The middleware that every request passes through.

Each is a plain ASGI class, as Starlette's documentation advises where speed matters.
"""

import logging
import random
from dataclasses import dataclass
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixgrid.api.http import metrics
from sixgrid.api.http.errors import problem
from sixgrid.logs import request_id
from sixgrid.settings import Settings
from sixgrid.web_client import CONTENT_SECURITY_POLICY

_SECURITY_HEADERS = {
    b"content-security-policy": CONTENT_SECURITY_POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"no-referrer",
    b"cache-control": b"no-store",
}
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}

logger = logging.getLogger("sixgrid")


@dataclass
class RequestLogMiddleware:
    """Gives each request an id, and records its response in the log and the metrics."""

    app: ASGIApp
    settings: Settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        began, this_id = perf_counter(), f"{random.getrandbits(64):016x}"
        request_id.set(this_id)

        async def send_and_record(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-request-id", this_id.encode())]
                self._record(scope, message["status"], perf_counter() - began)
            await send(message)

        await self.app(scope, receive, send_and_record)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        # Only the route's pattern is recorded, because paths and queries hold secret ids and keys.
        route = getattr(scope.get("route"), "path", "other")
        method = scope["method"] if scope["method"] in _METHODS else "other"
        if self.settings.metrics:
            metrics.record(method, route, status, seconds)
        if self.settings.access_log:
            logger.info("%s %s %d %.1f ms", method, route, status, seconds * 1000)


@dataclass
class SecurityHeadersMiddleware:
    """Adds each security header that the response has not set itself."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                added = [header for header in _SECURITY_HEADERS.items() if header[0] not in own]
                message["headers"] = [*message["headers"], *added]
            await send(message)

        await self.app(scope, receive, send_with_headers)


@dataclass
class InternalErrorMiddleware:
    """Logs an unexpected exception, and responds with `internal_error`.

    An exception handler for status 500 would run outside all middleware. Its response would lack
    the request's id and the CORS headers, so a page on another origin could not read it.
    """

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        response_started = False

        async def send_and_note(message: Message) -> None:
            nonlocal response_started
            response_started = True
            await send(message)

        try:
            await self.app(scope, receive, send_and_note)
        except Exception:
            logger.exception("The request failed")
            if not response_started:
                this_id = request_id.get()
                detail = f"The server has a fault. Its log has the details under {this_id}."
                await problem("internal_error", detail)(scope, receive, send)


@dataclass
class HeadMiddleware:
    """Handles HEAD as GET, and ends the response after its headers, which also stops a stream."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "HEAD":
            await self.app(scope, receive, send)
            return
        as_get = {**scope, "method": "GET"}

        async def send_headers_only(message: Message) -> None:
            if message["type"] == "http.response.start":
                scope["route"] = as_get.get("route")  # The request log reads it from here.
                await send(message)
                await send({"type": "http.response.body"})

        await self.app(as_get, receive, send_headers_only)
