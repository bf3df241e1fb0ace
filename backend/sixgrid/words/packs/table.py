"""The first stage: from bytes to a table."""

import html
import re
from itertools import pairwise
from typing import NamedTuple

from sixgrid.words.packs import limits
from sixgrid.words.packs.cells import Lengths, most, tidy, tokens
from sixgrid.words.packs.decoding import decode, refuse_other_kinds
from sixgrid.words.packs.layout import SAMPLE_LINES, is_grid, split_lines
from sixgrid.words.packs.report import PackError, PackTooLarge
from sixgrid.words.packs.splitting import Line, Row, delimited

_LINE_END = re.compile("[\n\r\v\f\x85\u2028\u2029](?:(?<=\r)\n)?")
_EXCEL_HINT = re.compile(r'"?sep=([^\w"])"?[,;\s]*', re.IGNORECASE)
_ANKI_HEADER = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)", re.I
)
_ANKI_SIGNS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_HTML = re.compile(r"<br ?/?>|</(?:div|span|b|i)>|&nbsp;")
_BREAK = re.compile(r"</?(?:br|div|p|li|hr|td)\b[^<>]*>", re.IGNORECASE)
# Markdown's "**word:** clue" and "`word` - clue", which are read as "**word**: clue" is.
_MARKED_WORD = re.compile(r"^([\s\d.)|*+•-]{0,12}?)(\*\*|`)(\w[^*`]{0,99}?)(:?)\2")
_TICK_BOX = re.compile(r"^(\s{0,12}[-*+] )\[[ xX]\] ")


class Table(NamedTuple):
    rows: list[Row]
    grid: bool = False
    """Whether nearly every cell holds a word, as in a list that is printed in columns."""
    literal: bool = False
    """Whether it is an edited table, about which nothing is to be guessed."""
    names: tuple[str, ...] = ()
    reserved: frozenset[int] | None = None
    """In an export from Anki, the columns that hold no field of a note."""
    sheet: str = ""
    hidden: bool = False


def read_tables(data: bytes, lengths: Lengths, *, columns_named: bool) -> list[Table]:
    """The table of a text, or one for each sheet of a workbook."""
    refuse_other_kinds(data)
    if len(data) > limits.MAX_BYTES:
        fix = "Keep only the words and clues, or split the list into several."
        raise PackTooLarge(f"The file is larger than 1 MB. {fix}")
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(data, lengths) or [Table([])]
    numbered = enumerate(iter(_LINE_END.split(decode(data))), 1)
    lines = [(n, x) for n, x in numbered if x.strip(" \t,;") and tidy(x.strip()[: limits.REACH])]
    # More than MAX_ROWS, since a quoted cell may run over several lines.
    limits.check_rows(len(lines), 4 * limits.MAX_ROWS)
    return [_from_text(lines, lengths, columns_named) if lines else Table([])]


def _from_workbook(data: bytes, lengths: Lengths) -> list[Table]:
    from sixgrid.words.packs.workbook import Workbook  # late, to keep start-up quick

    try:
        sheets = [sheet for sheet in Workbook(data).sheets() if sheet[2]]
    except PackError:
        raise
    except Exception as error:  # A damaged file raises errors of a dozen unrelated types.
        fix = "Open it and save it again, as .xlsx or CSV."
        raise PackError(f"The workbook is damaged or cut short. {fix}") from error
    return [_from_cells(rows, lengths)._replace(sheet=x, hidden=hid) for x, hid, rows in sheets]


def _from_text(lines: list[Line], lengths: Lengths, columns_named: bool) -> Table:
    if columns_named and lines[0][1].replace('"', "").strip().lower() == "word,clue":
        return Table(list(delimited(lines, ",", exact=True)), literal=True)
    if hint := _EXCEL_HINT.fullmatch(lines[0][1]):
        return _from_cells(list(delimited(lines[1:], hint[1])), lengths)
    top = [_ANKI_HEADER.match(line) for _, line in lines[: limits.MAX_PREAMBLE]]
    if headers := {found[1].lower(): found[2] for found in top if found}:
        return _from_anki(headers, [line for line in lines if line[1][0] != "#"])
    # Anki's older exports have no headers.
    if most("\t" in line for _, line in lines) and any(_HTML.search(line) for _, line in lines):
        return _from_anki({"html": "true"}, lines)._replace(reserved=None)
    # A spreadsheet that saves one column puts quotes around each line that holds a comma.
    rows = list(delimited(lines, ",")) if any(line[0] == '"' for _, line in lines) else []
    if rows and all(len(row.filled()) == 1 and not row.fault for row in rows):
        return _from_cells(rows, lengths)
    return Table(*split_lines(_cards(lines), lengths))


def _from_anki(headers: dict[str, str], lines: list[Line]) -> Table:
    named = headers.get("separator", "")
    sign = _ANKI_SIGNS.get(named.strip().lower(), named.strip()[:1] or named[:1])
    if sign in ("", '"'):
        sign = next((each for each in "\t|;,:" if most(each in line for _, line in lines)), "\t")
    rows = list(delimited(lines, sign, exact=True))
    if headers.get("html", "").strip().lower() == "true":
        rows = [row._replace(cells=tuple(map(_without_html, row.cells))) for row in rows]
    numbers = (value.strip()[:3] for name, value in headers.items() if name.endswith(" column"))
    reserved = frozenset(int(number) - 1 for number in numbers if number.isdecimal())
    return Table(rows, names=tuple(headers.get("columns", "").split(sign)), reserved=reserved)


def _without_html(cell: str) -> str:
    text = re.sub(r"</?[A-Za-z][^<>]*>", "", _BREAK.sub(" ", cell))
    return re.sub(r"&#?\w{1,30};", lambda entity: html.unescape(entity[0]), text)


def _from_cells(rows: list[Row], lengths: Lengths) -> Table:
    if all(len(row.filled()) == 1 for row in rows):
        # Whole lines were pasted into one column of a spreadsheet.
        lines = [(row.line, row.filled()[0].replace("\n", " ")) for row in rows]
        return Table(*split_lines(lines, lengths))
    return Table(rows, is_grid([row.filled() for row in rows[:SAMPLE_LINES]], lengths))


def _cards(lines: list[Line]) -> list[Line]:
    """Quizlet can put all its cards on one line, with semicolons between them."""
    for inner in ("\t", " - ", ",", ":") if len(lines) < 3 else ():
        between = re.compile(rf";(?:\s*$|(?=[^;,\t]{{1,40}}{inner}))")
        cards = [(number, card) for number, line in lines for card in between.split(line) if card]
        if len(cards) >= len(lines) + 2 and most((inner in card for _, card in cards), 0.7):
            limits.check_rows(len(cards))
            return cards
    return _with_definitions([(number, _plain_start(line)) for number, line in lines])


def _plain_start(line: str) -> str:
    return _MARKED_WORD.sub(r"\1**\3**\4", _TICK_BOX.sub(r"\1", line))


def _with_definitions(lines: list[Line]) -> list[Line]:
    """Markdown's definition lists have ": clue" under each word. It joins the word's line."""
    texts = dict(lines)
    for (number, word), (below, clue) in pairwise(lines):
        if clue.startswith(": ") and not word.startswith(": ") and tokens(word):
            texts[number] += texts.pop(below)
    return list(texts.items())
