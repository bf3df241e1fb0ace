"""Long tasks, such as a close or a deletion, that go on when whoever asked for them has gone."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

Work = Callable[[], Awaitable[None]]

_WAIT_FOR_ERRORS_SECONDS = 0.1


class BackgroundTasks:
    """At most one task runs for each key, and everyone who asks for that key shares it."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}

    async def run(self, key: str, work: Work) -> None:
        """Return once `work` is done. Cancelling the caller does not cancel the work."""
        if earlier := self._tasks.get(key):
            # It may have started before the caller's change, so the work runs once more after it.
            await asyncio.shield(earlier)
        await asyncio.shield(self._start(key, work))

    async def start(self, work_by_key: Mapping[str, Work]) -> None:
        """Start whatever is not running yet, and raise the error of any that fails at once."""
        if tasks := [self._start(key, work) for key, work in work_by_key.items()]:
            done, _ = await asyncio.wait(tasks, timeout=_WAIT_FOR_ERRORS_SECONDS)
            await asyncio.gather(*done)

    def cancel_all(self) -> None:
        """For a server that is stopping. Another worker, or the next start, resumes the work."""
        for task in self._tasks.values():
            task.cancel()

    def _start(self, key: str, work: Work) -> asyncio.Task[None]:
        async def run() -> None:
            try:
                await work()
            finally:
                del self._tasks[key]

        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(run())
        return self._tasks[key]
