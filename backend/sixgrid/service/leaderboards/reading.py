"""Reading the leaderboards, and a player's own records."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection

from sixgrid.games.rules import CLASSIC, Invalid, Ruleset
from sixgrid.service import damage
from sixgrid.service.game_types import GAME_TYPES
from sixgrid.service.game_types.base import AnyGameType, Result, StoredGame
from sixgrid.service.leaderboards.results import ranking_name
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.store import leaderboards
from sixgrid.store.database import Database
from sixgrid.store.game_rows import GameRow
from sixgrid.store.leaderboards import BestRow
from sixgrid.words.library import Library

_DAY = timedelta(days=1)
FEWEST_TO_COMPARE = 5
"""A daily's result is compared with other players' once it has this many of them."""


@dataclass(frozen=True)
class Records:
    """How one player has done in one ruleset of a game."""

    played: int
    wins: int
    bests: Mapping[str, Result]
    """By the game type's `record_names`."""


@dataclass(frozen=True)
class GameRecords:
    """How one player has done in one type of game."""

    streak: int
    """Days in a row on which they got onto the leaderboard of any of its dailies."""
    best_streak: int
    by_ruleset: Mapping[Ruleset, Records]

    @property
    def overall(self) -> Records:
        """The totals of all rulesets, with the bests of classic English."""
        every = self.by_ruleset.values()
        played, wins = sum(each.played for each in every), sum(each.wins for each in every)
        return Records(played, wins, self.by_ruleset[CLASSIC].bests)


class Board(NamedTuple):
    """Names one public ranking. Without a date it is the one for all time."""

    game_type: AnyGameType
    ruleset: Ruleset
    division: str
    daily: date | None

    @property
    def name(self) -> str:
        return ranking_name(self.game_type, self.ruleset, self.division, str(self.daily or ""))


class Comparison(NamedTuple):
    """How a daily's result stands among those of the other players of the same kind."""

    others: int
    better: int
    worse: int


class Leaderboards:
    def __init__(self, database: Database, games: StoredGames, library: Library) -> None:
        self._database = database
        self._games = games
        self._library = library

    def board(
        self, game_type: AnyGameType, ruleset: Ruleset, division: str, daily: date | None
    ) -> Board:
        """The board that a caller asks for. `division` counts only in a variant that has it."""
        self._library.require(ruleset.language)
        divisions = game_type.variant_of(ruleset).divisions
        if not divisions:
            raise Invalid("variant", "This variant has no leaderboard.")
        return Board(game_type, ruleset, division if division in divisions else divisions[0], daily)

    async def leaders(self, board: Board, kind: str, limit: int) -> list[tuple[str, BestRow]]:
        """The best results of humans or of bots, each with its player's name."""
        await self._games.end_overdue()
        found = await self._database.read(leaderboards.leaders, board.name, kind, limit)
        return damage.undamaged(lambda each: (each[0], _checked(each[1])), found)

    async def place(self, board: Board, player_id: str) -> tuple[int, BestRow] | None:
        """A player's rank among those of their kind, and the result that earned it."""
        return await self._database.read(_place, board.name, player_id)

    async def with_results(
        self, game_type: AnyGameType, day: date, kinds: Sequence[str]
    ) -> list[tuple[Board, str]]:
        """Each board of a date or of all time that lists somebody, with the kind that it lists."""
        await self._games.end_overdue()
        boards = [
            (Board(game_type, ruleset, division, daily), kind)
            for ruleset in game_type.rulesets(self._library)
            for division in game_type.variant_of(ruleset).divisions
            for daily in ([day, None] if game_type.ranks_all_time else [day])
            for kind in kinds
        ]
        return await self._database.read(_with_results, boards)

    async def comparison(self, game: StoredGame[Any]) -> Comparison | None:
        """None unless the game is on a daily's leaderboard with enough other players."""
        if game.row.daily is None:
            return None
        division = game.type.division(game.state)
        ranking = ranking_name(game.type, game.state.ruleset, division, game.row.daily)
        return await self._database.read(_comparison, ranking, game.row)

    async def records(self, player_id: str, today: date) -> dict[AnyGameType, GameRecords]:
        await self._games.end_overdue()
        return await self._database.read(_records, self._library, player_id, today)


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


def _with_results(
    connection: Connection, boards: list[tuple[Board, str]]
) -> list[tuple[Board, str]]:
    return [each for each in boards if leaderboards.leaders(connection, each[0].name, each[1], 1)]


def _comparison(connection: Connection, ranking: str, game: GameRow) -> Comparison | None:
    best = _bests_of(connection, game.player_id, [ranking]).get(ranking)
    if best is None or best.game_id != game.id:
        return None
    comparison = Comparison(*leaderboards.count_others(connection, best))
    return comparison if comparison.others >= FEWEST_TO_COMPARE else None


def _records(
    connection: Connection, library: Library, player_id: str, today: date
) -> dict[AnyGameType, GameRecords]:
    days: dict[str, set[date]] = defaultdict(set)
    for ranking, daily in leaderboards.daily_rankings_of(connection, player_id):
        # A daily's result may also be stored as a personal record, or in an all-time ranking.
        with suppress(damage.Damaged), damage.decoding("result", f"{ranking} of {player_id}"):
            if ranking.endswith(daily):
                days[ranking.partition("/")[0]].add(date.fromisoformat(daily))
    rulesets = {each: each.rulesets(library) for each in GAME_TYPES}
    names = [
        ruleset.qualify(name)
        for each in GAME_TYPES
        for ruleset in rulesets[each]
        for name in each.record_names
    ]
    bests = _bests_of(connection, player_id, names)
    totals = leaderboards.totals_of(connection, player_id)

    def records_in(game_type: AnyGameType, ruleset: Ruleset) -> Records:
        found = {name: bests.get(ruleset.qualify(name)) for name in game_type.record_names}
        return Records(
            *totals.get(ruleset.qualify(game_type.name), (0, 0)),
            {name: result_in(best) for name, best in found.items() if best},
        )

    return {
        each: GameRecords(
            *_streaks(days[each.name], today),
            {ruleset: records_in(each, ruleset) for ruleset in rulesets[each]},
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
