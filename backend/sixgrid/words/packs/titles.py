"""Tell the titles and notes that would pass for entries, such as "Spring" and "Thanks"."""

import re
from itertools import pairwise, takewhile
from statistics import mode

from sixgrid.words.packs import names
from sixgrid.words.packs.cells import is_capitalised, likeness
from sixgrid.words.packs.table import Row, most

_LABEL = re.compile(
    r"(?i)\b(?:spellings?|words?|lists?|vocab\w*|week|lesson|homework)\b"
    r"|\b(?:test|term|unit|name|date)\b(?!(?-i: [a-z]+)\s*$)"  # but not "Test tube"
    r"|^\W*(?:exported|created|updated|source|author|teacher|class|title|topic|total|bonus)\W*$"
)
_SENTENCE = re.compile(r"\S+ [a-z]|.*[!.]$")


def is_label(cell: str) -> bool:
    """Whether a cell is worded like "Spelling list" or "Week 3"."""
    return is_capitalised(cell) and bool(_LABEL.search(cell[:200]))


def find_titles(rows: list[Row], word: int, clue: int | None, *, has_header: bool) -> set[Row]:
    """The rows whose wording or form sets them apart from the list. A numbered row never is."""
    rows = [row for row in rows if not row.skip and likeness(row.cell(word))]
    if len(rows) <= 3:
        return set()
    titles = _notes(rows, word, clue)
    rows = [row for row in rows if row not in titles]
    titles |= _remarks(rows, word, clue)
    rows = [row for row in rows if row not in titles]
    return titles if has_header else titles | _at_the_top(rows, word, clue)


def _notes(rows: list[Row], word: int, clue: int | None) -> set[Row]:
    """Rows that are worded as notes: "Spring:", "# Spring", "Test on Friday", "Total: 12"."""
    separators = {row.separator for row in rows if not is_label(row.cell(word))}
    has_numbers = most(row.cell(clue)[:1].isdecimal() for row in rows)
    has_colons = most(row.separator == "colon" for row in rows)

    def is_note(row: Row) -> bool:
        cell, beside = row.cell(word), row.cell(clue).strip("_ ")
        if beside:
            is_figure = re.fullmatch(r"[\d:./ -]+", beside) and not has_numbers
            return is_label(cell) and bool(is_figure or row.separator not in separators)
        has_colon = cell.endswith(":") or (row.separator == "colon" and not has_colons)
        # "Lesson" alone may be a word to learn, unlike "Lesson plan", "Name: ___" and "Spellings".
        is_no_word = " " in cell or bool(row.cell(clue)) or names.key(cell) in names.SURE
        return has_colon or cell.startswith("#") or (is_label(cell) and is_no_word)

    return _if_few({row for row in rows if not row.listed and is_note(row)}, rows)


def _remarks(rows: list[Row], word: int, clue: int | None) -> set[Row]:
    """Loose lines: "Thanks" in a numbered list, or "Good luck!" at either end of any list."""
    capitals = _if_few({row for row in rows if is_capitalised(row.cell(word))}, rows)
    loose = [row for row in rows if not row.listed and not row.cell(clue)]
    if most(row.listed for row in rows):
        return {row for row in loose if row in capitals or " " in row.cell(word)}
    exclaimed = [row for row in rows if row.cell(word).endswith("!")]
    ends = [row for row in loose if row in (rows[0], rows[-1]) and " " in row.cell(word)]
    sentences = {row for row in ends if row in capitals and _SENTENCE.match(row.cell(word))}
    return sentences | {row for row in ends if exclaimed == [row]}


def _at_the_top(rows: list[Row], word: int, clue: int | None) -> set[Row]:
    """The first rows, if they lack the number, the clue or the separator that the others have."""
    if len(rows) < 3:
        return set()
    if most(row.listed for row in rows):
        return set(takewhile(lambda row: not row.listed, rows))

    def form(row: Row) -> str:
        return row.separator if row.cell(clue) else ""

    # Where all the words have capitals, a capital says little, and only one row can be a title.
    most_titles = 1 if most(is_capitalised(row.cell(word)) for row in rows) else 3
    top = list(takewhile(lambda row: is_capitalised(row.cell(word)), rows[:most_titles]))
    if usual := mode(map(form, rows)):
        top = list(takewhile(lambda row: form(row) != usual, top))
        forms_below = set(map(form, rows[len(top) :]))
        return {row for row in top if form(row) not in forms_below}
    # In a list without clues, an empty line or a ruled one sets a title apart.
    first_gap, *gaps = (below.line - above.line for above, below in pairwise(rows))
    return {row for row in top[:1] if not form(row) and first_gap > max(gaps, default=first_gap)}


def _if_few(odd: set[Row], rows: list[Row]) -> set[Row]:
    """What most rows have in common sets none of them apart."""
    return odd if len(odd) * 2 < len(rows) else set()
