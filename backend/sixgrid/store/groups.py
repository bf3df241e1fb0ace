"""Queries on groups and their members."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, union, update

from sixgrid.store.engine import upsert
from sixgrid.store.tables import groups, members, players


class GroupRow(NamedTuple):
    """A row of `groups`, in column order."""

    number: int
    id: str
    code: str
    host_id: str
    kind: str
    name: str
    language: str
    dailies: str
    created_at: int
    open_week: str | None

    @property
    def is_class(self) -> bool:
        return self.kind == "class"


class MemberRow(NamedTuple):
    """A row of `members`, in column order, and whether an operator has hidden its player."""

    group_id: str
    player_id: str
    id: str
    name: str
    status: str
    position: int
    joined_at: int
    card_hash: str | None = None
    hidden: bool = False


_MEMBERS = select(members, players.c.hidden).join_from(members, players)


def add(connection: Connection, group: GroupRow) -> GroupRow | None:
    """Store a group and return it with its new number, or return None if its code is taken."""
    values = group._asdict()
    del values["number"]
    query = upsert(connection.dialect.name, groups).on_conflict_do_nothing()
    number = connection.scalar(query.returning(groups.c.number), values)
    return None if number is None else group._replace(number=number)


def find(connection: Connection, group_id: str, *, lock: bool = False) -> GroupRow | None:
    query = select(groups).filter_by(id=group_id)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return None if row is None else GroupRow._make(row)


def by_code(connection: Connection, code: str) -> GroupRow | None:
    row = connection.execute(select(groups).filter_by(code=code)).first()
    return None if row is None else GroupRow._make(row)


def of_player(connection: Connection, player_id: str) -> list[GroupRow]:
    """The groups that a player hosts or is in, newest first."""
    theirs = union(
        select(groups.c.id).filter_by(host_id=player_id),
        select(members.c.group_id).filter_by(player_id=player_id, status="in"),
    )
    query = select(groups).where(groups.c.id.in_(theirs)).order_by(groups.c.number.desc())
    return list(map(GroupRow._make, connection.execute(query)))


def change(connection: Connection, group_id: str, /, **columns: str) -> None:
    connection.execute(update(groups).filter_by(id=group_id).values(columns))


def remove(connection: Connection, group_id: str) -> None:
    connection.execute(delete(groups).filter_by(id=group_id))


def add_members(connection: Connection, rows: Sequence[MemberRow]) -> None:
    if rows:
        keys = members.c.keys()
        connection.execute(insert(members), [dict(zip(keys, row, strict=False)) for row in rows])


def members_of(connection: Connection, group_id: str) -> list[MemberRow]:
    """Those who are in a group now, in the order in which they were added."""
    query = _MEMBERS.where(members.c.group_id == group_id, members.c.status == "in")
    return list(map(MemberRow._make, connection.execute(query.order_by(members.c.position))))


def next_position(connection: Connection, group_id: str) -> int:
    last = connection.scalar(select(func.max(members.c.position)).filter_by(group_id=group_id))
    return (last or 0) + 1


def find_member(connection: Connection, group_id: str, player_id: str) -> MemberRow | None:
    """A player's membership, even if they have left or were removed."""
    query = _MEMBERS.where(members.c.group_id == group_id, members.c.player_id == player_id)
    row = connection.execute(query).first()
    return None if row is None else MemberRow._make(row)


def is_member(connection: Connection, group_id: str, player_id: str) -> bool:
    member = find_member(connection, group_id, player_id)
    return member is not None and member.status == "in"


def change_member(connection: Connection, member: MemberRow, /, **columns: str | int) -> None:
    connection.execute(update(members).filter_by(id=member.id).values(columns))


def remove_member(connection: Connection, group_id: str, player_id: str) -> None:
    connection.execute(delete(members).filter_by(group_id=group_id, player_id=player_id))


def pupil_by_card(connection: Connection, card_hash: str, class_code: str | None) -> str | None:
    """The id of the player who has this card. With a `class_code`, they must be in that class."""
    query = select(members.c.player_id).filter_by(card_hash=card_hash)
    if class_code is not None:
        query = query.join(groups).where(groups.c.code == class_code)
    player_id: str | None = connection.scalar(query)
    return player_id


def is_private_from(connection: Connection, player_id: str, viewer_id: str | None) -> bool:
    """Whether a player is a pupil, and the viewer is neither that pupil nor their teacher."""
    query = select(groups.c.host_id).select_from(players)
    query = query.outerjoin(groups, groups.c.id == players.c.class_id)
    query = query.where(players.c.id == player_id, players.c.class_id.is_not(None))
    pupil = connection.execute(query).first()
    return pupil is not None and (viewer_id is None or viewer_id not in (player_id, pupil.host_id))
