"""Queries on the dailies that a league's members have played, and on its finished weeks."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, insert, select

from sixgrid.store.game_rows import UNFINISHED
from sixgrid.store.tables import bests, games, groups, league_weeks, members, players


class Finished(NamedTuple):
    """A finished game of a daily puzzle."""

    player_id: str
    game_id: str
    game: str
    variant: str
    daily: str
    ranked: bool


class WeekRow(NamedTuple):
    """A row of `league_weeks`, in column order."""

    group_id: str
    monday: str
    member_id: str
    rank: int
    points: int
    points_by_day: str


class NamedWeekRow(NamedTuple):
    """`name` is None if the member's player has been deleted."""

    row: WeekRow
    name: str | None
    hidden: bool


def _players_in(group_id: str) -> Select[str]:
    return select(members.c.player_id).filter_by(group_id=group_id, status="in")


def finished(
    connection: Connection,
    group_id: str,
    game_names: Collection[str],
    language: str,
    dates: Collection[str],
) -> list[Finished]:
    """The members' finished games of the dailies of some dates."""
    query = select(*games.c["player_id", "id", "game", "variant", "daily", "ranked"]).where(
        games.c.player_id.in_(_players_in(group_id)),
        games.c.game.in_(game_names),
        games.c.daily.in_(dates),
        games.c.daily.is_not(None),
        games.c.language == language,
        games.c.status.not_in(UNFINISHED),
    )
    return list(map(Finished._make, connection.execute(query).all()))


def results(
    connection: Connection, group_id: str, rankings: Collection[str]
) -> dict[str, tuple[int, int]]:
    """The members' results in some rankings, by the id of the game. Lower is better."""
    # Adding 0 makes SQLite return a number, even if a damaged row holds text.
    query = select(bests.c.game_id, bests.c.first + 0, bests.c.second + 0).where(
        bests.c.player_id.in_(_players_in(group_id)),
        bests.c.board.in_(rankings),
    )
    return {game: (first, second) for game, first, second in connection.execute(query).all()}


def with_week_over(connection: Connection, monday: str, limit: int) -> list[str]:
    """The ids of leagues that have yet to store a week before the one of this Monday."""
    query = select(groups.c.id).where(groups.c.open_week < monday).limit(limit)
    return list(connection.scalars(query))


def add_week(connection: Connection, rows: Sequence[WeekRow]) -> None:
    if rows:
        connection.execute(insert(league_weeks), [row._asdict() for row in rows])


def _named(connection: Connection, *which: ColumnElement[bool]) -> list[NamedWeekRow]:
    query = (
        select(league_weeks, members.c.name, players.c.hidden)
        .outerjoin_from(league_weeks, members, members.c.id == league_weeks.c.member_id)
        .outerjoin(players, players.c.id == members.c.player_id)
        .where(*which)
        .order_by(league_weeks.c.monday.desc(), league_weeks.c.rank, members.c.position)
    )
    rows = connection.execute(query).all()
    return [NamedWeekRow(WeekRow._make(row[:-2]), row[-2], bool(row[-1])) for row in rows]


def week(connection: Connection, group_id: str, monday: str) -> list[NamedWeekRow]:
    return _named(connection, league_weeks.c.group_id == group_id, league_weeks.c.monday == monday)


def winners(connection: Connection, group_id: str) -> list[NamedWeekRow]:
    """The first of each finished week, newest first."""
    return _named(connection, league_weeks.c.group_id == group_id, league_weeks.c.rank == 1)


def weeks_of_player(connection: Connection, player_id: str) -> list[NamedWeekRow]:
    return _named(connection, members.c.player_id == player_id)
