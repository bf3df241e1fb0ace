"""Limits on connections: the size of a request's headers, timeouts, and the number of open files.

uvicorn has none of these limits, so this module extends the internals of its HTTP protocol.
"""

import asyncio
import sys
from heapq import nsmallest
from time import monotonic
from typing import Any, Literal

import httptools
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from sixgrid.api.http.errors import problem
from sixgrid.logs import ThrottledWarning

MAX_HEAD_BYTES = 64 * 1024
MAX_HEADERS = 2_000
"""The count needs a limit too, because a header of four bytes takes a hundred once parsed."""
MAX_PIPELINED = 100
READ_TIMEOUT_SECONDS = 30
"""How long a client may take over its headers, or stay silent within a body."""
WRITE_TIMEOUT_SECONDS = 120
"""How long a client may go without reading any of a response."""

_CHECKS_PER_TIMEOUT = 6
_SPARE_FILES = 64
"""File descriptors that are reserved for the database, the log and the web client's files."""

_TOO_LARGE = ThrottledWarning("Requests refused for the size of their headers")
_TIMED_OUT = {
    "head": ThrottledWarning("Connections that timed out waiting for headers"),
    "body": ThrottledWarning("Connections that timed out in a body"),
}
_UNREAD = ThrottledWarning("Connections that timed out with a response unread")
_CROWDED = ThrottledWarning(
    "Connections closed to stay under the limit of %d open files (ulimit -n)"
)


class Door(HttpToolsProtocol):
    """uvicorn's HTTP protocol, with limits.

    A timeout runs only while the server waits for the client. Each connection has one timer that
    checks it now and then, so a request does not have to set or cancel any.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._reading: Literal["head", "body", "nothing", "no more"] = "head"
        self._since: float | None = monotonic()
        self._room = MAX_HEAD_BYTES
        self._current_cycle: RequestResponseCycle | None = None
        self._unread, self._unread_since = 0, monotonic()
        self._check()
        self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._unset_keepalive_if_required()
        # uvicorn tells only the last pipelined request, but an earlier one may still be running.
        if self._current_cycle and not self._current_cycle.response_complete:
            self._current_cycle.disconnected = True
            self._current_cycle.message_event.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """Parse at most `_room` bytes. Complete headers, or part of a body, renew that room."""
        if self._reading == "nothing":
            self._reading, self._since = "head", monotonic()
        while data and self._reading != "no more" and not self.transport.is_closing():
            part, data = data[: self._room], data[self._room :]
            self._room -= len(part)
            data = self._parse(part) + data
            if not self._room or len(self.headers or ()) > MAX_HEADERS:
                self._refuse()

    def _parse(self, data: bytes) -> bytes:
        """Parse as uvicorn's `data_received` does, and return what must be parsed again.

        Java's HttpClient and `curl --http2` offer an upgrade to HTTP/2, which a server may ignore.
        The parser skips the body of such a request, so it gets the request again without the offer.
        """
        self._unset_keepalive_if_required()
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            message = "Invalid HTTP request received."
            self.logger.warning(message)
            self.send_400_response(message)
        except httptools.HttpParserUpgrade as upgrade:
            if self._reading == "head":
                head = self._head_without_upgrade()
                # The old parser takes nothing more if the request said `Connection: close`.
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
                self._room = MAX_HEAD_BYTES
                return head + data[int(upgrade.args[0]) :]
        return b""

    def _offers_upgrade(self) -> bool:
        return self.parser.should_upgrade() and any(name == b"upgrade" for name, _ in self.headers)

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s:%s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([*lines, b"", b""])

    def on_headers_complete(self) -> None:
        if len(self.headers) > MAX_HEADERS:
            self._refuse()
        if self._reading == "no more":
            return
        if self._offers_upgrade():
            self._reading = "head"
        else:
            self._reading, self._room, self._since = "body", MAX_HEAD_BYTES, monotonic()
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if self._reading != "no more":
            self._room, self._since = MAX_HEAD_BYTES, monotonic()
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._reading != "body":  # The request was refused, or it will be parsed again.
            return
        self._reading, self._room = "nothing", MAX_HEAD_BYTES
        super().on_message_complete()
        if len(self.pipeline) + 1 >= MAX_PIPELINED:
            self._reading, self.cycle.keep_alive = "no more", False

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._current_cycle = cycle
        super()._start_asgi_task(cycle, app)

    def on_response_complete(self) -> None:
        self._since = monotonic()
        super().on_response_complete()

    def _refuse(self) -> None:
        if self.transport.is_closing():
            return
        _TOO_LARGE.add()
        if self._reading != "body" and not self._is_responding():
            detail = (
                f"The request's line and headers are over the limit of {MAX_HEAD_BYTES // 1024} KB "
                f"or {MAX_HEADERS:,} headers."
            )
            response = problem("headers_too_large", detail, headers={"Connection": "close"})
            lines = b"".join(b"%s: %s\r\n" % header for header in response.raw_headers)
            self.transport.write(
                STATUS_LINE[response.status_code] + lines + b"\r\n" + response.body
            )
        self._reading = "no more"
        self.transport.close()

    def _is_responding(self) -> bool:
        return self._current_cycle is not None and not self._current_cycle.response_complete

    def _waits_for_client(self) -> bool:
        if self._reading != "body":
            return not (self._is_responding() or self.transport.get_write_buffer_size())
        return not (self.pipeline or self.flow.read_paused or self.cycle.waiting_for_100_continue)

    def _check(self) -> None:
        now = monotonic()
        left, warning = self._time_left(now)
        if left > 0:
            delay = min(left, READ_TIMEOUT_SECONDS / _CHECKS_PER_TIMEOUT)
            self._timer = self.loop.call_later(delay, self._check)
            return
        if warning:
            warning.add()
        # No 408 is sent, because clients retry a request after a lost connection.
        self.transport.abort()

    def _time_left(self, now: float) -> tuple[float, ThrottledWarning | None]:
        """The seconds until the connection times out, and the warning that would report it."""
        unread = self.transport.get_write_buffer_size()
        if not unread or unread != self._unread:
            self._unread, self._unread_since = unread, now
        if unread or not self._waits_for_client():
            self._since = None
            return self._unread_since + WRITE_TIMEOUT_SECONDS - now, _UNREAD
        self._since = self._since or now
        warning = _TIMED_OUT.get(self._reading)
        timeout = READ_TIMEOUT_SECONDS if warning else self.timeout_keep_alive
        return self._since + timeout - now, warning

    def _make_room(self) -> None:
        """Close the connections that have waited longest when few file descriptors are left.

        With none left, the event loop would silently drop every new connection.
        """
        limit = _file_limit()
        if len(self.connections) <= limit - min(_SPARE_FILES, limit // 2):
            return
        waiting = [
            each
            for each in self.connections
            if isinstance(each, Door) and each._waits_for_client()
            if not each.transport.is_closing()
        ]
        # Several are closed at a time, so that this search is rarely needed.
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
