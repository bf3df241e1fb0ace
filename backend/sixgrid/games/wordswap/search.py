"""Every swap that scores on a board. Bots and the analysis of a game both use this."""

from itertools import combinations
from typing import NamedTuple

from sixgrid.games.grid import CELLS
from sixgrid.games.wordswap.language import GAP, Language
from sixgrid.games.wordswap.lines import LINES, LINES_OF, RUNS_IN
from sixgrid.games.wordswap.scoring import POINTS, readings, swapped


class ScoringSwap(NamedTuple):
    a: int
    b: int
    points: int


def _relate(a: int, b: int) -> tuple[int, int, int | None]:
    shared = set(LINES_OF[a]) & set(LINES_OF[b])
    return a, b, shared.pop() if shared else None


_PAIRS = [_relate(a, b) for a, b in combinations(range(CELLS), 2)]
"""Every two cells, with the line that they share, if any."""


def scoring_swaps(board: str, language: Language) -> list[ScoringSwap]:
    """The swaps that score, in reading order. `score_swap` tells the words of one.

    Scoring all 630 swaps one by one takes several times as long. So this notes once what each
    letter would earn in each cell, which settles every line that holds only one of the two cells.
    """
    across, down = _earnings(board, range(6), language), _earnings(board, range(6, 12), language)
    found = []
    for a, b, line in _PAIRS:
        to_a, to_b = board[b], board[a]
        if to_a == to_b:
            continue
        if line is None:
            gains = [across[a].get(to_a), down[a].get(to_a), across[b].get(to_b), down[b].get(to_b)]
            shared = []
        else:
            crossing = down if line < 6 else across
            gains = [crossing[a].get(to_a), crossing[b].get(to_b)]
            shared = readings(swapped(board, a, b), line, a, b, language)
        words, total = len(gains) - gains.count(None), sum(filter(None, gains))
        points = words * total
        for reading in shared:
            points = max(points, (words + len(reading)) * (total + sum(map(POINTS, reading))))
        if points:
            found.append(ScoringSwap(a, b, points))
    return found


def best_swap(board: str, language: Language) -> ScoringSwap | None:
    """The swap that scores most (the first in reading order, on a tie), if any scores."""
    return max(scoring_swaps(board, language), key=lambda swap: swap.points, default=None)


def _earnings(board: str, lines: range, language: Language) -> dict[int, dict[str, int]]:
    """For each cell and letter, the points of the best word that it would make in `lines`."""
    fillers, points = language.fillers, language.points
    earnings: dict[int, dict[str, int]] = {cell: {} for line in lines for cell in LINES[line]}
    for line in lines:
        for span, cells in RUNS_IN[line]:
            text = board[span]
            for place, cell in enumerate(cells):
                head, tail = text[:place], text[place + 1 :]
                best = earnings[cell]
                for letter in fillers.get(f"{head}{GAP}{tail}", ""):
                    gain = points[f"{head}{letter}{tail}"]
                    if gain > best.get(letter, 0):
                        best[letter] = gain
    return earnings
