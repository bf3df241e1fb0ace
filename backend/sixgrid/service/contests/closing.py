"""The long work of closing or deleting a contest. Any worker can resume it at any point."""

from functools import partial

from sqlalchemy import Connection

from sixgrid.service.background import BackgroundTasks
from sixgrid.service.clock import Clock
from sixgrid.service.contests.embargo import checked, end_of
from sixgrid.service.damage import undamaged
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.store import attempts, contests, deleting, entrants
from sixgrid.store.contests import ContestRow
from sixgrid.store.database import Database

_CONTESTS_AT_ONCE = 8
_GAMES_AT_ONCE = 20


class Closer:
    """A close has three steps.

    1. `closed_at` is stored. From then on no attempt begins, and the referee refuses every move.
    2. Each game in play is ended under its lock, so after any move that was let through.
    3. `due_at` is cleared. Only now is the contest shown as closed.
    """

    def __init__(
        self, database: Database, clock: Clock, games: StoredGames, background: BackgroundTasks
    ) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._background = background

    def is_due(self, contest: ContestRow) -> bool:
        return contest.due_at is not None and (
            contest.closed_at is not None or contest.due_at <= self._clock()
        )

    async def finish_due(self) -> None:
        """Start what is due. A long close goes on after this returns, and holds up no other."""
        due = await self._database.read(contests.due, self._clock())
        some = due[:_CONTESTS_AT_ONCE]
        await self._background.start({each: partial(self._work, each) for each in some})

    async def finish(self, contest_id: str) -> None:
        """Do all that a contest waits for. Callers share the work, and may stop waiting for it."""
        await self._background.run(contest_id, partial(self._work, contest_id))

    async def _work(self, contest_id: str) -> None:
        contest = await self._database.write(_shut, contest_id, self._clock())
        if contest and contest.closed_at is not None and contest.due_at is not None:
            await self._end_games(contest_id)
            await self._database.write(contests.change, contest_id, due_at=None)
        if contest and contest.host_id is None:
            await self._database.delete_in_chunks(deleting.delete_attempts, contest_id)
            await self._database.write(contests.remove, contest_id)

    async def _end_games(self, contest_id: str) -> None:
        ids = await self._database.bulk_read(attempts.in_play, contest_id)
        for first in range(0, len(ids), _GAMES_AT_ONCE):
            await self._games.bring_up_to_date(ids[first : first + _GAMES_AT_ONCE])


def shut(connection: Connection, contest: ContestRow, at: int) -> ContestRow:
    """The first step of a close, for a contest that the caller has locked."""
    if contest.closed_at is not None:
        return contest
    contests.change(connection, contest.id, closed_at=at, due_at=at)
    entrants.freeze_names(connection, contest.id)
    return contest._replace(closed_at=at, due_at=at)


def _shut(connection: Connection, contest_id: str, now: int) -> ContestRow | None:
    contest = contests.find(connection, contest_id, "exclusive")
    if contest and contest.host_id is None and not undamaged(checked, [contest]):
        return contest
    end = end_of(contest, now)
    return contest if contest is None or end is None else shut(connection, contest, end)
