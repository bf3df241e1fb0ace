"""From the bytes of a file to tables: one for a text, or one for each sheet of a workbook."""

import re

from sixgrid.words.packs import anki, limits, markdown
from sixgrid.words.packs.cells import tidy
from sixgrid.words.packs.delimited import read_csv
from sixgrid.words.packs.lines import split_lines
from sixgrid.words.packs.report import Doubt, PackError, PackTooLarge
from sixgrid.words.packs.table import Row, Table
from sixgrid.words.packs.workbook import read_sheets

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_EXCEL_SEPARATOR = re.compile(r'"?sep=([^\w"])"?[,;\s]*', re.IGNORECASE)
# No spreadsheet or editor saves a list in these, but a short list may fit one by chance.
_UNLIKELY = ("utf-7", "hz", "iso8859-3", "iso8859-4", "iso8859-10", "iso8859-14", "iso8859-16")
# These are text too, but their markup would be read as words.
_OTHER_TEXTS = {
    "RTF": re.compile(r"\{\\rtf"),
    "HTML/XML": re.compile(r"\s*<(?:!doctype|html|\?xml|table)", re.IGNORECASE),
    "JSON": re.compile(r'\s*[\[{][\s\[{]*+"[^"\n]*"\s*[:,\]]'),
}


def read_tables(data: bytes, *, columns_named: bool) -> tuple[list[Table], list[Doubt]]:
    lines, doubts = decode_lines(data)
    if lines is None:
        sheets = read_sheets(data)
        return [split_lines(x.rows)._replace(sheet=x.sheet, hidden=x.hidden) for x in sheets], []
    return [_read_text(lines, columns_named)], doubts


def decode_lines(data: bytes) -> tuple[list[str] | None, list[Doubt]]:
    """The lines of a text, with any doubt about its encoding. None if it may be a workbook."""
    import chardet

    if len(data) > limits.MAX_BYTES:
        raise PackTooLarge.of("too_many_bytes", megabytes=limits.MAX_BYTES // limits.MEGABYTE)
    candidates = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=limits.MAX_BYTES,
        prefer_superset=True,
        exclude_encodings=_UNLIKELY,
    )
    # A list with few accents fits several code pages. A near tie goes to the commonest.
    found = max(
        candidates, key=lambda x: x["confidence"] * (1.1 if x["encoding"] == "Windows-1252" else 1)
    )
    encoding, kind = found["encoding"], found["mime_type"] or ""
    if kind == "application/pdf" or kind.startswith("image/"):
        raise PackError.of("not_a_list", kind=kind.partition("/")[2].upper())
    if encoding is None:
        return None, []
    is_guess = not data.isascii() and not encoding.lower().startswith("utf")
    text = data.decode(encoding, errors="replace").lstrip("\ufeff")
    for kind, start in _OTHER_TEXTS.items():
        if start.match(text):
            raise PackError.of("not_a_list", kind=kind)
    return _LINE_END.split(text), [Doubt.of("encoding", encoding=encoding)] if is_guess else []


def _read_text(source: list[str], columns_named: bool) -> Table:
    lines = [Row(n, (line,), line) for n, line in enumerate(source, 1) if tidy(line).strip(" ,;")]
    # There may be more lines than rows, since a quoted cell can run over several.
    limits.check_rows(len(lines), 4 * limits.MAX_ROWS)
    if not lines:
        return Table([])
    if columns_named and lines[0].text.replace('"', "").strip().lower() == "word,clue":
        return Table(read_csv(lines, ","), literal=True)
    if named := _EXCEL_SEPARATOR.fullmatch(lines[0].text):
        return split_lines(read_csv(lines[1:], named[1]))
    if anki.is_export(lines):
        return anki.read_export(lines)
    return split_lines(markdown.read_page(source, lines) if markdown.is_page(lines) else lines)
