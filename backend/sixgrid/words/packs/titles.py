"""Tell the titles and notes that would pass for entries, such as "Spring" and "Thanks"."""

import re
from collections import Counter
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from sixgrid.words.packs.cells import spellings, tokens
from sixgrid.words.packs.limits import REACH
from sixgrid.words.packs.splitting import Row

_HEADING = re.compile(
    r"(?i)\b(?:spellings?|words?|lists?|vocab\w*|week|lesson|homework)\b"
    r"|\b(?:test|term|unit|name|date)\b(?!(?-i: [a-z]+)\s*$)"  # but not "Test tube"
    r"|^\W*(?:exported|created|generated|updated|source|author|title|topic|version|total|thanks|bonus)\W*$"
)
_MARKED = re.compile(r"\s*(?:#|\*\*(?![a-z]))|.*:\s*$")  # as in "# Spring" and "Spring:"
_RULE = re.compile(r"\s*:?-+:?\s*")
_FIGURE = re.compile(r"[\d:./ -]+")


class _Form(NamedTuple):
    separator: str
    is_listed: bool
    is_bare: bool
    is_sentence: bool
    is_ruled_off: bool


def is_markup(row: Row, word: int) -> bool:
    """A ruled line, or a Markdown heading between tables, which is in no column of theirs."""
    return is_rule(row) or (word > 0 and len(row.cells) == 1 and row.cell(0).startswith("#"))


def is_rule(row: Row) -> bool:
    return all(map(_RULE.fullmatch, row.filled()))


def find_titles(
    rows: list[Row], word: int, clue: int | None, *, top: Row, is_table: bool
) -> set[Row]:
    """Rows that read as notes, and those outside the list that have a form of their own.

    In a table, only loose lines can be. Below the file's `top` row, a title needs a capital.
    """
    worded = [row for row in rows if tokens(row.cell(word))]
    if len(worded) <= 3:
        return set()
    titles = _notes(worded, word, clue)
    rest = [row for row in worded if row not in titles]
    capitals = _if_few({row for row in rest if is_capital(row.cell(word))}, rest)
    exclaimed = [row for row in rest if "!" in row.cell(word)]
    lines = {row.line for row in rows if "".join(row.cells).strip("-=_ ")}

    def form_of(row: Row) -> _Form:
        cell, is_bare = row.cell(word), not row.cell(clue).strip()
        is_sentence = is_bare and tokens(cell) > 1 and (row in capitals or exclaimed == [row])
        is_ruled_off = is_bare and row.line + 1 not in lines and row.line < rest[-1].line
        return _Form(row.separator, row.listed, is_bare, is_sentence, is_ruled_off)

    forms = {row: form_of(row) for row in rest}
    counts = Counter(forms.values())
    [(usual, _)] = counts.most_common(1)
    body = [row.line for row in rest if forms[row] == usual]
    spacing = mode(below.line - above.line for above, below in pairwise(worded))
    listed = {row.line for row in rest if row.listed}
    first_listed = min(listed, default=0)

    def is_title(row: Row) -> bool:
        form, cell = forms[row], row.cell(word)
        if usual.is_listed:
            # A word that just follows on is one whose number was forgotten.
            is_apart = row.line - spacing not in listed or is_heading(cell)
            is_loose = form.is_bare or row.separator != usual.separator
            is_note = is_loose and (tokens(cell) > 1 or (row in capitals and is_apart))
            return row.line < first_listed or is_note
        if form.is_sentence:
            return not body[0] <= row.line <= body[-1]
        if is_table or not (row == top or is_capital(cell)):
            return False
        # Some words of a list may have a clue, and others none.
        is_alone = counts[form] == 1 and (len(counts) == 2 or is_capital(cell))
        return row.line < body[0] and is_alone and form.is_bare >= usual.is_bare

    titles |= {row for row in rest if not row.listed and is_title(row)}
    return {row for row in titles if not is_table or row.separator != usual.separator}


def _notes(rows: list[Row], word: int, clue: int | None) -> set[Row]:
    """Such as "Spring:", "Test on Friday" and "Total: 12"."""
    usual = {mode(row.separator for row in rows)}
    usual |= {row.separator for row in rows if not is_heading(row.cell(word))}
    marked = _if_few({x for x in rows if x.separator == ":" or _MARKED.match(x.cell(word))}, rows)
    figures = _if_few({row for row in rows if _FIGURE.fullmatch(row.cell(clue))}, rows)

    def is_note(row: Row) -> bool:
        cell = row.cell(word)
        if not row.cell(clue).strip(" _"):
            is_label = tokens(cell) > 1 or row.separator == ":"
            return row in marked or (is_label and is_heading(cell))
        return (row.separator not in usual or row in figures) and is_heading(cell)

    return _if_few({row for row in rows if not row.listed and is_note(row)}, rows)


def _if_few(odd: set[Row], rows: list[Row]) -> set[Row]:
    """What most rows have in common sets none of them apart."""
    return odd if len(odd) * 2 <= len(rows) else set()


def is_heading(cell: str) -> bool:
    return is_capital(cell) and bool(_HEADING.search(cell[:REACH]))


def is_capital(cell: str) -> bool:
    return spellings(cell)[0][:1].isupper()
