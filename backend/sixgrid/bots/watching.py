"""Gives a person the time to open a game's watch link, and to follow its moves."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from time import sleep
from typing import TypeVar

T = TypeVar("T")

PAUSE_IN_MOVES = 10
"""Without a terminal, the pause before and after a game lasts as long as this many moves."""


class Spectator:
    def __init__(self, pace_ms: int) -> None:
        self._pace = pace_ms / 1000

    def follow(self, link: str, moves: Iterable[T], *, can_wait: bool) -> Iterator[T]:
        """Print the link, wait, and let `moves` be played slowly. A live clock cannot wait long."""
        print(f"Watch at {link}", flush=True)
        self._pause("start", can_wait=can_wait)
        for move in moves:
            yield move
            sleep(self._pace)

    def wait_at_end(self) -> None:
        """Waits before a private server stops, so that the page can show the game's end."""
        self._pause("stop the server", can_wait=True)

    def _pause(self, action: str, *, can_wait: bool) -> None:
        if can_wait and sys.stdin is not None and sys.stdin.isatty():
            print(f"Press Enter to {action}.", file=sys.stderr)
            with suppress(EOFError):
                input()
        else:
            seconds = PAUSE_IN_MOVES * self._pace
            print(f"Waiting {seconds:g} seconds to {action}.", file=sys.stderr)
            sleep(seconds)
