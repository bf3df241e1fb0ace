"""Sharing out a number of bytes."""

import asyncio
from collections import Counter

from sixgrid.service.costly.job import Job


class Memory:
    """An address gets more while it has under half of what the others leave, and a caller while
    they have under half of that. So a few cannot take it all, and it is passed by one job at most.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._held: dict[Job, int] = {}
        self._by_address: Counter[str] = Counter()
        self._by_caller: Counter[str] = Counter()
        self._total = 0
        self._waiting: dict[Job, tuple[asyncio.Future[None], int]] = {}

    def has_room_for(self, job: Job) -> bool:
        of_address, of_caller = self._holdings(job)
        left_by_others = self._size - (self._total - of_address)
        return 2 * of_address < left_by_others and 4 * of_caller < left_by_others

    def set(self, job: Job, size: int) -> None:
        """Note what a job holds, whether or not there is room."""
        self._note(job, size)
        self._serve()

    async def take(self, job: Job, size: int) -> None:
        """Wait for room, unless the job holds some already."""
        if job in self._held:
            return self._note(job, max(size, self._held[job]))
        ticket = job.ticket()
        self._waiting[job] = ticket, size
        self._serve()
        try:
            await ticket
        finally:
            del self._waiting[job]

    def _serve(self) -> None:
        """Whoever holds least comes first."""
        while ready := [
            job
            for job, (ticket, _) in self._waiting.items()
            if not ticket.done() and self.has_room_for(job)
        ]:
            job = min(ready, key=self._holdings)
            ticket, size = self._waiting[job]
            self._note(job, size)
            ticket.set_result(None)

    def _holdings(self, job: Job) -> tuple[int, int]:
        return self._by_address[job.address], self._by_caller[job.caller]

    def _note(self, job: Job, size: int) -> None:
        more = size - self._held.pop(job, 0)
        if size:
            self._held[job] = size
        self._total += more
        for counter, key in ((self._by_address, job.address), (self._by_caller, job.caller)):
            counter[key] += more
            if not counter[key]:
                del counter[key]
