"""A contest's standings as server-sent events."""

from collections.abc import AsyncIterator
from typing import Annotated
from weakref import WeakKeyDictionary

from fastapi import Depends, Response
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event
from pydantic_core import to_json

from sixgrid.api.contests import views
from sixgrid.api.contests.shared import ContestId, for_members, new_router
from sixgrid.api.http.context import App, Caller, Sixgrid, Token
from sixgrid.api.play.events import MEDIA_TYPE, stream_content
from sixgrid.service.contests.access import status_of
from sixgrid.service.contests.feed import ContestFollower, Snapshot
from sixgrid.service.game_types import contest_figures

router = new_router()

_written: WeakKeyDictionary[Snapshot, tuple[bytes, list[bytes]]] = WeakKeyDictionary()


# A dependency, so that the stream's place is given back however the request ends.
async def _open_stream(
    id: ContestId, sixgrid: Sixgrid, caller: Caller, token: Token
) -> AsyncIterator[ContestFollower]:
    await sixgrid.contests.member(id, caller.id)
    with sixgrid.contest_feed.follow(id, caller.id, token) as follower:
        yield follower


@router.get(
    "/{id}/events",
    **for_members("followContest", "Follow a contest"),
    response_class=Response,
    responses={
        200: {
            "description": "Events whose `data` is a `ContestNews`. The schema `ContestEvent` "
            "describes one.",
            "content": stream_content("ContestEvent"),
        }
    },
)
async def follow(app: App, follower: Annotated[ContestFollower, Depends(_open_stream)]) -> Response:
    """Server-sent events: how the contest stands now, and again within a second of any change.
    The stream stays open after the close, to tell of a rematch. It ends when you leave, are
    removed or are signed out, or the contest is deleted. It counts among your 32 streams."""
    return StreamingResponse(
        _events(follower, app.settings.keepalive_seconds),
        media_type=MEDIA_TYPE,
        headers={"X-Accel-Buffering": "no"},
    )


async def _events(follower: ContestFollower, keepalive_seconds: float) -> AsyncIterator[bytes]:
    last = b""
    while True:
        snapshot = await follower.next(keepalive_seconds)
        if follower.closed:
            return
        event = snapshot and _event(snapshot, follower.player_id)
        yield event if event and event != last else format_sse_event(comment="keep-alive")
        last = event or last


def _event(snapshot: Snapshot, player_id: str) -> bytes:
    """A `ContestNews`. All of it but the follower's own row is written once for everybody."""
    contest = snapshot.contest
    figures = contest_figures(contest)
    if snapshot not in _written:
        head = {
            "status": status_of(contest),
            "locked": contest.locked,
            "rematch": contest.rematch,
            "entrants": len(snapshot.players_in),
        }
        rows = [to_json(views.totals(figures, place, you=False)) for place in snapshot.places]
        _written[snapshot] = to_json(head).removesuffix(b"}"), rows
    opening, rows = _written[snapshot]
    if (own := snapshot.index_of.get(player_id)) is not None:
        sees_all = views.sees_all(contest, player_id)
        row = to_json(views.totals(figures, snapshot.places[own], you=True, ranks=sees_all))
        rows = [*rows[:own], row, *rows[own + 1 :]] if sees_all else [row]
    return b'data: %b,"items":[%b]}\n\n' % (opening, b",".join(rows))
