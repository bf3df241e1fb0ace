"""Where words can stand: every run of three to six cells in a row or a column."""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import NamedTuple

from sixgrid.games.grid import CELLS, SIDE
from sixgrid.games.wordswap.language import COEFFICIENTS


class Run(NamedTuple):
    span: slice
    """Selects the run's letters from a board."""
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


def _text_getter(runs: Iterable[Run]) -> Callable[[str], tuple[str, ...]]:
    """Makes a function that reads many runs from a board in one call. Every swap uses these."""
    return itemgetter(*(run.span for run in runs))


TEXTS_IN = [_text_getter(runs) for runs in RUNS_IN]
"""For each line, gives the letters of its runs."""

TEXTS_THROUGH = [_text_getter(run for run in RUNS if cell in run.cells) for cell in range(CELLS)]
"""For each cell, gives the letters of the runs that cover it."""


def _runs_avoiding(cell: int, left_out: set[int]) -> list[Run]:
    runs = [run for run in RUNS if cell in run.cells and left_out.isdisjoint(run.cells)]
    # `itemgetter` returns a tuple only if it has at least two items, so pad with empty runs.
    return runs + [Run(slice(0), ())] * (2 - len(runs))


TEXTS_AVOIDING_GAPS = [
    [
        [_text_getter(_runs_avoiding(cell, {*right, *below})) for below in ((), (cell + SIDE,))]
        for right in ((), (cell + 1,))
    ]
    for cell in range(CELLS)
]
"""Like `TEXTS_THROUGH`, but indexed as `[cell][gap on its right][gap below it]`.

The runs that include such a gap are left out.
"""
