"""Tell the header, titles and notes that would pass for entries, such as "Spring" and "Thanks"."""

import re
from collections import Counter
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from sixgrid.words.packs import names
from sixgrid.words.packs.cells import Lengths, fits, most, spellings, tokens
from sixgrid.words.packs.limits import MAX_COLUMNS, MAX_PREAMBLE, REACH
from sixgrid.words.packs.splitting import Row

_HEADING = re.compile(
    r"(?i)\b(?:spellings?|words?|lists?|vocab\w*|week|lesson|homework)\b"
    r"|\b(?:test|term|unit|name|date)\b(?!(?-i: [a-z]+)\s*$)"  # but not "Test tube"
    r"|^\W*(?:exported|created|generated|updated|source|author|title|topic|version|total|thanks)\W*$"
)
_MARKED = re.compile(r"\s*(?:#|\*\*(?![a-z]))|.*:\s*$")  # as in "# Spring" and "Spring:"
_RULE = re.compile(r"\s*:?-{2,}:?\s*|\s*:-:?\s*")
_FIGURE = re.compile(r"[\d:./ -]+")


class _Form(NamedTuple):
    separator: str
    is_listed: bool
    is_bare: bool
    is_sentence: bool
    is_ruled_off: bool


def markdown_headers(rows: list[Row]) -> set[Row]:
    """The first row of each table that has a rule below it, unless it reads as an entry."""
    piped = {row.line: row for row in rows if row.separator == "|"}
    rules = (n for n, row in piped.items() if _RULE.fullmatch(row.filled()[0]))
    tops = (piped[n - 1] for n in rules if n - 1 in piped and n - 2 not in piped)
    return {row for row in tops if not spellings(row.filled()[0])[0][:1].islower()}


def is_markup(row: Row, word: int) -> bool:
    """A ruled line, or a Markdown heading between tables. Neither has a word."""
    if row.cell(word).strip():
        return all(map(_RULE.fullmatch, row.filled()))
    return row.cell(0).startswith("#") and len(row.cells) == 1


def find_header(rows: list[Row], lengths: Lengths) -> int | None:
    """The row that names the columns. The plainer its names, the further down it may be."""
    found, entries_above, ruled = None, 0, markdown_headers(rows[: MAX_PREAMBLE + 1])
    for place, row in enumerate(rows[:-1][:MAX_PREAMBLE]):
        keys = set(map(names.key, row.filled()[:MAX_COLUMNS]))
        below = rows[place + 1 : place + MAX_PREAMBLE]
        if keys & names.WORDS and keys & names.ANY_CLUE:
            return place
        allowed_above = 1 if _is_capital(row.cell(0)) else 0
        is_plain = row in ruled or names.is_header(row.cells)
        if entries_above <= allowed_above and not row.listed and is_plain:
            return place
        if not entries_above and not row.listed and _heads(row, keys, below, lengths):
            found = place
        elif row.separator == mode(x.separator for x in below) and not _is_heading(row.cell(0)):
            entries_above += any(map(tokens, row.cells[:MAX_COLUMNS]))
    return found


def _heads(row: Row, keys: set[str], below: list[Row], lengths: Lengths) -> bool:
    """Tell "ANSWER" and "Country,Capital" from entries such as "answer" and "puzzle, Hint"."""
    cells = {c: cell for c, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell.strip()}
    if len(cells) != 1 and (len(below) <= 2 or row.separator not in ",;\t|"):
        return False
    under = {c: [text for each in below if (text := each.cell(c).strip())] for c in cells}
    apart = all(_stands_out(cell, under[c]) for c, cell in cells.items())
    if len(cells) == 1:
        is_name = keys <= names.SURE or (keys <= names.WORDS and apart)
        return is_name and not re.search(r"\d", row.filled()[0])
    has_numbers = any(most((x.cell(c).strip().isdecimal() for x in below), 0.7) for c in cells)
    # A phrase is more likely a clue, as in "London,A capital", unless something speaks for a name.
    words = {names.key(word) for cell in cells.values() for word in cell.split()[:3]}
    longest = 3 if has_numbers or words & names.WORDS else 1
    are_names = all(0 < tokens(cell) <= longest for cell in cells.values())
    # Capitals are all that "London,England" shows, which is too little to cost a pack a word.
    is_entry = lengths == "six" and any(fits(x, lengths) for x in cells.values())
    is_entry = is_entry and words.isdisjoint(names.WORDS | names.ANY_CLUE)
    return are_names and (has_numbers or (apart and not is_entry))


def _stands_out(cell: str, others: list[str]) -> bool:
    if all(other.isupper() != cell.isupper() for other in others):
        return not cell.islower()
    is_usual = names.key(cell) not in names.ANY_CLUE and most(map(_is_capital, others), 0.2)
    return _is_capital(cell) and not is_usual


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
    capitals = _if_few({row for row in rest if _is_capital(row.cell(word))}, rest)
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
            is_apart = row.line - spacing not in listed or _is_heading(cell)
            is_loose = form.is_bare or row.separator != usual.separator
            is_note = is_loose and (tokens(cell) > 1 or (row in capitals and is_apart))
            return row.line < first_listed or is_note
        if form.is_sentence:
            return not body[0] <= row.line <= body[-1]
        if is_table or not (row == top or cell.istitle()):
            return False
        # Some words of a list may have a clue, and others none.
        is_alone = counts[form] == 1 and (len(counts) == 2 or _is_capital(cell))
        return row.line < body[0] and is_alone and form.is_bare >= usual.is_bare

    titles |= {row for row in rest if not row.listed and is_title(row)}
    return {row for row in titles if not is_table or row.separator != usual.separator}


def _notes(rows: list[Row], word: int, clue: int | None) -> set[Row]:
    """Such as "Spring:", "Test on Friday" and "Total: 12"."""
    usual = {mode(row.separator for row in rows)}
    usual |= {row.separator for row in rows if not _is_heading(row.cell(word))}
    marked = _if_few({x for x in rows if x.separator == ":" or _MARKED.match(x.cell(word))}, rows)
    figures = _if_few({row for row in rows if _FIGURE.fullmatch(row.cell(clue))}, rows)

    def is_note(row: Row) -> bool:
        cell = row.cell(word)
        if not row.cell(clue).strip(" _"):
            is_label = tokens(cell) > 1 or row.separator == ":"
            return row in marked or (is_label and _is_heading(cell))
        return (row.separator not in usual or row in figures) and _is_heading(cell)

    return _if_few({row for row in rows if not row.listed and is_note(row)}, rows)


def _if_few(odd: set[Row], rows: list[Row]) -> set[Row]:
    """What most rows have in common sets none of them apart."""
    return odd if len(odd) * 2 <= len(rows) else set()


def _is_heading(cell: str) -> bool:
    return _is_capital(cell) and bool(_HEADING.search(cell[:REACH]))


def _is_capital(cell: str) -> bool:
    return spellings(cell)[0][:1].isupper()
