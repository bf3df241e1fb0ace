"""Deleting a player, who is gone at once and then cleared away."""

from functools import partial

from sqlalchemy import Connection

from sixgrid.service.clock import Clock
from sixgrid.service.contests.closing import Closer, shut
from sixgrid.service.costly import CostlyWork
from sixgrid.service.players.identity import lock_player
from sixgrid.store import contests, deleting, entrants, players, receipts
from sixgrid.store.database import Database

_PLAYERS_AT_ONCE = 8


class Deletions:
    """Any worker can take up the clearing away, at any point."""

    def __init__(
        self, database: Database, clock: Clock, costly: CostlyWork, closer: Closer
    ) -> None:
        self._database = database
        self._clock = clock
        self._costly = costly
        self._closer = closer

    async def delete_player(self, player_id: str) -> None:
        hosted = await self._database.write(_vanish, player_id, self._clock())
        await self._costly.see_through(player_id, partial(self._clear_away, player_id))
        for contest_id in hosted:
            await self._closer.finish(contest_id)

    async def finish_due(self) -> None:
        due = await self._database.read(players.deleted, _PLAYERS_AT_ONCE)
        await self._costly.take_up({each: partial(self._clear_away, each) for each in due})

    async def _clear_away(self, player_id: str) -> None:
        step = partial(self._database.write, deleting.belongings_of, player_id)
        await self._costly.write_until_done(step)
        await self._database.write(players.remove, player_id)


def _vanish(connection: Connection, player_id: str, now: int) -> list[str]:
    """Shut every way to a player, and delete the contests that they host. Gives their ids."""
    players.mark_deleted(connection, lock_player(connection, player_id))
    receipts.remove_transfers(connection, player_id)
    entrants.leave_all(connection, player_id)
    for contest in contests.lock_overdue(connection, player_id, now):
        shut(connection, contest, contest.closes_at or now)
    return contests.abandon_all(connection, player_id)
