"""The server's log: lines on standard error, each with the id of the request that caused it."""

import logging
from contextvars import ContextVar

request_id = ContextVar("request_id", default="-")


def _add_request_id(record: logging.LogRecord) -> bool:
    record.request_id = request_id.get()
    return True


def configure() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_add_request_id)
    logging.basicConfig(
        format="%(asctime)s %(levelname)s [%(request_id)s] %(message)s", handlers=[handler]
    )
    logging.getLogger("sixgrid").setLevel(logging.INFO)
