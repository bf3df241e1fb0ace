"""Read a bare list that has many words to a line: "planet, rabbit, garden, ..."."""

import re
from collections.abc import Sequence

from sixgrid.words.packs.cells import is_word
from sixgrid.words.packs.limits import MAX_PREAMBLE, MAX_ROWS, MIN_WORDS, check_rows
from sixgrid.words.packs.rows import Row

_NUMBERED = re.compile(r"\s*\d{1,3}[.)]\s*[^\W\d]\S*\s*")
_MANY = 3
_SAMPLE_ROWS = 200

# The colon stays with its label, which is how a title is known.
_BETWEEN_ITEMS = re.compile(r"[,;\t|•·、，/]|(?<=:)|\b(?:and|or) |(?<= )(?=\d{1,3}[.)])")


def one_word_a_row(rows: Sequence[Row]) -> list[Row] | None:
    """A row for each item, if the lines list words and are no table."""
    if not _is_run_on(rows[:_SAMPLE_ROWS]):
        return None
    items: list[Row] = []
    for row in rows:
        items += (Row(row.line, (item,), fault=row.fault) for item in _items(row))
        check_rows(len(items), MAX_ROWS + MAX_PREAMBLE)
    return items


def _is_run_on(rows: Sequence[Row]) -> bool:
    """Whether too few lines hold a word to make a table, or most hold only items of a list."""
    if sum(map(_has_numbered_items, rows)) * 2 > len(rows):
        return True
    worded = [found for row in rows if any(found := list(map(is_word, _items(row))))]
    if len(worded) < MIN_WORDS:
        return any(sum(found) >= _MANY for found in worded)
    return sum(len(found) >= _MANY and all(found) for found in worded) * 3 > len(worded) * 2


def _has_numbered_items(row: Row) -> bool:
    """As on a worksheet that prints its list in two columns: "1. planet   7. rabbit"."""
    items = _items(row)
    return len(items) > 1 and all(map(_NUMBERED.fullmatch, items[row.listed :]))


def _items(row: Row) -> list[str]:
    text = (row.separator if row.separator in (":", " ") else ",").join(row.cells)
    items = filter(str.strip, _BETWEEN_ITEMS.split(text))
    return [word for item in items for word in _spaced_words(item)]


def _spaced_words(item: str) -> list[str]:
    """Split at spaces too, where that gives mostly words and so is no sentence."""
    pieces = item.split()
    if len(pieces) == 1:
        return [item]
    words = sum(map(is_word, pieces))
    mostly_words = words == len(pieces) or (words >= _MANY and words * 3 >= len(pieces) * 2)
    return pieces if mostly_words else [item]
