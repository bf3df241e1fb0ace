"""Every swap that scores on a board. Bots and the analysis of a game both use this.

Scoring all 630 swaps one by one takes many times as long. A new word covers one of the two cells or
both. If one, it is a run of the board with one letter changed; if both, an anagram of a run. So two
rounds of look-ups find every word, and a swap's points are then a sum. Wherever it can, this leaves
the looping to `itemgetter`, `map` and `compress`, which are far quicker than a `for`.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, combinations, compress, repeat
from operator import add, itemgetter, ne, sub
from typing import NamedTuple, TypeVar

from sixgrid.games.grid import CELLS, SIDE
from sixgrid.games.wordswap.language import GAP, Language
from sixgrid.games.wordswap.lines import LINES, LINES_OF, RUNS, RUNS_IN
from sixgrid.games.wordswap.scoring import points_of, score_swap

K = TypeVar("K")
V = TypeVar("V")


class ScoringSwap(NamedTuple):
    a: int
    b: int
    points: int


PAIRS = list(combinations(range(CELLS), 2))
"""The two cells of each of the 630 swaps, in reading order."""

InLine = defaultdict[int, list[tuple[int, tuple[int, ...]]]]
"""By a pair's number, the points and cells of each word that it makes in the line of both cells."""

_WORD = 1 << 24
"""Added to a word's points, so that one sum counts both the words and their points."""

# A letter's earnings are three lists in one: its best word in each cell across, down, and the sum.
_ACROSS, _DOWN, _BOTH, _EARNINGS = range(0, 4 * CELLS, CELLS)


def _earning(cell: int, source: int) -> int:
    """Where a board's earnings hold what the letter of `source` makes in `cell`.

    In a line that holds both cells two letters change, so that line is left to `InLine`.
    """
    (row, column), (its_row, its_column) = LINES_OF[cell], LINES_OF[source]
    way = _DOWN if row == its_row else _ACROSS if column == its_column else _BOTH
    return source * _EARNINGS + way + cell


_IN_FIRST = itemgetter(*(_earning(a, b) for a, b in PAIRS))
_IN_SECOND = itemgetter(*(_earning(b, a) for a, b in PAIRS))
_NUMBER = {pair: n for n, (a, b) in enumerate(PAIRS) for pair in ((a, b), (b, a))}
_FIRST, _SECOND = zip(*PAIRS, strict=True)

_GAPS = [
    (
        cell,
        way + cell,
        line,
        run.cells,
        [(x, _NUMBER[cell, x]) for x in LINES[line] if x not in run.cells],
    )
    for cell in range(CELLS)
    for way, line in zip((_ACROSS, _DOWN), LINES_OF[cell], strict=True)
    for run in RUNS_IN[line]
    if cell in run.cells
]
"""Each cell of each run: its place in earnings, the line, the run, and its pairs beyond the run."""

_PATTERNS = itemgetter(
    *(
        slice(gap * CELLS + cells[0], gap * CELLS + cells[-1] + 1, cells[1] - cells[0])
        for gap, _, _, cells, _ in _GAPS
    )
)
"""Cuts the runs of `_GAPS` out of 36 copies of a board, each with its gap in the next cell."""

_LINE_TEXTS = itemgetter(*(slice(line.start, line.stop, line.step) for line in LINES))
_LINE_BY_LINE = itemgetter(*(cell for line in LINES for cell in line))
_SPANS = [
    (start := number * SIDE + line.index(run.cells[0]), start + len(run.cells))
    for number, line in enumerate(LINES)
    for run in RUNS_IN[number]
]
"""Where each of `RUNS` starts and ends among the letters of `_LINE_BY_LINE`."""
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
    in_line: InLine = defaultdict(list)
    earnings = _earnings(board, language, in_line)
    _add_anagrams(board, language, in_line)
    totals = list(map(add, _IN_FIRST(earnings), _IN_SECOND(earnings)))
    for pair, words in in_line.items():
        if len(words) > 1 and min([x[-1] for _, x in words]) < max([x[0] for _, x in words]):
            # Two words side by side are rare enough to score the slow way.
            totals[pair] = _WORD + points_of(score_swap(board, *PAIRS[pair], language))
        else:
            totals[pair] += _WORD + max(words)[0]
    return [total and (total // _WORD) * (total % _WORD) for total in totals]


def _earnings(board: str, language: Language, in_line: InLine) -> list[int]:
    """The earnings of each cell's letter in turn. Words from a line's own letters go `in_line`."""
    patterns = _PATTERNS("".join([f"{board[:n]}{GAP}{board[n + 1 :]}" for n in range(CELLS)]))
    found = list(map(language.completions.get, patterns))
    lines = _LINE_TEXTS(board)
    by_letter = {letter: [0] * _EARNINGS for letter in set(board)}
    for (cell, place, line, cells, pairs), completions in _hits(_GAPS, found):
        there, in_this_line = board[cell], lines[line]
        for letter, gain in completions:
            if letter in by_letter and letter != there:
                earnings = by_letter[letter]
                if (more := _WORD + gain - earnings[place]) > 0:
                    earnings[place] += more
                    earnings[_BOTH + cell] += more
                if letter in in_this_line:
                    for other, pair in pairs:
                        if board[other] == letter:
                            in_line[pair].append((gain, cells))
    whole: list[int] = []
    for letter in board:
        whole += by_letter[letter]
    return whole


def _add_anagrams(board: str, language: Language, in_line: InLine) -> None:
    """Add the words that a run makes when two of its own letters change places."""
    weights = map(language.weights.get, _LINE_BY_LINE(board), repeat(7 ** len(language.tiles)))
    sums = list(accumulate(weights, initial=0))
    found = list(map(language.anagrams.get, map(sub, _RUN_ENDS(sums), _RUN_STARTS(sums))))
    for (span, cells), words in _hits(RUNS, found):
        text = board[span]
        for word in words.split():
            moved = list(compress(cells, map(ne, text, word)))
            if len(moved) == 2:
                in_line[_NUMBER[moved[0], moved[1]]].append((language.points[word], cells))


def _hits(places: list[K], found: list[V | None]) -> Iterator[tuple[K, V]]:
    """The places at which something was found, each with that."""
    return zip(compress(places, found), filter(None, found), strict=True)
