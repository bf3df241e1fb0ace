"""Tell a title that passes for an entry, such as "Spring", in a list with no header."""

from collections.abc import Sequence
from itertools import pairwise

from sixgrid.words.packs.cells import is_word
from sixgrid.words.packs.columns import Columns
from sixgrid.words.packs.rows import Row


def find_title(rows: Sequence[Row], columns: Columns) -> Row | None:
    """The first row with a word, if its form sets it apart from all the others."""
    worded = [row for row in rows if is_word(row.cell(columns.word))]
    if len(worded) < 3:
        return None
    first, *rest = worded
    if not first.listed and all(row.listed for row in rest):
        return first
    if first.cell(columns.clue).strip():
        separators = {row.separator for row in rest}
        return first if len(separators - {""}) == 1 and first.separator not in separators else None
    if all(row.cell(columns.clue).strip() for row in rest):
        return first
    if _is_marked(first, columns) and not any(_is_marked(row, columns) for row in rest):
        return first
    below = rows[rows.index(first) :]
    gaps = [later.line - earlier.line > 1 for earlier, later in pairwise(below)]
    underlined = set("".join(below[1].cells).strip()) <= set("-=_")
    return first if underlined or (gaps[0] and not any(gaps[1:])) else None


def _is_marked(row: Row, columns: Columns) -> bool:
    """As in "# Spring" and "Spring:"."""
    cell = row.cell(columns.word).strip()
    return cell.startswith(("#", "**")) or cell.endswith(":") or row.separator == ":"
