"""The ways in which a line may be split into cells."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from sixgrid.words.packs.cells import ENDING, LIST_MARKER, WORD_MARKER, tokens
from sixgrid.words.packs.limits import REACH

Line = tuple[int, str]
"""A line that is not blank, after its number."""

DELIMITERS = ("\t", ";", ",", "|")
_UNCLOSED = 'A quotation mark (") is opened and not closed. Close it or remove it.'

# A hyphen needs a space on one side, or "mother-in-law" would give MOTHER. The last three
# are the gaps between lined-up columns, and before phonetics.
_SEPARATOR = re.compile(
    r"[-=]{1,2}>|→|(?<=\s)-+|-{1,3}(?=\s)|--+|[–—−‒―]+|::|[:：=]|(?<=\w) ?[/#@~]{2,}|\.{3,}|…+"
    r"|(?<=\w) {3,}+(?![-–—:=(])|(?<=\w) ?(?=\[)|(?<=\w) (?=/[^/ ]{1,40}/)"
)
_IN_BRACKETS = re.compile(rf"([^(]{{1,{REACH}}})\((.{{0,{REACH}}})\)")


class Row(NamedTuple):
    """A row that is not empty. Its cells keep their stray spaces."""

    line: int
    cells: tuple[str, ...]
    separator: str = ""
    """What stood between the cells in a text file."""
    listed: bool = False
    """Whether it begins with a number or a bullet."""
    fault: str = ""
    """Why the row cannot be used, whatever its cells hold."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]


def delimited(lines: list[Line], sign: str, *, exact: bool = False) -> Iterator[Row]:
    """Rows of CSV, of up to 20 lines. Unless `exact`, it forgives quotes that were typed."""
    opens_a_quote = re.compile(rf'(?:^|{re.escape(sign)}) *"')
    place = 0
    while place < len(lines):
        number, text = lines[place]
        cells, used, fault = text.split(sign), 1, ""
        if opens_a_quote.search(text):
            record = _record([line for _, line in lines[place : place + 20]], sign, exact)
            cells, used = record or (cells, used)
            fault = _UNCLOSED if not record and text.count('"') % 2 else ""
        place += used
        if any(map(str.strip, cells)):
            listed = bool(WORD_MARKER.match(text))
            yield Row(number, tuple(cells), sign if len(cells) > 1 else "", listed, fault)


def _record(lines: list[str], sign: str, exact: bool) -> tuple[list[str], int] | None:
    """The cells of the first record and its number of lines, if its quotes are those of CSV."""
    stray_spaces = re.compile(rf'(?<=") +(?={re.escape(sign)}|$)')
    # An unclosed quote that meets an inch mark further down would swallow the rows between.
    inch_mark = re.compile(rf'\w+{re.escape(sign)}[^"]*\d"')
    for source in (lines, (stray_spaces.sub("", line) for line in lines)):
        ended = (f"{line}\n" for line in source)
        reader = csv.reader(ended, delimiter=sign, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            cells, used = next(reader), reader.line_num
            if exact or used == 1 or not inch_mark.match(lines[used - 1]):
                return cells, used
    return None


def typed(number: int, line: str, way: str) -> Row:
    """Split a typed line at its "first" or "last" separator, or else at a bare hyphen or space."""
    text = line.strip()
    marker = (LIST_MARKER if way == "last" else WORD_MARKER).match(text)
    if listed := bool(marker and marker.end() < len(text)):
        text = text[marker.end() if marker else 0 :]
    signs = _SEPARATOR.finditer(text, max(0, len(text) - REACH))
    found = [None, *signs][-1] if way == "last" else _first_separator(text)
    word = text[: found.start() if found else None]
    brackets = None if way == "last" or ENDING.search(text[-8:]) else _IN_BRACKETS.fullmatch(text)
    if brackets and tokens(brackets[1]) and not (found and tokens(word)):
        return Row(number, brackets.groups(), "(", listed)
    if way in "- " and (tokens(word) != 1 or way in word.strip().partition(" (")[0]):
        found = re.search(rf"[{way}\s]+", text)
    if found is None:
        return Row(number, (text,), listed=listed)
    # Word processors turn some hyphens into dashes, so all count as one separator.
    sign = re.sub("[–—−‒―]", "-", found[0][:1]) or " "
    return Row(number, (text[: found.start()], text[found.end() :]), sign, listed)


def _first_separator(text: str) -> re.Match[str] | None:
    """The clue may hold any other. A comma counts straight after a word, or for want of better."""
    comma, other = re.search(r"[,;\t]", text[:REACH]), _SEPARATOR.search(text, 0, REACH)
    if comma and other and comma.start() < other.start() != comma.end():
        return comma if tokens(text[: comma.start()]) else other
    return other or comma
