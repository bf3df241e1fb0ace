"""Dealing and playing Gallimaufry Words."""

from fastapi import Response
from pydantic import BaseModel

from sixgrid.api import context
from sixgrid.api.context import App, Caller, Mover
from sixgrid.api.fast_moves import GameRoute
from sixgrid.api.models.common import MoveBody
from sixgrid.api.models.gallimaufry import NewGallimaufry, PlaceBody, SelectBody, SlotBody
from sixgrid.api.surface import GALLIMAUFRY, GameId
from sixgrid.games.gallimaufry import Place, Remove, Resign, Reveal, Select

router = context.router("/gallimaufry/games", "Gallimaufry Words", GameRoute)
route, play = GALLIMAUFRY.move_route, GALLIMAUFRY.play


@router.post("", **GALLIMAUFRY.new_game_route())
async def new_game(
    app: App, caller: Caller, response: Response, body: NewGallimaufry | None = None
) -> BaseModel:
    """Deals six words from a category. Without a seed, it avoids the player's recent words."""
    body = body or NewGallimaufry()
    category = "easy" if body.category is None else body.category
    game, new = await app.service.dealer.deal_gallimaufry(caller, body.source, category)
    return GALLIMAUFRY.dealt(game, new, app, response)


@router.post(
    "/{id}/place",
    **route("place", "Place a letter", "nothing_selected", "already_placed", "code_mismatch"),
)
async def place(id: GameId, body: PlaceBody, mover: Mover) -> Response:
    """Puts a letter in a slot with the same code, whether or not it is the right letter, and
    clears the selection. A letter that was in the slot is free again."""
    return await play(mover, id, Place(body.index, body.cell.index if body.cell else None), body)


@router.post("/{id}/select", **route("select", "Select a letter", "already_placed"))
async def select(id: GameId, body: SelectBody, mover: Mover) -> Response:
    """Selects a free letter. Selecting the selected letter cancels the selection."""
    return await play(mover, id, Select(body.cell.index), body)


@router.post("/{id}/remove", **route("remove", "Empty a slot", "slot_empty"))
async def remove(id: GameId, body: SlotBody, mover: Mover) -> Response:
    """Frees the slot's letter, also in a solved word. The selection is untouched."""
    return await play(mover, id, Remove(body.index), body)


@router.post("/{id}/reveal", **route("reveal", "Reveal a letter"))
async def reveal(id: GameId, body: SlotBody, mover: Mover) -> Response:
    """Puts the right letter in the slot. It counts as a reveal even if the slot was right."""
    return await play(mover, id, Reveal(body.index), body)


@router.post("/{id}/resign", **route("resignGallimaufry", "Resign"))
async def resign(id: GameId, mover: Mover, body: MoveBody | None = None) -> Response:
    """Ends the game and shows the answers."""
    return await play(mover, id, Resign(), body)
