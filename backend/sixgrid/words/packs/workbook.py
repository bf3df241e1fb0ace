"""The sheets of an .xlsx, .xls or .ods file."""

import io
from collections.abc import Iterable

from sixgrid.words.packs.limits import MEGABYTE
from sixgrid.words.packs.report import PackError, PackTooLarge
from sixgrid.words.packs.table import Row, Table

_MAX_CHARACTERS = 8 * MEGABYTE


def read_sheets(data: bytes) -> list[Table]:
    """The sheets that hold anything.

    calamine allocates every cell between a sheet's corners, up to 100 million, before they can be
    counted here. That is why the server reads lists in a helper process with a cap on its memory.
    """
    from python_calamine import CalamineError

    try:
        return _read_sheets(data)
    except (CalamineError, OSError, OverflowError, ValueError) as error:
        if "Cell limit exceeded" in str(error):
            raise PackTooLarge.of("too_many_cells") from error
        raise PackError.of("unreadable") from error
    except BaseException as error:
        # Some damage makes calamine's Rust code panic, with a class that cannot be imported.
        if type(error).__name__ == "PanicException":
            raise PackError.of("unreadable") from error
        raise


def _read_sheets(data: bytes) -> list[Table]:
    from python_calamine import CalamineWorkbook, CellError, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    tables, size = [], 0
    for place, about in enumerate(book.sheets_metadata):
        sheet, rows = book.get_sheet_by_index(place, load_merged_cells=False), []
        if sheet.start is None:
            continue
        # The rows begin at the sheet's first row, but the cells at its first column in use.
        margin = [""] * sheet.start[1]
        every_row: Iterable[Iterable[object]] = sheet.iter_rows(preserve_errors=True)
        for line, values in enumerate(every_row, 1):
            cells = margin + [_text(x.value if isinstance(x, CellError) else x) for x in values]
            text = "\t".join(cells)
            size += len(text) + 1
            if size > _MAX_CHARACTERS:
                raise PackTooLarge.of("too_many_cells")
            if text.strip():
                rows.append(Row(line, tuple(cells), text, "\t"))
        if rows:
            is_hidden = about.visible != SheetVisibleEnum.Visible
            tables.append(Table(rows, sheet=about.name, hidden=is_hidden))
    return tables


def _text(value: object) -> str:
    """A cell as the spreadsheet shows it: 12, and not 12.0."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)
