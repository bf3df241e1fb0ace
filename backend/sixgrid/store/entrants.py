"""Queries on who is in a contest."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Connection,
    bindparam,
    case,
    cast,
    delete,
    exists,
    func,
    insert,
    literal_column,
    select,
    update,
)

from sixgrid.store.attempts import CLOSED, FIGURES
from sixgrid.store.players import PlayerRow
from sixgrid.store.tables import attempts, contests, entrants, players

DELETED_NAME = "A deleted player"


class EntrantRow(NamedTuple):
    """A row of `entrants`, in column order."""

    contest_id: str
    player_id: str
    id: str
    name: str | None
    status: str
    joined_at: int
    here_until: int | None = None


class Removed(NamedTuple):
    """An entrant whom the host has removed."""

    id: str
    name: str
    hidden: bool


class Totals(NamedTuple):
    """An entrant who has a row in the standings, with the sums of their attempts."""

    contest_id: str
    player_id: str
    id: str
    joined_at: int
    name: str
    kind: str
    hidden: bool
    left: bool
    begun: int
    """How many attempts they have. `playing` and `cut_short` count some of those."""
    playing: int
    cut_short: int
    playing_since: int
    first: int
    second: int
    third: int
    fourth: int
    fifth: int


_own = attempts.alias()
_HAS_BEGUN = exists().where(
    _own.c.contest_id == entrants.c.contest_id, _own.c.player_id == entrants.c.player_id
)
_IS_LISTED = (entrants.c.status == "in") | ((entrants.c.status == "left") & _HAS_BEGUN)
"""Whether an entrant has a row in the standings."""
_ENTRANT_COLUMNS = (
    *entrants.c["contest_id", "player_id", "id"],
    # Adding 0 makes SQLite return a number, even if a damaged row holds text.
    entrants.c.joined_at + literal_column("0"),
    func.coalesce(entrants.c.name, players.c.name),
    *players.c["kind", "hidden"],
    entrants.c.status == "left",
)
_TOTALS = (
    select(
        *_ENTRANT_COLUMNS,
        func.count(attempts.c.round),
        func.count(attempts.c.playing_since),
        func.count(case((attempts.c.status == CLOSED, 1))),
        *(
            cast(func.coalesce(func.sum(column), 0), BigInteger)
            for column in attempts.c[("playing_since", *FIGURES)]
        ),
    )
    .join_from(entrants, players)
    .outerjoin(
        attempts,
        (attempts.c.contest_id == entrants.c.contest_id)
        & (attempts.c.player_id == entrants.c.player_id),
    )
    .where(entrants.c.contest_id.in_(bindparam("ids", expanding=True)), _IS_LISTED)
    .group_by(entrants.c.contest_id, entrants.c.player_id, players.c.id)
)
_ONE = select(entrants).filter_by(contest_id=bindparam("contest"), player_id=bindparam("player"))
_COUNT = select(func.count()).where(
    entrants.c.contest_id == bindparam("contest"), entrants.c.status == "in"
)


def add(connection: Connection, rows: Collection[EntrantRow]) -> None:
    if rows:
        connection.execute(insert(entrants), [row._asdict() for row in rows])


def find(connection: Connection, contest_id: str, player_id: str) -> EntrantRow | None:
    """A player's entry, even if they have left or were removed."""
    row = connection.execute(_ONE, {"contest": contest_id, "player": player_id}).first()
    return None if row is None else EntrantRow._make(row)


def by_id(connection: Connection, contest_id: str, entrant_id: str) -> EntrantRow | None:
    query = select(entrants).filter_by(contest_id=contest_id, id=entrant_id)
    row = connection.execute(query).first()
    return None if row is None else EntrantRow._make(row)


def lock_players(connection: Connection, contest_id: str) -> list[EntrantRow]:
    """Every entry of a contest. Their players cannot be deleted until this transaction ends."""
    query = select(entrants).filter_by(contest_id=contest_id).join(players).order_by(players.c.id)
    rows = connection.execute(query.with_for_update(of=players, read=True, key_share=True))
    return [EntrantRow._make(row) for row in rows]


def count(connection: Connection, contest_id: str) -> int:
    return connection.execute(_COUNT, {"contest": contest_id}).scalar_one()


def count_others_listed(connection: Connection, contest_id: str, player_id: str) -> int:
    """How many rows the standings have, apart from this player's."""
    others = (entrants.c.contest_id == contest_id) & (entrants.c.player_id != player_id)
    query = select(func.count()).select_from(entrants).where(others, _IS_LISTED)
    return connection.execute(query).scalar_one()


def change(connection: Connection, entrant: EntrantRow, *, status: str, name: str | None) -> None:
    query = update(entrants).filter_by(contest_id=entrant.contest_id, player_id=entrant.player_id)
    connection.execute(query.values(status=status, name=name))


def set_name(connection: Connection, entrant: EntrantRow, name: str) -> None:
    query = update(entrants).filter_by(contest_id=entrant.contest_id, player_id=entrant.player_id)
    connection.execute(query.values(name=name))


def leave_all(connection: Connection, player_id: str) -> None:
    query = update(entrants).filter_by(player_id=player_id, status="in")
    connection.execute(query.values(status="left", name=None))


def remove_all(connection: Connection, player_id: str) -> None:
    connection.execute(delete(entrants).filter_by(player_id=player_id))


def any_with_results(connection: Connection, player_id: str) -> EntrantRow | None:
    """One of the entries by which a player has figures in some contest's standings."""
    query = select(entrants).filter_by(player_id=player_id).where(_IS_LISTED, _HAS_BEGUN)
    row = connection.execute(query.limit(1).with_for_update()).first()
    return None if row is None else EntrantRow._make(row)


def give_to_placeholder(connection: Connection, entrant: EntrantRow, kind: str, now: int) -> None:
    """Move an entry and its attempts to a new player, who has no token and the entry's own id."""
    placeholder = PlayerRow(entrant.id, DELETED_NAME, kind, False, now, "")
    connection.execute(insert(players), placeholder._asdict())
    key = {"contest_id": entrant.contest_id, "player_id": entrant.player_id}
    kept = update(attempts).filter_by(**key).values(player_id=entrant.id, game_id="", written="")
    connection.execute(kept)
    connection.execute(update(entrants).filter_by(**key).values(player_id=entrant.id, name=None))


def remove_placeholders(connection: Connection, contest_id: str) -> None:
    ids = select(entrants.c.id).filter_by(contest_id=contest_id, player_id=entrants.c.id)
    connection.execute(delete(players).where(players.c.id.in_(ids)))


def freeze_names(connection: Connection, contest_id: str) -> None:
    """Copy each player's name to an entry that has none, so that renaming no longer changes it."""
    name = select(players.c.name).where(players.c.id == entrants.c.player_id).scalar_subquery()
    query = update(entrants).filter_by(contest_id=contest_id, name=None).where(_IS_LISTED)
    connection.execute(query.values(name=name))


def totals(connection: Connection, contest_ids: Collection[str]) -> list[Totals]:
    rows = connection.execute(_TOTALS, {"ids": list(contest_ids)}).all()
    return list(map(Totals._make, rows))


_NAME = func.coalesce(entrants.c.name, players.c.name)


def names_of_others(connection: Connection, contest_id: str, player_id: str) -> list[str]:
    """The names in a contest's standings, apart from this player's."""
    query = select(_NAME).join_from(entrants, players).where(_IS_LISTED)
    query = query.where(entrants.c.contest_id == contest_id, players.c.id != player_id)
    return list(connection.scalars(query))


def lock_under_player_name(connection: Connection, player_id: str) -> list[EntrantRow]:
    """The entries whose row in the standings follows the player's name. Locks their contests."""
    query = select(entrants).filter_by(player_id=player_id, name=None).join(contests)
    query = query.where(_IS_LISTED, contests.c.closed_at.is_(None)).order_by(contests.c.id)
    rows = connection.execute(query.with_for_update(of=contests, key_share=True))
    return [EntrantRow._make(row) for row in rows]


def finished_races(connection: Connection) -> list[str]:
    """The open contests with `closes_when_done` in which everybody who is still in has finished."""
    finished_rounds = (
        select(func.count())
        .where(attempts.c.contest_id == entrants.c.contest_id)
        .where(attempts.c.player_id == entrants.c.player_id, attempts.c.playing_since.is_(None))
        .scalar_subquery()
    )
    is_in = entrants.c.status == "in"
    query = (
        select(contests.c.id)
        .join_from(contests, entrants)
        .where(contests.c.closes_when_done, contests.c.closed_at.is_(None), _IS_LISTED)
        .group_by(contests.c.id)
        .having(func.count() > 1, func.count(case((is_in, 1))) > 0)
        .having(func.count(case((is_in & (finished_rounds < contests.c.rounds), 1))) == 0)
    )
    return list(connection.scalars(query))


def removed(connection: Connection, contest_id: str) -> list[Removed]:
    query = select(entrants.c.id, _NAME, players.c.hidden).join_from(entrants, players)
    query = query.where(entrants.c.contest_id == contest_id, entrants.c.status == "removed")
    return list(map(Removed._make, connection.execute(query.order_by(entrants.c.joined_at))))


def present(connection: Connection, contest_ids: Collection[str], now: int) -> set[tuple[str, str]]:
    """The contest and player of each entry that counts as present."""
    query = select(entrants.c.contest_id, entrants.c.player_id).filter_by(status="in")
    query = query.where(entrants.c.contest_id.in_(contest_ids), entrants.c.here_until > now)
    return set(connection.execute(query).tuples())


def mark_present(connection: Connection, entries: Collection[tuple[str, str]], until: int) -> None:
    """Each entry is given by its contest and player."""
    query = update(entrants).filter_by(contest_id=bindparam("c"), player_id=bindparam("p"))
    keys = [{"c": contest_id, "p": player_id} for contest_id, player_id in sorted(entries)]
    connection.execute(query.values(here_until=until), keys)
