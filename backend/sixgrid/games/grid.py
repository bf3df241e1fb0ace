"""The 6×6 grid. The rules number its cells 0 to 35 in reading order; players count from 1."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from sixgrid.games.rules import Invalid

SIDE = 6
CELLS = SIDE * SIDE

T = TypeVar("T")


class Cell(NamedTuple):
    """Rows and columns count from 1. A move also accepts a plain pair `(row, col)`."""

    row: int
    col: int


def index_of(row: int, col: int) -> int:
    """The cell at a row and a column that count from 1."""
    return (row - 1) * SIDE + col - 1


def position_of(index: int) -> tuple[int, int]:
    """A cell's row and column, counted from 1."""
    return index // SIDE + 1, index % SIDE + 1


def require_on_grid(field: str, index: int) -> None:
    """Refuses an index off the grid, including a negative one, which Python would accept."""
    if not 0 <= index < CELLS:
        raise Invalid(field, f"Give a number from 0 to {CELLS - 1}")


def rows_of(cells: Iterable[T]) -> list[list[T]]:
    """36 things in reading order, as six rows of six."""
    whole = list(cells)
    return [whole[start : start + SIDE] for start in range(0, CELLS, SIDE)]
