"""Places in long work at which whoever runs it can let other work go first. No result changes."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

pacer: ContextVar[Callable[[], None] | None] = ContextVar("pacer", default=None)


def give_way() -> None:
    if pause := pacer.get():
        pause()


def paced(things: Iterable[T]) -> Iterator[T]:
    for thing in things:
        give_way()
        yield thing
