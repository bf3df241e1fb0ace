"""What reading a pack gives: a report, or an error."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from sixgrid.games.gallimaufry import Entry


@dataclass(frozen=True, slots=True)
class Skipped:
    """A row that gave no entry. `line` counts from 1, as an editor or a spreadsheet does."""

    line: int
    reason: str


@dataclass(frozen=True, slots=True)
class Doubt:
    """A guess for the user to check, and its line unless it is about the whole list."""

    code: str
    message: str
    line: int | None = None
    row: int | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """Different words in the file's order, and the rows that were left out."""

    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]
    warnings: tuple[Doubt, ...] = field(default=(), compare=False)


class PackError(Exception):
    """The file gives no pack. The message is one line that names the cause and the fix."""

    def __init__(self, message: str, skipped: Iterable[Skipped] = ()) -> None:
        super().__init__(message)
        self.skipped = tuple(skipped)


class PackTooLarge(PackError):
    """The file is past the limit on its size, its rows or its unpacked size."""
