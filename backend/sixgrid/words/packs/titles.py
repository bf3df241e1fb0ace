"""Tell the header, titles and notes that would pass for entries, such as "Spring" and "Thanks"."""

import re
from statistics import mode

from sixgrid.words.packs import names
from sixgrid.words.packs.cells import Lengths, fits, most, spellings, tokens
from sixgrid.words.packs.limits import MAX_COLUMNS, MAX_PREAMBLE
from sixgrid.words.packs.splitting import Row

_ABOUT = re.compile(
    r"#? ?(?:Exported|Created|Generated|Updated|Date|Source|Author|Title|Version|Total)"
)
_MARKED = re.compile(r"\s*(?:#|\*\*)|.*:\s*$")  # as in "# Spring" and "Spring:"
_HEADING = re.compile(
    r"(?i)\b(?:spellings?|words?|lists?|vocab\w*|week|test|term|unit|lesson|homework|name|date)\b"
)


def find_header(rows: list[Row], lengths: Lengths) -> int | None:
    """The row that names the columns. A few title rows above it may pass for words."""
    found, words_above = None, 0
    for place, row in enumerate(rows[:-1][:MAX_PREAMBLE]):
        filled = row.filled()[:MAX_COLUMNS]
        keys = set(map(names.key, filled))
        if keys & names.WORDS and keys & names.ANY_CLUE:
            return place
        is_top = not row.listed and words_above <= (found is None and len(filled) > 1)
        if is_top and _heads(row, keys, rows[place + 1 : place + MAX_PREAMBLE], lengths):
            found = place
        elif not _ABOUT.fullmatch(row.cell(0).strip()):
            words_above += any(tokens(cell) == 1 for cell in filled)
        if words_above > 3:
            break
    return found


def _heads(row: Row, keys: set[str], below: list[Row], lengths: Lengths) -> bool:
    """Tell "ANSWER" and "Country,Capital" from entries such as "answer" and "puzzle, Hint"."""
    cells = {c: cell for c, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell.strip()}
    is_table = len(cells) > 1 and len(below) > 2 and row.separator in ",;\t|"
    if not is_table and re.search(r"\d", "".join(row.cells)):
        return False
    if (is_named := names.is_header(row.cells)) or any(x.split()[3:] for x in cells.values()):
        return is_named
    under = {c: [text for each in below if (text := each.cell(c).strip())] for c in cells}
    apart = [_stands_out(cell, under[c]) for c, cell in cells.items()]
    if not keys & (names.WORDS if len(cells) == 1 else names.WORDS | names.ANY_CLUE):
        has_numbers = any(most(map(str.isdecimal, each), 0.9) for each in under.values())
        return is_table and (all(apart) or (has_numbers and all(map(tokens, cells.values()))))
    is_plain = len(keys) == 1 and bool(keys & names.SURE)
    is_apart = all(apart) or (apart[0] and all(map(_is_capital, cells.values())))
    return is_plain or is_apart or not any(fits(cell, lengths) for cell in cells.values())


def _stands_out(cell: str, others: list[str]) -> bool:
    is_alone = cell.isupper() and not any(map(str.isupper, others))
    return is_alone or (_is_capital(cell) and not most(map(_is_capital, others), 0.2))


def _is_capital(cell: str) -> bool:
    return spellings(cell)[0][:1].isupper()


def find_titles(rows: list[Row], word: int, clue: int | None, is_table: bool) -> set[Row]:
    """The rows with a word whose form sets them apart. In a table, only loose lines can be."""
    worded = [row for row in rows if tokens(row.cell(word))]
    if len(worded) <= 3:
        return set()
    usual = mode(row.separator for row in worded)
    is_listed = most(row.listed for row in worded)
    is_lower = not most(_is_capital(row.cell(word)) for row in worded)
    ordinary = [row for row in worded if row.separator == usual and row.listed == is_listed]
    ordinary = [row for row in ordinary if _is_capital(row.cell(word)) != is_lower] or worded
    marked = {row for row in worded if row.separator == ":" or _MARKED.match(row.cell(word))}

    def is_title(row: Row) -> bool:
        cell, is_bare = row.cell(word), not row.cell(clue).strip(" _")
        is_phrase, is_capital, is_odd = tokens(cell) > 1, _is_capital(cell), row.separator != usual
        is_outside = not ordinary[0].line <= row.line <= ordinary[-1].line
        is_marked = row in marked and len(marked) * 2 <= len(worded)
        if is_listed:
            stands_out = (is_marked and is_bare) or (is_phrase and (is_bare or is_odd))
            stands_out |= is_capital and is_lower and is_bare
            return not row.listed and (row < ordinary[0] or stands_out)
        if _ABOUT.fullmatch(cell.strip()) and is_outside and not is_bare:
            return is_odd or any(re.fullmatch(r"[\d:./ -]{8,}", x.cell(clue)) for x in worded[:4])
        if is_capital and _HEADING.search(cell) and (is_odd or is_bare):
            return is_odd or is_phrase or row in marked
        is_sentence = is_phrase and is_capital and is_outside and (is_lower or "!" in cell)
        return is_bare and (is_marked or is_sentence)

    titles = {row for row in worded if (not is_table or row.separator != usual) and is_title(row)}
    first, *rest = [row for row in worded if row not in titles] or worded
    clued = {bool(row.cell(clue).strip()) for row in rest}
    if first.cell(clue).strip():
        is_apart = {row.separator for row in rest} - {""} == {usual} != {first.separator}
    else:
        # It alone has no clue, no separator, or a rule or an empty line below it.
        lines = [row.line for row in rows if row > first and "".join(row.cells).strip("-=_ ")]
        has_gap = bool(lines) and first.line + 1 < lines[0] and lines[-1] - lines[0] < len(lines)
        is_apart = clued == {True} or (clued == {False} and (has_gap or first.separator != usual))
    return titles | {first} if is_apart and not is_table else titles
