"""A contest's standings as server-sent events."""

import time
from collections.abc import AsyncIterator, Iterable
from typing import Annotated, Literal
from weakref import WeakKeyDictionary

from fastapi import Depends, Query, Response
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event
from pydantic_core import to_json

from sixgrid.api.contests import views
from sixgrid.api.contests.shared import ContestId, for_members, new_router
from sixgrid.api.http.context import App, Caller, Sixgrid, Token
from sixgrid.api.http.describing import Json
from sixgrid.api.play.events import MEDIA_TYPE, stream_content
from sixgrid.service.contests.access import status_of
from sixgrid.service.contests.feed import ContestFollower, Snapshot
from sixgrid.service.contests.finishing import has_finished
from sixgrid.service.contests.standings import Place
from sixgrid.service.game_types import contest_figures

router = new_router()

Rows = Literal["all", "near"]

_LEADERS = 3
_SHORT_TABLE = 8

_serialised: WeakKeyDictionary[Snapshot, tuple[bytes, list[bytes]]] = WeakKeyDictionary()


# This is a dependency, so that the stream stops being counted however the request ends.
async def _open_stream(
    id: ContestId, sixgrid: Sixgrid, caller: Caller, token: Token
) -> AsyncIterator[ContestFollower]:
    await sixgrid.contests.member(id, caller.id)
    with sixgrid.contest_feed.follow(id, caller.id, token) as follower:
        yield follower


@router.get(
    "/{id}/events",
    **for_members("followContest", "Follow a contest", "invalid_request"),
    response_class=Response,
    responses={
        200: {
            "description": "Events whose `data` is a `ContestNews`. The schema `ContestEvent` "
            "describes one.",
            "content": stream_content("ContestEvent"),
        }
    },
)
async def follow(
    app: App,
    follower: Annotated[ContestFollower, Depends(_open_stream)],
    rows: Annotated[
        Rows,
        Query(
            description="With `near`, an open contest of more than eight gives only the three "
            "leaders, your own row and its two neighbours.",
            examples=["near"],
        ),
    ] = "all",
) -> Response:
    """Server-sent events: how the contest stands now, and again within a second of any change.
    The stream stays open after the close, to tell of a rematch. It ends when you leave, are
    removed or are signed out, or the contest is deleted. It counts among your 32 streams."""
    return StreamingResponse(
        _events(follower, rows, app.settings.keepalive_seconds),
        media_type=MEDIA_TYPE,
        headers={"X-Accel-Buffering": "no"},
    )


async def _events(
    follower: ContestFollower, rows: Rows, keepalive_seconds: float
) -> AsyncIterator[bytes]:
    last, keepalive_at = b"", time.monotonic() + keepalive_seconds
    while True:
        snapshot = await follower.next(keepalive_at - time.monotonic())
        if follower.closed:
            return
        event = _event(snapshot, follower.player_id, rows) if snapshot else last
        if event != last or time.monotonic() >= keepalive_at:
            yield event if event != last else format_sse_event(comment="keep-alive")
            last, keepalive_at = event, time.monotonic() + keepalive_seconds


def _event(snapshot: Snapshot, player_id: str, wanted: Rows) -> bytes:
    """A `ContestNews`. Only the follower's own row is serialised anew for each follower."""
    if snapshot not in _serialised:
        rows = [_row(snapshot, place, you=False) for place in snapshot.places]
        _serialised[snapshot] = _opening(snapshot, snapshot.places), rows
    opening, rows = _serialised[snapshot]
    contest, own = snapshot.contest, snapshot.index_of.get(player_id)
    sees_all = views.sees_all(contest, player_id)
    indexes: Iterable[int] = range(len(rows))
    if not sees_all:
        indexes = [] if own is None else [own]
        if contest.for_class:  # In a small class, even a count would tell on a classmate.
            opening = _opening(snapshot, [snapshot.places[index] for index in indexes])
    elif wanted == "near" and len(rows) > _SHORT_TABLE and status_of(contest) != "closed":
        # The first and the last have both of their neighbours on one side.
        middle = min(max(own or 0, 1), len(rows) - 2)
        indexes = sorted({*range(_LEADERS), middle - 1, middle, middle + 1})
    items = b",".join(
        _row(snapshot, snapshot.places[index], you=True, ranks=sees_all)
        if index == own
        else rows[index]
        for index in indexes
    )
    return b'data: %b,"items":[%b]}\n\n' % (opening, items)


def _opening(snapshot: Snapshot, counted: Iterable[Place]) -> bytes:
    return to_json(_summary(snapshot, counted)).removesuffix(b"}")


def _summary(snapshot: Snapshot, counted: Iterable[Place]) -> Json:
    contest, status = snapshot.contest, status_of(snapshot.contest)
    entrants = [place.entrant for place in snapshot.places if not place.entrant.left]
    return {
        "status": status,
        "locked": contest.locked,
        "rematch": contest.rematch,
        "entrants": len(entrants),
        "here": len(snapshot.present) if status == "waiting" else None,
        "finished": sum(
            has_finished(contest, each.entrant) for each in counted if not each.entrant.left
        ),
        "closes_at": views.optional_moment(contest.closes_at),
    }


def _row(snapshot: Snapshot, place: Place, *, you: bool, ranks: bool = True) -> bytes:
    row = views.totals(contest_figures(snapshot.contest), place, you=you, ranks=ranks)
    if status_of(snapshot.contest) == "waiting":
        row["here"] = place.entrant.player_id in snapshot.present
    return to_json(row)
