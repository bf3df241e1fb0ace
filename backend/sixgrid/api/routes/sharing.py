"""Showing a game to others: replays, watch links and share texts, for both games."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from sixgrid.api.context import PREFIX, TOKEN_OPTIONAL, WITH_TOKEN, App, Caller, Sixgrid, Visitor
from sixgrid.api.models.common import PublicPlayer, Share, WatchLink
from sixgrid.api.problems import documented
from sixgrid.api.surface import GameId, Surface
from sixgrid.service.clock import is_embargoed
from sixgrid.service.kinds import Game
from sixgrid.service.refusals import embargoed, not_found

HIDDEN_NAME = "A player"


def add_routes(router: APIRouter, surface: Surface[Any, Any, Any]) -> None:
    kind, title = surface.kind, surface.title

    @router.get(
        "/games/{id}/watch",
        operation_id=f"watch{title}",
        summary="Get a watch link",
        responses=documented(*WITH_TOKEN, "not_found", "daily_embargo"),
    )
    async def watch_link(id: GameId, app: App, caller: Caller, request: Request) -> WatchLink:
        """A read-only link to one of your games. It is the same every time."""
        game = await app.service.games.own(kind, id, caller.id)
        if is_embargoed(game.row.daily, app.service.clock()):
            raise embargoed()
        key = app.service.signer.watch_key(id)
        return watch_link_of(surface, id, key, app.server_url(request), app.client_url(request))

    @router.get(
        "/games/{id}/share",
        operation_id=f"share{title}",
        summary="Get a share text",
        responses=documented(*WITH_TOKEN, "not_found", "not_finished"),
    )
    async def share(id: GameId, app: App, caller: Caller, request: Request) -> Share:
        """The result of one of your finished games as a short text, with links for friends."""
        game = await app.service.games.finished(kind, id, caller.id)
        return share_of(surface, game, app.client_url(request), app.service.clock())

    @router.get(
        "/replays/{id}",
        operation_id=f"replay{title}",
        summary="Read a replay",
        response_model=surface.replay_model,
        responses=documented(*WITH_TOKEN, "not_found", "daily_embargo"),
        openapi_extra=TOKEN_OPTIONAL,
    )
    async def replay(id: GameId, sixgrid: Sixgrid, visitor: Visitor) -> BaseModel:
        """A finished game's start, moves and end. No token is needed, except by the player of a
        daily puzzle whose date has not ended everywhere: until then only they can see it."""
        game = await sixgrid.games.public(kind, id, visitor and visitor.id)
        start, moves = await sixgrid.games.start(kind, game), await surface.moves(sixgrid, game)
        player = await sixgrid.players.find(game.row.player_id)
        if player is None:
            raise not_found("game")
        return surface.replay_model(
            player=PublicPlayer(
                name=HIDDEN_NAME if player.hidden else player.name, kind=player.kind
            ),
            start=surface.public_state(start, game.row.created_at),
            moves=moves,
            end=surface.public_state(game, game.row.updated_at),
        )


def watch_link_of(
    surface: Surface[Any, Any, Any], game_id: str, key: str, base: str, client: str
) -> WatchLink:
    name = surface.kind.name
    return WatchLink(
        key=key,
        url=f"{client}#/{name}/watch/{game_id}/{key}",
        events_url=f"{base}{PREFIX}/{name}/games/{game_id}/events?key={key}",
    )


def share_of(surface: Surface[Any, Any, Any], game: Game[Any], base: str, now: int) -> Share:
    pages, daily = f"{base}#/{surface.kind.name}", game.row.daily
    challenge = f"{pages}/challenge/{game.row.id}"
    url = f"{pages}/daily/{daily}" if daily else challenge
    private = is_embargoed(daily, now)
    return Share(
        text="\n".join([*surface.boast(game), url]),
        url=url,
        challenge_url=None if private else challenge,
        replay_url=None if private else f"{pages}/replay/{game.row.id}",
    )
