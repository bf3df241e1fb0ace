"""The long work of closing or deleting a contest. Any worker can resume it at any point."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import Connection

from sixgrid.service.background import BackgroundTasks
from sixgrid.service.clock import Clock
from sixgrid.service.contests.embargo import checked, end_of
from sixgrid.service.damage import undamaged
from sixgrid.service.game_types import contest_figures
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.store import attempts, contests, deleting, entrants
from sixgrid.store.contests import ContestRow
from sixgrid.store.database import Database

_CONTESTS_AT_ONCE = 8
_ATTEMPTS_AT_ONCE = 500
_GAMES_AT_ONCE = 20


class Closer:
    """A close has three steps.

    1. `closed_at` is stored. From then on no attempt begins, and the referee refuses every move.
    2. The attempts in play are ended with their stored figures, hundreds in one statement.
    3. `due_at` is cleared. The standings are now final, and the contest is shown as closed.

    The games themselves take far longer to end, so that is done afterwards in the background. If a
    crash interrupts it, each remaining game is ended when it is next read.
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
        """Start the closes and deletions that are due. They go on after this returns."""
        due = await self._database.read(contests.due, self._clock())
        some = due[:_CONTESTS_AT_ONCE]
        await self._background.start({each: partial(self._work, each) for each in some})

    async def finish(self, contest_id: str) -> None:
        """Finish a contest's close or deletion. The work goes on if the caller stops waiting."""
        await self._background.run(contest_id, partial(self._work, contest_id))

    async def _work(self, contest_id: str) -> None:
        contest = await self._database.write(_shut, contest_id, self._clock())
        games_task, end_games = f"{contest_id}/games", partial(self._end_games, contest_id)
        if contest and contest.closed_at is not None and contest.due_at is not None:
            await self._end_attempts(contest, contest.closed_at)
            await self._database.write(contests.change, contest_id, due_at=None)
            await self._background.start({games_task: end_games})
        if contest and contest.host_id is None:
            # Once the contest is gone, nothing would tell its games that it had closed.
            await self._background.run(games_task, end_games)
            await self._database.delete_in_chunks(deleting.delete_attempts, contest_id)
            await self._database.write(_remove, contest_id)

    async def _end_attempts(self, contest: ContestRow, at: int) -> None:
        # A game whose clock ran out before the close was not ended by the close.
        await self._games.sweep()
        ids = await self._database.bulk_read(attempts.players_in_play, contest.id)
        size = _ATTEMPTS_AT_ONCE // contest.rounds
        for first in range(0, len(ids), size):
            some = ids[first : first + size]
            await self._database.bulk_write(end_attempts, contest, some, attempts.CLOSED, at)

    async def _end_games(self, contest_id: str) -> None:
        ids = await self._database.bulk_read(attempts.games_left_running, contest_id)
        for first in range(0, len(ids), _GAMES_AT_ONCE):
            await self._games.bring_up_to_date(ids[first : first + _GAMES_AT_ONCE])


def shut(connection: Connection, contest: ContestRow, at: int) -> ContestRow:
    """The first step of a close, for a contest that the caller has locked."""
    if contest.closed_at is not None:
        return contest
    contests.change(connection, contest.id, closed_at=at, due_at=at)
    entrants.freeze_names(connection, contest.id)
    return contest._replace(closed_at=at, due_at=at)


def end_attempts(
    connection: Connection, contest: ContestRow, player_ids: Collection[str], status: str, at: int
) -> None:
    """Make the figures of some players' attempts in play final, as they stand at the time `at`."""
    figures = zip(attempts.FIGURES, contest_figures(contest), strict=False)
    times = [column for column, figure in figures if figure.is_time]
    attempts.end(connection, contest.id, player_ids, status=status, at=at, time_figures=times)


def close_on_pack(connection: Connection, host_id: str, pack_id: str, now: int) -> list[ContestRow]:
    """Begin to close a host's open contests on a pack, and return them. A server does the rest."""
    found = undamaged(checked, contests.lock_open_on_pack(connection, host_id, pack_id))
    return [shut(connection, each, end_of(each, now) or now) for each in found]


def _remove(connection: Connection, contest_id: str) -> None:
    entrants.remove_placeholders(connection, contest_id)
    contests.remove(connection, contest_id)


def _shut(connection: Connection, contest_id: str, now: int) -> ContestRow | None:
    contest = contests.find(connection, contest_id, "exclusive")
    if contest and contest.host_id is None and not undamaged(checked, [contest]):
        return contest
    end = end_of(contest, now)
    return contest if contest is None or end is None else shut(connection, contest, end)
