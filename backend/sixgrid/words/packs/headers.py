"""Find the row that names the columns, and tell it from a title and from an entry."""

import re
from statistics import mode

from sixgrid.words.packs import names
from sixgrid.words.packs.cells import Lengths, fits, most, spellings, tokens
from sixgrid.words.packs.limits import MAX_COLUMNS, MAX_PREAMBLE
from sixgrid.words.packs.splitting import DELIMITERS, Row
from sixgrid.words.packs.titles import is_capital, is_heading, is_rule


def find_header(rows: list[Row], lengths: Lengths) -> int | None:
    """The row that names the columns. The plainer its names, the further down it may be.

    Titles may pass for entries: up to three above "Answer,Hint", and one above "French,English".
    Above "Word,Clue", there may be more if a spreadsheet has padded them all, as in "Spring,".
    """
    found, has_names, entries_above, padded = None, False, 0, 0
    ruled = markdown_headers(rows[: MAX_PREAMBLE + 2], lengths)
    for place, row in enumerate(rows[:-1][:MAX_PREAMBLE]):
        keys = set(names.keys(row.cells).values())
        below = rows[place + 1 : place + MAX_PREAMBLE]
        if names.has_both(row.cells):
            # "question - answer" and "Lösung,Solution" may stand among the entries.
            is_first = entries_above == padded and not (padded and _are_pairs(below, lengths))
            is_near_top = entries_above <= 3 and (is_first or names.are_capitals(row.cells))
            if is_near_top or keys & names.SURE:
                return place
        is_translation = len(keys) > 1 and (keys <= names.WORDS or keys <= names.ANY_CLUE)
        only_names = keys & names.WORDS and not any(_is_data(x, lengths) for x in row.filled()[:20])
        is_under_title = (
            entries_above == 1
            and not is_translation
            and _may_follow(rows[place - 1], row, below, lengths, only_names=bool(only_names))
        )
        may_head = not has_names and not row.listed and (not entries_above or is_under_title)
        is_named = only_names or names.is_header(row.cells)
        is_named = is_named and not _is_entry(row, below, lengths, by_case=not is_translation)
        if may_head and (row in ruled or is_named):
            found, has_names = place, bool(keys)
        elif may_head and not entries_above and _heads(row, keys, below, lengths):
            found = place
        elif row.separator == mode(x.separator for x in below) and not _is_label(row):
            entries_above += any(map(tokens, row.cells[:MAX_COLUMNS]))
            padded += _is_padded_title(row)
        if entries_above > (1 if has_names else max(3, padded)):
            break
    return found


def markdown_headers(rows: list[Row], lengths: Lengths) -> set[Row]:
    """The first row of each table that has a rule below it, unless it reads as an entry."""
    piped = {row.line: row for row in rows if row.separator == "|"}
    rules = (n for n, row in piped.items() if is_rule(row) and n - 2 not in piped)
    tops = ((piped[n - 1], piped.get(n + 1, piped[n])) for n in rules if n - 1 in piped)
    return {
        row
        for row, below in tops
        if not spellings(row.filled()[0])[0][:1].islower()
        and not row.filled()[0].strip().isdecimal()
        and not _is_entry(row, [below], lengths, by_case=True)
    }


def _may_follow(
    above: Row, row: Row, below: list[Row], lengths: Lengths, *, only_names: bool
) -> bool:
    """Whether a row may be a header although the one above it passes for an entry."""
    if only_names and is_capital(above.cell(0)):
        return True
    if not names.are_capitals(row.cells):
        return False
    return not (above.filled()[1:] and _is_entry(above, below, lengths, by_case=True))


def _is_entry(row: Row, below: list[Row], lengths: Lengths, *, by_case: bool) -> bool:
    """Under `six`, a row with a word like those below it is an entry, unless its names tell.

    With `by_case`, capitals that the words below it lack tell too.
    """
    if lengths != "six":
        return False
    keys = names.keys(row.cells)
    for c, key in keys.items():
        under = [text for each in below if (text := each.cell(c).strip())]
        if fits(row.cell(c), "six") and most((fits(x, "six") for x in under), 0.4):
            others = {*keys.values()} - {key}
            is_name = key in names.WORDS | names.OTHERS and others <= names.EXTRAS | names.OTHERS
            has_clues = key not in names.ANY_CLUE and others & names.ANY_CLUE
            if not (is_name or has_clues or (by_case and _stands_out(row.cell(c), under))):
                return True
    return False


def _heads(row: Row, keys: set[str], below: list[Row], lengths: Lengths) -> bool:
    """Tell "ANSWER" and "Country,Capital" from entries such as "answer" and "puzzle, Hint"."""
    cells = {c: cell for c, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell.strip()}
    if len(cells) != 1 and (len(below) <= 2 or row.separator not in ",;\t|"):
        return False
    under = {c: [text for each in below if (text := each.cell(c).strip())] for c in cells}
    apart = all(_stands_out(cell, under[c]) for c, cell in cells.items())
    if len(cells) == 1:
        is_name = keys and (keys <= names.SURE or (keys <= names.WORDS and apart))
        return bool(is_name) and not re.search(r"\d", row.filled()[0])
    has_numbers = any(most((x.cell(c).strip().isdecimal() for x in below), 0.7) for c in cells)
    # A phrase is more likely a clue, as in "London,A capital", unless something speaks for a name.
    words = {names.key(word) for cell in cells.values() for word in cell.split()[:3]}
    longest = 3 if has_numbers or words & names.WORDS else 1
    are_names = all(0 < tokens(cell) <= longest for cell in cells.values())
    # Capitals are all that "London,England" shows, which is too little to cost a pack a word.
    is_entry = _is_entry(row, below, lengths, by_case=bool(words & names.WORDS))
    return are_names and (has_numbers or (apart and not is_entry))


def _stands_out(cell: str, others: list[str]) -> bool:
    if all(other.isupper() != cell.isupper() for other in others):
        return not cell.islower()
    is_usual = names.key(cell) not in names.ANY_CLUE and most(map(is_capital, others), 0.2)
    return is_capital(cell) and not is_usual


def _is_data(cell: str, lengths: Lengths) -> bool:
    """A word to play, a number or a sentence."""
    return fits(cell, lengths) or not tokens(cell)


def _is_label(row: Row) -> bool:
    """As "Teacher,Mr Oak" is above a list, and "Week 3,planet,Mars" is not."""
    cell = row.cell(0)
    is_name = is_heading(cell) or (is_capital(cell) and names.key(cell) in names.EXTRAS)
    return is_name and len(row.filled()) <= 2


def _is_padded_title(row: Row) -> bool:
    cell = row.cell(0)
    is_padded = row.separator in DELIMITERS and row.filled() == [cell]
    return is_padded and bool(tokens(cell)) and is_capital(cell)


def _are_pairs(rows: list[Row], lengths: Lengths) -> bool:
    """Whether most hold two words that the pack would take, as "winter,summer" does."""
    return most(all(fits(x, lengths) and tokens(x) == 1 for x in row.cells[:2]) for row in rows)
