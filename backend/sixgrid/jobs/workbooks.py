"""Writing an Excel workbook. The largest report has 100,000 cells, which takes a second or two."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

Cell = str | int | None
Rows = Sequence[Sequence[Cell]]

_WIDEST_PIXELS = 400


def write_workbook(sheets: Mapping[str, Rows]) -> bytes:
    """A workbook with a sheet for each title. The first row of a sheet is its heading."""
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        bold = workbook.add_format({"bold": True})
        for title, rows in sheets.items():
            sheet = workbook.add_worksheet(title)
            sheet.add_write_handler(str, _write_text)
            sheet.set_row(0, None, bold)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            sheet.freeze_panes(1, 0)
            sheet.autofit(_WIDEST_PIXELS)
    return file.getvalue()


def _write_text(sheet: Worksheet, row: int, column: int, text: str, *_: object) -> object:
    """Write a string as text, even if it looks like a formula, a link or markup."""
    if text.startswith("<r>"):
        # XlsxWriter would take "<r>…</r>" for its own XML. It escapes a string given in parts.
        return sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    return sheet.write_string(row, column, text)
