"""Tell a title that passes for an entry, such as "Spring", in a list with no header."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from sixgrid.words.packs.cells import is_word
from sixgrid.words.packs.columns import Columns
from sixgrid.words.packs.rows import Row

_MAX_TITLES = 3
# A vocabulary list is often headed "French, English", which does not say which is the word.
_LANGUAGES = frozenset(
    """
    arabic czech danish deutsch dutch english español finnish français french gaelic german greek
    hebrew hindi irish italian italiano korean latin magyar polish polski portuguese russian spanish
    swedish turkish türkçe welsh anglais englisch inglés
    """.split()  # noqa: SIM905
)


def find_titles(rows: Sequence[Row], columns: Columns) -> list[Row]:
    """The first rows with a word, if their form sets them apart from all the others."""
    worded = [row for row in rows if is_word(row.cell(columns.word))]
    if len(worded) <= _MAX_TITLES:
        return []
    unlisted = list(takewhile(lambda row: not row.listed, worded))
    if 0 < len(unlisted) <= _MAX_TITLES and all(row.listed for row in worded[len(unlisted) :]):
        return unlisted
    first, *rest = worded
    if _has_another_form(first, rest, columns):
        return [first]
    is_bare = not any(row.cell(columns.clue).strip() for row in rest)
    return [first] if is_bare and _is_ruled_off(rows[rows.index(first) :]) else []


def _has_another_form(first: Row, rest: Sequence[Row], columns: Columns) -> bool:
    if clue := first.cell(columns.clue).strip():
        separators = {row.separator for row in rest}
        if len(separators - {""}) == 1 and first.separator not in separators:
            return True
        return {first.cell(columns.word).strip().lower(), clue.lower()} <= _LANGUAGES
    if all(row.cell(columns.clue).strip() for row in rest):
        return True
    return _is_marked(first, columns) and not any(_is_marked(row, columns) for row in rest)


def _is_marked(row: Row, columns: Columns) -> bool:
    """As in "# Spring" and "Spring:"."""
    cell = row.cell(columns.word).strip()
    return cell.startswith(("#", "**")) or cell.endswith(":") or row.separator == ":"


def _is_ruled_off(rows: Sequence[Row]) -> bool:
    """Whether the first row is underlined, or is the only one with an empty line below it."""
    gaps = [later.line - earlier.line > 1 for earlier, later in pairwise(rows)]
    underlined = set("".join(rows[1].cells).strip()) <= set("-=_")
    return underlined or (gaps[0] and not any(gaps[1:]))
