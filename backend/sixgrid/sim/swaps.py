"""The swaps that score on a board, with cells as the API names them."""

from collections import deque
from collections.abc import Iterable
from itertools import compress, repeat
from operator import itemgetter
from typing import Literal, NamedTuple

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


class _Three(NamedTuple):
    a: Cell
    b: Cell
    points: int


class Swap(_Three):
    """A swap that scores. It unpacks into `a, b, points`, and compares as those three."""

    _found_on: tuple[str, Language] | None = None
    _words: tuple[PlacedWord, ...] = ()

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

    def __getstate__(self) -> dict[str, object]:
        """A copy takes the words along, and not the dictionary."""
        return {"_words": self.words}

    def __setattr__(self, name: str, value: object) -> None:
        if self._found_on is not None:  # It shares its attributes with the board's other swaps.
            raise AttributeError(f"A Swap does not change, so {name!r} cannot be set.")
        super().__setattr__(name, value)


_set_attributes = vars(Swap)["__dict__"].__set__


Move = Swap | tuple[tuple[int, int], tuple[int, int]] | Literal["scramble", "resign"]


def swaps_on(board: str, language: Language) -> list[Swap]:
    """Every swap that scores: best first, then in reading order."""
    points = points_by_pair(board, language)
    scoring = compress(zip(_FIRST, _SECOND, points, strict=True), points)
    swaps = list(map(tuple.__new__, repeat(Swap), scoring))
    swaps.sort(key=itemgetter(2), reverse=True)
    # They share their attributes, since a dictionary each would cost half as much as the search.
    deque(map(_set_attributes, swaps, repeat({"_found_on": (board, language)})), maxlen=0)
    return swaps


def best_on(board: str, language: Language) -> Swap | None:
    """The first of `swaps_on`, without making the hundreds of others."""
    points = points_by_pair(board, language)
    if not (most := max(points)):
        return None
    pair = points.index(most)
    swap = Swap(_FIRST[pair], _SECOND[pair], most)
    _set_attributes(swap, {"_found_on": (board, language)})
    return swap


def placed(words: Iterable[Word]) -> tuple[PlacedWord, ...]:
    return tuple(
        PlacedWord(each.word, each.points, tuple(CELL_AT[cell] for cell in each.cells))
        for each in words
    )
