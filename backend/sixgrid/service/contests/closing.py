"""The long work of closing or deleting a contest. Any worker can take it up, at any point."""

import asyncio
import time

from sqlalchemy import Connection

from sixgrid.service.clock import Clock
from sixgrid.service.damage import undamaged
from sixgrid.service.embargo import checked, end_of
from sixgrid.service.stored_games import StoredGames
from sixgrid.store import attempts, contests, entrants
from sixgrid.store.contests import ContestRow
from sixgrid.store.database import Database

_CONTESTS_AT_ONCE = 8
_PATIENCE_SECONDS = 0.1
_GAMES_AT_ONCE = 20
_ATTEMPTS_AT_ONCE = 500


class Closer:
    """A close has three steps.

    1. `closed_at` is stored. From then on no attempt begins, and the referee refuses every move.
    2. Each game in play is ended under its lock, so after any move that was let through.
    3. `due_at` is cleared. Only now is the contest shown as closed.
    """

    def __init__(self, database: Database, clock: Clock, games: StoredGames) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._working: dict[str, asyncio.Task[None]] = {}

    def is_due(self, contest: ContestRow) -> bool:
        return contest.due_at is not None and (
            contest.closed_at is not None or contest.due_at <= self._clock()
        )

    async def finish_due(self) -> None:
        """Take up what is due. A long close goes on after this returns, and holds up no other."""
        due = await self._database.read(contests.due, self._clock())
        if tasks := [self._task(contest_id) for contest_id in due[:_CONTESTS_AT_ONCE]]:
            done, _ = await asyncio.wait(tasks, timeout=_PATIENCE_SECONDS)
            await asyncio.gather(*done)

    async def finish(self, contest_id: str) -> None:
        """Do all that a contest waits for. Callers share the work, and may stop waiting for it."""
        if earlier := self._working.get(contest_id):
            await asyncio.shield(earlier)  # It may have begun before there was this to do.
        await asyncio.shield(self._task(contest_id))

    def stop(self) -> None:
        """The server is stopping. Another worker, or the next start, does the rest."""
        for task in self._working.values():
            task.cancel()

    def _task(self, contest_id: str) -> asyncio.Task[None]:
        if contest_id not in self._working:
            self._working[contest_id] = asyncio.create_task(self._work(contest_id))
        return self._working[contest_id]

    async def _work(self, contest_id: str) -> None:
        try:
            contest = await self._database.write(_shut, contest_id, self._clock())
            if contest and contest.closed_at is not None and contest.due_at is not None:
                await self._end_games(contest_id)
                await self._database.write(contests.change, contest_id, due_at=None)
            if contest and contest.host_id is None:
                await self._clear_away(contest_id)
        finally:
            del self._working[contest_id]

    async def _end_games(self, contest_id: str) -> None:
        """A few at a time, with a rest as long as the work: other players' moves go between."""
        ids = await self._database.read(attempts.in_play, contest_id)
        for first in range(0, len(ids), _GAMES_AT_ONCE):
            began = time.perf_counter()
            await self._games.bring_up_to_date(ids[first : first + _GAMES_AT_ONCE])
            await asyncio.sleep(time.perf_counter() - began)

    async def _clear_away(self, contest_id: str) -> None:
        while await self._database.write(attempts.delete_some, contest_id, _ATTEMPTS_AT_ONCE):
            pass
        await self._database.write(contests.remove, contest_id)


def shut(connection: Connection, contest: ContestRow, at: int) -> ContestRow:
    """The first step of a close, for a contest that the caller has locked."""
    if contest.closed_at is not None:
        return contest
    contests.change(connection, contest.id, closed_at=at, due_at=at)
    entrants.fix_names(connection, contest.id)
    return contest._replace(closed_at=at, due_at=at)


def _shut(connection: Connection, contest_id: str, now: int) -> ContestRow | None:
    contest = contests.find(connection, contest_id, "sole")
    if contest and contest.host_id is None and not undamaged(checked, [contest]):
        return contest
    end = end_of(contest, now)
    return contest if contest is None or end is None else shut(connection, contest, end)
