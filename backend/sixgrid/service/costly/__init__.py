"""Work that would hold up other players if it simply ran.

A costly request is a job. It does its work in slices, each in a turn, and it says how much memory
it keeps between them. Turns and memory are shared out among addresses, and within an address
among players. A job whose caller has gone gets no more turns.
"""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeVar

from sixgrid.service.costly.job import Job
from sixgrid.service.costly.memory import Memory
from sixgrid.service.costly.slicing import in_slices
from sixgrid.service.costly.turns import Turns
from sixgrid.service.refusals import TooMany

T = TypeVar("T")

KB = 1024
MB = 1024 * KB

REQUEST_BYTES = 32 * KB
"""What an open request takes, besides its upload."""
QUEUE_BYTES = 16 * MB
"""For open requests and their uploads. Past it, a job is refused."""
ROOM_BYTES = 40 * MB
"""For what jobs keep between turns, their unsent answers too. Past it, a job waits."""

# Two, so that one caller's long slice leaves a place for everybody else's.
_AT_ONCE = 2
_RETRY_SECONDS = 1
_SWITCH_SECONDS = 0.0001
_PATIENCE_SECONDS = 0.1
_SERVER = "server"

_current: ContextVar[Job | None] = ContextVar("job", default=None)


class CostlyWork:
    """Within a turn, wait for the database at most: not for memory, nor for another job."""

    def __init__(self, timer: Callable[[], float] = time.perf_counter) -> None:
        self._timer = timer
        self._queue = Memory(QUEUE_BYTES)
        self._room = Memory(ROOM_BYTES)
        self._loop_turns = Turns(1, timer)
        self._write_turns = Turns(_AT_ONCE, timer)
        self._thread_turns = Turns(_AT_ONCE, timer)
        self._large_turns = Turns(1, timer)
        self._threads = ThreadPoolExecutor(_AT_ONCE, "costly")
        self._threads_busy = 0
        self._usual_switch = sys.getswitchinterval()
        self._chores: dict[str, asyncio.Task[None]] = {}

    @contextmanager
    def job(self, address: str, player_id: str | None, upload_bytes: int = 0) -> Iterator[Job]:
        """Make what this task does next a caller's job, or refuse if they have too many."""
        job = Job(address, player_id or address)
        if not self._queue.has_room_for(job):
            raise TooMany("Too much costly work is waiting. Try again shortly.", _RETRY_SECONDS)
        self._queue.set(job, REQUEST_BYTES + upload_bytes)
        outer = _current.get()
        _current.set(job)
        try:
            yield job
        finally:
            _current.set(outer)
            self._queue.set(job, 0)
            self._room.set(job, 0)

    async def keep(self, size: int) -> None:
        """Wait for room to keep about this many bytes until the job ends.

        Only a job's first call waits, so that no two wait for each other. Ask for the most first.
        """
        if job := _current.get():
            await self._room.take(job, size)

    def keep_only(self, size: int) -> None:
        """The work is done, and all that the job still keeps is an answer of this size."""
        if job := _current.get():
            self._room.set(job, size)

    def turn(self) -> AbstractAsyncContextManager[None]:
        """For a few milliseconds of work on the event loop, with its reads."""
        return self._loop_turns.take(_job())

    def write_turn(self) -> AbstractAsyncContextManager[None]:
        """For one short transaction. On SQLite, every move waits for it."""
        return self._write_turns.take(_job())

    async def write_until_done(self, step: Callable[[], Awaitable[int]]) -> None:
        """Repeat a write, each time in a turn, until it changes no row."""
        while True:
            async with self.write_turn():
                if not await step():
                    return

    async def in_thread(self, work: Callable[[], T]) -> T:
        """For long work with no `await` in it. Its slices end where it calls `give_way`."""
        async with self._thread_turns.take(_job()):
            # A move gives up the interpreter lock dozens of times, and by default would wait 5 ms
            # each time to get it back.
            self._threads_busy += 1
            sys.setswitchinterval(_SWITCH_SECONDS)
            try:
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._threads, in_slices, work, self._timer)
            finally:
                self._threads_busy -= 1
                if not self._threads_busy:
                    sys.setswitchinterval(self._usual_switch)

    async def in_thread_alone(self, work: Callable[[], T]) -> T:
        """For such work that takes tens of megabytes while it runs."""
        async with self._large_turns.take(_job()):
            return await self.in_thread(work)

    async def see_through(self, key: str, chore: Callable[[], Awaitable[None]]) -> None:
        """Do a chore that goes on when its caller has gone. One with the same `key` is shared."""
        if earlier := self._chores.get(key):
            await asyncio.shield(earlier)  # It may have begun before there was this to do.
        await asyncio.shield(self._begin(key, chore))

    async def take_up(self, chores: dict[str, Callable[[], Awaitable[None]]]) -> None:
        """Begin those that are not under way. A long one goes on after this returns."""
        if tasks := [self._begin(key, chore) for key, chore in chores.items()]:
            done, _ = await asyncio.wait(tasks, timeout=_PATIENCE_SECONDS)
            await asyncio.gather(*done)

    def stop(self) -> None:
        """The server is stopping. Another worker, or the next start, takes up the chores."""
        for task in self._chores.values():
            task.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _begin(self, key: str, chore: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        async def run() -> None:
            asker = _job()
            _current.set(Job(asker.address, asker.caller))  # In their share, but never dropped.
            try:
                await chore()
            finally:
                del self._chores[key]

        if key not in self._chores:
            self._chores[key] = asyncio.create_task(run())
        return self._chores[key]


def _job() -> Job:
    return _current.get() or Job(_SERVER, _SERVER)
