"""A league's points: one for playing a daily, and one for each member beaten at it."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from sixgrid.games.rules import Ruleset
from sixgrid.service.clock import earliest_date
from sixgrid.service.game_types import GAME_TYPES, type_named
from sixgrid.service.leaderboards.results import ranking_name
from sixgrid.store import leagues
from sixgrid.store.groups import GroupRow, MemberRow

DAYS = 7
WEEK = timedelta(days=DAYS)

_DEFAULT_VARIANT = "puzzle"
_NO_RESULT = (1, 0, 0)
"""A game that would be on no leaderboard, such as a resigned one, comes after all that would."""


class Daily(NamedTuple):
    """One of the puzzles that each date has."""

    game: str
    variant: str


class Placing(NamedTuple):
    member: MemberRow
    game_id: str
    rank: int
    points: int


class Puzzle(NamedTuple):
    """How a league's members did at one daily of one date."""

    day: date
    daily: Daily
    placings: list[Placing]
    """Best first."""
    finished_by: set[str]
    """The players who have finished it, ranked or not."""

    def is_open_to(self, player_id: str | None, now: int) -> bool:
        return player_id in self.finished_by or self.day < earliest_date(now)


class Row(NamedTuple):
    """A row of a week's table."""

    member_id: str
    name: str
    hidden: bool
    rank: int
    points_by_day: Sequence[int]


def all_dailies() -> list[Daily]:
    return [
        Daily(game_type.name, name)
        for game_type in GAME_TYPES
        for name, variant in game_type.variants.items()
        if variant.is_ranked
    ]


def default_dailies() -> list[Daily]:
    return [each for each in all_dailies() if each.variant == _DEFAULT_VARIANT]


def dump_dailies(dailies: Iterable[Daily]) -> str:
    return " ".join(dict.fromkeys("/".join(each) for each in dailies))


def dailies_of(group: GroupRow) -> list[Daily]:
    known = {"/".join(each): each for each in all_dailies()}
    return [known[name] for name in group.dailies.split() if name in known]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def days_from(monday: date) -> list[date]:
    return [monday + timedelta(days=number) for number in range(DAYS)]


def read_puzzles(
    connection: Connection, league: GroupRow, members: Sequence[MemberRow], days: Sequence[date]
) -> list[Puzzle]:
    """The league's dailies of some dates. A member counts from the date on which they joined."""
    dailies, dates = dailies_of(league), list(map(str, days))
    names = {each.game for each in dailies}
    games = defaultdict(list)
    for game in leagues.finished(connection, league.id, names, league.language, dates):
        games[game.daily, game.game, game.variant].append(game)
    rankings = [name for each in dailies for name in _rankings(each, league.language, dates)]
    results = leagues.results(connection, league.id, rankings)
    first_days = [(earliest_date(each.joined_at), each) for each in members]
    puzzles = []
    for day in days:
        counted = {member.player_id: member for first, member in first_days if first <= day}
        for daily in dailies:
            finished = games[str(day), *daily]
            played = [
                (counted[each.player_id], each.game_id)
                for each in finished
                if each.ranked and each.player_id in counted
            ]
            finished_by = {each.player_id for each in finished}
            puzzles.append(Puzzle(day, daily, _placed(played, results), finished_by))
    return puzzles


def _rankings(daily: Daily, language: str, dates: Sequence[str]) -> list[str]:
    game_type, ruleset = type_named(daily.game), Ruleset(daily.variant, language)
    divisions = game_type.variant_of(ruleset).divisions
    return [ranking_name(game_type, ruleset, each, day) for each in divisions for day in dates]


def _placed(
    played: Sequence[tuple[MemberRow, str]], results: Mapping[str, tuple[int, int]]
) -> list[Placing]:
    keys = [(0, *results[game]) if game in results else _NO_RESULT for _, game in played]
    order = sorted(keys)
    placings = [
        Placing(
            member, game, bisect_left(order, key) + 1, 1 + len(order) - bisect_right(order, key)
        )
        for (member, game), key in zip(played, keys, strict=True)
    ]
    return sorted(placings, key=lambda each: (each.rank, each.member.position))


def table(members: Sequence[MemberRow], puzzles: Iterable[Puzzle]) -> list[Row]:
    """A week's table, best first. Equal points share a rank."""
    points = {each.id: [0] * DAYS for each in members}
    for puzzle in puzzles:
        weekday = puzzle.day.weekday()
        for placing in puzzle.placings:
            points[placing.member.id][weekday] += placing.points
    order = sorted(-sum(each) for each in points.values())
    rows = [
        Row(each.id, each.name, each.hidden, bisect_left(order, -sum(own)) + 1, own)
        for each, own in zip(members, points.values(), strict=True)
    ]
    return sorted(rows, key=lambda row: row.rank)
