"""The second stage: a guess at a table's header, its column of words and its column of clues."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sixgrid.words.packs import names
from sixgrid.words.packs.cells import Lengths, fits, most, quoted, spellings, tokens
from sixgrid.words.packs.headers import find_header
from sixgrid.words.packs.limits import MAX_COLUMNS, MIN_WORDS
from sixgrid.words.packs.report import Doubt
from sixgrid.words.packs.splitting import Row
from sixgrid.words.packs.table import Table

_NO_CLUE = re.compile(
    r"[-+#(]?[\d.,:/ -]*\d[%.)]?|[^\w\U0001f000-\U0001faff\u2600-\u27bf]"  # numbers, dates, bullets
    r"|[A-Za-z]{1,8}[-_ ]?\d+|(?=[A-Za-z]*[!-@])(?=\D*\d)[!-~]{8,}"  # ids
    r"|https?:\S+|\S+\.(?:mp3|ogg|wav|jpe?g|png|gif)|\[.*\]|/.*/|\S*[ˈˌː]\S*"  # media, phonetics
    r"|[_. ]+|\(?(?:n|v|adj|adv|prep)[.)]+"  # lines to write on, parts of speech
)
# TWELVE may have the clue 12. These are parts of numerals in five languages.
_NUMERAL = re.compile(
    "one|tw[oe]|thr?[ie]|fou?r|fi[vf]|six|even|eigh|nin|ten|[oiu]n?ze|[ae]n?t[ae]$|qu[ai]|"
    "cin|[oe]ce$|zehn|zig$|zw|ei[ns]|dici"
)

_Columns = dict[int, list[str]]


class Guess(NamedTuple):
    """Columns, and the header's place among the rows, count from 0."""

    header: int | None
    word: int
    clue: int | None
    grid: bool
    doubts: list[Doubt]


def guess_columns(table: Table, lengths: Lengths, word: int | None, clue: int | None) -> Guess:
    """Go by the user, then by the header, then by what the columns hold. A `clue` of -1 is none."""
    is_anki = table.reserved is not None
    header = None if is_anki else find_header(table.rows, lengths)
    if table.grid and word is None and clue in (None, -1):
        doubt = Doubt("grid", "Every cell was taken for a word. If some are clues, choose columns.")
        return Guess(header, 0, None, True, [doubt])
    rows = _sample(table.rows[0 if header is None else header + 1 :])
    width = min(max((len(row.cells) for row in rows), default=0), MAX_COLUMNS)
    columns = {c: [cell for row in rows if (cell := row.cell(c).strip())] for c in range(width)}
    taken = {word, clue, *(table.reserved or ())}
    free = {c: cells for c, cells in columns.items() if cells and c not in taken}
    top = table.names if header is None else table.rows[header].cells
    keys = names.keys(top)
    named = [c for kind in names.CLUES for c in keys if keys[c] in kind and c != word]
    # Every note has its type's fields, used or not.
    named = [c for c in named if not is_anki or len(columns.get(c, ())) * 2 > len(rows)]
    words = (_word_columns(free, keys, named[:1], lengths) or [0]) if word is None else [word]
    word = words[0]
    texts = {c: x for c, x in free.items() if c != word and _may_be_clues(_pairs(rows, word, c))}
    words = [c for c in words if c == word or c in texts or keys.get(c) in names.WORDS]
    if len(keys) > 1:
        # Under a header, a column that is mostly empty holds notes.
        full = [c for c in texts if len(texts[c]) * 4 > len(rows) or keys.get(c) in names.OTHERS]
        kept = [c for c in full if keys.get(c) not in names.EXTRAS]
        if not kept and (lengths == "any" or keys.get(word) not in names.WORDS):
            kept = [c for c in full if keys.get(c) in names.NOTES]
        texts = {c: texts[c] for c in kept}
    clues = [c for c in named if c != word][:1] if clue is None else [clue]
    clues = clues or ([*texts] if is_anki else _clue_columns(texts, rows, word)) or [-1]
    doubts = _ambiguous("word", words, free) + _ambiguous("clue", clues, free)
    fitting = [sum(fits(x, lengths) for x in free.get(c, ())) for c in (word, *named[:1])]
    is_named = word in free and keys.get(word) in names.WORDS
    if is_named and not fitting[0] and fitting[-1] >= MIN_WORDS[lengths]:
        fault = "The header seems to be the wrong way round: only the clues would do as words."
        doubts.append(Doubt("word_column", f"{fault} Swap the two names."))
    # A note's first fields are its front and its back, so Anki's leave no doubt.
    return Guess(header, word, None if -1 in clues else clues[0], False, [] if is_anki else doubts)


def _sample(rows: list[Row]) -> list[Row]:
    """Up to 1,000 rows from all over the table, without such as titles."""
    rows = rows[:: len(rows) // 1000 + 1]
    rows = [row for row in rows if any(map(tokens, row.cells[:MAX_COLUMNS]))] or rows
    wide = [row for row in rows if len(row.cells) > 1]
    return wide if len(wide) * 2 > len(rows) else rows


def _word_columns(
    columns: _Columns, keys: dict[int, str], clues: list[int], lengths: Lengths
) -> list[int]:
    named = [c for c in columns if keys.get(c) in names.WORDS and any(map(tokens, columns[c]))]
    # "Answer" may head the clues, in "Front,Answer".
    usable = [c for c in named if sum(fits(x, lengths) for x in columns[c]) >= MIN_WORDS[lengths]]
    named = usable or [c for c in named if clues or keys[c] in names.SURE]
    free = {c: x for c, x in columns.items() if c not in clues}
    likely = _fullest_of_words(free or columns, lengths)
    likely = [c for c in likely if keys.get(c) not in names.EXTRAS - {"name", "source"}] or likely
    # A header of one cell may be just a title.
    if named and (len(keys) > 1 or named[0] in likely):
        return [c for c in named if keys[c] == keys[named[0]]]
    return likely


def _fullest_of_words(columns: _Columns, lengths: Lengths) -> list[int]:
    # Different words, so that a column that says "Nature" all the way down counts as one.
    weights = {c: sum(map(_weight, set(cells))) for c, cells in columns.items()}
    likely = [c for c in columns if weights[c] >= 0.75 * max(weights.values())]
    if lengths == "any":
        # Words mostly come first, so "give up,quit" is a phrase with its clue.
        short = {c: sum(tokens(x) in (1, 2) for x in set(cells)) for c, cells in columns.items()}
        return [c for c in columns if c < likely[0] and short[c] > 0.7 * short[likely[0]]] + likely
    plain = {c: {x for x in columns[c] if not re.search(r"/|\([^)]{6}", x)} for c in columns}
    sixes = {c: sum(fits(cell, "six") for cell in plain[c]) for c in columns}
    if (best := max(sixes.values(), default=0)) < 6:
        return sorted(likely, key=lambda c: -sixes[c])[:1]
    # A column of other words may hold some of six letters by chance.
    rivals = [c for c in columns if sixes[c] >= max(6, 0.75 * best)]
    is_chance = best * 2 < len(set(columns[rivals[0]])) and sixes[likely[0]] >= 6
    return sorted({*rivals, likely[0]}) if is_chance else rivals


def _weight(cell: str) -> float:
    """A phrase is as likely to be a clue as an entry, unless it is a word with its article."""
    count = tokens(cell)
    return 1 if count == 1 or (count == 2 and re.match(r"[a-z]{1,3} ", cell)) else 0.6 * bool(count)


def _clue_columns(columns: _Columns, rows: list[Row], word: int) -> list[int]:
    """Set aside labels such as "noun", notes on a few rows, examples, and much shorter text."""
    likely = list(columns)
    length = {c: len("".join(cells)) / len(cells) for c, cells in columns.items()}
    tests: list[Callable[[int], bool]] = [
        lambda c: len(set(columns[c])) * 2 > len(columns[c]),
        lambda c: len(columns[c]) * 2 > max(len(columns[each]) for each in likely),
        lambda c: not most(each in cell.lower() for each, cell in _pairs(rows, word, c)),
        lambda c: length[c] * 2 > max(length[each] for each in likely),
    ]
    for test in tests:
        likely = list(filter(test, likely)) or likely
    return likely


def _pairs(rows: list[Row], word: int, column: int) -> list[tuple[str, str]]:
    """A column's cells, each after its row's word."""
    return [(spellings(r.cell(word))[0].lower(), x) for r in rows if (x := r.cell(column).strip())]


def _may_be_clues(pairs: list[tuple[str, str]]) -> bool:
    if most((cell.isdecimal() and _NUMERAL.search(word) for word, cell in pairs), 0.7):
        return True
    is_data = most((_NO_CLUE.fullmatch(cell[:200]) for _, cell in pairs), 0.7)
    return not is_data and not most(word == spellings(cell)[0].lower() for word, cell in pairs)


def _ambiguous(kind: str, likely: list[int], columns: _Columns) -> list[Doubt]:
    if len(likely) < 2:
        return []
    both = " and ".join(f"column {c + 1} ({quoted(columns[c][0])})" for c in likely[:2])
    fault = f"It is ambiguous which column has the {kind}s: {both} would both do."
    fix = f"A pack takes no more than one column of {kind}s. Choose, or name two “Word” and “Clue”."
    return [Doubt(f"{kind}_column", f"{fault} {fix}")]
