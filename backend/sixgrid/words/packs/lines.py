"""Split lines into cells, at the separator that splits the most of the list."""

import re
from collections import Counter

from sixgrid.words.packs.cells import LIST_MARKER, WORD_MARKER, likeness
from sixgrid.words.packs.delimited import read_csv, rejoin_clues
from sixgrid.words.packs.grids import as_grid
from sixgrid.words.packs.limits import check_rows
from sixgrid.words.packs.table import Row, Table, most

_SAMPLE = 200

# Each pattern cuts a typed line in two. A hyphen needs a space beside it, or "mother-in-law"
# would give MOTHER.
_DASH = r"(?:[-=]{1,2}>|→|(?<=[^:,]\s)-++|-{1,3}(?=\s)|--++|[–—−‒―]++)"
_TYPED = {
    "dash": re.compile(rf"(.{{0,300}}?){_DASH}(.*)"),
    "equals": re.compile(r"(.{0,300}?)=(.*)"),
    "colon": re.compile(r"(.{0,300}?)(?:::|[:：])(.*)"),
    "gap": re.compile(r"(.{1,300}?)(?: {3,}+|\.{3,}+|…++|(?<!:)[/#@~]{2,}+)(.+)"),
    "phonetics": re.compile(r"(.{1,100}?)(?:\[[^\]]{1,60}\]| /[^/]{1,60}/)(.+)"),
    "brackets": re.compile(r"([^(]{1,100}) \((?![^()]*\) [-–—:=])(.*)\)"),
    "comma": re.compile(r"(.{0,300}?)[,;\t](.*)"),
}
# For lists that put the clue first, since the clue may hold the same sign.
_LAST = {
    "last dash": re.compile(rf"(.{{0,300}}[^-–—=]){_DASH}(.*)"),
    "last colon": re.compile(r"(.{0,300}):(.*)"),
}
# These also stand inside words and phrases, so they are the last resort.
_BARE = {"hyphen": re.compile(r"([^\s-]+)-(.+)"), "space": re.compile(r"(\S+)\s++(?![-–—:=])(.+)")}
_PATTERNS = _TYPED | _LAST | _BARE
_DELIMITERS = ("\t", "|", ";", ",")
# Of two that split as many lines, the earlier wins: "rosa, rosae, f. - rose" splits at its dash.
_SEPARATORS = ("\t", "|", "dash", "equals", "colon", ";", "gap", "phonetics", ",", "brackets")


def split_lines(rows: list[Row]) -> Table:
    """Split the rows of one cell. Those that the format has split or set aside stay as they are."""
    rows = _cards(_from_one_column(rows))
    if grid := as_grid(rows):
        return Table(grid, grid=True)
    lines = [row for row in rows if len(row.cells) == 1 and not row.skip]
    others = [row for row in rows if len(row.cells) > 1 or row.skip]
    separator = _best_separator(lines[:_SAMPLE])
    split = _split(lines, separator)
    if separator in (",", ";"):
        split = rejoin_clues(split, separator)
    return Table(sorted(_mend(split, lines) + others, key=lambda row: row.line))


def _from_one_column(rows: list[Row]) -> list[Row]:
    """Lines that were pasted into one column of a spreadsheet, whether or not saved as CSV."""
    is_csv = any(row.text.startswith('"') and not row.separator for row in rows)
    column = read_csv(rows, ",") if is_csv else rows
    if any(len(row.filled()) != 1 or row.skip for row in column):
        return rows
    return [Row(row.line, (row.filled()[0].replace("\n", " "),), row.text) for row in column]


def _cards(rows: list[Row]) -> list[Row]:
    """Quizlet can put all its cards on one line, with semicolons between them."""
    if len(rows) > 2 or any(len(row.cells) > 1 for row in rows):
        return rows
    for inner in ("\t", " - ", ",", ":"):
        between = re.compile(rf";(?:\s*$|(?=[^;,\t]{{1,40}}{inner}))")
        cards = [Row(row.line, (x,), x) for row in rows for x in between.split(row.cells[0]) if x]
        if len(cards) >= len(rows) + 2 and most((inner in card.text for card in cards), 0.7):
            check_rows(len(cards))
            return cards
    return rows


def _best_separator(lines: list[Row]) -> str:
    scores = {each: _score(_split(lines, each)) for each in (*_SEPARATORS, *_LAST)}
    # Nobody types a tab inside a clue.
    best = "\t" if scores["\t"] * 2 > len(lines) else max(scores, key=scores.__getitem__)
    if scores[best] * 2 > len(lines):
        return best
    no_words = [line for line in lines if not likeness(line.cells[0])]
    for bare in _BARE:
        rows = _split(no_words, bare)
        words = {row.cell(0) for row in rows if row.separator and likeness(row.cell(0))}
        if len(words) > max(1, len(lines) / 3, scores[best]):
            return bare
    return best if scores[best] else "dash"


def _score(rows: list[Row]) -> float:
    """How many rows were split with a word in the same column. The first column is likeliest."""
    columns: Counter[int] = Counter()
    for row in rows:
        if sum(not LIST_MARKER.fullmatch(f"{cell} ") for cell in row.filled()[:20]) > 1:
            columns.update(place for place, cell in enumerate(row.cells[:20]) if likeness(cell))
    return max((count * (0.8 if place else 1) for place, count in columns.items()), default=0)


def _split(lines: list[Row], separator: str) -> list[Row]:
    if separator not in _DELIMITERS:
        return [_typed(line, separator) for line in lines]
    rows = read_csv(lines, separator)
    return [row._replace(listed=bool(WORD_MARKER.match(row.text))) for row in rows]


def _typed(line: Row, separator: str) -> Row:
    text = line.cells[0].strip()
    # "12 months" may begin a clue, but before a word a bare number can only be numbering.
    marker = LIST_MARKER.match(text)
    if not marker and (number := WORD_MARKER.match(text)):
        rest = _PATTERNS[separator].fullmatch(text[number.end() :])
        marker = number if rest and likeness(rest[1]) == 1 else None
    if marker and marker.end() < len(text):
        text = text[marker.end() :]
    line = line._replace(
        cells=(text,), listed=line.listed or bool(WORD_MARKER.match(line.cells[0]))
    )
    if found := _PATTERNS[separator].fullmatch(text):
        return line._replace(cells=found.groups(), separator=separator.removeprefix("last "))
    return line


def _mend(rows: list[Row], lines: list[Row]) -> list[Row]:
    """Hand-typed lines vary. Where the list's separator gives no word, try the line's own."""
    words_come_first = most(likeness(row.cell(0)) for row in rows[:_SAMPLE])
    unsplit = {(line.line, line.text): line for line in lines}

    def mend(row: Row) -> Row:
        if row.skip or (row.separator and (not words_come_first or likeness(row.cell(0)))):
            return row
        line = unsplit.get((row.line, row.text), row) if row.separator else row
        # A comma is too common inside a phrase to overrule the list's separator.
        tried = (_typed(line, each) for each in _TYPED if each != "comma" or not row.separator)
        usable = [each for each in tried if each.separator and likeness(each.cell(0))]
        if usable:
            return min(usable, key=lambda each: len(each.cells[0]))
        return row if row.separator else _typed(row, "colon")

    return list(map(mend, rows))
