"""From an .xlsx file to the rows of its sheets."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, time

from sixgrid.words.packs.archive import too_much, unpack
from sixgrid.words.packs.limits import MAX_BYTES, MAX_PREAMBLE, MAX_ROWS, check_rows
from sixgrid.words.packs.report import PackError
from sixgrid.words.packs.rows import Row

# openpyxl fills in the gaps between cells, and cells can share one long string.
_MAX_CELLS = 2_000_000
_MAX_CHARACTERS = 4 * MAX_BYTES


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    hidden: bool
    rows: list[Row]


def read_sheets(data: bytes) -> list[Sheet]:
    """The sheets that are not empty. A formula gives the value that was saved with it."""
    try:
        return [sheet for sheet in _sheets(data) if sheet.rows]
    except PackError:
        raise
    except Exception as error:
        # zipfile and openpyxl raise errors of a dozen unrelated types for a damaged file.
        raise PackError(
            "The workbook is damaged or cut short. Open it and save it again, as .xlsx or CSV."
        ) from error


def _sheets(data: bytes) -> Iterator[Sheet]:
    archive = unpack(data)
    # Imported late, to keep it out of the server's start-up. It uses defusedxml by itself.
    from openpyxl import load_workbook

    # Its warnings are about features that would be lost on saving.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    reader = _RowReader()
    with closing(load_workbook(archive, read_only=True, data_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            # Some programs state a wrong size, and rows beyond it would be lost.
            sheet.reset_dimensions()
            rows = reader.read(sheet.iter_rows(values_only=True))
            yield Sheet(sheet.title, sheet.sheet_state != "visible", rows)


class _RowReader:
    """Keeps one budget over all the sheets of a workbook."""

    cells = 0
    characters = 0

    def read(self, sheet: Iterable[tuple[object, ...]]) -> list[Row]:
        rows = []
        for line, values in enumerate(sheet, 1):
            self.cells += len(values) or 1
            if self.cells > _MAX_CELLS:
                raise too_much()
            if values and (row := Row(line, tuple(map(self._text, values)))).filled():
                rows.append(row)
                check_rows(len(rows), MAX_ROWS + MAX_PREAMBLE)
        return rows

    def _text(self, value: object) -> str:
        if value is None:
            return ""
        if isinstance(value, datetime) and value.time() == time.min:
            value = value.date()
        text = str(value)
        self.characters += len(text)
        if self.characters > _MAX_CHARACTERS:
            raise too_much()
        if "_x" not in text:
            return text
        from openpyxl.utils.escape import unescape

        # Excel writes a carriage return in a cell as _x000D_.
        return unescape(text)
