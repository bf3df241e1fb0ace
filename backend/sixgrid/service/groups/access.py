"""Finding a group inside a transaction, for its host and its members.

A transaction locks the caller's player, then the group, and then its pupils or contests.
"""

from typing import NamedTuple

from sqlalchemy import Connection

from sixgrid.games.rules import Refusal
from sixgrid.service.ids import is_id
from sixgrid.service.refusals import not_found
from sixgrid.store import groups, players
from sixgrid.store.groups import GroupRow, MemberRow
from sixgrid.store.players import PlayerRow


class Seen(NamedTuple):
    """A group with all its members, as the player `viewer` has found it."""

    group: GroupRow
    host: PlayerRow
    members: list[MemberRow]
    viewer: str | None

    @property
    def is_host(self) -> bool:
        return self.group.host_id == self.viewer

    @property
    def own(self) -> MemberRow | None:
        return next((each for each in self.members if each.player_id == self.viewer), None)

    @property
    def is_inside(self) -> bool:
        return self.is_host or self.own is not None

    @property
    def visible_members(self) -> list[MemberRow]:
        """A pupil sees no classmate."""
        if self.is_host or not self.group.is_class:
            return self.members
        return [self.own] if self.own else []

    def member(self, member_id: str) -> MemberRow:
        for each in self.visible_members:
            if each.id == member_id:
                return each
        raise not_found("member")

    def as_host(self) -> "Seen":
        if not self.is_host:
            raise Refusal("not_host", "Only the group's host can do that.")
        return self

    def of_kind(self, kind: str) -> "Seen":
        if self.group.kind != kind:
            raise Refusal("wrong_kind", f"Only a {kind} has that.", values={"kind": kind})
        return self


def seen_by(connection: Connection, group: GroupRow | None, player_id: str | None) -> Seen | None:
    """Anybody's group. If its host is hidden, only the host can find it."""
    host = players.find(connection, group.host_id) if group else None
    if group is None or host is None or (host.hidden and host.id != player_id):
        return None
    return Seen(group, host, groups.members_of(connection, group.id), player_id)


def inside(connection: Connection, group_id: str, player_id: str, *, lock: bool = False) -> Seen:
    """A group that the player hosts or is in."""
    group = groups.find(connection, group_id, lock=lock) if is_id(group_id) else None
    seen = seen_by(connection, group, player_id)
    if seen is None or not seen.is_inside:
        raise not_found("group")
    return seen


def all_inside(connection: Connection, player_id: str) -> list[Seen]:
    """The groups that a player hosts or is in, newest first."""
    found = groups.of_player(connection, player_id)
    return list(filter(None, (seen_by(connection, each, player_id) for each in found)))
