"""Sharing out time."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager

from sixgrid.service.costly.job import Job

_LONGEST_REST_SECONDS = 0.05


class _Leads:
    """By how many seconds each of some rivals is ahead. A newcomer is level with the last."""

    def __init__(self) -> None:
        self._seconds: dict[str, float] = {}

    def add(self, rival: str, seconds: float) -> None:
        self._seconds[rival] = self._seconds.get(rival, 0) + seconds

    def last_of(self, rivals: Iterable[str]) -> str:
        last = min(rivals, key=lambda rival: self._seconds.get(rival, 0))
        level = self._seconds.get(last, 0)
        self._seconds = {key: lead - level for key, lead in self._seconds.items() if lead > level}
        return last


class Turns:
    """The next turn goes to the address that has had the least time, and there to the caller who
    has. A caller has one at a time. After a turn its place rests for as long, and moves go through.
    """

    def __init__(self, at_once: int, timer: Callable[[], float]) -> None:
        self._at_once = at_once
        self._timer = timer
        self._waiting: dict[Job, asyncio.Future[None]] = {}
        self._working: set[Job] = set()
        self._placed: set[str] = set()
        """The callers whose turn, or the rest after it, is going on."""
        self._addresses = _Leads()
        self._callers: dict[str, _Leads] = {}

    @asynccontextmanager
    async def take(self, job: Job) -> AsyncIterator[None]:
        if job in self._working:
            yield
            return
        ticket = self._waiting[job] = job.ticket()
        self._serve()
        began = None
        try:
            await ticket
            began = self._timer()
            yield
        finally:
            del self._waiting[job]
            if job in self._working:
                self._end(job, 0 if began is None else self._timer() - began)

    def _serve(self) -> None:
        while len(self._placed) < self._at_once and (job := self._next()):
            self._working.add(job)
            self._placed.add(job.caller)
            self._waiting[job].set_result(None)
        if not self._placed:  # Nobody waits, so nobody is owed anything.
            self._addresses, self._callers = _Leads(), {}

    def _next(self) -> Job | None:
        ready = [
            job
            for job, ticket in self._waiting.items()
            if not ticket.done() and job.caller not in self._placed
        ]
        if not ready:
            return None
        address = self._addresses.last_of(job.address for job in ready)
        ready = [job for job in ready if job.address == address]
        caller = self._callers.setdefault(address, _Leads()).last_of(job.caller for job in ready)
        return next(job for job in ready if job.caller == caller)

    def _end(self, job: Job, seconds: float) -> None:
        self._working.remove(job)
        self._addresses.add(job.address, seconds)
        self._callers[job.address].add(job.caller, seconds)
        rest = min(seconds, _LONGEST_REST_SECONDS)
        asyncio.get_running_loop().call_later(rest, self._free, job.caller)

    def _free(self, caller: str) -> None:
        self._placed.remove(caller)
        self._serve()
