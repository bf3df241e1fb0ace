"""Group commit: whatever arrives during one transaction shares the next."""

import asyncio
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Generic, TypeVar

from sqlalchemy import Connection

from sixgrid.store.database import Database, Unavailable

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_BATCH = 128
_STEPS_TO_ARRIVE = 3
"""Passes of the event loop from a request's bytes to its job."""


class Batcher(Generic[Job, Result]):
    """Runs jobs in the order they came, with one commit, and so one disk sync, for many.

    There is no timer: a job that finds the server idle starts at once, alone.
    """

    def __init__(
        self,
        database: Database,
        run: Callable[[Connection, Sequence[Job]], Sequence[Result]],
        weigh: Callable[[Job], int] = lambda _: 1,
    ) -> None:
        """A batch weighs at most `MAX_BATCH`, unless it is a single job."""
        self._weigh = weigh
        self._database = database
        self._run = run
        self._waiting: list[tuple[Job, asyncio.Future[Result]]] = []
        self._draining: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> asyncio.Future[Result]:
        """The job's result, once it is committed."""
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        while self._waiting:
            await self._let_requests_in()
            weights = accumulate(self._weigh(job) for job, _ in self._waiting[:MAX_BATCH])
            size = max(1, bisect_right(list(weights), MAX_BATCH))
            batch, self._waiting = self._waiting[:size], self._waiting[size:]
            await self._commit(batch)

    async def _let_requests_in(self) -> None:
        """Let the event loop run for as long as that brings more jobs.

        While both the loop and the writer have work, they hand the interpreter lock back and
        forth at every row. Taking turns is cheaper, and makes larger batches.
        """
        seen = 0
        while seen < len(self._waiting) < MAX_BATCH:
            seen = len(self._waiting)
            for _ in range(_STEPS_TO_ARRIVE):
                await asyncio.sleep(0)

    async def _commit(self, batch: list[tuple[Job, asyncio.Future[Result]]]) -> None:
        try:
            results = await self._database.write(self._run, [job for job, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Unavailable):
                # One bad job must not fail the others, so each gets a transaction of its own.
                for each in batch:
                    await self._commit([each])
                return
            for _, future in batch:
                if not future.done():
                    future.set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                if not future.done():
                    future.set_result(result)
