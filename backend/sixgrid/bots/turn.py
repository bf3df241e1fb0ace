"""What a WordSwap strategy is given, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from sixgrid.client import Cell, Client, WordSwapGame
from sixgrid.games.grid import CELLS, position_of
from sixgrid.games.wordswap import Language, Tile, scoring_swaps

CELL_AT = [Cell(*position_of(index)) for index in range(CELLS)]
"""The API's cell for each of the rules' cell numbers."""


class Swap(NamedTuple):
    """A swap that scores."""

    a: Cell
    b: Cell
    points: int


class Scorer:
    """Finds the swaps that score, with the dictionary and the tiles of the client's server."""

    def __init__(self, client: Client) -> None:
        self.words = client.wordswap.dictionary()
        rules = client.wordswap.rules()
        tiles = {letter: Tile(value, rules.bag[letter]) for letter, value in rules.values.items()}
        self._language = Language(tiles, self.words)

    def swaps(self, rows: Sequence[str]) -> list[Swap]:
        """Every swap that scores on six rows of six letters: best first, then in reading order."""
        board = "".join(rows)
        if len(board) != CELLS:
            raise ValueError(f"A board is six rows of six letters, not {rows!r}.")
        found = sorted(scoring_swaps(board.upper(), self._language), key=lambda swap: -swap.points)
        return [Swap(CELL_AT[a], CELL_AT[b], points) for a, b, points in found]


@dataclass(frozen=True)
class Turn:
    """All that a strategy is given. Later releases may add attributes."""

    game: WordSwapGame
    scorer: Scorer
    memory: dict[str, Any]
    """For the strategy's own notes: the same dictionary at every turn of one game."""

    @cached_property
    def swaps(self) -> list[Swap]:
        """Every swap that scores now, best first. After a miss there may be none."""
        return self.scorer.swaps(self.game.rows)


Move = Swap | tuple[tuple[int, int], tuple[int, int]] | Literal["scramble", "resign"]
Strategy = Callable[[Turn], Move]
