"""From an .xlsx file to the cells of its sheets, so that neither unpacking nor parsing runs away.

python-calamine will not do: it allocates every cell between a sheet's corners, up to 100 million,
and aborts the process if that fails. A file of 5 KB is enough.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from typing import NamedTuple

from sixgrid.words.packs import limits
from sixgrid.words.packs.decoding import wrong_kind
from sixgrid.words.packs.report import PackError, PackTooLarge
from sixgrid.words.packs.splitting import Row

# openpyxl fills in the gaps between cells, and cells can share one long string.
_MAX_CELLS = 2_000_000
_MAX_TEXT = 4 * limits.MAX_BYTES
_MAX_PARTS = 500
# Time goes by elements, not bytes. 10,000 rows of six columns take about half of these.
_MAX_ELEMENTS = 400_000
# openpyxl takes about ten times as long over an element that is not part of a cell.
_SLOW_ELEMENT = re.compile(rb"<(?!/|(?:\w{1,8}:)?(?:c|v|f|t|is|si|row)[ />])")
# Styles serve only to tell a date from a number, so a bloated set of them is left out.
_MAX_STYLE_ELEMENTS = 50_000
# The ranges of selections and formats, each of which openpyxl would parse.
_LONG_RANGE_LIST = re.compile(rb"""(?<=\s)sqref\s*=\s*(?:"[^"<]{30,}"|'[^'<]{30,}')""")

# openpyxl reads a formula that was never calculated as an empty cell, which nobody would notice.
_UNCALCULATED = re.compile(
    rb'<c (r="\w+")(?: s="\d+")?><f(?: [^<>]*)?(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_AS_AN_ERROR = rb'<c \1 t="e"><v>#N/A</v></c>'

_OTHER_KINDS = {
    "word/": "a Word document",
    "ppt/": "a PowerPoint presentation",
    "content.xml": "an OpenDocument file (.ods or .odt)",
    "Index/": "a Numbers or Pages document",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
}


class Sheet(NamedTuple):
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
    archive = _unpack(data)
    # Imported late, to keep it out of the server's start-up. It uses defusedxml by itself.
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    # Its warnings are about features that would be lost on saving.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    cells = characters = 0
    with closing(load_workbook(archive, read_only=True, data_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            # Some programs state a wrong size, and rows beyond it would be lost.
            sheet.reset_dimensions()
            rows = []
            for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                if values:
                    texts = ["" if value is None else _text(value) for value in values]
                    characters += sum(map(len, texts))
                if (cells := cells + (len(values) or 1)) > _MAX_CELLS or characters > _MAX_TEXT:
                    raise _too_much()
                if values and "".join(texts).strip():
                    # Excel writes a carriage return in a cell as _x000D_.
                    rows.append(Row(line, tuple(unescape(t) if "_x" in t else t for t in texts)))
                    limits.check_rows(len(rows), limits.MAX_ROWS + limits.MAX_PREAMBLE)
            yield Sheet(sheet.title, sheet.sheet_state != "visible", rows)


def _text(value: object) -> str:
    is_day = isinstance(value, datetime) and value.time() == time.min
    return f"{value:%Y-%m-%d}" if is_day else str(value)


def _too_much() -> PackTooLarge:
    return PackTooLarge(
        "The workbook is too large once it is unpacked (over "
        f"{limits.MAX_UNPACKED_BYTES // limits.MEGABYTE} MB, or too many cells). "
        "Copy the words and clues into a new workbook, or save the sheet as CSV."
    )


class _Metered(io.BytesIO):
    """Counts what is read, since a workbook can name one part any number of times."""

    bytes_read = 0
    elements_read = 0

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self.bytes_read += len(chunk)
        self.elements_read += _elements(chunk)
        # A sheet that does not state its size is read twice.
        if self.bytes_read > 2 * limits.MAX_UNPACKED_BYTES or self.elements_read > _MAX_ELEMENTS:
            raise _too_much()
        return chunk


def _unpack(data: bytes) -> io.BytesIO:
    """The workbook as an uncompressed zip that raises PackTooLarge when too much of it is read."""
    copy = _Metered()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        for prefix, kind in _OTHER_KINDS.items():
            if any(name.startswith(prefix) for name in parts):
                raise wrong_kind(kind)
        if "[Content_Types].xml" not in parts:
            raise wrong_kind("a zip archive, not a workbook")
        unpacked_size = sum(part.file_size for part in parts.values())
        if len(parts) > _MAX_PARTS or unpacked_size > limits.MAX_UNPACKED_BYTES:
            raise _too_much()
        for name, part in parts.items():
            content = _content(source, part)
            if name == "xl/styles.xml" and _elements(content) > _MAX_STYLE_ELEMENTS:
                continue
            content = _LONG_RANGE_LIST.sub(b'sqref="A1"', content)
            target.writestr(name, _UNCALCULATED.sub(_AS_AN_ERROR, content))
    return copy


def _content(source: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    # The stated size may be false. zipfile stops at it only for deflate, and only when asked to.
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("Workbooks use no other compression than deflate.")
    with source.open(part) as stream:
        return stream.read(part.file_size)


def _elements(xml: bytes) -> int:
    """The number of elements, with the slow ones counted ten times."""
    return xml.count(b"<") - xml.count(b"</") + 9 * len(_SLOW_ELEMENT.findall(xml))
