"""Where words can stand: every run of three to six cells in a row or a column."""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import NamedTuple

from sixgrid.games.grid import CELLS, SIDE
from sixgrid.games.wordswap.language import COEFFICIENTS


class Run(NamedTuple):
    span: slice
    """Cuts the run's letters out of a board."""
    cells: tuple[int, ...]


def _runs(line: range) -> list[Run]:
    parts = (
        line[start : start + length]
        for start in range(SIDE)
        for length in COEFFICIENTS
        if start + length <= SIDE
    )
    return [Run(slice(part.start, part.stop, part.step), tuple(part)) for part in parts]


LINES = [range(start, start + SIDE) for start in range(0, CELLS, SIDE)] + [
    range(start, CELLS, SIDE) for start in range(SIDE)
]
"""The six rows, then the six columns."""

LINES_OF = [(cell // SIDE, SIDE + cell % SIDE) for cell in range(CELLS)]
"""For each cell, the numbers of its row and its column in `LINES`."""

RUNS_IN = [_runs(line) for line in LINES]
"""For each line, its runs, the earliest first."""

RUNS = [run for runs in RUNS_IN for run in runs]


def _cutter(runs: Iterable[Run]) -> Callable[[str], tuple[str, ...]]:
    """Cuts many runs out of a board in one call. This is the inner loop of every swap."""
    return itemgetter(*(run.span for run in runs))


TEXTS_IN = [_cutter(runs) for runs in RUNS_IN]
"""For each line, gives the letters of its runs."""

TEXTS_THROUGH = [_cutter(run for run in RUNS if cell in run.cells) for cell in range(CELLS)]
"""For each cell, gives the letters of the runs that cover it."""


def _short_of(cell: int, left_out: set[int]) -> list[Run]:
    runs = [run for run in RUNS if cell in run.cells and left_out.isdisjoint(run.cells)]
    return runs + [Run(slice(0), ())] * (2 - len(runs))  # Or else no tuple would be cut.


TEXTS_SHORT_OF = [
    [
        [_cutter(_short_of(cell, {*right, *below})) for below in ((), (cell + SIDE,))]
        for right in ((), (cell + 1,))
    ]
    for cell in range(CELLS)
]
"""`TEXTS_THROUGH` by the cell, whether to stop before its right neighbour, and the one below."""
