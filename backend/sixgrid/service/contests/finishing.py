"""Closing a contest with `closes_when_done` once everybody has finished.

A move never locks its contest, so the last move cannot close it. Instead it is closed by the next
request that reads it, by the feed of a worker on which somebody follows it, or else by the upkeep.
"""

from collections.abc import Sequence

from sqlalchemy import Connection

from sixgrid.service.contests.closing import shut
from sixgrid.service.contests.embargo import is_open
from sixgrid.store import contests, entrants
from sixgrid.store.contests import ContestRow
from sixgrid.store.entrants import Totals

_FEWEST_ENTRANTS = 2


def may_close(contest: ContestRow, now: int) -> bool:
    return contest.closes_when_done and contest.started_at is not None and is_open(contest, now)


def has_finished(contest: ContestRow, entrant: Totals) -> bool:
    return entrant.begun - entrant.playing == contest.rounds


def all_have_finished(contest: ContestRow, listed: Sequence[Totals]) -> bool:
    """Nobody waits for an entrant who has left, but their row still counts as an opponent."""
    done = [has_finished(contest, each) for each in listed if not each.left]
    return len(listed) >= _FEWEST_ENTRANTS and any(done) and all(done)


def is_done(connection: Connection, contest: ContestRow) -> bool:
    return all_have_finished(contest, entrants.totals(connection, [contest.id]))


def close_if_done(connection: Connection, contest_id: str, now: int) -> None:
    """Begin the close. It checks again under the contest's lock, as somebody may have joined."""
    contest = contests.find(connection, contest_id, "exclusive")
    if contest and may_close(contest, now) and is_done(connection, contest):
        shut(connection, contest, now)
