"""Deleting a player. One transaction makes them unreachable, and their rows then go in chunks."""

from collections.abc import Iterable
from functools import partial

from sqlalchemy import Connection

from sixgrid.service.background import BackgroundTasks
from sixgrid.service.clock import Clock
from sixgrid.service.contests.closing import Closer, end_attempts, shut
from sixgrid.service.contests.embargo import checked, end_of
from sixgrid.service.damage import undamaged
from sixgrid.service.groups import membership
from sixgrid.service.groups.leagues import Leagues
from sixgrid.service.players.identity import lock_player, refuse_pupil
from sixgrid.store import attempts, contests, deleting, entrants, players, receipts
from sixgrid.store.database import Database

_PLAYERS_AT_ONCE = 8


class Deletions:
    """Any worker can resume a deletion that was cut short."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        background: BackgroundTasks,
        closer: Closer,
        leagues: Leagues,
    ) -> None:
        self._database = database
        self._clock = clock
        self._background = background
        self._closer = closer
        self._leagues = leagues

    async def delete_player(self, player_id: str) -> None:
        await self._leagues.store_weeks_of(player_id)  # The finished weeks keep their ranks.
        await self.finish(*await self._database.write(_mark_deleted, player_id, self._clock()))

    async def finish(self, player_ids: Iterable[str], contest_ids: Iterable[str]) -> None:
        """Remove the rows of players and contests that are marked as deleted."""
        for player_id in player_ids:
            await self._background.run(player_id, partial(self._delete_rows, player_id))
        for contest_id in contest_ids:
            await self._closer.finish(contest_id)

    async def finish_due(self) -> None:
        due = await self._database.read(players.deleted, _PLAYERS_AT_ONCE)
        await self._background.start({each: partial(self._delete_rows, each) for each in due})

    async def _delete_rows(self, player_id: str) -> None:
        while await self._database.bulk_write(_keep_next_result, player_id, self._clock()):
            pass
        await self._database.delete_in_chunks(deleting.delete_player_rows, player_id)
        await self._database.write(players.remove, player_id)


def _keep_next_result(connection: Connection, player_id: str, now: int) -> bool:
    """Detach one of a deleted player's rows in the standings from them. False if none is left.

    Nothing of a pupil is kept.
    """
    player = players.find(connection, player_id, lock=True)
    entrant = entrants.any_with_results(connection, player_id)
    if player is None or player.is_pupil or entrant is None:
        return False
    contest = contests.find(connection, entrant.contest_id)
    if contest and undamaged(checked, [contest]):
        closed_at = end_of(contest, now)
        status = attempts.ABANDONED if closed_at is None else attempts.CLOSED
        end_attempts(connection, contest, [player_id], status, closed_at or now)
    entrants.give_to_placeholder(connection, entrant, player.kind, now)
    return True


def _mark_deleted(connection: Connection, player_id: str, now: int) -> tuple[list[str], list[str]]:
    """End a player's tokens and codes, and delete their groups and contests.

    Returns the ids of the players and contests whose rows must still go.
    """
    players.mark_deleted(connection, refuse_pupil(lock_player(connection, player_id)))
    pupil_ids, contest_ids = membership.leave_all(connection, player_id, now)
    receipts.remove_transfers(connection, player_id)
    entrants.leave_all(connection, player_id)
    for contest in contests.lock_overdue(connection, player_id, now):
        shut(connection, contest, contest.closes_at or now)
    return [player_id, *pupil_ids], contest_ids + contests.mark_all_deleted(connection, player_id)
