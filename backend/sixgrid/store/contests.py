"""Queries on contests and their rounds."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, union, update

from sixgrid.games.rules import CLASSIC, Ruleset
from sixgrid.store.engine import upsert
from sixgrid.store.tables import contests, entrants, players, rounds

Lock = Literal["shared", "exclusive"]


class ContestRow(NamedTuple):
    """A row of `contests`, in column order."""

    number: int
    id: str
    code: str
    host_id: str | None
    game: str
    name: str
    options: str
    rounds: int
    edition: str
    standings: str
    created_at: int
    started_at: int | None
    closes_at: int | None
    due_at: int | None
    closed_at: int | None = None
    locked: bool = False
    host_has_seen: bool = False
    rematch: str | None = None
    words: int | None = None
    pack_is_borrowed: bool = False
    variant: str = CLASSIC.variant
    language: str = CLASSIC.language
    closes_when_done: bool = False
    opens_at: int | None = None
    group_id: str | None = None
    for_class: bool = False

    @property
    def ruleset(self) -> Ruleset:
        return Ruleset(self.variant, self.language)


class RoundRow(NamedTuple):
    """A row of `rounds`, in column order."""

    contest_id: str
    round: int
    seed: str | None
    start: str


_BY_IDS = select(contests).where(contests.c.id.in_(bindparam("ids", expanding=True)))
_BY_ID = select(contests).where(contests.c.id == bindparam("id"))
_HIDDEN = _BY_IDS.with_only_columns(contests.c.id).join(players).where(players.c.hidden)
_LOCKED = {
    None: _BY_ID,
    "shared": _BY_ID.with_for_update(read=True),
    "exclusive": _BY_ID.with_for_update(key_share=True),
}
_DUE = union(
    select(contests.c.id).where(contests.c.due_at <= bindparam("now")),
    # A close that has begun continues, even if the clock has been set back since.
    select(contests.c.id).where(contests.c.due_at >= 0, contests.c.closed_at.is_not(None)),
    select(contests.c.id).where(contests.c.host_id.is_(None)),
)

_TO_OPEN = select(contests.c.id).where(
    contests.c.started_at.is_(None),
    contests.c.opens_at <= bindparam("now"),
    contests.c.closed_at.is_(None) | (contests.c.closed_at > contests.c.opens_at),
)


def add(connection: Connection, contest: ContestRow) -> ContestRow | None:
    """Store a contest and return it with its new number, or return None if its code is taken."""
    values = contest._asdict()
    del values["number"]
    query = upsert(connection.dialect.name, contests).on_conflict_do_nothing()
    number = connection.scalar(query.returning(contests.c.number), values)
    return None if number is None else contest._replace(number=number)


def add_rounds(connection: Connection, rows: Sequence[RoundRow]) -> None:
    connection.execute(insert(rounds), [row._asdict() for row in rows])


def find(connection: Connection, contest_id: str, lock: Lock | None = None) -> ContestRow | None:
    row = connection.execute(_LOCKED[lock], {"id": contest_id}).first()
    return None if row is None else ContestRow._make(row)


def find_many(connection: Connection, ids: Collection[str]) -> dict[str, ContestRow]:
    rows = connection.execute(_BY_IDS, {"ids": list(ids)}).all()
    return {row.id: row for row in map(ContestRow._make, rows)}


def hidden_among(connection: Connection, ids: Collection[str]) -> set[str]:
    """Which of these contests have a hidden host."""
    return set(connection.scalars(_HIDDEN, {"ids": list(ids)}))


def id_by_code(connection: Connection, code: str) -> str | None:
    contest_id: str | None = connection.scalar(select(contests.c.id).filter_by(code=code))
    return contest_id


def page(
    connection: Connection, player_id: str, limit: int, before: int | None, group_id: str | None
) -> list[ContestRow]:
    """The contests that a player hosts or has joined, newest first.

    A contest with a hidden host is listed only for that host.
    """
    theirs = union(
        select(contests.c.id).filter_by(host_id=player_id),
        select(entrants.c.contest_id).filter_by(player_id=player_id, status="in"),
    )
    is_visible = ~players.c.hidden | (players.c.id == player_id)
    query = select(contests).join(players).where(contests.c.id.in_(theirs), is_visible)
    if group_id is not None:
        query = query.where(contests.c.group_id == group_id)
    if before is not None:
        query = query.where(contests.c.number < before)
    rows = connection.execute(query.order_by(contests.c.number.desc()).limit(limit))
    return [ContestRow._make(row) for row in rows]


def lock_overdue(connection: Connection, host_id: str, now: int) -> list[ContestRow]:
    """Lock and return a host's contests that are past their deadline but not yet closing."""
    query = select(contests).filter_by(host_id=host_id, closed_at=None)
    query = query.where(contests.c.closes_at <= now).with_for_update(key_share=True)
    return [ContestRow._make(row) for row in connection.execute(query)]


def lock_open_on_pack(connection: Connection, host_id: str, pack_id: str) -> list[ContestRow]:
    """Those of a host's contests that were dealt from a pack, and whose close has not begun."""
    query = select(contests).filter_by(host_id=host_id, closed_at=None)
    query = query.where(contests.c.options.contains(pack_id, autoescape=True))
    rows = connection.execute(query.with_for_update(key_share=True))
    return [ContestRow._make(row) for row in rows]


def mark_all_deleted(connection: Connection, host_id: str) -> list[str]:
    """Mark a host's contests as deleted, and return their ids. The caller has locked the host."""
    ids = list(connection.scalars(select(contests.c.id).filter_by(host_id=host_id)))
    connection.execute(update(contests).filter_by(host_id=host_id).values(host_id=None))
    return ids


def change(connection: Connection, contest_id: str, /, **columns: str | int | None) -> None:
    connection.execute(update(contests).filter_by(id=contest_id).values(columns))


def forget_rematch(connection: Connection, host_id: str, code: str) -> None:
    query = update(contests).filter_by(host_id=host_id, rematch=code)
    connection.execute(query.values(rematch=None))


def due(connection: Connection, now: int) -> list[str]:
    """The ids of contests that are due to be closed, or whose rows are due to be deleted."""
    return list(connection.scalars(_DUE, {"now": now}))


def any_to_open(connection: Connection, now: int) -> bool:
    return connection.scalar(_TO_OPEN.limit(1), {"now": now}) is not None


def open_due(connection: Connection, now: int) -> None:
    """Start every contest whose `opens_at` has come, as of that time."""
    ids = connection.scalars(_TO_OPEN.with_for_update(key_share=True), {"now": now}).all()
    query = update(contests).where(contests.c.id.in_(ids))
    connection.execute(query.values(started_at=contests.c.opens_at))


def remove(connection: Connection, contest_id: str) -> None:
    connection.execute(delete(contests).filter_by(id=contest_id))


def find_round(connection: Connection, contest_id: str, number: int) -> RoundRow:
    query = select(rounds).filter_by(contest_id=contest_id, round=number)
    return RoundRow._make(connection.execute(query).one())


def rounds_of(connection: Connection, contest_id: str) -> list[RoundRow]:
    query = select(rounds).filter_by(contest_id=contest_id).order_by(rounds.c.round)
    return [RoundRow._make(row) for row in connection.execute(query)]
