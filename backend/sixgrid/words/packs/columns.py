"""Find which column holds the words, and which the clues."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from sixgrid.words.packs.cells import Unusable, is_word, quoted
from sixgrid.words.packs.headers import Header
from sixgrid.words.packs.limits import MIN_WORDS
from sixgrid.words.packs.report import PackError
from sixgrid.words.packs.rows import Row

_NAME_THEM = "Add a first row that names the columns “Word” and “Clue”"
_IN_PROSE = (",", ";")

_Cells = dict[int, list[str]]


@dataclass(frozen=True, slots=True)
class Columns:
    word: int
    clue: int | None
    width: int
    """The cells in a row of CSV whose clue has not been split by a comma of its own."""
    usual_width: int

    def pick(self, row: Row) -> tuple[str, str]:
        """A row's word cell and clue cell."""
        if row.fault:
            raise Unusable(row.fault)
        if self.clue is None or row.separator not in _IN_PROSE:
            return row.cell(self.word), row.cell(self.clue)
        end = self.clue + 1
        while end - self.clue <= len(row.cells) - self.width and self._runs_on(row, end):
            end += 1
        joined = end - self.clue - 1
        if "".join(row.cells[self.usual_width + joined :]).strip():
            raise Unusable(
                "The row has more cells than the others. "
                f"If its clue holds “{row.separator}”, put the clue in quotation marks."
            )
        word = self.word + joined if self.word > self.clue else self.word
        return row.cell(word), row.separator.join(row.cells[self.clue : end])

    @staticmethod
    def _runs_on(row: Row, column: int) -> bool:
        """A comma in a sentence has a space after it, and one in a number has digits around it."""
        before, cell = row.cell(column - 1), row.cell(column)
        if cell.startswith(" "):
            return not cell.isspace()
        return before[-1:].isdigit() and cell[:3].isdigit() and len(cell) >= 3


def find_columns(rows: Sequence[Row], header: Header | None) -> Columns:
    """Go by the header where it tells, and otherwise by what the columns hold."""
    split = [row for row in rows if row.separator and _has_word(row)]
    widths = Counter(len(row.cells) for row in split)
    usual_width = max(widths, key=lambda each: (widths[each], -each), default=0)
    width = min(widths, default=0)
    # In "planet,Mars, for one", the space shows the second comma to be of another kind.
    if width > 2 and all(row.cells[1][:1] != " " and row.cells[2][:1] == " " for row in split):
        width = 2
    if header and header.row.separator:
        width = len(header.row.cells)
        usual_width = max(usual_width, width)

    cells = _by_column(rows)
    word = _word_column(cells, header)
    if header and header.clue is not None:
        return Columns(word, header.clue, width, usual_width)
    if header and len(header.row.filled()) > 1:
        cells = {column: each for column, each in cells.items() if column not in header.extras}
    # Cells that only go on with a sentence are no column of their own.
    others = {
        column: each
        for column, each in cells.items()
        if column != word and not (0 < width <= column and each[0].startswith(" "))
    }
    return Columns(word, _clue_column(others), width, usual_width)


def _has_word(row: Row) -> bool:
    return any(map(is_word, row.cells))


def _by_column(rows: Sequence[Row]) -> _Cells:
    """The cells that are not empty, leaving out rows such as titles if others have a word."""
    cells = defaultdict(list)
    for row in list(filter(_has_word, rows)) or rows:
        for column, cell in enumerate(row.cells):
            if cell.strip():
                cells[column].append(cell)
    return cells


def _word_column(cells: _Cells, header: Header | None) -> int:
    # Different words, so that a column that says "Nature" all the way down counts as one.
    counts = Counter(
        {
            column: len(set(filter(is_word, each)))
            for column, each in sorted(cells.items())
            if not (header and column == header.clue)
        }
    )
    if header and header.words and len(header.row.filled()) > 1:
        named = [column for column in header.words if counts[column]]
        if len(named) > 1:
            raise PackError(
                f"Line {header.row.line} names more than one column of words: "
                f"{_both(cells, *named[:2])}. Put all the words in one column."
            )
        clues = [] if header.clue is None else cells.get(header.clue, [])
        if not named and len(set(filter(is_word, clues))) >= MIN_WORDS:
            raise PackError(
                f"The header on line {header.row.line} seems to be the wrong way round: "
                "only the column of clues holds six-letter words. Swap the two names."
            )
        return (named or header.words)[0]
    (best, most), (second, fewer) = [*counts.most_common(2), (0, 0), (0, 0)][:2]
    if fewer >= MIN_WORDS and fewer * 4 >= most * 3:
        raise PackError(
            f"It is ambiguous which column has the words: {_both(cells, best, second)} both hold "
            f"six-letter words. {_NAME_THEM}, or put each word on a line of its own."
        )
    return best


def _clue_column(cells: _Cells) -> int | None:
    """Set aside numbering, then notes on a few rows, labels, and columns of much shorter text."""
    texts = [column for column, each in cells.items() if any(map(str.isalpha, "".join(each)))]
    left = texts or [column for column, each in cells.items() if not _is_bookkeeping(each)]
    if not left:
        return None
    left = [column for column in left if not _is_label(cells[column])] or left
    fullest = max(len(cells[column]) for column in left)
    left = [column for column in left if len(cells[column]) * 2 > fullest]
    lengths = {column: sum(map(len, cells[column])) / len(cells[column]) for column in left}
    longest = max(lengths.values())
    left = [column for column in left if lengths[column] * 2 > longest]
    if len(left) > 1:
        raise PackError(
            f"It is ambiguous which column has the clues: {_both(cells, *left[:2])} "
            f"both hold text. {_NAME_THEM}, or delete the extra columns."
        )
    return left[0]


def _is_label(cells: list[str]) -> bool:
    """Few different values, as in "noun" and "verb", or "Week 1" and "Week 2"."""
    return len({"".join(filter(str.isalpha, cell)) for cell in cells}) * 2 <= len(cells)


def _is_bookkeeping(cells: list[str]) -> bool:
    """Bullets, scores or row numbers, as against clues such as 12 for TWELVE."""
    numbers = [int("0" + "".join(filter(str.isdecimal, cell[:9]))) for cell in cells]
    counted = sum(0 < later - earlier <= 3 for earlier, later in pairwise(numbers))
    return len(set(cells)) * 2 <= len(cells) or counted * 2 >= len(cells)


def _both(cells: _Cells, *columns: int) -> str:
    return " and ".join(f"column {each + 1} ({quoted(cells[each][0])})" for each in sorted(columns))
