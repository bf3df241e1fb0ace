"""Helper processes, and the tasks that outlast their callers."""

import asyncio
import os
import signal
import sys

import pytest

from sixgrid.jobs.limits import MAX_MEMORY_BYTES
from sixgrid.service import helpers
from sixgrid.service.background import BackgroundTasks
from sixgrid.service.helpers import Helpers, JobFailed


def test_a_job_that_hangs_dies_or_swells_fails_alone(monkeypatch):
    async def run():
        pool = Helpers()
        first = await pool.run(os.getpid)
        assert first != os.getpid()
        with monkeypatch.context() as patch, pytest.raises(JobFailed):  # noqa: PT012
            patch.setattr(helpers, "TIMEOUT_SECONDS", 0.05)
            await pool.run(signal.pause)
        assert await pool.run(os.getpid) != first
        with pytest.raises(JobFailed):
            await pool.run(os._exit, 1)
        if sys.platform == "linux":
            with pytest.raises(JobFailed):
                await pool.run(bytearray, MAX_MEMORY_BYTES)
        with pytest.raises(ValueError, match="Traceback"):
            await pool.run(int, "no number")
        assert await pool.run(int, "7") == 7

    asyncio.run(run())


def test_a_background_task_outlasts_its_caller():
    async def run():
        started, go_on, done = asyncio.Event(), asyncio.Event(), asyncio.Event()

        async def work():
            started.set()
            await go_on.wait()
            done.set()

        caller = asyncio.create_task(BackgroundTasks().run("key", work))
        await started.wait()
        caller.cancel()
        go_on.set()
        await asyncio.wait_for(done.wait(), 60)
        assert caller.cancelled()

    asyncio.run(run())
