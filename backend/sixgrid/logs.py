"""The server's log: lines on standard error, each with the id of the request that caused it."""

import asyncio
import logging
import sys
from contextlib import suppress
from contextvars import ContextVar

request_id = ContextVar("request_id", default="-")

REPEAT_SECONDS = 60


class ThrottledWarning:
    """A warning that any caller can cause, and that must therefore not flood the log.

    The first occurrence is logged at once. Later ones are counted, and logged once a minute.
    """

    def __init__(self, message: str) -> None:
        self._message = message
        self._count = 0
        self._is_throttled = False

    def add(self, *values: object) -> None:
        """Count one occurrence. `values` fill the placeholders in the message."""
        self._count += 1
        if not self._is_throttled:
            self._log(*values)

    def _log(self, *values: object) -> None:
        count, self._count = self._count, 0
        self._is_throttled = count > 0
        if count:
            logging.getLogger("sixgrid").warning("%s: %d", self._message % values, count)
            asyncio.get_running_loop().call_later(REPEAT_SECONDS, self._log, *values)


class _BufferedHandler(logging.Handler):
    """Writes warnings at once, and routine lines once for each iteration of the event loop.

    All the moves of one commit get their responses in the same iteration. A separate write for
    each of their lines would lower the number of moves a second by a tenth.
    """

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self._lines.append(f"{self.format(record)}\n")
        except Exception:
            self.handleError(record)
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            loop = None
        if loop is None or record.levelno > logging.INFO:
            self.flush()
        elif len(self._lines) == 1:
            loop.call_soon(self.flush)

    def flush(self) -> None:
        # A log that cannot be written, as on a full disk, must not stop the games.
        with self.lock, suppress(OSError, ValueError):  # type: ignore[union-attr]
            lines, self._lines = self._lines, []
            sys.stderr.write("".join(lines))
            sys.stderr.flush()


def _add_request_id(record: logging.LogRecord) -> bool:
    record.request_id = request_id.get()
    return True


def configure() -> None:
    # Every move logs a line, so logging should not collect details that the format leaves out.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = None  # The logging HOWTO's way to leave out the caller's file and line.
    handler = _BufferedHandler()
    handler.addFilter(_add_request_id)
    logging.basicConfig(
        format="%(asctime)s %(levelname)s [%(request_id)s] %(message)s", handlers=[handler]
    )
    logging.getLogger("sixgrid").setLevel(logging.INFO)
