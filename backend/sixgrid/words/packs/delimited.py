"""Split lines of CSV, forgiving the quotes of someone who typed them."""

import csv
import re
from collections.abc import Iterator, Sequence

from sixgrid.words.packs.cells import is_word
from sixgrid.words.packs.rows import Row

Line = tuple[int, str]
"""A line that is not blank, after its number."""

_MAX_LINES_IN_A_ROW = 20
_UNCLOSED = 'A quotation mark (") is opened and not closed. Close it or remove it.'


def split_delimited(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    opens_a_quote = re.compile(rf'(?:^|{re.escape(delimiter)}) *"')
    place = 0
    while place < len(lines):
        number, text = lines[place]
        cells, used, fault = text.split(delimiter), 1, ""
        if opens_a_quote.search(text):
            ahead = [line for _, line in lines[place : place + _MAX_LINES_IN_A_ROW]]
            if record := _record(ahead, delimiter):
                cells, used = record
            elif text.count('"') % 2:
                fault = _UNCLOSED
        place += used
        row = Row(number, tuple(cells), delimiter if len(cells) > 1 else "", fault=fault)
        if row.filled():
            yield row


def _record(lines: list[str], delimiter: str) -> tuple[list[str], int] | None:
    """The cells of the first record and its number of lines, if its quotes are those of CSV."""
    stray_spaces = re.compile(rf'(?<=") +(?={re.escape(delimiter)}|$)')
    for source in (lines, (stray_spaces.sub("", line) for line in lines)):
        ended = (f"{line}\n" for line in source)
        reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            continue
        # An unclosed quote that meets an inch mark further down would swallow the rows between.
        if not any(_is_a_row(line, lines[0], delimiter) for line in lines[1 : reader.line_num]):
            return cells, reader.line_num
    return None


def _is_a_row(line: str, first_line: str, delimiter: str) -> bool:
    """Whether a line inside quotes begins as the line that opened them does."""
    word, found, rest = line.partition(delimiter)
    spaced = first_line.partition(delimiter)[2].startswith(" ")
    return bool(found) and is_word(word) and rest.startswith(" ") == spaced
