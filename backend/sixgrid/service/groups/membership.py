"""Transactions by which members come and go. The caller has locked the group."""

from collections.abc import Sequence

from sqlalchemy import Connection

from sixgrid.games.rules import Refusal
from sixgrid.service.contests.closing import shut
from sixgrid.service.contests.embargo import checked, end_of
from sixgrid.service.contests.names import folded, numbered
from sixgrid.service.damage import undamaged
from sixgrid.service.groups.access import Seen
from sixgrid.service.groups.assignments import enter_newcomer
from sixgrid.service.groups.cards import CardMaker, card_hash
from sixgrid.service.ids import new_id
from sixgrid.store import assignments, entrants, groups, players
from sixgrid.store.groups import GroupRow, MemberRow
from sixgrid.store.players import PlayerRow

MAX_MEMBERS = 200
MAX_HOSTED = 50
MAX_JOINED = 50
"""A player may be in this many leagues that others host."""


def require_fewer_groups(connection: Connection, player_id: str, *, hosted: bool) -> None:
    """Refuse if a player, whom the caller has locked, may not host or join another group."""
    theirs = groups.of_player(connection, player_id)
    limit, verb = (MAX_HOSTED, "host") if hosted else (MAX_JOINED, "join")
    if sum((each.host_id == player_id) == hosted for each in theirs) >= limit:
        raise Refusal(
            "too_many_groups", f"You can {verb} up to {limit} groups.", values={"limit": limit}
        )


def require_free(seen: Seen, name: str, player_id: str | None = None) -> None:
    if any(
        folded(each.name) == folded(name) for each in seen.members if each.player_id != player_id
    ):
        detail = "Somebody in this group has that name. Choose another, or add an initial."
        raise Refusal("name_taken", detail, values={"name": name})


def _require_room(seen: Seen, newcomers: int) -> None:
    if len(seen.members) + newcomers > MAX_MEMBERS:
        detail = f"A group can have {MAX_MEMBERS} members."
        raise Refusal("group_full", detail, values={"limit": MAX_MEMBERS})


def add_pupils(
    connection: Connection, seen: Seen, names: Sequence[str], maker: CardMaker, now: int
) -> list[MemberRow]:
    """Make a player with a card for each name. A name that is taken gets a number."""
    _require_room(seen, len(names))
    group_id, taken = seen.group.id, {folded(each.name) for each in seen.members}
    pupils = []
    for position, given in enumerate(names, groups.next_position(connection, group_id)):
        name, member_id = numbered(given, taken), new_id()
        taken.add(folded(name))
        card = card_hash(maker.card_for(member_id))
        pupils.append(MemberRow(group_id, new_id(), member_id, name, "in", position, now, card))
    players.add_without_tokens(
        connection,
        [
            PlayerRow(each.player_id, each.name, "human", False, now, "", class_id=group_id)
            for each in pupils
        ],
    )
    groups.add_members(connection, pupils)
    return pupils


def join(connection: Connection, seen: Seen, player: PlayerRow, name: str | None, now: int) -> None:
    """Join a league. For somebody who is in it already, only change the name."""
    if seen.own:
        if name:
            rename(connection, seen, seen.own, name)
        return
    group_id = seen.group.id
    earlier = groups.find_member(connection, group_id, player.id)
    if earlier and earlier.status == "removed":
        raise Refusal("not_found", "The host has removed you from this league.", reason="removed")
    _require_room(seen, 1)
    if not seen.is_host:
        require_fewer_groups(connection, player.id, hosted=False)
    if name:
        require_free(seen, name)
    else:
        name = numbered(player.name, {folded(each.name) for each in seen.members})
    if earlier:
        member = earlier._replace(name=name)
        groups.change_member(connection, member, status="in", name=name)
    else:
        position = groups.next_position(connection, group_id)
        member = MemberRow(group_id, player.id, new_id(), name, "in", position, now)
        groups.add_members(connection, [member])
    enter_newcomer(connection, member, now)


def rename(connection: Connection, seen: Seen, member: MemberRow, name: str) -> None:
    require_free(seen, name, member.player_id)
    groups.change_member(connection, member, name=name)
    assignments.change_entries(connection, member.group_id, member.player_id, name=name)
    if seen.group.is_class:
        players.change(connection, member.player_id, name=name)


def leave_league(connection: Connection, member: MemberRow, status: str) -> None:
    groups.change_member(connection, member, status=status)
    assignments.change_entries(connection, member.group_id, member.player_id, status="left")


def delete_pupil(connection: Connection, pupil: MemberRow) -> None:
    """Make a pupil unreachable. `Deletions` then removes their rows."""
    if player := players.find(connection, pupil.player_id, lock=True):
        players.mark_deleted(connection, player)
    entrants.remove_all(connection, pupil.player_id)
    groups.remove_member(connection, pupil.group_id, pupil.player_id)


def delete_group(connection: Connection, group: GroupRow, now: int) -> tuple[list[str], list[str]]:
    """Delete a group. Return the ids of the players and contests whose rows must still go."""
    pupils = groups.members_of(connection, group.id) if group.is_class else []
    for pupil in pupils:
        if player := players.find(connection, pupil.player_id, lock=True):
            players.mark_deleted(connection, player)
    for contest in undamaged(checked, assignments.lock_unclosed(connection, group.id)):
        if (end := end_of(contest, now)) is not None:
            shut(connection, contest, end)
    contest_ids = assignments.mark_deleted(connection, group.id)
    groups.remove(connection, group.id)
    return [each.player_id for each in pupils], contest_ids


def leave_all(connection: Connection, player_id: str, now: int) -> tuple[list[str], list[str]]:
    """Take a deleted player out of their leagues, and delete the groups that they host."""
    pupil_ids, contest_ids = [], []
    for group in groups.of_player(connection, player_id):
        groups.find(connection, group.id, lock=True)
        if group.host_id == player_id:
            pupils, contests = delete_group(connection, group, now)
            pupil_ids += pupils
            contest_ids += contests
        else:
            groups.remove_member(connection, group.id, player_id)
    return pupil_ids, contest_ids
