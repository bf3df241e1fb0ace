"""Every swap that scores on a board. Bots and the analysis of a game both use this.

Scoring all 630 swaps one by one takes many times as long. A new word covers one of the two cells or
both. If one, it is a run of the board with one letter changed; if both, an anagram of a run. So two
rounds of look-ups find every word, and a swap's points are then a sum. Wherever it can, this leaves
the looping to `itemgetter`, `map` and `compress`, which are far quicker than a `for`.
"""

from collections.abc import Iterator
from itertools import accumulate, combinations, compress, repeat
from operator import itemgetter, mul, ne, sub
from typing import NamedTuple, TypeVar

from sixgrid.games.grid import CELLS, SIDE
from sixgrid.games.wordswap.language import GAP, Completions, Language
from sixgrid.games.wordswap.lines import LINES, LINES_OF, RUNS_IN
from sixgrid.games.wordswap.scoring import swapped

K = TypeVar("K")
V = TypeVar("V")


class ScoringSwap(NamedTuple):
    a: int
    b: int
    points: int


PAIRS = list(combinations(range(CELLS), 2))
"""The two cells of each of the 630 swaps, in reading order."""

_NUMBER = {pair: n for n, (a, b) in enumerate(PAIRS) for pair in ((a, b), (b, a))}
_FIRST, _SECOND = zip(*PAIRS, strict=True)

Best = dict[int, int]
"""The points of the best word that a swap makes in a line, by `_place`."""

_LINE_BITS = 4


def _place(a: int, b: int, line: int) -> int:
    """One number for a pair and a line."""
    return _NUMBER[a, b] << _LINE_BITS | line


_PLACES = {
    (cell, line): [-1 if other == cell else _place(cell, other, line) for other in range(CELLS)]
    for cell in range(CELLS)
    for line in LINES_OF[cell]
}
_GAPS = [
    (cell, run.cells, places)
    for (cell, line), places in _PLACES.items()
    for run in RUNS_IN[line]
    if cell in run.cells
]
"""Each cell of each run, with the run, and the `_place` of its swap with each other cell."""

_NTH = {(cell, cells): number for number, (cell, cells, _) in enumerate(_GAPS)}
_HALVES = [
    (_NTH[a, first.cells], _NTH[b, last.cells], a, b, first.span, last.span, _place(a, b, line))
    for line, (first, *_, last) in enumerate(RUNS_IN)
    for a in first.cells
    for b in last.cells
]
"""The swaps from one half of a line to the other: only these can make two words in one line."""

_PATTERNS = itemgetter(
    *(
        slice(gap * CELLS + cells[0], gap * CELLS + cells[-1] + 1, cells[1] - cells[0])
        for gap, cells, _ in _GAPS
    )
)
"""Reads the runs of `_GAPS` from 36 copies of a board, each with its gap in the next cell."""

_LINE_BY_LINE = itemgetter(*(cell for line in LINES for cell in line))
_SPANS = [
    (start := number * SIDE + line.index(run.cells[0]), start + len(run.cells))
    for number, line in enumerate(LINES)
    for run in RUNS_IN[number]
]
"""Where each of `_RUNS` starts and ends among the letters of `_LINE_BY_LINE`."""
_RUNS = [(line, *run) for line, runs in enumerate(RUNS_IN) for run in runs]
_RUN_STARTS, _RUN_ENDS = (itemgetter(*places) for places in zip(*_SPANS, strict=True))


def scoring_swaps(board: str, language: Language) -> list[ScoringSwap]:
    """The swaps that score, in reading order. `score_swap` tells the words of one."""
    points = points_by_pair(board, language)
    found = compress(zip(_FIRST, _SECOND, points, strict=True), points)
    return list(map(tuple.__new__, repeat(ScoringSwap), found))


def best_swap(board: str, language: Language) -> ScoringSwap | None:
    """The swap that scores most (the first in reading order, on a tie), if any scores."""
    return max(scoring_swaps(board, language), key=lambda swap: swap.points, default=None)


def points_by_pair(board: str, language: Language) -> list[int]:
    """What each swap of `PAIRS` scores: 0 for a miss."""
    patterns = _PATTERNS("".join([f"{board[:n]}{GAP}{board[n + 1 :]}" for n in range(CELLS)]))
    found = list(map(language.completions.get, patterns))
    best = _from_outside(board, found)
    _add_anagrams(board, language, best)
    sums, words = [0] * len(PAIRS), [0] * len(PAIRS)
    for place, points in best.items():
        pair = place >> _LINE_BITS
        sums[pair] += points
        words[pair] += 1
    totals = list(map(mul, sums, words))
    for place, points in _side_by_side(board, found, language):
        pair = place >> _LINE_BITS
        totals[pair] = max(totals[pair], (sums[pair] - best[place] + points) * (words[pair] + 1))
    return totals


def _from_outside(board: str, found: list[Completions | None]) -> Best:
    """The words that a run makes when a letter from outside it fills one of its `_GAPS`."""
    cells_of: dict[str, list[int]] = {letter: [] for letter in board}
    for cell, letter in enumerate(board):
        cells_of[letter].append(cell)
    best: Best = {}
    for (cell, run, places), completions in _hits(_GAPS, found):
        there = board[cell]
        for letter, points in completions:
            if letter in cells_of and letter != there:
                for other in cells_of[letter]:
                    if other not in run:
                        place = places[other]
                        if place not in best or points > best[place]:
                            best[place] = points
    return best


def _add_anagrams(board: str, language: Language, best: Best) -> None:
    """Add the words that a run makes when two of its own letters change places."""
    weights = map(language.weights.get, _LINE_BY_LINE(board), repeat(7 ** len(language.tiles)))
    sums = list(accumulate(weights, initial=0))
    found = list(map(language.anagrams.get, map(sub, _RUN_ENDS(sums), _RUN_STARTS(sums))))
    for (line, span, cells), words in _hits(_RUNS, found):
        text = board[span]
        for word in words.split():
            moved = list(compress(cells, map(ne, text, word)))
            if len(moved) == 2:
                place = _place(moved[0], moved[1], line)
                best[place] = max(best.get(place, 0), language.points[word])


def _side_by_side(
    board: str, found: list[Completions | None], language: Language
) -> Iterator[tuple[int, int]]:
    """Each `_place` at which both halves of the line become words, with the points of the two."""
    for in_first, in_last, a, b, first, last, place in _HALVES:
        if found[in_first] and found[in_last] and board[a] != board[b]:
            after = swapped(board, a, b)
            if after[first] in language.words and after[last] in language.words:
                yield place, language.points[after[first]] + language.points[after[last]]


def _hits(places: list[K], found: list[V | None]) -> Iterator[tuple[K, V]]:
    """Pairs each place at which something was found with what was found there."""
    return zip(compress(places, found), filter(None, found), strict=True)
