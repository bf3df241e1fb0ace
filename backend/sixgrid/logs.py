"""The server's log: lines on standard error, each with the id of the request that caused it."""

import asyncio
import logging
import sys
from contextlib import suppress
from contextvars import ContextVar

request_id = ContextVar("request_id", default="-")

TALLY_SECONDS = 60


class Tally:
    """A warning that a stranger can cause at will: the first is logged, then a count a minute."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._count = 0
        self._is_resting = False

    def add(self, *values: object) -> None:
        """Count one. `values` fill the placeholders of the text."""
        self._count += 1
        if not self._is_resting:
            self._log(*values)

    def _log(self, *values: object) -> None:
        count, self._count = self._count, 0
        self._is_resting = count > 0
        if count:
            logging.getLogger("sixgrid").warning("%s: %d", self._what % values, count)
            asyncio.get_running_loop().call_later(TALLY_SECONDS, self._log, *values)


class _GatheringHandler(logging.Handler):
    """Writes the routine lines of one turn of the event loop together, and others at once.

    The moves of one commit are answered in one turn, and a write for each would cost a tenth of
    the moves a second.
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
        # A log that cannot be written, on a full disk for one, must not stop the games.
        with self.lock, suppress(OSError, ValueError):  # type: ignore[union-attr]
            lines, self._lines = self._lines, []
            sys.stderr.write("".join(lines))
            sys.stderr.flush()


def _add_request_id(record: logging.LogRecord) -> bool:
    record.request_id = request_id.get()
    return True


def configure() -> None:
    # There is a line for every move, so skip finding out what the format does not show.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = None  # The logging HOWTO's way to leave out the caller's file and line.
    handler = _GatheringHandler()
    handler.addFilter(_add_request_id)
    logging.basicConfig(
        format="%(asctime)s %(levelname)s [%(request_id)s] %(message)s", handlers=[handler]
    )
    logging.getLogger("sixgrid").setLevel(logging.INFO)
