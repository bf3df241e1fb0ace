"""The server's log: lines on standard error, each with the id of the request that caused it."""

import logging
from contextvars import ContextVar

request_id = ContextVar("request_id", default="-")


def _add_request_id(record: logging.LogRecord) -> bool:
    record.request_id = request_id.get()
    return True


def configure() -> None:
    # There is a line for every move, so skip finding out what the format does not show.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = None  # The logging HOWTO's way to leave out the caller's file and line.
    handler = logging.StreamHandler()
    handler.addFilter(_add_request_id)
    logging.basicConfig(
        format="%(asctime)s %(levelname)s [%(request_id)s] %(message)s", handlers=[handler]
    )
    logging.getLogger("sixgrid").setLevel(logging.INFO)
