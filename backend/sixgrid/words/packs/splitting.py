"""The ways in which a line may be split into cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sixgrid.words.packs.cells import ENDING, LIST_MARKER, WORD_MARKER, Lengths, fits, tokens

Line = tuple[int, str]
"""A line that is not blank, after its number."""

_MAX_LINES_IN_A_ROW = 20
_UNCLOSED = 'A quotation mark (") is opened and not closed. Close it or remove it.'

# A hyphen needs a space on one side, or "mother-in-law" would give MOTHER. The last three
# are the gaps between lined-up columns, and before phonetics.
_SEPARATOR = re.compile(
    r"[-=]{1,2}>|→|(?<=\s)-+|-{1,3}(?=\s)|--+|[–—−‒―]+|[:：=]|\.{3,}|…+"
    r"|(?<=\w) {3,}+(?![-–—:=(])|(?<=\w) ?(?=\[)|(?<=\w) (?=/[^/ ]{1,40}/)"
)
_COMMA = re.compile(r"[,;\t]")
_CLUE_IN_BRACKETS = re.compile(r"([^(]+)\((.*)\)")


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


def delimited(lines: Sequence[Line], delimiter: str, lengths: Lengths | None) -> Iterator[Row]:
    """Rows of CSV. Given `lengths`, it forgives the quotes of someone who typed them."""
    opens_a_quote = re.compile(rf'(?:^|{re.escape(delimiter)}) *"')
    place = 0
    while place < len(lines):
        number, text = lines[place]
        cells, used, fault = text.split(delimiter), 1, ""
        if opens_a_quote.search(text):
            ahead = [line for _, line in lines[place : place + _MAX_LINES_IN_A_ROW]]
            if record := _record(ahead, delimiter, lengths):
                cells, used = record
            elif text.count('"') % 2:
                fault = _UNCLOSED
        place += used
        if any(map(str.strip, cells)):
            separator = delimiter if len(cells) > 1 else ""
            yield Row(number, tuple(cells), separator, bool(WORD_MARKER.match(text)), fault)


def _record(lines: list[str], sign: str, lengths: Lengths | None) -> tuple[list[str], int] | None:
    """The cells of the first record and its number of lines, if its quotes are those of CSV."""
    stray_spaces = re.compile(rf'(?<=") +(?={re.escape(sign)}|$)')
    spaced = lines[0].partition(sign)[2].startswith(" ")
    for source in (lines, (stray_spaces.sub("", line) for line in lines)):
        ended = (f"{line}\n" for line in source)
        reader = csv.reader(ended, delimiter=sign, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            continue
        # An unclosed quote that meets an inch mark further down would swallow the rows between.
        inside = (line.partition(sign) for line in lines[1 : reader.line_num])
        begun = (word for word, found, rest in inside if found and rest.startswith(" ") == spaced)
        if not (lengths and any(fits(word, lengths) for word in begun)):
            return cells, reader.line_num
    return None


def word_first(number: int, line: str) -> Row:
    """Split a typed line at its first separator, so that the clue may hold any other."""
    text, listed = _unlisted(line, WORD_MARKER)
    comma, separator = _COMMA.search(text), _SEPARATOR.search(text)
    if comma and tokens(text[: comma.start()]) and not _SEPARATOR.match(text[comma.end() :]):
        separator = min(separator or comma, comma, key=lambda match: match.start())
    brackets = None if ENDING.search(text[-8:]) else _CLUE_IN_BRACKETS.fullmatch(text)
    first = separator or comma
    if brackets and tokens(brackets[1]) and not (first and tokens(text[: first.start()])):
        return Row(number, brackets.groups(), "(", listed)
    return _split(number, text, first, listed)


def word_last(number: int, line: str) -> Row:
    text, listed = _unlisted(line, LIST_MARKER)
    separators = list(_SEPARATOR.finditer(text))
    return _split(number, text, separators[-1] if separators else None, listed)


def loosely(number: int, line: str, sign: str) -> Row:
    """Split at the first space or hyphen, which is safe only where most lines are like that."""
    row = word_first(number, line)
    if tokens(row.cells[0]) == 1 and sign not in row.cells[0].strip():
        return row
    text, listed = _unlisted(line, WORD_MARKER)
    return _split(number, text, re.search(rf"[{sign}\s]+", text), listed)


def _unlisted(line: str, marker: re.Pattern[str]) -> tuple[str, bool]:
    text = line.strip()
    found = marker.match(text)
    return (text[found.end() :], True) if found and found.end() < len(text) else (text, False)


def _split(number: int, text: str, separator: re.Match[str] | None, listed: bool) -> Row:
    if separator is None:
        return Row(number, (text,), listed=listed)
    cells = (text[: separator.start()], text[separator.end() :])
    # Word processors turn some hyphens into dashes, so all count as one separator.
    sign = separator[0][:1] or " "
    return Row(number, cells, "-" if sign in "–—−‒―" else sign, listed)
