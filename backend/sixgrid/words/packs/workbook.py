"""From an .xlsx file to the cells of its sheets, within a budget.

A library's loader keeps to none: openpyxl's also parses every style and range, and
python-calamine's allocates every cell between a sheet's corners, which can abort the process.
"""

import io
import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml.ElementTree import iterparse  # type: ignore[import-untyped]
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import coordinate_to_tuple, datetime, escape

from sixgrid.words.packs import limits
from sixgrid.words.packs.report import PackTooLarge
from sixgrid.words.packs.splitting import Row


class Workbook:
    def __init__(self, data: bytes) -> None:
        self._archive, self._left = ZipFile(io.BytesIO(data)), dict(limits.WORKBOOK_BUDGET)
        self._paths = {"links": "xl/_rels/workbook.xml.rels", "book": "xl/workbook.xml"}
        for link in (each.attrib for each in self._find("links", "Relationship")):
            path = posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:]
            self._paths[link["Id"]] = self._paths[posixpath.basename(link["Type"])] = path
        self._strings = list(map(_text, self._find("sharedStrings", "si")))
        is_1904 = any(x.get("date1904") in ("1", "true") for x in self._find("book", "workbookPr"))
        self._epoch = datetime.MAC_EPOCH if is_1904 else datetime.WINDOWS_EPOCH
        self._dates = self._date_styles()

    def sheets(self) -> Iterator[tuple[str, bool, list[Row]]]:
        """Each sheet's name, whether it is hidden, and its rows."""
        for sheet in self._find("book", "sheet"):
            link = next(value for name, value in sheet.items() if name.endswith("}id"))
            rows, line = [], 0
            for row in self._find(link, "row"):
                line, cells = int(float(row.get("r", line + 1))), list[str]()
                for cell in row.iterfind("{*}c"):
                    column = coordinate_to_tuple(cell.attrib["r"])[1] if cell.get("r") else 0
                    text = self._value(cell) if len(cell) else ""
                    cells += [""] * (column - 1 - len(cells)) + [text]
                    self._spend("text", len(text))
                self._spend("cells", len(cells))
                if "".join(cells).strip():
                    rows.append(Row(line, tuple(cells)))
                    limits.check_rows(len(rows), limits.MAX_ROWS + limits.MAX_PREAMBLE)
            self._spend("cells", max(line, 0))
            yield sheet.attrib["name"], sheet.get("state", "visible") != "visible", rows

    def _value(self, cell: Element) -> str:
        """A formula gives the value that was saved with it, or else an error."""
        kind, value = cell.get("t", "n"), cell.findtext("{*}v")
        if not value:
            is_formula = kind == "n" and cell.find("{*}f") is not None
            return "#N/A" if is_formula else "".join(map(_text, cell.iterfind("{*}is")))
        if kind == "n" and cell.get("s") in self._dates and 0 <= float(value) < 2_000_000:
            return str(datetime.from_excel(float(value), self._epoch)).removesuffix(" 00:00:00")
        if kind == "n":
            return f"{float(value):.15g}"
        if kind == "s":
            return self._strings[int(value)]
        return str(value == "1") if kind == "b" else value

    def _date_styles(self) -> set[str]:
        codes = {str(number): code for number, code in BUILTIN_FORMATS.items()}
        used: list[str | None] = []
        for each in self._find("styles", "numFmts", "cellXfs"):
            used = [x.get("numFmtId") for x in each]
            codes |= {x.attrib["numFmtId"]: code for x in each if (code := x.get("formatCode"))}
        dates = {number for number, code in codes.items() if is_date_format(code[:100])}
        return {str(style) for style, number in enumerate(used) if number in dates}

    def _find(self, part: str, *tags: str) -> Iterator[Element]:
        """A part is paid for each time, since a workbook can name it any number of times."""
        if part not in self._paths:
            return
        info = self._archive.getinfo(self._paths[part])
        self._spend("bytes", info.file_size)
        # The stated size may be false. zipfile stops at it only for deflate, and when asked to.
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("Workbooks use no other compression than deflate.")
        xml = self._archive.open(info).read(info.file_size)
        self._spend("elements", xml.count(b"<") - xml.count(b"</") + 500)  # and 500 to open it
        for _, element in iter(iterparse(io.BytesIO(xml))):
            if element.tag.rpartition("}")[2] in tags:
                yield element
                element.clear()

    def _spend(self, kind: str, amount: int) -> None:
        self._left[kind] -= amount
        if self._left[kind] < 0:
            fault = "The workbook is too large once it is unpacked (over 8 MB, or too many cells)."
            raise PackTooLarge(f"{fault} Copy the list into a new workbook, or save it as CSV.")


def _text(string: Element) -> str:
    """Without its phonetic guide. Excel writes a carriage return as _x000D_."""
    runs = (*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t"))
    return escape.unescape("".join(run.text or "" for run in runs))
