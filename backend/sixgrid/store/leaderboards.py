"""Queries on bests and totals. They are updated as games end, so no request scans games."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, Insert, func, select, tuple_

from sixgrid.store.engine import upsert
from sixgrid.store.tables import bests, players, totals


class BestRow(NamedTuple):
    """A row of `bests`, in column order. The table's name for a ranking is `board`."""

    player_id: str
    ranking: str
    kind: str
    first: int
    second: int
    ended_at: int
    game_id: str
    daily: str | None
    note: str


_ORDER = ("first", "second", "ended_at")


def keep_if_better(connection: Connection, best: BestRow) -> None:
    query = _keep_if_better(connection.dialect.name)
    connection.execute(query, dict(zip(bests.c.keys(), best, strict=True)))


def count_game(connection: Connection, player_id: str, game: str, *, won: bool) -> None:
    values = {"player_id": player_id, "game": game, "played": 1, "wins": int(won)}
    connection.execute(_count_game(connection.dialect.name), values)


# These statements are cached because building one takes far longer than running it.
@cache
def _keep_if_better(dialect: str) -> Insert:
    new_row = upsert(dialect, bests)
    return new_row.on_conflict_do_update(
        index_elements=["player_id", "board"],
        set_={name: new_row.excluded[name] for name in (*_ORDER, "game_id", "daily", "note")},
        where=tuple_(*(new_row.excluded[name] for name in _ORDER)) < tuple_(*bests.c[_ORDER]),
    )


@cache
def _count_game(dialect: str) -> Insert:
    new_row = upsert(dialect, totals)
    return new_row.on_conflict_do_update(
        index_elements=["player_id", "game"],
        set_={"played": totals.c.played + 1, "wins": totals.c.wins + new_row.excluded.wins},
    )


def leaders(
    connection: Connection, ranking: str, kind: str, limit: int
) -> list[tuple[str, BestRow]]:
    """The top of a ranking with the players' names, leaving out hidden players."""
    query = (
        select(players.c.name, bests)
        .join_from(bests, players)
        .where(bests.c.board == ranking, bests.c.kind == kind, ~players.c.hidden)
        .order_by(*bests.c[_ORDER])
        .limit(limit)
    )
    return [(row[0], BestRow._make(row[1:])) for row in connection.execute(query).all()]


def count_ahead(connection: Connection, best: BestRow) -> int:
    """How many of `leaders` have a better result than this one."""
    result = tuple(getattr(best, name) for name in _ORDER)
    query = (
        select(func.count())
        .select_from(bests.join(players))
        .where(bests.c.board == best.ranking, bests.c.kind == best.kind, ~players.c.hidden)
        .where(tuple_(*bests.c[_ORDER]) < result)
    )
    return connection.execute(query).scalar_one()


def count_others(connection: Connection, best: BestRow) -> tuple[int, int, int]:
    """How many other `leaders` there are, and how many of them did better and did worse."""
    theirs, own = tuple_(bests.c.first, bests.c.second), (best.first, best.second)
    query = (
        select(func.count(), func.count().filter(theirs < own), func.count().filter(theirs > own))
        .select_from(bests.join(players))
        .where(bests.c.board == best.ranking, bests.c.kind == best.kind, ~players.c.hidden)
        .where(bests.c.player_id != best.player_id)
    )
    others, better, worse = connection.execute(query).one()
    return others, better, worse


def bests_of(
    connection: Connection, player_id: str, rankings: Collection[str]
) -> dict[str, BestRow]:
    query = select(bests).where(bests.c.player_id == player_id, bests.c.board.in_(rankings))
    return {best.ranking: best for best in map(BestRow._make, connection.execute(query))}


def daily_rankings_of(connection: Connection, player_id: str) -> list[tuple[str, str]]:
    """The ranking and date of each result that a player has from a daily puzzle."""
    query = select(bests.c.board, bests.c.daily).where(
        bests.c.player_id == player_id, bests.c.daily.is_not(None)
    )
    return [(ranking, daily) for ranking, daily in connection.execute(query).all()]


def totals_of(connection: Connection, player_id: str) -> dict[str, tuple[int, int]]:
    """For each game, how many a player has finished and how many they won."""
    rows = connection.execute(select(totals).where(totals.c.player_id == player_id))
    return {row.game: (row.played, row.wins) for row in rows}
