"""The second stage: a guess at a table's header, its column of words and its column of clues."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sixgrid.words.packs import names
from sixgrid.words.packs.cells import Lengths, fits, most, quoted, spellings, tokens
from sixgrid.words.packs.limits import MAX_COLUMNS, MAX_PREAMBLE, MIN_WORDS
from sixgrid.words.packs.report import Doubt
from sixgrid.words.packs.splitting import Row
from sixgrid.words.packs.table import Table
from sixgrid.words.packs.titles import is_about_the_file, is_capitalised

_NAME_THEM = "Choose the columns, or add a first row that names them “Word” and “Clue”."
_SAMPLE_ROWS = 1000
_NO_CLUE = re.compile(
    r"[-+#(]?[\d.,:/ -]*\d[%.)]?|[^\w\U0001f000-\U0001faff\u2600-\u27bf]"  # numbers, dates, bullets
    r"|[A-Za-z]{1,8}[-_ ]?\d+|(?=[A-Za-z]*[!-@])(?=\D*\d)[!-~]{8,}"  # ids
    r"|https?:\S+|\S+\.(?:mp3|ogg|wav|jpe?g|png|gif)|\[.*\]|/.*/|\S*[ˈˌː]\S*"  # media, phonetics
)
# TWELVE may have the clue 12. These are parts of numerals in five languages.
_NUMERAL = re.compile(
    "one|tw[oe]|thr?[ie]|fou?r|fi[vf]|six|even|eigh|nin|ten|[oiu]n?ze|[ae]n?t[ae]$|qu[ai]|"
    "cin|[oe]ce$|zehn|zig$|zw|ei[ns]|dici"
)

_Cells = dict[int, list[tuple[str, Row]]]


class Guess(NamedTuple):
    """Columns, and the header's place among the rows, count from 0."""

    header: int | None
    word: int
    clue: int | None
    grid: bool
    doubts: list[Doubt]


def guess_columns(table: Table, lengths: Lengths, word: int | None, clue: int | None) -> Guess:
    """Go by the user, then by the header, then by what the columns hold. A `clue` of -1 is none."""
    header = None if table.reserved is not None else _header(table.rows, lengths)
    if table.grid and word is None and clue in (None, -1):
        doubt = Doubt("grid", "Every cell was taken for a word. If some are clues, choose columns.")
        return Guess(header, 0, None, True, [doubt])
    body = table.rows[0 if header is None else header + 1 :]
    top = table.names if header is None else table.rows[header].cells
    keys = dict(enumerate(map(names.key, top[:MAX_COLUMNS])))
    keys = keys if sum(map(bool, keys.values())) > 1 or header == 0 else {}
    cells = _by_column(body[:: len(body) // _SAMPLE_ROWS + 1])
    cells = {c: cells[c] for c in cells if c not in (*(table.reserved or ()), word, clue)}
    named = (c for kind in names.CLUES for c, key in keys.items() if key in kind and c != word)
    named_clue = next(named, None) if clue is None else None
    doubts: list[Doubt] = []
    if word is None:
        word = _word_column(cells, keys, named_clue, lengths, doubts)
        cells.pop(word, None)
    if clue is None:
        unnamed = {c: each for c, each in cells.items() if _may_be_clues(each, word)}
        if keys:
            # Under a header, a column that is mostly empty holds notes.
            full = (c for c in unnamed if len(cells[c]) * 4 > min(len(body), _SAMPLE_ROWS))
            unnamed = {c: cells[c] for c in full if keys.get(c) not in names.EXTRAS}
        if table.reserved is not None:
            unnamed = dict([*unnamed.items()][:1])
        clue = _clue_column(unnamed, word, doubts) if named_clue is None else named_clue
    if table.reserved is not None:
        doubts = []  # A note's first fields are its front and its back.
    return Guess(header, word, None if clue == -1 else clue, False, doubts)


def _header(rows: Sequence[Row], lengths: Lengths) -> int | None:
    """The row that names the columns. A few title rows above it may pass for words."""
    found, words_above = None, 0
    for place, row in enumerate(rows[:-1][:MAX_PREAMBLE]):
        filled, below = row.filled()[:MAX_COLUMNS], rows[place + 1 : place + MAX_PREAMBLE]
        keys = set(map(names.key, filled))
        if keys & names.WORDS and keys & names.ANY_CLUE:
            return place
        is_top = not row.listed and words_above <= (found is None and len(filled) > 1)
        has_digits = re.search(r"\d", "".join(filled))
        is_top &= row.separator in ",;\t|" or not has_digits
        if is_top and (names.is_header(row.cells) or _heads(row, keys, below, lengths)):
            found = place
        elif not is_about_the_file(row):
            words_above += any(tokens(cell) == 1 for cell in filled)
        if words_above > 3:
            break
    return found


def _heads(row: Row, keys: set[str], below: Sequence[Row], lengths: Lengths) -> bool:
    """Tell "ANSWER" and "Country,Capital" from entries such as "answer" and "puzzle, Hint"."""
    cells = [(cell, column) for column, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell.strip()]

    def stands_out(cell: str, column: int) -> bool:
        others = [text for each in below if (text := each.cell(column).strip())]
        if cell.isupper() and not any(map(str.isupper, others)):
            return True
        return is_capitalised(cell) and not most(map(is_capitalised, others), 0.2)

    if not all(len(cell.split()) <= 3 for cell, _ in cells):
        return False
    is_apart = all(stands_out(*each) for each in cells)
    if not keys & (names.WORDS | names.ANY_CLUE):
        return len(cells) > 1 and is_apart and row.separator in ",;\t|"
    if len(cells) == 1 and not keys & names.WORDS:
        return False
    is_plain = len(keys) == 1 and bool(keys & names.SURE)
    is_plain |= (
        len(cells) > 1 and all(is_capitalised(c) for c, _ in cells) and stands_out(*cells[0])
    )
    return is_apart or is_plain or not any(fits(cell, lengths) for cell, _ in cells)


def _by_column(rows: Sequence[Row]) -> _Cells:
    """The cells that are not empty, leaving out rows such as titles if others have a word."""
    cells: _Cells = {}
    for row in [row for row in rows if any(map(tokens, row.cells[:MAX_COLUMNS]))] or rows:
        for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
            if cell := cell.strip():
                cells.setdefault(column, []).append((cell, row))
    return dict(sorted(cells.items()))


def _word_column(
    cells: _Cells, keys: dict[int, str], clue: int | None, lengths: Lengths, doubts: list[Doubt]
) -> int:
    # Different words, so that a column that says "Nature" all the way down counts as one.
    different = {column: {cell for cell, _ in each} for column, each in cells.items()}
    fitting = {
        c: sum(fits(x, lengths) and not {*"(/"} & {*x} for x in xs) for c, xs in different.items()
    }
    if named := [column for column, key in keys.items() if key in names.WORDS]:
        full = [column for column in named if any(map(tokens, different.get(column, ())))]
        if len(full) > 1 and keys[full[0]] == keys[full[1]]:
            fault = f"The header names more than one column of words: {_both(cells, full)}."
            doubts.append(Doubt("word_column", f"{fault} Put all the words in one column."))
        elif not fitting.get(named[0]) and clue in fitting and fitting[clue] >= MIN_WORDS[lengths]:
            fault = "The header seems to be the wrong way round: only the clues would do as words."
            doubts.append(Doubt("word_column", f"{fault} Swap the two names."))
        if full or doubts:
            return (full or named)[0]
    open_ = [c for c in cells if c != clue and keys.get(c) not in names.EXTRAS]
    weights = {c: sum(map(_weight, different[c])) for c in open_ or cells}
    likely = [c for c in weights if weights[c] >= 0.75 * max(weights.values())] or [0]
    if lengths == "six" and (best := max((fitting[c] for c in weights), default=0)) >= 6:
        # A column of other words may hold some of six letters by chance.
        rivals = [c for c in weights if fitting[c] >= max(6, 0.75 * best)]
        is_chance = best * 2 < len(different[rivals[0]])
        likely = sorted({*rivals, *(c for c in likely[:1] if is_chance and fitting[c] >= 6)})
    likely[1:] = (column for column in likely[1:] if not _repeats(cells[column], likely[0]))
    if len(likely) > 1:
        fault = (
            f"It is ambiguous which column has the words: {_both(cells, likely)} both hold words."
        )
        doubts.append(Doubt("word_column", f"{fault} {_NAME_THEM}"))
    return likely[0]


def _weight(cell: str) -> float:
    """A phrase is as likely to be a clue as an entry, unless it is a word with its article."""
    count = tokens(cell)
    return 1 if count == 1 or (count == 2 and re.match(r"[a-z]{1,3} ", cell)) else 0.6 * bool(count)


def _clue_column(cells: _Cells, word: int, doubts: list[Doubt]) -> int | None:
    """Set aside, step by step, the columns that are less likely than the rest."""

    def prefer(test: Callable[[list[tuple[str, Row]]], bool]) -> _Cells:
        return {column: each for column, each in cells.items() if test(each)} or cells

    def length(each: list[tuple[str, Row]]) -> float:
        return sum(len(cell) for cell, _ in each) / len(each)

    # Not labels such as "noun", notes on a few rows, example sentences, or much shorter text.
    cells = prefer(lambda each: len({cell for cell, _ in each}) * 2 > len(each))
    cells = prefer(lambda each: len(each) * 2 > max(map(len, cells.values())))
    cells = prefer(lambda each: not most(_stem(row, word) in cell.lower() for cell, row in each))
    cells = prefer(lambda each: length(each) * 2 > max(map(length, cells.values())))
    if len(cells) > 1:
        fault = (
            f"It is ambiguous which column has the clues: {_both(cells, [*cells])} both hold text."
        )
        doubts.append(Doubt("clue_column", f"{fault} {_NAME_THEM}"))
    return next(iter(cells), None)


def _stem(row: Row, word: int) -> str:
    return spellings(row.cell(word))[0].lower()


def _repeats(cells: list[tuple[str, Row]], word: int) -> bool:
    return most(spellings(cell)[0].lower() == _stem(row, word) for cell, row in cells)


def _may_be_clues(cells: list[tuple[str, Row]], word: int) -> bool:
    if most((cell.isdecimal() and _NUMERAL.search(_stem(row, word)) for cell, row in cells), 0.7):
        return True
    return not (_repeats(cells, word) or most((_NO_CLUE.fullmatch(c[:200]) for c, _ in cells), 0.7))


def _both(cells: _Cells, columns: Sequence[int]) -> str:
    return " and ".join(f"column {c + 1} ({quoted(cells[c][0][0])})" for c in columns[:2])
