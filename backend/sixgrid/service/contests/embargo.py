"""When a contest is over, and what its host may see until then."""

from collections.abc import Collection

from sqlalchemy import Connection

from sixgrid.games.rules import Refusal
from sixgrid.service import damage
from sixgrid.service.game_types import contest_figures
from sixgrid.store import attempts, contests, entrants
from sixgrid.store.contests import ContestRow


def contest_embargo(
    detail: str = "A contest's games stay private until it is closed.", reason: str | None = None
) -> Refusal:
    return Refusal("contest_embargo", detail, reason=reason)


def checked(contest: ContestRow) -> ContestRow:
    """A contest, unless it is damaged."""
    with damage.decoding("contest", contest.id):
        contest_figures(contest)
        damage.require_times(contest.created_at, contest.started_at, contest.closes_at)
        damage.require_times(contest.due_at, contest.closed_at, contest.opens_at)
    return contest


def standings_time(contest: ContestRow, now: int) -> int:
    """Time stops at the close, even if the close is not stored yet or could not end some game."""
    end = end_of(contest, now)
    return now if end is None else end


def end_of(contest: ContestRow | None, now: int) -> int | None:
    """When a contest's games end, if they have to. A deleted contest lets them go on."""
    if contest is None:
        return None
    if contest.closed_at is not None:
        return contest.closed_at
    is_past = contest.closes_at is not None and contest.closes_at <= now
    return contest.closes_at if is_past and contest.host_id else None


def is_open(contest: ContestRow | None, now: int) -> bool:
    """Whether a contest is neither over nor deleted, and so has its games under embargo."""
    return contest is not None and contest.host_id is not None and end_of(contest, now) is None


def finished_by_host(connection: Connection, contest: ContestRow) -> set[int] | None:
    """The rounds that a host who is in their own contest has finished. None if they are not in."""
    entrant = entrants.find(connection, contest.id, contest.host_id or "")
    if entrant is None or entrant.status != "in":
        return None
    own = attempts.of_players(connection, contest.id, [entrant.player_id])
    return {each.round for each in own if each.playing_since is None}


def show_host(connection: Connection, contest_id: str, rounds: Collection[int], now: int) -> None:
    """Refuse, or note, that the host is about to see these rounds' deals.

    Joining takes the same lock, so a host cannot look and join at once.
    """
    contest = contests.find(connection, contest_id, "exclusive")
    if contest is None or not is_open(contest, now):
        return
    finished = finished_by_host(connection, contest)
    if finished is None:
        # A host who has left keeps their row, so a game that they can still play would count.
        own = attempts.of_players(connection, contest_id, [contest.host_id or ""])
        if any(each.round in rounds and each.playing_since is not None for each in own):
            raise contest_embargo(
                "Finish your own game of a round before you look at it.", "host_is_playing"
            )
        if not contest.host_has_seen:
            contests.change(connection, contest_id, host_has_seen=True)
    elif not finished.issuperset(rounds):
        raise contest_embargo(
            "A host who has joined sees a round only after finishing it.", "host_is_playing"
        )
