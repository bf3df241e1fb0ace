"""Tell the titles and notes that would pass for entries, such as "Spring" and "Thanks"."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from sixgrid.words.packs.cells import most, spellings, tokens
from sixgrid.words.packs.splitting import Row

_ABOUT = re.compile(r"Exported|Created|Generated|Updated|Date|Source|Author|Title|Version")
_DATE = re.compile(r"\b\d{1,4}([-./])\d\d?\1\d{2,4}\b")
_HEADING = re.compile(
    r"(?i)\b(?:spellings?|words?|lists?|vocab\w*|week|test|term|unit|lesson|homework|name|date)\b"
)


def is_capitalised(cell: str) -> bool:
    return spellings(cell)[0][:1].isupper()


def is_about_the_file(row: Row) -> bool:
    """As in "Exported, 2027-03-15"."""
    return bool(_ABOUT.fullmatch(row.cell(0).strip())) and len(row.filled()) == 2


def find_titles(rows: Sequence[Row], word: int, clue: int | None) -> set[Row]:
    """The rows with a word whose form sets them apart from the others."""
    worded = [row for row in rows if tokens(row.cell(word))]
    if len(worded) <= 3:
        return set()
    usual = Counter(row.separator for row in worded).most_common(1)[0][0]
    plain = [row for row in worded if tokens(row.cell(word)) == 1]
    lower = [row for row in plain if not is_capitalised(row.cell(word))]
    listed = [row for row in worded if row.listed]
    is_lower, is_listed = len(lower) * 2 > len(worded), len(listed) * 2 > len(worded)
    are_marked = most(_is_marked(row, word) for row in worded)

    def is_title(row: Row) -> bool:
        cell, has_clue = row.cell(word), row.cell(clue).strip(" _")
        is_phrase, is_capital = tokens(cell) > 1, is_capitalised(cell)
        if is_listed:
            stands_out = is_phrase or (is_capital and is_lower) or _is_marked(row, word)
            return not row.listed and (row.line < listed[0].line or (stands_out and not has_clue))
        if is_capital and _HEADING.search(cell) and (row.separator != usual or is_phrase):
            return row.separator != usual or not has_clue
        is_outside = is_lower and not lower[0].line < row.line < lower[-1].line
        is_marked = _is_marked(row, word) and not are_marked
        return not has_clue and (is_marked or (is_phrase and is_capital and is_outside))

    titles = set(filter(is_title, worded))
    if any(_DATE.search(row.cell(clue)) for row in takewhile(is_about_the_file, worded[:4])):
        titles.update(takewhile(is_about_the_file, worded))
    first, *rest = worded
    if first.cell(clue).strip():
        separators = {row.separator for row in rest}
        is_apart = len(separators - {""}) == 1 and first.separator not in separators
    else:
        clued = [bool(row.cell(clue).strip()) for row in rest]
        is_apart = all(clued) or (not any(clued) and _is_ruled_off(rows[rows.index(first) :]))
    return titles | {first} if is_apart else titles


def _is_marked(row: Row, word: int) -> bool:
    """As in "# Spring" and "Spring:"."""
    cell = row.cell(word).strip()
    return cell.startswith(("#", "**")) or cell.endswith(":") or row.separator == ":"


def _is_ruled_off(rows: Sequence[Row]) -> bool:
    """Whether the first row is underlined, or is the only one with an empty line below it."""
    gaps = [later.line - earlier.line > 1 for earlier, later in pairwise(rows)]
    underlined = set("".join(rows[1].cells).strip()) <= set("-=_")
    return underlined or (gaps[0] and not any(gaps[1:]))
