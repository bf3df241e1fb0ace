"""Reading the leaderboards, and a player's own records."""

from collections import defaultdict
from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import Connection

from sixgrid.service import damage
from sixgrid.service.game_types import GAME_TYPES
from sixgrid.service.game_types.base import AnyGameType, Result
from sixgrid.service.leaderboards.results import ranking_name
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.store import leaderboards
from sixgrid.store.database import Database
from sixgrid.store.leaderboards import BestRow

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Records:
    """How one player has done in one type of game."""

    played: int
    wins: int
    streak: int
    """Days in a row on which they got onto a daily's leaderboard."""
    best_streak: int
    bests: Mapping[str, Result]
    """By the game type's `record_names`."""


class Leaderboards:
    def __init__(self, database: Database, games: StoredGames) -> None:
        self._database = database
        self._games = games

    async def leaders(
        self, game_type: AnyGameType, division: str, daily: date | None, kind: str, limit: int
    ) -> list[tuple[str, BestRow]]:
        """The best results of humans or of bots, each with its player's name."""
        await self._games.end_overdue()
        ranking = ranking_name(game_type, division, str(daily) if daily else None)
        found = await self._database.read(leaderboards.leaders, ranking, kind, limit)
        return damage.undamaged(lambda each: (each[0], _checked(each[1])), found)

    async def place(
        self, game_type: AnyGameType, division: str, daily: date | None, player_id: str
    ) -> tuple[int, BestRow] | None:
        """A player's rank among those of their kind, and the result that earned it."""
        ranking = ranking_name(game_type, division, str(daily) if daily else None)
        return await self._database.read(_place, ranking, player_id)

    async def records(self, player_id: str, today: date) -> dict[AnyGameType, Records]:
        await self._games.end_overdue()
        return await self._database.read(_records, player_id, today)


def result_in(best: BestRow) -> Result:
    return Result(best.first, best.second, best.note)


def _checked(best: BestRow) -> BestRow:
    with damage.decoding("result", f"of game {best.game_id}"):
        damage.require_times(best.ended_at)
        damage.require(type(best.first) is type(best.second) is int, "it is no number")
        if best.daily is not None:
            date.fromisoformat(best.daily)
    return best


def _bests_of(connection: Connection, player_id: str, names: list[str]) -> dict[str, BestRow]:
    found = leaderboards.bests_of(connection, player_id, names).values()
    return {best.ranking: best for best in damage.undamaged(_checked, found)}


def _place(connection: Connection, ranking: str, player_id: str) -> tuple[int, BestRow] | None:
    best = _bests_of(connection, player_id, [ranking]).get(ranking)
    return best and (leaderboards.count_ahead(connection, best) + 1, best)


def _records(connection: Connection, player_id: str, today: date) -> dict[AnyGameType, Records]:
    days: dict[str, set[date]] = defaultdict(set)
    for ranking, daily in leaderboards.daily_rankings_of(connection, player_id):
        # A daily's result may also be stored as a personal record, or in an all-time ranking.
        with suppress(damage.Damaged), damage.decoding("result", f"{ranking} of {player_id}"):
            if ranking.endswith(daily):
                days[ranking.partition("/")[0]].add(date.fromisoformat(daily))
    names = [name for each in GAME_TYPES for name in each.record_names]
    bests = _bests_of(connection, player_id, names)
    totals = leaderboards.totals_of(connection, player_id)
    return {
        each: Records(
            *totals.get(each.name, (0, 0)),
            *_streaks(days[each.name], today),
            {name: result_in(bests[name]) for name in each.record_names if name in bests},
        )
        for each in GAME_TYPES
    }


def _streaks(days: Set[date], today: date) -> tuple[int, int]:
    """The current run of days and the longest. A run ends when a whole day is missed."""
    run = longest = 0
    for day in sorted(days):
        run = run + 1 if day - _DAY in days else 1
        longest = max(longest, run)
    alive = bool(days) and max(days) + _DAY >= today
    return run if alive else 0, longest
