"""The first stage: from bytes to a table."""

import html
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import starmap, takewhile
from typing import NamedTuple

from sixgrid.words.packs import limits, names, splitting
from sixgrid.words.packs.cells import Lengths, fits, most, tidy, tokens
from sixgrid.words.packs.decoding import decode, refuse_other_kinds
from sixgrid.words.packs.report import PackTooLarge
from sixgrid.words.packs.splitting import Line, Row, delimited, word_first
from sixgrid.words.packs.workbook import read_sheets

_DELIMITERS = "\t;,|"
_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_EXCEL_HINT = re.compile(r'"?sep=([^\w"])"?[,;\s]*', re.IGNORECASE)
_ANKI_HEADER = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)", re.I
)
_ANKI_SIGNS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_HTML = re.compile(r"<br ?/?>|</(?:div|span|b|i)>|&nbsp;")
_BREAK = re.compile(r"</?(?:br|div|p|li|hr|td)\b[^<>]*>", re.IGNORECASE)
# The colon stays with its label, which is how a title is known.
_BETWEEN_ITEMS = re.compile(r"[,;\t|•·、，]| / |(?<=:)| (?:and|or) | (?=\d{1,3}[.)])")
# Signs of two kinds, as in "big: large, huge", part a word from its clue.
_TWO_KINDS = re.compile(r'^\W*[^\W\d]+ ?:|[\t;|].*\w, ?\w|,.*[:;]|,\w.*, \w|,"[^"]*,| - ')
_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 1000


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
        raise PackTooLarge(
            f"The file is larger than {limits.MAX_BYTES // limits.MEGABYTE} MB. "
            "Keep only the words and clues, or split the list into several."
        )
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return [
            _from_cells(rows, lengths)._replace(sheet=name, hidden=hidden)
            for name, hidden, rows in read_sheets(data)
        ] or [Table([])]
    numbered = enumerate(_LINE_END.split(decode(data)), 1)
    lines = [(number, line) for number, line in numbered if line.strip(" \t,;") and tidy(line)]
    # More than MAX_ROWS, since a quoted cell may run over several lines.
    limits.check_rows(len(lines), 4 * limits.MAX_ROWS)
    return [_from_text(lines, lengths, columns_named) if lines else Table([])]


def _from_text(lines: list[Line], lengths: Lengths, columns_named: bool) -> Table:
    if columns_named and lines[0][1].replace('"', "").strip().lower() == "word,clue":
        return Table(list(delimited(lines, ",", None)), literal=True)
    if hint := _EXCEL_HINT.fullmatch(lines[0][1]):
        return _from_cells(list(delimited(lines[1:], hint[1], lengths)), lengths)
    top = [_ANKI_HEADER.match(line) for _, line in takewhile(lambda x: x[1][0] == "#", lines)]
    if headers := {found[1].lower(): found[2] for found in top if found}:
        return _from_anki(headers, [line for line in lines if line[1][0] != "#"])
    # Anki's older exports have no headers.
    if most("\t" in line for _, line in lines) and any(_HTML.search(line) for _, line in lines):
        return _from_anki({"html": "true"}, lines)._replace(reserved=None)
    # A spreadsheet that saves one column puts quotes around each line that holds a comma.
    if any(line.startswith('"') and line.rstrip(",").endswith('"') for _, line in lines):
        rows = list(delimited(lines, ",", lengths))
        if all(len(row.filled()) == 1 and not row.fault for row in rows):
            return _from_cells(rows, lengths)
    return _from_lines(_cards(lines), lengths)


def _from_anki(headers: dict[str, str], lines: list[Line]) -> Table:
    named = headers.get("separator", "")
    sign = _ANKI_SIGNS.get(named.strip().lower(), named.strip()[:1] or named[:1])
    if sign in ("", '"'):
        sign = next((each for each in "\t|;,:" if most(each in line for _, line in lines)), "\t")
    rows = list(delimited(lines, sign, None))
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
        return _from_lines(lines, lengths)
    return Table(rows, grid=_is_grid([row.filled() for row in rows[:_SAMPLE_LINES]], lengths, []))


def _cards(lines: list[Line]) -> list[Line]:
    """Quizlet can put all its cards on one line, with semicolons between them."""
    for inner in ("\t", " - ", ",", ":") if len(lines) < 3 else ():
        between = re.compile(rf";(?:\s*$|(?=[^;,\t]{{1,40}}{inner}))")
        cards = [(number, card) for number, line in lines for card in between.split(line) if card]
        if len(cards) >= len(lines) + 2 and most((inner in card for _, card in cards), 0.7):
            return cards
    return lines


def _from_lines(lines: list[Line], lengths: Lengths) -> Table:
    """Split in the way that lines up the most words."""
    limits.check_rows(len(lines), 4 * limits.MAX_ROWS)
    sample = [(number, line[:_SAMPLE_WIDTH]) for number, line in lines[:_SAMPLE_LINES]]
    for way in (_BETWEEN_ITEMS.split, _spaced):
        if _is_grid([list(filter(str.strip, way(line))) for _, line in sample], lengths, sample):
            split = (Row(number, tuple(filter(str.strip, way(line)))) for number, line in lines)
            return Table([row for row in split if row.cells], grid=True)
    ways: list[Callable[[list[Line]], Iterable[Row]]] = [
        *(partial(delimited, delimiter=sign, lengths=lengths) for sign in _DELIMITERS),
        *(partial(starmap, way) for way in (word_first, splitting.word_last)),
    ]
    # A typed line may be split at a comma too, but that is no sign against a table.
    scores = [_score(way(sample), "", lengths) for way in ways[:-2]]
    scores += [_score(way(sample), _DELIMITERS, lengths) for way in ways[-2:]]
    words, _, leads, column = best = max(scores)
    if words * 2 < len(sample) and (loose := _loose_sign(sample, lengths)):
        return Table([splitting.loosely(number, line, loose) for number, line in lines])
    rows = list(ways[scores.index(best)](lines) if words else starmap(word_first, lines))
    if not words or scores.index(best) >= len(_DELIMITERS):
        return Table(rows)
    texts = dict(lines)
    rows = [_retyped(row, texts[row.line]) if leads else row for row in rows]
    return Table(_rejoined(rows, -column))


def _score(rows: Iterable[Row], ignored: str, lengths: Lengths) -> tuple[int, bool, bool, int]:
    """Of the best column: its words, whether they fit, whether it is first, and minus its place."""
    columns: dict[int, list[str]] = {0: []}
    for row in rows:
        for column, cell in enumerate(row.cells[:20] if row.separator not in ignored else ()):
            if tokens(cell):
                columns.setdefault(column, []).append(cell)
    return max(
        (len(cells), most((fits(cell, lengths) for cell in cells), 0.75), not column, -column)
        for column, cells in columns.items()
    )


def _loose_sign(sample: list[Line], lengths: Lengths) -> str | None:
    """The space or hyphen between word and clue, unless the lines are phrases such as "le lit"."""
    for sign in "- ":
        split = [(splitting.loosely(*line, sign), line[1]) for line in sample]
        split = [(row, line) for row, line in split if row.separator == sign]
        words = {row.cells[0] for row, _ in split if tokens(row.cells[0])}
        clued = (
            not tokens(line) or (fits(row.cells[0], lengths) and not fits(line, lengths))
            for row, line in split
        )
        if len(words) * 2 > len(sample) and most(clued, 0.3):
            return sign
    return None


def _retyped(row: Row, line: str) -> Row:
    """Take in the odd "word - clue" line among rows of CSV."""
    if row.fault or line.startswith('"') or (row.separator and tokens(row.cells[0])):
        return row
    typed = word_first(row.line, line.rstrip(_DELIMITERS))
    return typed if tokens(typed.cells[0]) and typed.separator not in _DELIMITERS else row


def _rejoined(rows: list[Row], word: int) -> list[Row]:
    """Put together again the clues that their own commas have split."""
    split = [
        row for row in rows if row.separator in (",", ";") and any(map(tokens, row.cells[:20]))
    ]
    if not split:
        return rows
    header = next((row for row in split[:3] if names.is_header(row.cells)), None)
    widths = Counter(len(row.cells) for row in split)
    width = len(header.cells) if header else min(widths)
    # In "planet,Mars, for one", the space shows the second comma to be of another kind.
    if width > 2 and all(row.cell(1)[:1] != " " and row.cell(2)[:1] == " " for row in split):
        width = 2
    usual = max(width, max(widths, key=lambda each: (widths[each], -each)))
    others = set(range(min(width, limits.MAX_COLUMNS))) - {word}
    clue = max(others, key=lambda each: sum(len(row.cell(each)) for row in split[:_SAMPLE_LINES]))

    def rejoin(row: Row) -> Row:
        end = clue + 1
        while end - clue <= len(row.cells) - width and _runs_on(*row.cells[end - 1 : end + 1]):
            end += 1
        cells = (*row.cells[:clue], row.separator.join(row.cells[clue:end]), *row.cells[end:])
        fault = (
            "The row has more cells than the others. "
            f"If its clue holds “{row.separator}”, put the clue in quotation marks."
        )
        is_cut = "".join(cells[usual:]).strip()
        return row._replace(cells=cells, fault=row.fault or (fault if is_cut else ""))

    return [rejoin(row) if row.separator in (",", ";") else row for row in rows]


def _runs_on(before: str, cell: str) -> bool:
    """A comma in a sentence has a space after it, and one in a number has digits around it."""
    return bool(re.match(r" +\S", cell) or (before[-1:].isdigit() and re.match(r"\d{3}", cell)))


def _spaced(line: str) -> list[str]:
    """A line's words, unless it reads as a title, or as a word and its clue."""
    words = line.split()
    is_alike = len(words) >= 8 or len({word[0].isupper() for word in words}) == 1
    return words if is_alike and all(re.fullmatch(r"[^\d,;:]*\w\.?", x) for x in words) else [line]


def _is_grid(rows: list[list[str]], lengths: Lengths, lines: list[Line]) -> bool:
    """Whether these are the items of a bare list that has many words to a line."""
    if most(len(row) > 1 and all(re.match(r"\s*\d+[.)]\s*\w", x) for x in row) for row in rows):
        return True  # As on a worksheet: "1. planet   7. rabbit".
    worded = [row[:20] for row in rows if sum(tokens(item) == 1 for item in row[:20]) >= 3]
    items = [item.strip().lower() for row in worded for item in row]
    titles = min(sum(len(row) == 1 and tokens(row[0]) != 1 for row in rows), len(worded) + 1)
    if len(worded) * 2 < len(rows) - titles or not most((tokens(x) == 1 for x in items), 0.7):
        return False
    if any(names.is_header(row) for row in rows[:3]) or len(set(items)) < 0.75 * len(items):
        return False
    if len(worded) < 3:
        return len(rows) - titles <= 2 * len(worded)
    # Sentences are of uneven lengths, and the clues of a table are rarely single words.
    widths = Counter(map(len, worded))
    is_even = widths.most_common(1)[0][1] >= len(worded) - 1 or min(widths) >= 8
    is_prose = not is_even and most(not _BETWEEN_ITEMS.search(line) for _, line in lines)
    # A column of labels makes a table, and so does one of six-letter words beside others.
    columns = list(zip(*worded, strict=False))
    fitting = [most((fits(cell, lengths) for cell in cells), 0.75) for cells in columns]
    is_table = any(len({*cells}) * 2 <= len(cells) for cells in columns) or (
        sum(fitting) == 1 and len(worded) >= 6
    )
    return not (is_prose or is_table or most((_TWO_KINDS.search(line) for _, line in lines), 0.3))
