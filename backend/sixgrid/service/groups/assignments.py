"""Keeps the entrants of a group's contests the same as the group's members."""

from sqlalchemy import Connection

from sixgrid.games.rules import Refusal
from sixgrid.service.contests.embargo import checked, is_open
from sixgrid.service.damage import undamaged
from sixgrid.service.groups import access
from sixgrid.service.groups.access import Seen
from sixgrid.service.ids import new_id
from sixgrid.store import assignments, entrants
from sixgrid.store.contests import ContestRow
from sixgrid.store.entrants import EntrantRow
from sixgrid.store.groups import MemberRow

MAX_CONTESTS = 500


def with_room(connection: Connection, group_id: str, host_id: str, *, lock: bool) -> Seen:
    """A group for which this player may set another contest."""
    seen = access.inside(connection, group_id, host_id, lock=lock).as_host()
    if assignments.count(connection, group_id) >= MAX_CONTESTS:
        detail = f"A group can have {MAX_CONTESTS} contests. Delete one first."
        raise Refusal("too_many_contests", detail, values={"limit": MAX_CONTESTS})
    return seen


def enter_members(connection: Connection, contest: ContestRow, seen: Seen) -> None:
    """Make every member an entrant of a new contest. The caller has locked the group."""
    rows = [_entry(contest, each, contest.created_at) for each in seen.members]
    entrants.add(connection, rows)


def enter_newcomer(connection: Connection, member: MemberRow, now: int) -> None:
    """Enter a member in the group's open contests. The caller has locked the group."""
    unclosed = undamaged(checked, assignments.lock_unclosed(connection, member.group_id))
    still_open = [each for each in unclosed if is_open(each, now)]
    earlier = assignments.entered_by(connection, [each.id for each in still_open], member.player_id)
    assignments.bring_back(connection, earlier, member.player_id, member.name)
    rows = [_entry(each, member, now) for each in still_open if each.id not in earlier]
    entrants.add(connection, rows)


def _entry(contest: ContestRow, member: MemberRow, now: int) -> EntrantRow:
    return EntrantRow(contest.id, member.player_id, new_id(), member.name, "in", now)
