"""A player's `Export`, written a game at a time: a bot's can be larger than the server's memory."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from pydantic_core import to_json

from sixgrid.api.models.players import Player
from sixgrid.api.models.results import Stats
from sixgrid.api.paging import DEFAULT_PAGE
from sixgrid.api.surface import SURFACES, Surface
from sixgrid.api.views import players as views
from sixgrid.games.rules import Refusal
from sixgrid.service import Service


async def export_json(service: Service, player: Player, stats: Stats) -> AsyncIterator[bytes]:
    lists = {"packs": _packs(service, player.id)}
    lists |= {each.kind.name: _games(service, each, player.id) for each in SURFACES}
    yield to_json({"player": player, "stats": stats}).removesuffix(b"}")
    for name, items in lists.items():
        yield f',"{name}":['.encode()
        separator = b"\n"
        async for item in items:
            yield separator + to_json(item)
            separator = b",\n"
        yield b"]"
    yield b"}\n"


async def _packs(service: Service, player_id: str) -> AsyncIterator[object]:
    before = None
    while page := await service.packs.page(player_id, DEFAULT_PAGE, before):
        for row in page:
            with suppress(Refusal):  # Deleted since the page was read.
                yield views.pack(*await service.packs.own(row.id, player_id))
        before = page[-1].number


async def _games(
    service: Service, surface: Surface[Any, Any, Any], player_id: str
) -> AsyncIterator[object]:
    kind, before = surface.kind, None
    while page := await service.games.page(kind, player_id, DEFAULT_PAGE, before):
        for game in page:
            start = moves = None
            with suppress(Refusal):  # A paused game keeps its board, and so its past, hidden.
                moves = await surface.moves(service, game)
                start = surface.state(await service.games.start(kind, game), game.row.created_at)
            yield {"state": surface.state(game, service.clock()), "start": start, "moves": moves}
        before = page[-1].row.number
