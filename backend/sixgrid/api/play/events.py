"""A game's states as server-sent events: the same route for every game."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event

from sixgrid.api.http.context import App, Context, Sixgrid, Visitor, token_of
from sixgrid.api.http.describing import WITH_TOKEN, Json, described
from sixgrid.api.http.models import View
from sixgrid.api.play.game_api import AnyGameApi, GameId, model_of, new_model
from sixgrid.api.play.models import MAX_VERSION
from sixgrid.service.game_types.base import StoredGame
from sixgrid.service.play.feed import Follower
from sixgrid.service.refusals import not_found, unauthorized

MEDIA_TYPE = "text/event-stream"
EXAMPLE_KEY = "6f0c2d9e41b8a7351c94e07bd25a83f6"

WatchKey = Annotated[
    str | None,
    Query(
        description="The game's watch key, in place of its player's token.",
        examples=[EXAMPLE_KEY],
    ),
]
Seen = Annotated[
    int | None,
    Header(
        alias="Last-Event-ID",
        ge=0,
        le=MAX_VERSION,
        description="The version that you have. It is not sent again.",
        examples=[0],
    ),
]

WITH_KEY = {"parameters": {"id": "$request.path.id", "key": "$response.body#/key"}}


@dataclass(frozen=True)
class _Stream:
    game: StoredGame[Any]
    follower: Follower
    watching: bool


def router(api: AnyGameApi) -> APIRouter:
    router = api.new_router()

    # A dependency, so that the stream's place is given back however the request ends.
    async def open_stream(
        id: GameId, sixgrid: Sixgrid, visitor: Visitor, request: Request, key: WatchKey = None
    ) -> AsyncIterator[_Stream]:
        if key is not None:
            if not sixgrid.signer.opens(id, key):
                raise not_found("game")
            game = await sixgrid.games.watched(api.game_type, id, visitor and visitor.id)
        elif visitor:
            game = await sixgrid.games.own(api.game_type, id, visitor.id)
        else:
            raise unauthorized()
        with sixgrid.feed.follow(game, token_of(request) if key is None else None) as follower:
            yield _Stream(game, follower, watching=key is not None)

    @router.get(
        "/games/{id}/events",
        **described(
            f"follow{api.label}",
            "Follow a game",
            *WITH_TOKEN,
            "not_found",
            "contest_embargo",
            "invalid_request",
            follows={**api.after_deal, f"watch{api.label}": WITH_KEY},
            token_optional=True,
        ),
        response_class=Response,
        responses={
            200: _stream_of(api),
            204: {"description": "The game is over, and `Last-Event-ID` is its last version."},
        },
    )
    async def follow(
        app: App, stream: Annotated[_Stream, Depends(open_stream)], seen: Seen = None
    ) -> Response:
        """Server-sent events: the current state, then each newer one, and last the state in
        which the game ends. Every event is a whole state, so quick moves may be folded into one.
        A comment every 15 seconds keeps the connection open. A player may have 32 streams open,
        and their watchers 32 more."""
        if stream.game.state.ending and stream.game.row.version == seen:
            return Response(status_code=204)  # Tells an EventSource to stop reconnecting.
        return StreamingResponse(
            _events(app, api, stream, seen),
            media_type=MEDIA_TYPE,
            headers={"X-Accel-Buffering": "no"},
        )

    return router


def event_model(api: AnyGameApi) -> type[View]:
    """No route responds with this. It is here so that generated clients get a class for it."""
    return new_model(
        f"{api.label}Event",
        f"One event of `follow{api.label}`, with its `data` line parsed as JSON.",
        id=(str, "The state's `version`, as text."),
        data=(model_of(api.state), "The whole state."),
    )


def stream_content(event: str) -> Json:
    """In OpenAPI 3.1 a stream is text. JSON Schema's `contentSchema` says what it decodes to."""
    schema = {
        "type": "string",
        "contentMediaType": MEDIA_TYPE,
        "contentSchema": {"type": "array", "items": {"$ref": f"#/components/schemas/{event}"}},
    }
    return {MEDIA_TYPE: {"schema": schema}}


def _stream_of(api: AnyGameApi) -> Json:
    event = f"{api.label}Event"
    return {
        "description": f"Events whose `data` is a `{model_of(api.state).__name__}` and whose `id` "
        f"is its version. The schema `{event}` describes one.",
        "content": stream_content(event),
    }


async def _events(
    app: Context, api: AnyGameApi, stream: _Stream, seen: int | None
) -> AsyncIterator[bytes]:
    view = api.state_for_others if stream.watching else api.state
    while True:
        game = await stream.follower.next(app.settings.keepalive_seconds)
        if game is None and stream.follower.closed:
            return
        if game is None or game.row.version == seen:
            yield format_sse_event(comment="keep-alive")
            continue
        state = view(game, app.service.clock()).model_dump_json()
        yield format_sse_event(data_str=state, id=str(game.row.version))
        if game.state.ending:
            return
