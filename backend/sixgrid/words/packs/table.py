"""Rows of cells, which is what every format becomes."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    """A row that is not empty. A line that has not been split yet is a row of one cell."""

    line: int
    cells: tuple[str, ...]
    text: str
    """The row as it was written."""
    separator: str = ""
    """What stood between the cells."""
    listed: bool = False
    """Whether it begins with a number or a bullet."""
    skip: str = ""
    """The code of the reason, if the file's format shows that the row is no entry."""

    def cell(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


class Table(NamedTuple):
    rows: list[Row]
    grid: bool = False
    """Whether nearly every cell holds a word, as in a list that is printed in columns."""
    literal: bool = False
    """Whether it is an edited table, about which nothing is to be guessed."""
    names: tuple[str, ...] = ()
    """The names of the columns, if the format gives them apart from the rows, as Anki does."""
    sheet: str = ""
    hidden: bool = False


def most(truths: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than a share of them are true."""
    every = list(truths)
    return sum(map(bool, every)) > share * len(every)
