"""A game's states as server-sent events, for both games."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query, Response
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event

from sixgrid.api.context import TOKEN_OPTIONAL, WITH_TOKEN, App, Context, Sixgrid, Visitor
from sixgrid.api.models.common import MAX_VERSION
from sixgrid.api.problems import documented
from sixgrid.api.surface import GameId, Surface
from sixgrid.service.feed import Follower
from sixgrid.service.kinds import Game
from sixgrid.service.refusals import not_found, unauthorized

MEDIA_TYPE = "text/event-stream"


@dataclass(frozen=True)
class _Stream:
    game: Game[Any]
    follower: Follower
    watching: bool


def add_routes(router: APIRouter, surface: Surface[Any, Any, Any]) -> None:
    kind = surface.kind

    # A dependency, so that the stream's place is given back however the request ends.
    async def open_stream(
        id: GameId,
        sixgrid: Sixgrid,
        visitor: Visitor,
        key: Annotated[
            str | None, Query(description="The game's watch key, in place of its player's token.")
        ] = None,
    ) -> AsyncIterator[_Stream]:
        if key is not None:
            if not sixgrid.signer.opens(id, key):
                raise not_found("game")
            game = await sixgrid.games.find(kind, id)
        elif visitor:
            game = await sixgrid.games.own(kind, id, visitor.id)
        else:
            raise unauthorized()
        with sixgrid.feed.follow(game, watching=key is not None) as follower:
            yield _Stream(game, follower, watching=key is not None)

    @router.get(
        "/games/{id}/events",
        operation_id=f"follow{surface.title}",
        summary="Follow a game",
        response_class=Response,
        responses={
            200: {
                "description": f"Events whose `data` is a `{surface.state_model.__name__}` and "
                "whose `id` is its version.",
                "content": {MEDIA_TYPE: {"schema": {"type": "string"}}},
            },
            204: {"description": "The game is over, and `Last-Event-ID` is its last version."},
            **documented(*WITH_TOKEN, "not_found", "invalid_request"),
        },
        openapi_extra=TOKEN_OPTIONAL,
    )
    async def follow(
        app: App,
        stream: Annotated[_Stream, Depends(open_stream)],
        seen: Annotated[
            int | None,
            Header(
                alias="Last-Event-ID",
                ge=0,
                le=MAX_VERSION,
                description="The version that you have. It is not sent again.",
            ),
        ] = None,
    ) -> Response:
        """Server-sent events: the current state, then each newer one, and last the state in
        which the game ends. Every event is a whole state, so quick moves may be folded into one.
        A comment every 15 seconds keeps the connection open. A player may have 32 streams open,
        and their watchers 32 more."""
        if stream.game.state.ending and stream.game.row.version == seen:
            return Response(status_code=204)  # Tells an EventSource to stop reconnecting.
        return StreamingResponse(
            _events(app, surface, stream, seen),
            media_type=MEDIA_TYPE,
            headers={"X-Accel-Buffering": "no"},
        )


async def _events(
    app: Context, surface: Surface[Any, Any, Any], stream: _Stream, seen: int | None
) -> AsyncIterator[bytes]:
    while True:
        game = await stream.follower.next(app.settings.keepalive_seconds)
        if game is None and stream.follower.closed:
            return
        if game is None or game.row.version == seen:
            yield format_sse_event(comment="keep-alive")
            continue
        now = app.service.clock()
        if stream.watching:
            state = surface.public_state(game, now).model_dump_json()
        else:
            state = surface.state_json(game, now)
        yield format_sse_event(data_str=state, id=str(game.row.version))
        if game.state.ending:
            return
