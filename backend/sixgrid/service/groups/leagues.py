"""A league's days, its weeks' tables and its winners.

A week in progress is computed from the members' games. Once its Sunday has ended everywhere, its
table is stored, so that nothing changes it: neither a member who goes, nor another choice of
dailies.
"""

from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection

from sixgrid.service.clock import Clock, earliest_date
from sixgrid.service.damage import undamaged
from sixgrid.service.game_types import load
from sixgrid.service.game_types.base import StoredGame
from sixgrid.service.groups import access, scoring
from sixgrid.service.groups.access import Seen
from sixgrid.service.groups.scoring import WEEK, Daily, Placing, Puzzle, Row, days_from, monday_of
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.store import game_rows, groups, leagues
from sixgrid.store.database import Database
from sixgrid.store.entrants import DELETED_NAME
from sixgrid.store.groups import GroupRow
from sixgrid.store.leagues import NamedWeekRow, WeekRow

_LEAGUES_AT_ONCE = 100


class Week(NamedTuple):
    rows: list[Row]
    is_final: bool
    withheld: int
    """How many dailies that others have played are left out until the viewer finishes them."""


class Place(NamedTuple):
    """Where one game stands in one league."""

    league: Seen
    placing: Placing
    played: int


class Leagues:
    def __init__(self, database: Database, clock: Clock, games: StoredGames) -> None:
        self._database = database
        self._clock = clock
        self._games = games

    async def store_finished_weeks(self, group: GroupRow) -> bool:
        """Store a league's weeks that have ended, and return whether it had any."""
        is_due = group.open_week is not None and group.open_week < self._open_monday()
        if is_due:
            await self._store_weeks(group.id)
        return is_due

    async def store_weeks_of(self, player_id: str) -> None:
        for group in await self._database.read(groups.of_player, player_id):
            await self.store_finished_weeks(group)

    async def finish_due(self) -> None:
        monday = self._open_monday()
        for each in await self._database.read(leagues.with_week_over, monday, _LEAGUES_AT_ONCE):
            await self._store_weeks(each)

    def _open_monday(self) -> str:
        return str(monday_of(earliest_date(self._clock())))

    async def _store_weeks(self, league_id: str) -> None:
        await self._games.sweep()
        while await self._database.bulk_write(_store_next_week, league_id, self._open_monday()):
            pass

    async def _puzzles(self, seen: Seen, days: list[date]) -> list[Puzzle]:
        await self._games.end_overdue()
        return await self._database.bulk_read(scoring.read_puzzles, seen.group, seen.members, days)

    async def week(self, seen: Seen, monday: date) -> Week:
        """A week's table, as far as the viewer may know it."""
        if str(monday) < (seen.group.open_week or ""):
            stored = await self._database.read(leagues.week, seen.group.id, str(monday))
            return Week(list(map(_row, stored)), is_final=True, withheld=0)
        played = [each for each in await self._puzzles(seen, days_from(monday)) if each.placings]
        shown = [each for each in played if each.is_open_to(seen.viewer, self._clock())]
        return Week(scoring.table(seen.members, shown), False, len(played) - len(shown))

    async def winners(self, seen: Seen) -> list[tuple[date, Row]]:
        """The winners of each finished week with its Monday, newest first."""
        return _dated(await self._database.bulk_read(leagues.winners, seen.group.id))

    async def weeks_of(self, player_id: str) -> list[tuple[str, date, Row]]:
        """A player's row of each finished week, with the league's id and the week's Monday."""
        await self.store_weeks_of(player_id)
        found = await self._database.bulk_read(leagues.weeks_of_player, player_id)
        return [(each.row.group_id, *row) for each, row in zip(found, _dated(found), strict=True)]

    async def day(self, seen: Seen, day: date) -> tuple[list[Puzzle], dict[str, StoredGame[Any]]]:
        """A date's puzzles, and by id the games of those whose results the viewer may see."""
        puzzles = await self._puzzles(seen, [day])
        games: dict[str, StoredGame[Any]] = {}
        for puzzle in puzzles:
            if puzzle.placings and puzzle.is_open_to(seen.viewer, self._clock()):
                ids = [each.game_id for each in puzzle.placings]
                games |= await self._database.bulk_read(_load_games, ids)
        return puzzles, games

    async def places(self, game: StoredGame[Any]) -> list[Place]:
        """Where a finished daily stands in each of its player's leagues that counts it."""
        row = game.row
        if not (row.daily and row.ranked):
            return []
        daily, places = Daily(row.game, row.variant), []
        for seen in await self._database.bulk_read(access.all_inside, row.player_id):
            if seen.group.language == row.language and daily in scoring.dailies_of(seen.group):
                places += [
                    Place(seen, placing, len(puzzle.placings))
                    for puzzle in await self._puzzles(seen, [date.fromisoformat(row.daily)])
                    for placing in puzzle.placings
                    if placing.game_id == row.id
                ]
        return places


def _load_games(connection: Connection, ids: list[str]) -> dict[str, StoredGame[Any]]:
    return {each.row.id: each for each in undamaged(load, game_rows.find(connection, ids).values())}


def _row(stored: NamedWeekRow) -> Row:
    row, name, hidden = stored
    points = list(map(int, row.points_by_day.split()))
    return Row(row.member_id, name or DELETED_NAME, hidden, row.rank, points)


def _dated(stored: list[NamedWeekRow]) -> list[tuple[date, Row]]:
    return [(date.fromisoformat(each.row.monday), _row(each)) for each in stored]


def _store_next_week(connection: Connection, league_id: str, open_monday: str) -> bool:
    """Store a league's oldest week that has ended. Return False if there is none."""
    league = groups.find(connection, league_id, lock=True)
    if league is None or league.open_week is None or league.open_week >= open_monday:
        return False
    monday, members = date.fromisoformat(league.open_week), groups.members_of(connection, league_id)
    puzzles = scoring.read_puzzles(connection, league, members, days_from(monday))
    rows = [
        WeekRow(league_id, str(monday), member_id, rank, sum(points), " ".join(map(str, points)))
        for member_id, _, _, rank, points in scoring.table(members, puzzles)
        if any(points)
    ]
    leagues.add_week(connection, rows)
    groups.change(connection, league_id, open_week=str(monday + WEEK))
    return True
