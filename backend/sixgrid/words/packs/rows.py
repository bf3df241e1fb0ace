"""The form that every kind of file is brought to before its words are read."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Row:
    """A row that is not empty. Its cells keep their stray spaces."""

    line: int
    cells: tuple[str, ...]
    separator: str = ""
    """What stood between the cells in a text file."""
    listed: bool = False
    """Whether a number or a bullet was taken off its start."""
    fault: str = ""
    """Why the row cannot be used, whatever its cells hold."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]
