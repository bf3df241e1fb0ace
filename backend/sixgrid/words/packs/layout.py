"""Find how the lines of a text are split into cells: the way that lines up the most words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import starmap

from sixgrid.words.packs import limits, names, splitting
from sixgrid.words.packs.cells import Lengths, fits, most, tokens
from sixgrid.words.packs.splitting import Line, Row, delimited, word_first

_DELIMITERS = "\t;,|"
# The colon stays with its label, which is how a title is known.
_BETWEEN_ITEMS = re.compile(r"[,;\t|•·、，]| / |(?<=:)| (?:and|or) | (?=\d{1,3}[.)])")
# Signs of two kinds, as in "big: large, huge", part a word from its clue.
_TWO_KINDS = re.compile(
    r'^[\W\d]*[^\W\d]+\W{0,3}:|[\t;|].*\w, ?\w|[,\t].*[:;]|,\w.*, \w|,"[^"]*,| - '
)
SAMPLE_LINES = 300
_SAMPLE_WIDTH = 1000


def split_lines(lines: list[Line], lengths: Lengths) -> tuple[list[Row], bool]:
    """The rows, and whether they are a grid of words."""
    limits.check_rows(len(lines), 4 * limits.MAX_ROWS)
    sample = [(number, line[:_SAMPLE_WIDTH]) for number, line in lines[:SAMPLE_LINES]]
    is_mixed = len(sample) >= 3 and most((_TWO_KINDS.search(line) for _, line in sample), 0.4)
    # Sentences are of uneven lengths. A title comes first, and the last line may be short.
    widths = {min(len(line.split()), 10) for _, line in sample[len(sample) > 3 : -1]}
    for way in (_BETWEEN_ITEMS.split, _spaced)[: 1 + (len(widths) <= 1)]:
        items = [list(filter(str.strip, way(line))) for _, line in sample]
        if is_numbered(items) or (not is_mixed and is_grid(items, lengths)):
            split = (Row(number, tuple(filter(str.strip, way(line)))) for number, line in lines)
            return [row for row in split if row.cells], True
    ways: list[Callable[[list[Line]], Iterable[Row]]] = [
        *(partial(delimited, delimiter=sign, lengths=lengths) for sign in _DELIMITERS),
        *(partial(starmap, way) for way in (word_first, splitting.word_last)),
    ]
    # A typed line may be split at a comma too, but that is no sign against a table.
    scores = [_score(way(sample), "", lengths) for way in ways[:-2]]
    scores += [_score(way(sample), _DELIMITERS, lengths) for way in ways[-2:]]
    words, place = best = max(scores)
    if loose := _loose_sign(sample, max(1.4 * words, len(sample) / 2), lengths):
        return [splitting.loosely(number, line, loose) for number, line in lines], False
    rows = list(ways[scores.index(best)](lines) if words else starmap(word_first, lines))
    if not words or scores.index(best) >= len(_DELIMITERS):
        return rows, False
    texts = dict(lines)
    rows = [row if place else _retyped(row, texts[row.line]) for row in rows]
    return _rejoined(rows, -place), False


def _score(rows: Iterable[Row], ignored: str, lengths: Lengths) -> tuple[float, int]:
    """The most words in one column, which count for more if they fit, and minus its place."""
    columns: dict[int, list[str]] = {0: []}
    for cells in (row.cells for row in rows if row.separator not in ignored):
        # The last cell is a column too, since the commas of a clue may push its word along.
        for column, cell in (*enumerate(cells[:20]), (20, cells[-1])):
            columns.setdefault(column, []).extend([cell] if tokens(cell) else [])
    return max(
        (len(cells) * (1 if most((fits(x, lengths) for x in cells), 0.6) else 0.7), -column)
        for column, cells in columns.items()
    )


def _loose_sign(sample: list[Line], to_beat: float, lengths: Lengths) -> str | None:
    """The space or hyphen between word and clue, unless the lines are phrases such as "le lit"."""
    for sign in "- ":
        split = [(splitting.loosely(*line, sign), line[1]) for line in sample]
        split = [(row, line) for row, line in split if row.separator == sign and "| " not in line]
        words = {row.cells[0] for row, _ in split if tokens(row.cells[0])}
        clued = (
            not tokens(line) or (fits(row.cells[0], lengths) and not fits(line, lengths))
            for row, line in split
        )
        if len(words) > to_beat and most(clued, 0.3):
            return sign
    return None


def _retyped(row: Row, line: str) -> Row:
    """Take in the odd "word - clue" line among rows of CSV."""
    if row.fault or line.startswith('"') or (row.separator and tokens(row.cells[0])):
        return row
    typed = word_first(row.line, line.rstrip(_DELIMITERS))
    return typed if tokens(typed.cells[0]) and typed.separator not in _DELIMITERS else row


def _rejoined(rows: list[Row], word: int) -> list[Row]:
    """Put together again the clues that their own commas have split."""
    split = [
        row for row in rows if row.separator in (",", ";") and any(map(tokens, row.cells[:20]))
    ]
    if not split:
        return rows
    header = next((row for row in split[:3] if names.is_header(row.cells)), None)
    widths = Counter(len(row.cells) for row in split)
    width = len(header.cells) if header else min(widths)
    # In "planet,Mars, for one", the space shows the second comma to be of another kind.
    if width > 2 and all(row.cell(1)[:1] != " " and row.cell(2)[:1] == " " for row in split):
        width = 2
    usual = max(width, max(widths, key=lambda each: (widths[each], -each)))
    others = set(range(min(width, limits.MAX_COLUMNS))) - {min(word, width - 1)}
    clue = max(others, key=lambda each: sum(len(row.cell(each)) for row in split[:SAMPLE_LINES]))

    def rejoin(row: Row) -> Row:
        end = clue + 1
        while end - clue <= len(row.cells) - width and _runs_on(*row.cells[end - 1 : end + 1]):
            end += 1
        cells = (*row.cells[:clue], row.separator.join(row.cells[clue:end]), *row.cells[end:])
        fault = (
            "The row has more cells than the others. "
            f"If its clue holds “{row.separator}”, put the clue in quotation marks."
        )
        is_cut = "".join(cells[usual:]).strip()
        return row._replace(cells=cells, fault=row.fault or (fault if is_cut else ""))

    return [rejoin(row) if row.separator in (",", ";") else row for row in rows]


def _runs_on(before: str, cell: str) -> bool:
    """A comma in a sentence has a space after it, and one in a number has digits around it."""
    return bool(re.match(r" +\S", cell) or (before[-1:].isdigit() and re.match(r"\d{3}", cell)))


def _spaced(line: str) -> list[str]:
    """A line's words, unless it reads as a title, or as a word and its clue."""
    words = line.split()
    is_alike = any(most((word[0].isupper() == case for word in words), 0.8) for case in (0, 1))
    return words if is_alike and not re.search(r"[\d\t,;:|(]| - ", line) else [line]


def is_numbered(rows: list[list[str]]) -> bool:
    """As on a worksheet that prints its list in two columns: "1. planet   7. rabbit"."""
    return most(len(row) > 1 and all(re.match(r"\s*\d+[.)]\s*\w", x) for x in row) for row in rows)


def is_grid(rows: list[list[str]], lengths: Lengths) -> bool:
    """Whether these are the items of a bare list that has many words to a line."""
    worded = [row[:20] for row in rows if sum(map(bool, map(tokens, row[:20]))) >= 3]
    items = [item.strip().lower() for row in worded for item in row if item[-1] != ":"]
    titles = sum(len(row) == 1 and tokens(row[0]) != 1 for row in rows[:3] + rows[3:][-1:])
    several = [row for row in rows[:-1] if len(row) > 1 and row[0][-1] != ":"]
    # A column of labels makes a table, and so does one of six-letter words beside others.
    columns = list(zip(*worded, strict=False)) if len(worded) >= 3 else []
    fitting = sum(most((fits(cell, lengths) for cell in cells), 0.75) for cells in columns)
    return (
        len(worded) * 2 >= len(rows) - titles + (len(rows) > 4)
        and most((tokens(item) == 1 for item in items), 0.7)
        and len(set(items)) >= 0.75 * len(items)
        and not any(map(names.is_header, several[:1]))
        and all(len({*cells}) * 2 > len(cells) for cells in columns)
        and not (fitting == 1 and len(worded) >= 6)
    )
