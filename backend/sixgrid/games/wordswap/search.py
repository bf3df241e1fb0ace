"""Every swap that scores on a board. Bots and the analysis of a game both use this."""

from itertools import combinations
from typing import NamedTuple

from sixgrid.games.grid import CELLS
from sixgrid.games.wordswap.language import GAP, Language
from sixgrid.games.wordswap.lines import LINES_OF, TEXTS_ACROSS_AND_DOWN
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
    across, down = _earnings(board, language)
    found = []
    for a, b, line in _PAIRS:
        to_a, to_b = board[b], board[a]
        if to_a == to_b:
            continue
        if line is None:
            p, q = across[a].get(to_a, 0), down[a].get(to_a, 0)
            r, s = across[b].get(to_b, 0), down[b].get(to_b, 0)
            if total := p + q + r + s:
                found.append(ScoringSwap(a, b, total * (4 - (p, q, r, s).count(0))))
            continue
        crossing = down if line < 6 else across
        p, q = crossing[a].get(to_a, 0), crossing[b].get(to_b, 0)
        words = 2 - (p, q).count(0)
        points = words * (p + q)
        for reading in readings(swapped(board, a, b), line, a, b, language):
            points = max(points, (words + len(reading)) * (p + q + sum(map(POINTS, reading))))
        if points:
            found.append(ScoringSwap(a, b, points))
    return found


def best_swap(board: str, language: Language) -> ScoringSwap | None:
    """The swap that scores most (the first in reading order, on a tie), if any scores."""
    return max(scoring_swaps(board, language), key=lambda swap: swap.points, default=None)


def _earnings(board: str, language: Language) -> list[list[dict[str, int]]]:
    """Across and then down, for each cell and letter, the points of the best word that it makes."""
    fillers, points = language.fillers, language.points
    earnings: list[list[dict[str, int]]] = [[], []]
    for cell, cutters in enumerate(TEXTS_ACROSS_AND_DOWN):
        gapped = f"{board[:cell]}{GAP}{board[cell + 1 :]}"
        for cut, direction in zip(cutters, earnings, strict=True):
            best: dict[str, int] = {}
            for pattern in filter(fillers.__contains__, cut(gapped)):
                for letter in fillers[pattern]:
                    gain = points[pattern.replace(GAP, letter)]
                    if gain > best.get(letter, 0):
                        best[letter] = gain
            direction.append(best)
    return earnings
