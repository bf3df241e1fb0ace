"""What reading a pack gives: a report, or an error.

A skipped row, a warning and an error each have an English sentence. They also have a `code` and
the `values` in that sentence, so that a client can say it in another language.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs.messages import SENTENCES

Values = Mapping[str, str | int]


class Reason:
    """A code with its values. Long text among them is cut to fit in a sentence."""

    def __init__(self, code: str, **values: str | int) -> None:
        self.code = code
        self.values = {
            name: f"{value[:30]}…" if isinstance(value, str) and len(value) > 30 else value
            for name, value in values.items()
        }
        self.sentence = SENTENCES[code].format_map(self.values)


@dataclass(frozen=True, slots=True)
class Skipped:
    """A row that gave no entry. `line` counts from 1, as an editor or a spreadsheet does."""

    line: int
    reason: str
    code: str = ""
    values: Values = field(default_factory=dict, hash=False)
    text: str = ""
    """The row as it was written."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """A guess for the user to check, and its line unless it is about the whole list."""

    code: str
    message: str
    line: int | None = None
    row: int | None = None
    values: Values = field(default_factory=dict, hash=False)

    @classmethod
    def of(
        cls, code: str, line: int | None = None, row: int | None = None, /, **values: str | int
    ) -> Self:
        reason = Reason(code, **values)
        return cls(code, reason.sentence, line, row, reason.values)


@dataclass(frozen=True, slots=True)
class Report:
    """Different words in the file's order, and the rows that were left out."""

    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]
    warnings: tuple[Doubt, ...] = field(default=(), compare=False)


class PackError(Exception):
    """The file gives no pack. The message is one line that names the cause and the fix."""

    def __init__(
        self,
        message: str,
        skipped: Iterable[Skipped] = (),
        code: str = "",
        values: Values | None = None,
    ) -> None:
        super().__init__(message)
        self.skipped = tuple(skipped)
        self.code = code
        self.values = dict(values or {})

    @classmethod
    def of(cls, code: str, **values: str | int) -> Self:
        reason = Reason(code, **values)
        return cls(reason.sentence, (), code, reason.values)


class PackTooLarge(PackError):
    """The file is past the limit on its size, its rows or its unpacked size."""
