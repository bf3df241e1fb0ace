"""Lists without clues that have several words to a line."""

from statistics import mode

import regex

from sixgrid.words.packs import names
from sixgrid.words.packs.cells import likeness
from sixgrid.words.packs.table import Row, most

_SAMPLE = 200

# As in "1. cat   5. enough". Two words to a line make a grid only if they are numbered.
_NUMBERS = regex.compile(r"(?<=[^\s\d.])\s++(?=\d{1,3}[.)]\s*\p{L})")
_AFTER_A_LABEL = r"(?<=(?:\d|[Ww]ords|[Ss]pellings):)"
_SPACES = regex.compile(" +")
_BETWEEN_WORDS = (
    _NUMBERS,
    regex.compile(r"\t"),
    regex.compile(rf"[,、，]|(?<=, [^,]{{1,20}}) (?:and|or) |{_AFTER_A_LABEL}"),
    regex.compile(rf";|{_AFTER_A_LABEL}"),
    regex.compile(r"[|•■-➿]| [/·] "),
    _SPACES,
)


def as_grid(rows: list[Row]) -> list[Row] | None:
    """The rows with a cell for each word, if they are a grid of words."""
    sample = [row for row in rows[:_SAMPLE] if not row.skip]
    if any(row.skip == "header" for row in rows):
        return None
    for between in _BETWEEN_WORDS:
        items = [_split(row, between).filled()[:20] for row in sample]
        if _are_words(items, 2 if between is _NUMBERS else 3) and (
            between is not _SPACES or _are_even(items)
        ):
            return [row if row.skip else _split(row, between) for row in rows]
    return None


def _split(row: Row, between: regex.Pattern[str]) -> Row:
    text = "\t".join(row.cells)
    # A line with capitals or punctuation among its spaces is a title, or a word and its clue.
    is_prose = between is _SPACES and not (
        regex.fullmatch(r"[\p{L}\p{M}'’ -]+", text)
        and " -" not in text
        and most((word[0].isupper() == text.strip()[0].isupper() for word in text.split()), 0.75)
    )
    return row._replace(cells=(text,) if is_prose else tuple(between.split(text)))


def _are_words(items: list[list[str]], fewest: int) -> bool:
    """Whether most of the list is in wide rows, and all their columns hold different words."""
    items = [[item for item in row if not item.endswith(":")] for row in items]
    wide = [row for row in items if len(row) >= fewest and any(map(likeness, row))]
    narrow = [row for row in items if len(row) < fewest]
    words = [item for row in wide for item in row]
    if len(words) < 3 * len(narrow) - 3 or len(wide) <= sum(len(row) > 1 for row in narrow[:-1]):
        return False
    columns = list(zip(*wide, strict=False)) if len(wide) >= 3 else []
    return not any(map(names.is_header, wide[:2])) and (
        most((likeness(item) == 1 for item in words), 0.75)
        and len(set(words)) >= 0.75 * len(words)
        and all(most(likeness(item) == 1 for item in column) for column in columns)
        and all(len(set(column)) * 2 > len(column) for column in columns)
    )


def _are_even(items: list[list[str]]) -> bool:
    """Phrases and sentences are of uneven lengths. Only the last line of a grid may be short."""
    widths = [len(row) for row in items[:-1] if len(row) > 1] or [0]
    return widths.count(mode(widths)) > 0.6 * len(widths)
