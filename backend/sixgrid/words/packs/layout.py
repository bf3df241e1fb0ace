"""Find how the lines of a text are split into cells: the way that lines up the most words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from sixgrid.words.packs import typed
from sixgrid.words.packs.cells import is_word, tidy
from sixgrid.words.packs.delimited import Line, split_delimited
from sixgrid.words.packs.limits import MAX_ROWS, check_rows
from sixgrid.words.packs.rows import Row

_Splitter = Callable[[Sequence[Line]], Iterable[Row]]

_DELIMITERS = "\t;,|"
_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_EXCEL_HINT = re.compile(r'"?sep=([^\w"])"?[,;\s]*', re.IGNORECASE)
_SAMPLE_LINES = 500
_SAMPLE_WIDTH = 1000
_SAMPLE_COLUMNS = 50
# More than MAX_ROWS, since a quoted cell may run over several lines.
_MAX_LINES = 4 * MAX_ROWS


def rows_of_text(text: str) -> list[Row]:
    numbered = enumerate(_LINE_END.split(text), 1)
    lines = [(number, line) for number, line in numbered if line.strip(" \t,;") and tidy(line)]
    check_rows(len(lines), _MAX_LINES)
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0][1])):
        return split_lone_column(list(split_delimited(lines[1:], hint[1])))
    # A spreadsheet that saves one column puts quotes around each line that holds a comma.
    if any(line.startswith('"') and line.rstrip(",").endswith('"') for _, line in lines):
        rows = list(split_delimited(lines, ","))
        if _is_lone_column(rows):
            return split_lone_column(rows)
    return split_lone_column(_split(lines))


def split_lone_column(rows: list[Row]) -> list[Row]:
    """Split whole lines that were pasted into one column of a spreadsheet."""
    if not _is_lone_column(rows):
        return rows
    return _split([(row.line, row.filled()[0].replace("\n", " ")) for row in rows])


def _is_lone_column(rows: Sequence[Row]) -> bool:
    return all(
        len(row.filled()) == 1 and row.separator in _DELIMITERS and not (row.fault or row.listed)
        for row in rows
    )


def _split(lines: Sequence[Line]) -> list[Row]:
    sample = [(number, line[:_SAMPLE_WIDTH]) for number, line in lines[:_SAMPLE_LINES]]
    tables = [partial(split_delimited, delimiter=delimiter) for delimiter in _DELIMITERS]
    lists = [_line_by_line(typed.word_first), _line_by_line(typed.word_last)]
    # A typed line may be split at a comma too, but that is no sign against a table.
    scores = [_score(table(sample)) for table in tables]
    scores += [_score(r for r in each(sample) if r.separator not in _DELIMITERS) for each in lists]
    words, word_leads = best = max(scores)

    if words * 2 < len(sample) and _is_loose(sample, words):
        return list(_line_by_line(typed.loosely)(lines))
    if not words:
        return list(_line_by_line(typed.word_first)(lines))
    winner = scores.index(best)
    if winner >= len(tables):
        return list(lists[winner - len(tables)](lines))
    rows = list(tables[winner](lines))
    return _with_typed_rows(rows, lines) if word_leads else rows


def _line_by_line(split: Callable[[int, str], Row]) -> _Splitter:
    return lambda lines: (split(number, line) for number, line in lines)


def _score(rows: Iterable[Row]) -> tuple[int, bool]:
    """The most words in one column of the rows that were split, and whether it is the first."""
    words = Counter(
        column
        for row in rows
        if row.separator
        for column, cell in enumerate(row.cells[:_SAMPLE_COLUMNS])
        if is_word(cell)
    )
    most = max(words.values(), default=0)
    return most, words[0] == most


def _is_loose(sample: Sequence[Line], words_otherwise: int) -> bool:
    words, _ = _score(_line_by_line(typed.loosely)(sample))
    return words * 2 > len(sample) and words > 2 * words_otherwise


def _with_typed_rows(rows: list[Row], lines: Sequence[Line]) -> list[Row]:
    """Take in the odd "word - clue" line among rows of CSV."""
    texts = dict(lines)

    def mended(row: Row) -> Row:
        if row.fault or any(map(is_word, row.cells[:_SAMPLE_COLUMNS])):
            return row
        retyped = typed.word_first(row.line, texts[row.line].rstrip(_DELIMITERS))
        return retyped if is_word(retyped.cells[0]) else row

    return [mended(row) for row in rows]
