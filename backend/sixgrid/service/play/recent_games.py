"""The games that a worker wrote last, so that a move need not decode what the one before stored."""

from collections.abc import Iterable
from threading import Lock
from typing import Any

from sixgrid.service.game_types import load
from sixgrid.service.game_types.base import StoredGame
from sixgrid.store.game_rows import GameRow

MAX_RECENT = 1_000


class RecentGames:
    """The database stays the only truth: a game serves only for a row that equals its own."""

    def __init__(self) -> None:
        self._games: dict[int, StoredGame[Any]] = {}
        self._lock = Lock()

    def load(self, row: GameRow) -> StoredGame[Any]:
        """As `game_types.load`."""
        known = self._games.get(row.number)
        return known if known and known.row == row else load(row)

    def keep(self, games: Iterable[StoredGame[Any]]) -> None:
        with self._lock:
            for game in games:
                self._games.pop(game.row.number, None)
                if not game.state.ending:
                    self._games[game.row.number] = game
            while len(self._games) > MAX_RECENT:
                del self._games[next(iter(self._games))]
