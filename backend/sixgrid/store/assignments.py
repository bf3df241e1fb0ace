"""Queries on the contests that are set for a group."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from sixgrid.store.contests import ContestRow
from sixgrid.store.tables import attempts, contests, entrants, rounds

_EXISTS = contests.c.host_id.is_not(None)
_IN_ORDER = func.coalesce(contests.c.opens_at, contests.c.created_at), contests.c.number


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


def unclosed_of_player(connection: Connection, player_id: str) -> list[ContestRow]:
    """The groups' contests that a player is in and that are not closed, as they open."""
    query = select(contests).join(entrants).order_by(*_IN_ORDER)
    query = query.where(entrants.c.player_id == player_id, entrants.c.status == "in", _EXISTS)
    query = query.where(contests.c.group_id.is_not(None), contests.c.closed_at.is_(None))
    return list(map(ContestRow._make, connection.execute(query)))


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
