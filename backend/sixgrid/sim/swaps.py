"""The swaps that score on a board, with cells as the API names them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress, repeat, starmap
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from sixgrid.games.grid import Cell, index_of
from sixgrid.games.wordswap import Language, Word, score_swap
from sixgrid.games.wordswap.search import PAIRS, points_by_pair
from sixgrid.sim.inputs import CELL_AT

_FIRST = [CELL_AT[a] for a, _ in PAIRS]
_SECOND = [CELL_AT[b] for _, b in PAIRS]


class PlacedWord(NamedTuple):
    """A word on the board. Its `points` include the multiplier for the number of words."""

    word: str
    points: int
    cells: tuple[Cell, ...]


# It is not frozen because a board has hundreds of swaps, and frozen ones are far slower to make.
@dataclass(slots=True, order=True, unsafe_hash=True)
class Swap:
    """A swap that scores. It unpacks into `a, b, points`, and compares by those three."""

    a: Cell
    b: Cell
    points: int
    _found_on: tuple[str, Language] | None = field(default=None, compare=False, repr=False)
    """The board and the language, from which `words` are worked out when they are asked for."""
    _words: tuple[PlacedWord, ...] = field(default=(), compare=False, repr=False)

    @property
    def words(self) -> tuple[PlacedWord, ...]:
        """The words that it makes, in reading order. A `Swap` that you build yourself has none."""
        if self._found_on is None:
            return self._words
        board, language = self._found_on
        return placed(score_swap(board, index_of(*self.a), index_of(*self.b), language))

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that its words cover, in reading order. These get new letters."""
        return tuple(sorted({cell for word in self.words for cell in word.cells}))

    def __iter__(self) -> Iterator[Any]:
        return iter((self.a, self.b, self.points))

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle holds the swap's own words, instead of the whole dictionary."""
        return Swap, (self.a, self.b, self.points, None, self.words)


Move = Swap | tuple[tuple[int, int], tuple[int, int]] | Literal["scramble", "resign"]


def swaps_on(board: str, language: Language) -> list[Swap]:
    """Every swap that scores: best first, then in reading order."""
    points = points_by_pair(board, language)
    scoring = compress(zip(_FIRST, _SECOND, points, repeat((board, language))), points)
    return sorted(starmap(Swap, scoring), key=attrgetter("points"), reverse=True)


def best_on(board: str, language: Language) -> Swap | None:
    """The first of `swaps_on`, without making the hundreds of others."""
    points = points_by_pair(board, language)
    if not (most := max(points)):
        return None
    pair = points.index(most)
    return Swap(_FIRST[pair], _SECOND[pair], most, (board, language))


def placed(words: Iterable[Word]) -> tuple[PlacedWord, ...]:
    return tuple(
        PlacedWord(each.word, each.points, tuple(CELL_AT[cell] for cell in each.cells))
        for each in words
    )
