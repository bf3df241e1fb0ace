"""From a file of any kind to its report."""

from sixgrid.words.packs.cells import quoted
from sixgrid.words.packs.decoding import decode
from sixgrid.words.packs.layout import rows_of_text, split_lone_column
from sixgrid.words.packs.limits import MAX_BYTES, MEGABYTE
from sixgrid.words.packs.report import PackError, PackTooLarge, Report, Skipped
from sixgrid.words.packs.signatures import is_zip, refuse_other_kinds
from sixgrid.words.packs.table import read_table
from sixgrid.words.packs.workbook import Sheet, read_sheets


def read_pack(data: bytes) -> Report:
    """Read CSV, typed lines or a workbook. Whatever the bytes, the only error is PackError."""
    refuse_other_kinds(data)
    if len(data) > MAX_BYTES:
        raise PackTooLarge(
            f"The file is larger than {MAX_BYTES // MEGABYTE} MB. "
            "Keep only the words and clues, or split the list into several."
        )
    if is_zip(data):
        return _read_workbook(read_sheets(data))
    return read_table(rows_of_text(decode(data)))


def _read_workbook(sheets: list[Sheet]) -> Report:
    """Read the one visible sheet that gives a pack, and report the others."""
    reports: list[tuple[Sheet, Report]] = []
    errors: list[tuple[Sheet, PackError]] = []
    for sheet in sheets:
        if sheet.hidden:
            errors.append((sheet, PackError("It is hidden. Unhide it to use its words.")))
            continue
        try:
            reports.append((sheet, read_table(split_lone_column(sheet.rows))))
        except PackTooLarge:
            raise
        except PackError as error:
            errors.append((sheet, error))

    if len(reports) > 1:
        raise PackError(
            f"It is ambiguous which sheet to read: {quoted(reports[0][0].name)} and "
            f"{quoted(reports[1][0].name)} both hold a list. Save the one you want as CSV, "
            "or hide or delete the others."
        )
    if reports:
        report = reports[0][1]
        unread = (Skipped(sheet.rows[0].line, _unread(sheet, error)) for sheet, error in errors)
        return Report(report.entries, (*report.skipped, *unread))
    if not errors:
        return read_table([])
    sheet, likeliest = max(errors, key=lambda each: (not each[0].hidden, len(each[0].rows)))
    if len(sheets) == 1 and not sheet.hidden:
        raise likeliest
    raise PackError(_unread(sheet, likeliest), likeliest.skipped)


def _unread(sheet: Sheet, error: PackError) -> str:
    return f"The sheet {quoted(sheet.name)} was not used. {error}"
