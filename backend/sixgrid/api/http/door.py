"""What a connection may cost before the app sees a request: its bytes, its time and its file.

uvicorn bounds none of these, so this builds on the internals of its HTTP protocol.
"""

import asyncio
import sys
from heapq import nsmallest
from time import monotonic
from typing import Any, Literal

from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from sixgrid.api.http.errors import problem
from sixgrid.logs import ThrottledWarning

MAX_HEAD_BYTES = 64 * 1024
MAX_HEADERS = 2_000
"""Once parsed, a header of four bytes takes a hundred."""
MAX_PIPELINED = 100
PATIENCE_SECONDS = 30
UNREAD_SECONDS = 120

_CHECKS_IN_PATIENCE = 6
_SPARE_FILES = 64
"""Kept from connections, for the database, the log and the web client's files."""

_TOO_LARGE = ThrottledWarning("Requests refused for the size of their headers")
_TIMED_OUT = {
    "head": ThrottledWarning("Connections that timed out waiting for headers"),
    "body": ThrottledWarning("Connections that timed out in a body"),
}
_UNREAD = ThrottledWarning("Connections that timed out with an answer unread")
_CROWDED = ThrottledWarning(
    "Connections closed to stay under the limit of %d open files (ulimit -n)"
)


class Door(HttpToolsProtocol):
    """A connection's clock runs only while the server waits for the client.

    It has one timer, which no request touches: a move pays for a few assignments.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._reading: Literal["head", "body", "nothing", "no more"] = "head"
        self._since: float | None = monotonic()
        self._room = MAX_HEAD_BYTES
        self._answering: RequestResponseCycle | None = None
        self._unread, self._unread_since = 0, monotonic()
        self._check()
        self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._unset_keepalive_if_required()
        # uvicorn tells only the latest request, and another may be ahead of it.
        if self._answering and not self._answering.response_complete:
            self._answering.disconnected = True
            self._answering.message_event.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """The parser gets no more than there is room for. Only a whole head or a body renews it."""
        if self._reading == "nothing":
            self._reading, self._since = "head", monotonic()
        while data and self._reading != "no more" and not self.transport.is_closing():
            part, data = data[: self._room], data[self._room :]
            self._room -= len(part)
            super().data_received(part)
            if not self._room or len(self.headers or ()) > MAX_HEADERS:
                self._refuse()

    def on_headers_complete(self) -> None:
        if len(self.headers) > MAX_HEADERS:
            self._refuse()
        if self._reading != "no more":
            self._reading, self._room, self._since = "body", MAX_HEAD_BYTES, monotonic()
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if self._reading != "no more":
            self._room, self._since = MAX_HEAD_BYTES, monotonic()
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._reading == "no more":
            return
        self._reading, self._room = "nothing", MAX_HEAD_BYTES
        super().on_message_complete()
        if len(self.pipeline) + 1 >= MAX_PIPELINED:
            self._reading, self.cycle.keep_alive = "no more", False

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def on_response_complete(self) -> None:
        self._since = monotonic()
        super().on_response_complete()

    def _refuse(self) -> None:
        if self.transport.is_closing():
            return
        _TOO_LARGE.add()
        if self._reading != "body" and not self._is_answering():
            detail = (
                f"The request's line and headers are over the limit of {MAX_HEAD_BYTES // 1024} KB "
                f"or {MAX_HEADERS:,} headers."
            )
            answer = problem("headers_too_large", detail, headers={"Connection": "close"})
            lines = b"".join(b"%s: %s\r\n" % header for header in answer.raw_headers)
            self.transport.write(STATUS_LINE[answer.status_code] + lines + b"\r\n" + answer.body)
        self._reading = "no more"
        self.transport.close()

    def _is_answering(self) -> bool:
        return self._answering is not None and not self._answering.response_complete

    def _waits_for_client(self) -> bool:
        if self._reading != "body":
            return not (self._is_answering() or self.transport.get_write_buffer_size())
        return not (self.pipeline or self.flow.read_paused or self.cycle.waiting_for_100_continue)

    def _check(self) -> None:
        now = monotonic()
        left, warning = self._time_left(now)
        if left > 0:
            delay = min(left, PATIENCE_SECONDS / _CHECKS_IN_PATIENCE)
            self._timer = self.loop.call_later(delay, self._check)
            return
        if warning:
            warning.add()
        # With no answer, because clients send a request again after a lost connection.
        self.transport.abort()

    def _time_left(self, now: float) -> tuple[float, ThrottledWarning | None]:
        """The seconds until the connection times out, and where that would be counted."""
        unread = self.transport.get_write_buffer_size()
        if not unread or unread != self._unread:
            self._unread, self._unread_since = unread, now
        if unread or not self._waits_for_client():
            self._since = None
            return self._unread_since + UNREAD_SECONDS - now, _UNREAD
        self._since = self._since or now
        warning = _TIMED_OUT.get(self._reading)
        timeout = PATIENCE_SECONDS if warning else self.timeout_keep_alive
        return self._since + timeout - now, warning

    def _make_room(self) -> None:
        """Out of files, the event loop would drop every new connection, and say nothing."""
        limit = _file_limit()
        if len(self.connections) <= limit - min(_SPARE_FILES, limit // 2):
            return
        waiting = [
            each
            for each in self.connections
            if isinstance(each, Door) and each._waits_for_client()
            if not each.transport.is_closing()
        ]
        # Several at a time, so that few connections pay for the search.
        for each in nsmallest(len(waiting) // 16 + 1, waiting, key=Door._waiting_since):
            _CROWDED.add(limit)
            each.transport.abort()

    def _waiting_since(self) -> float:
        return self._since or monotonic()


def _file_limit() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if soft == resource.RLIM_INFINITY else soft
