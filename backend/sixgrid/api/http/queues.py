"""A first-come, first-served queue for each caller."""

import asyncio
import random
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sixgrid.service.refusals import TooMany

REFUSAL_DELAY_SECONDS = 1.0


class Queues:
    """Each key has `at_once` requests running, and at most `most_open` with those that wait."""

    def __init__(self, at_once: int, most_open: int) -> None:
        self._at_once = at_once
        self._most_open = most_open
        self._open: Counter[str] = Counter()
        self._semaphores: dict[str, asyncio.Semaphore] = {}

    @asynccontextmanager
    async def turn(self, key: str) -> AsyncIterator[None]:
        if self._open[key] >= self._most_open:
            # Without the delay, a caller who ignores `Retry-After` would keep the server refusing.
            await asyncio.sleep(random.uniform(0.5, 1) * REFUSAL_DELAY_SECONDS)
            raise TooMany("Too many of your requests are waiting. Try again shortly.", 1)
        self._open[key] += 1
        try:
            async with self._semaphores.setdefault(key, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key], self._semaphores[key]
