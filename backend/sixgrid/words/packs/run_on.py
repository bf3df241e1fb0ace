"""Read a bare list that has many words to a line: "planet, rabbit, garden, ..."."""

import re
from collections.abc import Sequence
from itertools import islice

from sixgrid.words.packs.cells import is_word
from sixgrid.words.packs.limits import MIN_WORDS, check_rows
from sixgrid.words.packs.rows import Row

# The colon stays with its label, which is how a title is known.
_BETWEEN_ITEMS = re.compile(r"[,;\t|•·、，/]|(?<=:)|\b(?:and|or) |(?<= )(?=\d{1,3}[.)])")


def one_word_a_row(rows: Sequence[Row]) -> list[Row] | None:
    """A row for each item, if some line lists words and too few hold any to make a table."""
    worded = (row for row in rows if any(map(is_word, _items(row))))
    few = list(islice(worded, MIN_WORDS))
    if len(few) == MIN_WORDS or not any(sum(map(is_word, _items(row))) >= 3 for row in few):
        return None
    return [Row(row.line, (item,), fault=row.fault) for row in rows for item in _items(row)]


def _items(row: Row) -> list[str]:
    text = (":" if row.separator == ":" else ",").join(row.cells)
    items = list(filter(str.strip, _BETWEEN_ITEMS.split(text)))
    check_rows(len(items))
    return [word for item in items for word in _spaced_words(item)]


def _spaced_words(item: str) -> list[str]:
    """Split at spaces too, where that gives mostly words and so is no sentence."""
    pieces = item.split()
    check_rows(len(pieces))
    words = sum(map(is_word, pieces))
    return pieces if words >= 3 and words * 3 >= len(pieces) * 2 else [item]
