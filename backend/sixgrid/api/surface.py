"""How each game appears over HTTP. The routes that both games have are written against this."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic

from fastapi import Path, Response
from pydantic import BaseModel

from sixgrid.api.context import WITH_BODY, WITH_TOKEN, Context, MoveContext
from sixgrid.api.models import gallimaufry as g
from sixgrid.api.models import wordswap as w
from sixgrid.api.models.common import MoveBody
from sixgrid.api.problems import documented
from sixgrid.api.views import gallimaufry, wordswap
from sixgrid.games.gallimaufry.state import Status as GallimaufryStatus
from sixgrid.games.rules import Refusal
from sixgrid.games.wordswap.state import Status as WordSwapStatus
from sixgrid.service import Service, kinds
from sixgrid.service.games import Logged
from sixgrid.service.kinds import Game, Kind, M, Out, S
from sixgrid.service.referee import Play

GameId = Annotated[str, Path(description="The game's id.")]

_NO_BODY = MoveBody()


@dataclass(frozen=True)
class Surface(Generic[S, M, Out]):
    kind: Kind[S, M, Out]
    title: str
    """The game's part of an `operationId`."""
    statuses: Any
    state_model: type[BaseModel]
    page_model: type[BaseModel]
    log_model: type[BaseModel]
    replay_model: type[BaseModel]
    state: Callable[[Game[S], int], BaseModel]
    state_json: Callable[[Game[S], int], str]
    public_state: Callable[[Game[S], int], BaseModel]
    summary: Callable[[Game[S], int], BaseModel]
    move: Callable[[Game[S], Logged[Out]], BaseModel]
    boast: Callable[[Game[S]], list[str]]
    log_codes: tuple[str, ...] = ()

    def new_game_route(self) -> dict[str, Any]:
        """The arguments for the route that deals a game."""
        responses = documented(*WITH_TOKEN, *WITH_BODY, "not_found", "daily_embargo")
        where = {"description": "The game's path.", "schema": {"type": "string"}}
        responses[201] = {"description": "The new game.", "headers": {"Location": where}}
        responses[200] = {
            "description": "The daily puzzle that the player has begun and not finished.",
            "model": self.state_model,
            "headers": {"Location": where},
        }
        return {
            "operation_id": f"new{self.title}",
            "summary": "Start a game",
            "status_code": 201,
            "response_model": self.state_model,
            "responses": responses,
        }

    def dealt(self, game: Game[S], new: bool, app: Context, response: Response) -> BaseModel:
        response.status_code = 201 if new else 200
        response.headers["Location"] = app.location(f"/{self.kind.name}/games/{game.row.id}")
        return self.state(game, app.service.clock())

    async def moves(self, service: Service, game: Game[S], after: int = 0) -> list[BaseModel]:
        return [self.move(game, each) async for each in service.games.log(self.kind, game, after)]

    def move_route(self, operation_id: str, summary: str, *refusals: str) -> dict[str, Any]:
        """The arguments for a move's route, given the refusals of its own rule."""
        codes = (*WITH_TOKEN, *WITH_BODY, "not_found", "game_over", "stale_version", *refusals)
        return {
            "operation_id": operation_id,
            "summary": summary,
            "response_model": self.state_model,
            "response_description": "The state after the move, which is committed.",
            "responses": documented(*codes),
        }

    async def play(
        self, mover: MoveContext, game_id: str, move: M, body: MoveBody | None
    ) -> Response:
        body = body or _NO_BODY
        given = body.model_dump_json(exclude={"version"}, exclude_none=True)
        name = type(move).__name__.lower()
        play = Play(self.kind.name, mover.player_id, move, name, given, body.version)
        try:
            game = await mover.service.games.play(game_id, play)
        except Refusal as refusal:
            if refusal.code == "not_found":
                # The token was only recalled. If its player is deleted, the answer is 401.
                await mover.service.players.identify(mover.token)
            raise
        return Response(self.state_json(game, mover.service.clock()), media_type="application/json")


GALLIMAUFRY = Surface(
    kind=kinds.GALLIMAUFRY,
    title="Gallimaufry",
    statuses=GallimaufryStatus,
    state_model=g.GallimaufryState,
    page_model=g.GallimaufryPage,
    log_model=g.GallimaufryLog,
    replay_model=g.GallimaufryReplay,
    state=gallimaufry.state,
    state_json=gallimaufry.state_json,
    public_state=gallimaufry.public_state,
    summary=gallimaufry.summary,
    move=gallimaufry.move,
    boast=gallimaufry.boast,
)
WORDSWAP = Surface(
    kind=kinds.WORDSWAP,
    title="WordSwap",
    statuses=WordSwapStatus,
    state_model=w.WordSwapState,
    page_model=w.WordSwapPage,
    log_model=w.WordSwapLog,
    replay_model=w.WordSwapReplay,
    state=wordswap.state,
    state_json=wordswap.state_json,
    public_state=wordswap.state,
    summary=wordswap.summary,
    move=wordswap.move,
    boast=wordswap.boast,
    log_codes=("paused",),
)
SURFACES: tuple[Surface[Any, Any, Any], ...] = (GALLIMAUFRY, WORDSWAP)
