"""From the bytes of a register to rows of tidy cells."""

import re
import unicodedata

from sixgrid.words.packs import limits
from sixgrid.words.packs.delimited import read_csv
from sixgrid.words.packs.files import decode_lines
from sixgrid.words.packs.report import PackTooLarge, Values
from sixgrid.words.packs.table import Row, most
from sixgrid.words.packs.workbook import read_sheets
from sixgrid.words.register.headers import roles_in

Warnings = list[tuple[str, Values]]

_MAX_ROWS = 2_000
_MAX_CELLS = 50_000
_EXCEL_SEPARATOR = re.compile(r'"?sep=\W"?[,;\s]*', re.IGNORECASE)
# A name never has control characters, or marks that reverse the direction of the text.
_INVISIBLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
# Columns that were typed or copied from a PDF have a gap or a new number between them.
_GAP = re.compile(r"(?<=[^\s,])\s{2,}(?=\S)|(?<=\S)\s(?=\d{1,3}[.)]?\s+[^\W\d_])")
_WIDE_GAP = re.compile(r"(?<=[^\s,])\s{3,}(?=\S)|(?<=\S)\s+(?=\d{1,3}[.)]\s*[^\W\d_])")


def read_rows(data: bytes) -> tuple[list[Row], Warnings]:
    lines, doubts = decode_lines(data)
    warnings: Warnings = [(each.code, each.values) for each in doubts]
    if lines is None:
        sheets = sorted(read_sheets(data), key=lambda each: each.hidden)
        if len(sheets) > 1:
            warnings.append(("sheet", {"sheet": sheets[0].sheet}))
        rows = sheets[0].rows if sheets else []
    else:
        rows = [
            Row(number, (line,), line)
            for number, line in enumerate(lines, 1)
            if line.strip() and not _EXCEL_SEPARATOR.fullmatch(line)
        ]
    limits.check_rows(len(rows), _MAX_ROWS)
    rows = rows if lines is None else _split(rows)
    if len(rows) * max((len(row.cells) for row in rows), default=0) > _MAX_CELLS:
        raise PackTooLarge.of("too_many_cells")
    tidied = [row._replace(cells=tuple(map(_tidy, row.cells))) for row in rows]
    return [row for row in tidied if any(row.cells)], warnings


def _tidy(text: str) -> str:
    text = _INVISIBLE.sub(lambda found: " " if found[0].isspace() else "", text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def _split(lines: list[Row]) -> list[Row]:
    """Split lines at the delimiter that most of them have. Tabs count even in a few lines."""

    def share(sign: str) -> float:
        return sum(sign in line.text.strip(" ") for line in lines) / (len(lines) or 1)

    is_csv = _is_csv([line.text for line in lines])
    for sign, least in (("\t", 0.3 if is_csv else 0), (";", 0.3), ("|", 0.3)):
        if share(sign) > least:
            return read_csv(lines, sign)
    if is_csv:
        return read_csv(lines, ",")
    gap = _GAP if most(_GAP.search(line.text.strip()) for line in lines) else _WIDE_GAP
    return [line._replace(cells=tuple(gap.split(line.text.strip()))) for line in lines]


def _is_csv(lines: list[str]) -> bool:
    """Whether commas separate cells. A line such as "Lee, Ann" is otherwise one name."""
    is_headed = any(roles_in(line.split(",")) == ["given", "family"] for line in lines[:1])
    return is_headed or most(map(_is_csv_line, lines))


def _is_csv_line(line: str) -> bool:
    has_columns = "\t" in line or _WIDE_GAP.search(line.strip())
    return bool(re.search(r',(?! )|"', line)) or (line.count(",") > 1 and not has_columns)
