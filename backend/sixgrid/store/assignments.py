"""Queries on the contests that are set for a group."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, func, select, update

from sixgrid.store.contests import ContestRow
from sixgrid.store.tables import attempts, contests, entrants, rounds

_EXISTS = contests.c.host_id.is_not(None)
_IN_ORDER = func.coalesce(*contests.c["started_at", "opens_at", "created_at"]), contests.c.number


class EndedRound(NamedTuple):
    """An attempt that has ended, with the start of its round."""

    round: int
    game_id: str
    marks: str
    written: str
    start: str


def of_group(connection: Connection, group_id: str) -> list[ContestRow]:
    """A group's contests, in the order in which they open."""
    query = select(contests).filter_by(group_id=group_id).where(_EXISTS).order_by(*_IN_ORDER)
    return list(map(ContestRow._make, connection.execute(query)))


def count(connection: Connection, group_id: str) -> int:
    query = select(func.count()).where(contests.c.group_id == group_id, _EXISTS)
    return connection.execute(query).scalar_one()


def lock_unclosed(connection: Connection, group_id: str) -> list[ContestRow]:
    query = select(contests).filter_by(group_id=group_id, closed_at=None).where(_EXISTS)
    rows = connection.execute(query.order_by(contests.c.number).with_for_update(key_share=True))
    return list(map(ContestRow._make, rows))


def _unclosed_of(player_id: str) -> Select[Any]:
    query = select(contests).join(entrants)
    query = query.where(entrants.c.player_id == player_id, entrants.c.status == "in", _EXISTS)
    return query.where(contests.c.group_id.is_not(None), contests.c.closed_at.is_(None))


def most_urgent(connection: Connection, player_id: str, now: int, limit: int) -> list[ContestRow]:
    """A player's open contests in groups: the unfinished first, and then what closes soonest."""
    ended = select(func.count()).where(
        attempts.c.contest_id == contests.c.id,
        attempts.c.player_id == player_id,
        attempts.c.playing_since.is_(None),
    )
    is_finished, closes_at = ended.scalar_subquery() == contests.c.rounds, contests.c.closes_at
    query = _unclosed_of(player_id).where(
        func.coalesce(contests.c.started_at, contests.c.opens_at, now) <= now,
        closes_at.is_(None) | (closes_at > now),
    )
    query = query.order_by(is_finished, closes_at.nulls_last(), contests.c.number.desc())
    return list(map(ContestRow._make, connection.execute(query.limit(limit))))


def next_planned(connection: Connection, player_id: str, now: int, limit: int) -> list[ContestRow]:
    """A player's contests in groups that have yet to open, soonest first."""
    query = _unclosed_of(player_id).where(
        contests.c.started_at.is_(None), contests.c.opens_at > now
    )
    return list(map(ContestRow._make, connection.execute(query.order_by(*_IN_ORDER).limit(limit))))


def entered_by(connection: Connection, contest_ids: Collection[str], player_id: str) -> set[str]:
    """Those of the contests in which a player has an entry, even if they have left."""
    query = select(entrants.c.contest_id).filter_by(player_id=player_id)
    return set(connection.scalars(query.where(entrants.c.contest_id.in_(contest_ids))))


def bring_back(
    connection: Connection, contest_ids: Collection[str], player_id: str, name: str
) -> None:
    """Put a player back into those of the contests that they have left."""
    query = update(entrants).filter_by(player_id=player_id, status="left")
    query = query.where(entrants.c.contest_id.in_(contest_ids))
    connection.execute(query.values(status="in", name=name))


def mark_deleted(connection: Connection, group_id: str) -> list[str]:
    """Mark a group's contests as deleted, and return their ids."""
    query = update(contests).filter_by(group_id=group_id).values(host_id=None)
    return list(connection.scalars(query.returning(contests.c.id)))


def change_entries(connection: Connection, group_id: str, player_id: str, **columns: str) -> None:
    """Change a member's entry in each of the group's contests that they are in."""
    theirs = entrants.c.contest_id.in_(select(contests.c.id).filter_by(group_id=group_id))
    query = update(entrants).filter_by(player_id=player_id, status="in").where(theirs)
    connection.execute(query.values(columns))


def ended_rounds(connection: Connection, contest_id: str, player_id: str) -> list[EndedRound]:
    same = (rounds.c.contest_id == attempts.c.contest_id) & (rounds.c.round == attempts.c.round)
    query = select(*attempts.c["round", "game_id", "marks", "written"], rounds.c.start)
    query = query.where(attempts.c.contest_id == contest_id, attempts.c.player_id == player_id)
    query = query.where(attempts.c.playing_since.is_(None))
    rows = connection.execute(query.join_from(attempts, rounds, same).order_by(attempts.c.round))
    return list(map(EndedRound._make, rows))
