"""Find how the lines of a text are split into cells: the way that lines up the most words."""

import re
from itertools import pairwise
from statistics import mode

from sixgrid.words.packs import names
from sixgrid.words.packs.cells import Lengths, fits, most, tokens
from sixgrid.words.packs.splitting import DELIMITERS, Line, Row, delimited, typed

# Shapes and dingbats are bullets. A colon stays with its label, which is how a title is known.
# An "and" inside a table's cell parts nothing.
_BETWEEN_ITEMS = re.compile(
    r"[,;\t|•·、，■-➿]| / |(?<=:)| (?:and|or) (?![^,;\t|]{0,40}(?:[\t|]|[,;]\S))| (?=\d{1,3}[.)])"
)
# Signs of two kinds, as in "big: large, huge", part a word from its clue.
_TWO_KINDS = re.compile(
    r'^[\W\d]*[^\W\d]+\W{0,3}:.*,|[\t;|].*\w, ?\w|[,\t].*[:;]|,\w.*, \w|,"[^"]*,| - .*,'
    r"|^\d+[.)].*:"
)
# A comma in a sentence has a space after it, and one in a number has digits around it.
_RUNS_ON = re.compile(r". +\S|\d{4}", re.DOTALL)
_BARE_NUMBER = re.compile(r"^\s*(\d{1,5})\s+")
SAMPLE_LINES = 300


def split_lines(lines: list[Line], lengths: Lengths) -> tuple[list[Row], bool]:
    """The rows, and whether they are a grid of words."""
    sample = [(number, line[:400]) for number, line in lines[:SAMPLE_LINES]]
    is_mixed = len(sample) >= 3 and most((_TWO_KINDS.search(line) for _, line in sample), 0.4)
    # Sentences are of uneven lengths. The last line of a grid may be short.
    middle = [line for n, (_, line) in enumerate(sample[:-1]) if n > 2 or _spaced(line)[1:]]
    widths = [count for line in middle if (count := len(line.split())) > 1] or [0]
    is_even = widths.count(mode(widths)) > 0.6 * len(widths)
    for items in (_BETWEEN_ITEMS.split, _spaced)[: 1 + is_even]:
        if not is_mixed and is_grid([[*filter(str.strip, items(x))] for _, x in sample], lengths):
            split = ((number, tuple(filter(str.strip, items(line)))) for number, line in lines)
            return [Row(n, cells, "," if cells[1:] else "") for n, cells in split if cells], True
    tried = {sign: list(delimited(sample, sign)) for sign in DELIMITERS}
    tried |= {way: [typed(*line, way) for line in sample] for way in ("first", "last", "-", " ")}
    scores = {way: _score(rows, way, lengths) for way, rows in tried.items()}
    way = max(scores, key=scores.__getitem__) if max(scores.values())[0] else "first"
    if way == "last" and _count_up(sample):
        lines = [(number, _BARE_NUMBER.sub(r"\1. ", line)) for number, line in lines]
    if way not in DELIMITERS:
        return [typed(*line, way) for line in lines], False
    place, texts = -scores[way][1], dict(lines)
    rows = [row if place else _retyped(row, texts[row.line]) for row in delimited(lines, way)]
    return (_rejoined(rows, way, place) if way in ",;" else rows), False


def _count_up(lines: list[Line]) -> bool:
    """Whether the numbers before the clues are numbering, as "12 months - year" is not."""
    found = [_BARE_NUMBER.match(line) for _, line in lines]
    numbers = [int(each[1]) for each in found if each]
    return most(found) and most(a + 1 == b for a, b in pairwise(numbers))


def _score(rows: list[Row], way: str, lengths: Lengths) -> tuple[float, int]:
    """The most words in one column, counting for more if they fit, and minus its place."""
    if way in "- ":
        return _loose_score(rows, way, lengths), 0
    # A typed line may be split at a comma too, but that is no sign against a table.
    ignored = "" if way in DELIMITERS else "".join(DELIMITERS)
    columns: dict[int, list[str]] = {0: []}
    for cells in (row.cells for row in rows if row.separator not in ignored):
        # The last cell is a column too, since the commas of a clue may push its word along.
        for column, cell in (*enumerate(cells[:20]), (20, cells[-1])):
            columns.setdefault(column, []).extend([cell] if tokens(cell) else [])
    return max((sum(1 if fits(x, lengths) else 0.7 for x in xs), -c) for c, xs in columns.items())


def _loose_score(rows: list[Row], sign: str, lengths: Lengths) -> float:
    """A bare space or hyphen is the last resort, and none for phrases such as "le lit"."""
    split = [(row.cell(0), sign.join(row.cells)) for row in rows if row.separator == sign]
    words = {word for word, line in split if tokens(word) and "-" not in word and "| " not in line}
    clued = (not tokens(x) or (fits(word, lengths) and not fits(x, lengths)) for word, x in split)
    return 0.65 * len(words) if len(words) * 2 > len(rows) and most(clued, 0.3) else 0


def _retyped(row: Row, line: str) -> Row:
    """Take in the odd "word - clue" line among rows of CSV."""
    if row.fault or line.startswith('"') or (row.separator and tokens(row.cells[0])):
        return row
    other = typed(row.line, line.rstrip("".join(DELIMITERS)), "first")
    return other if tokens(other.cells[0]) and other.separator not in ("", *DELIMITERS) else row


def _rejoined(rows: list[Row], sign: str, word: int) -> list[Row]:
    """Put together again the clues that their own commas have split."""
    split = [row for row in rows if row.separator == sign and any(map(tokens, row.cells[:20]))]
    header = next((row for row in split[:3] if names.is_header(row.cells)), None)
    widths = sorted(len(row.cells) for row in split) or [2]
    width = len(header.cells) if header else widths[0]
    # In "planet,Mars, for one", the space shows the second comma to be of another kind.
    if all(row.cell(1)[:1] != " " and row.cell(2)[:1] == " " for row in split):
        width = 2
    usual = max(width, mode(widths))
    others = set(range(min(width, 20))) - {min(word, width - 1)}
    clue = max(others, key=lambda each: sum(len(row.cell(each)) for row in split[:SAMPLE_LINES]))
    fault = f"The row has more cells than the others. If its clue holds “{sign}”, put it in quotes."

    def rejoin(row: Row) -> Row:
        cells = list(row.cells)
        while width < len(cells) < 500 and _RUNS_ON.match(f"{cells[clue][-1:]:1}{cells[clue + 1]}"):
            cells[clue : clue + 2] = [cells[clue] + sign + cells[clue + 1]]
        is_cut = "".join(cells[usual:]).strip()
        return row._replace(cells=tuple(cells), fault=row.fault or (fault if is_cut else ""))

    return [rejoin(row) if row.separator == sign else row for row in rows]


def _spaced(line: str) -> list[str]:
    """A line's words, unless it reads as a title, or as a word and its clue."""
    words = line.split()
    is_alike = any(most((word[0].isupper() == case for word in words), 0.75) for case in (0, 1))
    return words if is_alike and not re.search(r"[\d\t,;:|(=.!]|//| [-–—] ", line) else [line]


def is_grid(rows: list[list[str]], lengths: Lengths) -> bool:
    """Whether these are the items of a bare list that has many words to a line."""
    if most(len(row) > 1 and all(re.match(r"\s*\d+[.)]\s*\w", x) for x in row) for row in rows):
        return True  # 1. planet   7. rabbit
    worded = [row[:20] for row in rows if sum(map(bool, map(tokens, row[:20]))) >= 3]
    items = [item.strip().lower() for row in worded for item in row if item[-1] != ":"]
    unlabelled = [row[:20] for row in rows[:-1] if row and row[0][-1] != ":"]
    others = [row for row in unlabelled if row not in worded and 1 in map(tokens, row)]
    # A column of labels makes a table, and so does one of six-letter words beside others.
    columns = list(zip(*worded, strict=False)) if len(worded) >= 3 else []
    fitting = sum(most((fits(cell, lengths) for cell in cells), 0.75) for cells in columns)
    words = sum(tokens(item) == 1 for item in items)
    return (
        words > max(0.7 * len(items), 3 * len(others), 1.4 * (len(rows) - len(worded)))
        and len(worded) > sum(len(row) == 2 for row in unlabelled)
        and len(set(items)) >= 0.75 * len(items)
        and not any(map(names.is_header, [row for row in unlabelled if row[1:]][:1]))
        and all(len({*cells}) * 2 > len(cells) for cells in columns)
        and not (fitting == 1 and len(worded) >= 6)
    )
