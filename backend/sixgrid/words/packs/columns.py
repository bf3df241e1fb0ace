"""Choose a table's header, its column of words and its column of clues."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sixgrid.words.packs import names
from sixgrid.words.packs.cells import is_capitalised, likeness, spellings
from sixgrid.words.packs.limits import MAX_COLUMNS
from sixgrid.words.packs.report import Doubt
from sixgrid.words.packs.table import Row, Table, most
from sixgrid.words.packs.titles import is_label

_MAX_ROWS_ABOVE_HEADER = 30
_SAMPLE = 500

_NO_CLUE = re.compile(
    r"[-+#(]?[\d.,:/ -]*\d[%.)]?|[^\w\U0001f000-\U0001faff\u2600-\u27bf]"  # numbers, dates, bullets
    r"|[A-Za-z]{1,8}[-_ ]?\d+|(?=[A-Za-z]*[!-@])(?=\D*\d)[!-~]{8,}"  # ids
    r"|https?:\S+|\S+\.(?:mp3|ogg|wav|jpe?g|png|gif)|\[.*\]|/.*/|\S*[ˈˌː]\S*"  # media, phonetics
    r"|[_. ]+|\(?(?:n|v|adj|adv|prep)[.)]*"  # lines to write on, parts of speech
)
# TWELVE may have the clue 12. These are parts of numerals in five languages.
_NUMERAL = re.compile(
    "one|tw[oe]|thr?[ie]|fou?r|fi[vf]|six|even|eigh|nin|ten|[oiu]n?ze|[ae]n?t[ae]$|qu[ai]|"
    "cin|[oe]ce$|zehn|zig$|zw|ei[ns]|dici|^un[oe]?$|^d(?:os|ue|eux|rei)$|^tr(?:es?|ois)$|vier|fünf"
)


class Guess(NamedTuple):
    """Columns, and the header's place among the rows, count from 0."""

    header: int | None
    word: int
    clue: int | None
    grid: bool
    doubts: list[Doubt]


def choose_columns(table: Table, word: int | None, clue: int | None) -> Guess:
    """Go by the user, then by the header, then by what the columns hold. A `clue` of -1 is none."""
    header = None if table.names else 0 if table.literal else _find_header(table.rows)
    if table.grid and word is None and clue in (None, -1):
        return Guess(header, 0, None, True, [Doubt.of("grid")])
    rows = _sample(table.rows[0 if header is None else header + 1 :])
    keys = names.keys(table.names if header is None else table.rows[header].cells)
    width = min(max((len(row.cells) for row in rows), default=0), MAX_COLUMNS)
    free = [c for c in range(width) if c not in (word, clue) and _cells(rows, c)]

    words = [word] if word is not None else _word_columns(rows, free, keys) or [int(clue == 0)]
    free = [column for column in free if column != words[0]]
    clues = [clue] if clue is not None else _clue_columns(rows, free, keys, words[0]) or [-1]
    doubts = [
        Doubt.of(code, column=likely[0] + 1, other=likely[1] + 1)
        for code, likely in (("word_column", words), ("clue_column", clues))
        if len(likely) > 1 and not table.names
    ]
    return Guess(header, words[0], None if clues[0] == -1 else clues[0], False, doubts)


def _find_header(rows: list[Row]) -> int | None:
    """The row that names the columns. The plainer its names, the more may stand above it."""
    for place, row in enumerate(rows[:-1][:_MAX_ROWS_ABOVE_HEADER]):
        # "Word,Clue" is a header anywhere, and "Question,Answer" is one near the top.
        is_near_top = place <= 3 and all(map(is_capitalised, row.filled()))
        is_sure = is_near_top or names.SURE & names.WORDS & _keys(row)
        if is_sure and names.has_both(row.cells) and not row.skip:
            return place
    unskipped = [place for place, row in enumerate(rows[:-1]) if row.skip in ("", "header")]
    for count, place in enumerate(unskipped[:_MAX_ROWS_ABOVE_HEADER]):
        row, below = rows[place], rows[place + 1 : place + 30]
        if row.skip == "header" or (not row.listed and _names_columns(row, below)):
            return place
        if not _may_be_title(row, rows_above=count):
            break
    return None


def _may_be_title(row: Row, rows_above: int) -> bool:
    if not any(map(likeness, row.cells[:MAX_COLUMNS])):
        return True
    first, *others = row.filled()
    return is_label(first) or (rows_above < 2 and not others and is_capitalised(first))


def _names_columns(row: Row, below: list[Row]) -> bool:
    """Whether a row is a header by its names, its capitals, or the numbers below it."""
    if names.is_header(row.cells):
        return True
    columns = [c for c in range(min(len(row.cells), MAX_COLUMNS)) if row.cell(c)]
    if len(columns) < max(1, len(below[0].filled())) or not all(
        likeness(row.cell(c)) for c in columns
    ):
        return False
    stands_out = _stands_out(row.cell(columns[0]), _cells(below, columns[0]))
    if len(columns) == 1:
        is_name = _keys(row) & names.SURE or (_keys(row) & names.WORDS and stands_out)
        return bool(is_name) and not re.search(r"\d", row.text)
    if row.separator != below[0].separator:
        return False
    if any(most((each.cell(c).isdecimal() for each in below), 0.8) for c in columns):
        return True
    words = {names.key(word) for cell in row.filled() for word in cell.split()}
    names_clues = names.key(row.cell(columns[1])) in names.ANY_CLUE
    has_a_name = names_clues or (stands_out and bool(names.KNOWN & words))
    return has_a_name and all(map(is_capitalised, row.filled()))


def _stands_out(cell: str, others: list[str]) -> bool:
    """Whether a cell has capitals that those below it lack."""
    if cell.isupper() and not any(map(str.isupper, others)):
        return True
    return is_capitalised(cell) and not most(map(is_capitalised, others), 0.2)


def _keys(row: Row) -> set[str]:
    return set(names.keys(row.cells).values())


def _cells(rows: list[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _sample(rows: list[Row]) -> list[Row]:
    """Rows from all over the table. Where most are split, the others are left out."""
    rows = [row for row in rows[:: len(rows) // _SAMPLE + 1] if not row.skip]
    split = [row for row in rows if len(row.cells) > 1]
    return split if len(split) * 2 > len(rows) else rows


def _word_columns(rows: list[Row], free: list[int], keys: dict[int, str]) -> list[int]:
    """The column of words, and after it any other that would do as well."""
    # Only different words count, so a column that says "noun" all the way down scores 1.
    scores = {c: sum(map(likeness, set(_cells(rows, c)))) for c in free}
    best = max(scores.values(), default=0)
    # "Answer" may also head the clues, as in "Front,Answer".
    named = [c for c in free if keys.get(c) in names.WORDS and scores[c] > 0.3 * best]
    if named:
        return [c for c in named if keys[c] == keys[named[0]]]
    not_words = (names.EXTRAS | names.ANY_CLUE) - {"name"}
    free = [c for c in free if keys.get(c) not in not_words and scores[c] > 0.3 * best] or free
    best = max((scores[c] for c in free), default=0)
    # The words mostly come first, so "give up,quit" is a phrase and its clue.
    return [c for c in free if scores[c] >= 0.65 * best]


def _clue_columns(rows: list[Row], free: list[int], keys: dict[int, str], word: int) -> list[int]:
    """The column of clues, and after it any other that would do as well."""
    for kind in names.CLUES:
        if named := [c for c in free if keys.get(c) in kind]:
            return named[:1]
    words = [spellings(row.cell(word))[0].lower() for row in rows]
    pairs = {
        c: [(each, row.cell(c)) for each, row in zip(words, rows, strict=True) if row.cell(c)]
        for c in free
        if keys.get(c) not in names.EXTRAS - names.NOTES
    }
    likely = [c for c in pairs if _may_be_clues(pairs[c])]
    length = {c: sum(len(cell) for _, cell in pairs[c]) / len(pairs[c]) for c in likely}
    # Each preference narrows the choice, unless no column would be left.
    preferences: list[Callable[[int], bool]] = [
        lambda c: keys.get(c) not in names.NOTES | {"example", "sentence"},
        lambda c: len({cell for _, cell in pairs[c]}) * 2 > len(pairs[c]),  # not labels
        lambda c: len(pairs[c]) * 2 > max(len(pairs[each]) for each in likely),  # not sparse
        lambda c: not most(_is_example(each, cell) for each, cell in pairs[c]),
        lambda c: length[c] * 2 > max(length[each] for each in likely),  # not much shorter
    ]
    for preference in preferences:
        likely = list(filter(preference, likely)) or likely
    return likely


def _may_be_clues(pairs: list[tuple[str, str]]) -> bool:
    """Whether a column's cells, each after its row's word, are neither data nor the word again."""
    if most((cell.isdecimal() and _NUMERAL.search(word) for word, cell in pairs), 0.7):
        return True
    is_data = most((_NO_CLUE.fullmatch(cell[:200]) for _, cell in pairs), 0.7)
    return not is_data and not most(word == spellings(cell)[0].lower() for word, cell in pairs)


def _is_example(word: str, cell: str) -> bool:
    """Whether a cell uses the word, with or without its article."""
    return word.rpartition(" ")[2] in cell.lower()
