"""Dealing, playing and analysing WordSwap."""

from fastapi import Response
from pydantic import BaseModel

from sixgrid.api import context
from sixgrid.api.context import TOKEN_OPTIONAL, WITH_TOKEN, App, Caller, Mover, Sixgrid, Visitor
from sixgrid.api.fast_moves import GameRoute
from sixgrid.api.models.common import MoveBody
from sixgrid.api.models.wordswap import Analysis, NewWordSwap, SwapBody
from sixgrid.api.problems import documented
from sixgrid.api.surface import WORDSWAP, GameId
from sixgrid.api.views import wordswap as views
from sixgrid.games.wordswap import Pause, Resign, Resume, Scramble, Swap

router = context.router("/wordswap", "WordSwap", GameRoute)
route, play = WORDSWAP.move_route, WORDSWAP.play


@router.post("/games", **WORDSWAP.new_game_route())
async def new_game(
    app: App, caller: Caller, response: Response, body: NewWordSwap | None = None
) -> BaseModel:
    """Deals a board that holds no word. A live clock starts at once."""
    body = body or NewWordSwap()
    game, new = await app.service.dealer.deal_wordswap(caller, body.source, body.clock)
    return WORDSWAP.dealt(game, new, app, response)


@router.post("/games/{id}/swap", **route("swap", "Swap two letters", "paused"))
async def swap(id: GameId, body: SwapBody, mover: Mover) -> Response:
    """Words that the swap makes are scored and replaced by new letters. If it makes none, the
    letters stay swapped and the player loses 5 seconds."""
    return await play(mover, id, Swap(body.a.index, body.b.index), body)


@router.post("/games/{id}/scramble", **route("scramble", "Scramble the board", "locked", "paused"))
async def scramble(id: GameId, mover: Mover, body: MoveBody | None = None) -> Response:
    """Rearranges the same letters at no cost in time, and locks Pause and Scramble again."""
    return await play(mover, id, Scramble(), body)


@router.post("/games/{id}/pause", **route("pause", "Pause", "locked", "paused"))
async def pause(id: GameId, mover: Mover, body: MoveBody | None = None) -> Response:
    """Stops the clock, hides the board, and locks Pause and Scramble again."""
    return await play(mover, id, Pause(), body)


@router.post("/games/{id}/resume", **route("resume", "Resume", "not_paused"))
async def resume(id: GameId, mover: Mover, body: MoveBody | None = None) -> Response:
    """Shows the board and restarts the clock."""
    return await play(mover, id, Resume(), body)


@router.post("/games/{id}/resign", **route("resignWordSwap", "Resign"))
async def resign(id: GameId, mover: Mover, body: MoveBody | None = None) -> Response:
    """Ends the game with its score so far. It also works while paused."""
    return await play(mover, id, Resign(), body)


@router.get(
    "/games/{id}/analysis",
    operation_id="analyse",
    summary="Analyse a finished game",
    responses=documented(*WITH_TOKEN, "not_found", "not_finished"),
)
async def analyse(id: GameId, sixgrid: Sixgrid, caller: Caller) -> Analysis:
    """For each swap, the points that it made and the best swap that was on the board."""
    game = await sixgrid.games.finished(WORDSWAP.kind, id, caller.id)
    return views.analysis(await sixgrid.analyst.analyse(game))


@router.get(
    "/replays/{id}/analysis",
    operation_id="analyseReplay",
    summary="Analyse a replay",
    responses=documented(*WITH_TOKEN, "not_found", "daily_embargo"),
    openapi_extra=TOKEN_OPTIONAL,
)
async def analyse_replay(id: GameId, sixgrid: Sixgrid, visitor: Visitor) -> Analysis:
    """The analysis of any game whose replay you can see. No token is needed."""
    game = await sixgrid.games.public(WORDSWAP.kind, id, visitor and visitor.id)
    return views.analysis(await sixgrid.analyst.analyse(game))
