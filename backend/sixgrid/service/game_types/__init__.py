"""The games that the service offers."""

from typing import Any

from sixgrid.service.game_types import gallimaufry, wordswap
from sixgrid.service.game_types.base import AnyGameType, StoredGame
from sixgrid.store.game_rows import GameRow

GAME_TYPES: list[AnyGameType] = [wordswap.TYPE, gallimaufry.TYPE]


def type_named(name: str) -> AnyGameType:
    for game_type in GAME_TYPES:
        if game_type.name == name:
            return game_type
    raise LookupError(f"This server has no game called {name!r}")


def load(row: GameRow) -> StoredGame[Any]:
    """Decode a stored game of any type."""
    game_type = type_named(row.game)
    return StoredGame(game_type, row, game_type.states.validate_json(row.state))
