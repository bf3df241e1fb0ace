"""Finding a contest inside a transaction, for those who may use it.

A transaction locks the player before the contest. A move locks neither, only its own game.
"""

from typing import Literal, NamedTuple

from sqlalchemy import Connection

from sixgrid.games.rules import Invalid, Refusal
from sixgrid.service.contests.embargo import is_open
from sixgrid.service.ids import is_id
from sixgrid.service.refusals import Removed, not_found
from sixgrid.store import contests, entrants, groups
from sixgrid.store.contests import ContestRow, Lock
from sixgrid.store.entrants import EntrantRow

Status = Literal["waiting", "running", "closed"]


class Member(NamedTuple):
    """A contest's host, or one of its entrants, or both."""

    contest: ContestRow
    is_host: bool
    entrant: EntrantRow | None


def status_of(contest: ContestRow) -> Status:
    """A contest counts as closed only once its games have ended, so its standings are final."""
    if contest.closed_at is not None and contest.due_at is None:
        return "closed"
    return "waiting" if contest.started_at is None else "running"


def existing(
    connection: Connection, contest_id: str, player_id: str, lock: Lock | None = None
) -> ContestRow:
    """A contest, unless it is deleted. If its host is hidden, only the host can find it."""
    contest = contests.find(connection, contest_id, lock) if is_id(contest_id) else None
    if contest is None or contest.host_id is None:
        raise not_found("contest")
    if contest.host_id != player_id and contests.hidden_among(connection, [contest_id]):
        raise not_found("contest")
    return contest


def as_member(connection: Connection, contest: ContestRow, player_id: str) -> Member | None:
    entrant = entrants.find(connection, contest.id, player_id)
    entrant = entrant if entrant and entrant.status == "in" else None
    is_host = contest.host_id == player_id
    return Member(contest, is_host, entrant) if is_host or entrant else None


def member(
    connection: Connection, contest_id: str, player_id: str, lock: Lock | None = None
) -> Member:
    found = as_member(connection, existing(connection, contest_id, player_id, lock), player_id)
    if found is None:
        entrant = entrants.find(connection, contest_id, player_id)
        raise Removed() if entrant and entrant.status == "removed" else not_found("contest")
    return found


def require_host(found: Member) -> ContestRow:
    if not found.is_host:
        raise Refusal("not_host", "Only the contest's host can do that.")
    return found.contest


def hosted(connection: Connection, contest_id: str, player_id: str) -> ContestRow:
    """Lock a contest, and refuse unless the player hosts it."""
    return require_host(member(connection, contest_id, player_id, "exclusive"))


def require_open(contest: ContestRow, now: int) -> None:
    if not is_open(contest, now):
        raise Refusal("contest_closed", "The contest is closed.")


def require_future(closes_at: int | None, now: int) -> None:
    if closes_at is not None and closes_at <= now:
        raise Invalid("closes_at", "That time has passed. Give a later one.", reason="time_passed")


def require_in_order(opens_at: int | None, closes_at: int | None) -> None:
    if opens_at is not None and closes_at is not None and closes_at <= opens_at:
        detail = "A contest must close after it opens."
        raise Invalid("closes_at", detail, reason="closes_before_opening")


def has_started(contest: ContestRow, now: int) -> bool:
    """Whether a contest has started, even if that has yet to be stored."""
    return contest.started_at is not None or (
        contest.opens_at is not None and contest.opens_at <= now
    )


def may_find(connection: Connection, contest: ContestRow, player_id: str | None) -> bool:
    """Whether a contest's code works for somebody. A group's contest is only for that group."""
    if contest.group_id is None or player_id == contest.host_id:
        return True
    return player_id is not None and groups.is_member(connection, contest.group_id, player_id)
