"""Work that would hold up other players' moves if it simply ran."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class SlowWork:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "slow")
        self._turn = asyncio.Lock()

    async def in_thread(self, work: Callable[[], T]) -> T:
        """Do a long piece of work off the event loop. One runs at a time, to bound the memory."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def prepare(self, work: Callable[[], object]) -> None:
        """Build in a thread what the pieces for `then_rest` need, one caller at a time."""
        async with self._turn:
            await asyncio.to_thread(work)

    async def then_rest(self, work: Callable[[], T]) -> T:
        """Do one of many short pieces of work, and then rest for as long as it took.

        However many callers there are, they take half of the worker at most. A thread would hold
        the interpreter lock for longer than such a piece lasts.
        """
        async with self._turn:
            began = time.perf_counter()
            result = work()
            await asyncio.sleep(max(0.001, time.perf_counter() - began))
        return result
