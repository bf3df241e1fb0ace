"""The helper processes, in which work that needs only the CPU holds up nobody's move."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from anyio import BrokenWorkerProcess, to_process

from sixgrid.jobs.limits import run_within_memory

P = ParamSpec("P")
T = TypeVar("T")

PROCESSES = 2
TIMEOUT_SECONDS = 30

logger = logging.getLogger("sixgrid")


class JobFailed(Exception):
    """A job ran out of time or memory, or its process died. The next job gets a new process."""


class Helpers:
    """Jobs wait for a free process in the order in which they come. It starts on first use."""

    def __init__(self) -> None:
        self._free = asyncio.Semaphore(PROCESSES)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        call = partial(job, *args, **kwargs)
        try:
            async with self._free, asyncio.timeout(TIMEOUT_SECONDS):
                return await to_process.run_sync(run_within_memory, call, cancellable=True)
        except (TimeoutError, MemoryError, BrokenWorkerProcess) as error:
            logger.warning("A helper process could not finish %r: %r", job, error)
            raise JobFailed from error
