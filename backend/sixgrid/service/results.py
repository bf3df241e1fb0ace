"""Leaderboards and a player's own records."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import Connection

from sixgrid.service.games import Games
from sixgrid.service.kinds import OWN_SCORE, OWN_TIME, OWN_WORD
from sixgrid.store import results
from sixgrid.store.database import Database
from sixgrid.store.results import BestRow

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Records:
    totals: dict[str, tuple[int, int]]
    """For each game, how many were finished and how many won."""
    bests: dict[str, BestRow]
    """By personal board."""
    dailies: dict[str, set[date]]
    """For each game, the dates on which the player got onto a leaderboard."""


class Results:
    def __init__(self, database: Database, games: Games) -> None:
        self._database = database
        self._games = games

    async def leaders(self, board: str, kind: str, limit: int) -> list[tuple[str, BestRow]]:
        await self._games.end_overdue()
        return await self._database.read(results.leaders, board, kind, limit)

    async def records(self, player_id: str) -> Records:
        await self._games.end_overdue()
        return await self._database.read(_records, player_id)


def _records(connection: Connection, player_id: str) -> Records:
    dailies: dict[str, set[date]] = {}
    for board, daily in results.daily_boards_of(connection, player_id):
        if board.endswith(daily):
            dailies.setdefault(board.partition("/")[0], set()).add(date.fromisoformat(daily))
    bests = results.bests_of(connection, player_id, [OWN_TIME, OWN_SCORE, OWN_WORD])
    return Records(results.totals_of(connection, player_id), bests, dailies)


def streaks(days: Set[date], today: date) -> tuple[int, int]:
    """The current run of days and the longest. A run is alive until a whole day is missed."""
    run = longest = 0
    for day in sorted(days):
        run = run + 1 if day - _DAY in days else 1
        longest = max(longest, run)
    alive = bool(days) and max(days) + _DAY >= today
    return run if alive else 0, longest
