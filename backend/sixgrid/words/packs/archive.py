"""Open a workbook's zip so that neither unpacking nor parsing it can run away."""

import io
import re
import zipfile

from sixgrid.words.packs.limits import MAX_UNPACKED_BYTES, MEGABYTE
from sixgrid.words.packs.report import PackTooLarge
from sixgrid.words.packs.signatures import wrong_kind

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


def too_much() -> PackTooLarge:
    return PackTooLarge(
        "The workbook is too large once it is unpacked (over "
        f"{MAX_UNPACKED_BYTES // MEGABYTE} MB, or too many cells). "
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
        if self.bytes_read > 2 * MAX_UNPACKED_BYTES or self.elements_read > _MAX_ELEMENTS:
            raise too_much()
        return chunk


def unpack(data: bytes) -> io.BytesIO:
    """The workbook as an uncompressed zip that raises PackTooLarge when too much of it is read."""
    copy = _Metered()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        _refuse_other_kinds(list(parts))
        unpacked_size = sum(part.file_size for part in parts.values())
        if len(parts) > _MAX_PARTS or unpacked_size > MAX_UNPACKED_BYTES:
            raise too_much()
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


def _refuse_other_kinds(names: list[str]) -> None:
    for prefix, kind in _OTHER_KINDS.items():
        if any(name.startswith(prefix) for name in names):
            raise wrong_kind(kind)
    if "[Content_Types].xml" not in names:
        raise wrong_kind("a zip archive, not a workbook")
