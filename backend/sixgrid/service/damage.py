"""Stored things that cannot be read. Each fails its own requests only, and is left as it is."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal, TypeVar

from pydantic import ValidationError

from sixgrid.games.rules import Refusal

T = TypeVar("T")
U = TypeVar("U")

Kind = Literal["game", "log", "daily", "pack", "contest", "round", "result", "run"]

DECODING_ERRORS = (ValueError, LookupError)
"""What a decoder or a check raises for a bad stored value. Any other error is a bug."""

_QUIET_SECONDS = 60 * 60
_LAST_TIME = 250_000_000_000_000
"""A little before the year 10000, which no `datetime` can hold."""

logger = logging.getLogger("sixgrid")

observers: list[Callable[[Kind], None]] = []
"""Each is called whenever the log gets a line."""
_quiet_until: dict[tuple[Kind, object], float] = {}


class Damaged(Refusal):
    """The server's fault, not the caller's."""

    def __init__(self, kind: Kind, name: object) -> None:
        super().__init__("internal_error", f"This {kind} is damaged on the server.")
        self.thing = f"{kind} {name}"


def report(kind: Kind, name: object, error: BaseException) -> Damaged:
    """Log a damaged thing, at most once an hour, and give the refusal for it."""
    if _quiet_until.get((kind, name), 0) <= time.monotonic():
        _quiet_until[kind, name] = time.monotonic() + _QUIET_SECONDS
        logger.error("Damaged %s %s: %s", kind, name, _fault_in(error))
        for observer in observers:
            observer(kind)
    return Damaged(kind, name)


def _fault_in(error: BaseException) -> str:
    if isinstance(error, ValidationError):  # Its own text would quote a game's answers.
        first = error.errors()[0]
        return ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
    return f"{type(error).__name__}: {error}".partition("\n")[0]


@contextmanager
def decoding(kind: Kind, name: object) -> Iterator[None]:
    """Around the decoding and checking of one stored thing, where a failure means damage.

    Keep views and rules out of the block: a bug there must not tell clients to give up.
    """
    try:
        yield
    except DECODING_ERRORS as error:
        raise report(kind, name, error) from None


def undamaged(read: Callable[[T], U], things: Iterable[T]) -> list[U]:
    """What `read` gives for each thing, less the damaged ones."""
    found = []
    for thing in things:
        with suppress(Damaged):
            found.append(read(thing))
    return found


def require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def require_times(*times: int | None) -> None:
    """SQLite lets a column hold a value of any type."""
    for each in times:
        if each is not None and not (type(each) is int and 0 <= each < _LAST_TIME):
            raise ValueError(f"{each!r} is not a time")
