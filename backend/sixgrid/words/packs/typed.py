"""Split lines that were typed, such as "1. planet - Mars, for one", into two cells."""

import re

from sixgrid.words.packs.cells import LIST_MARKER, WORD_MARKER, is_word
from sixgrid.words.packs.rows import Row

# A hyphen needs a space on one side, or "mother-in-law" would give MOTHER.
_SEPARATOR = re.compile(r"[-=]{1,2}>|→|(?<=\s)-+|-{1,3}(?=\s)|--+|[–—−‒―]+|[:：=]|\.{3,}|…+")
_COMMA = re.compile(r"[,;\t]")
_CLUE_IN_BRACKETS = re.compile(r"([^\s(]+)\s*\((.*)\)")
_LOOSE_SEPARATOR = re.compile(r"[-\s]+")


def word_first(number: int, line: str) -> Row:
    """Split at the first separator, so that the clue may hold any other."""
    text, listed = _unlisted(line, WORD_MARKER)
    comma, separator = _COMMA.search(text), _SEPARATOR.search(text)
    if comma and is_word(text[: comma.start()]) and not _SEPARATOR.match(text[comma.end() :]):
        separator = min(separator or comma, comma, key=lambda match: match.start())
    brackets = _CLUE_IN_BRACKETS.fullmatch(text)
    if brackets and is_word(brackets[1]) and not (separator and is_word(text[: separator.start()])):
        return Row(number, brackets.groups(), "(", listed)
    return _split(number, text, separator or comma, listed)


def word_last(number: int, line: str) -> Row:
    text, listed = _unlisted(line, LIST_MARKER)
    separators = list(_SEPARATOR.finditer(text))
    return _split(number, text, separators[-1] if separators else None, listed)


def loosely(number: int, line: str) -> Row:
    """Split at the first space or hyphen, which is safe only where most lines are like that."""
    row = word_first(number, line)
    if is_word(row.cells[0]):
        return row
    text, listed = _unlisted(line, WORD_MARKER)
    return _split(number, text, _LOOSE_SEPARATOR.search(text), listed)


def _unlisted(line: str, marker: re.Pattern[str]) -> tuple[str, bool]:
    text = line.strip()
    found = marker.match(text)
    return (text[found.end() :], True) if found and found.end() < len(text) else (text, False)


def _split(number: int, text: str, separator: re.Match[str] | None, listed: bool) -> Row:
    if separator is None:
        return Row(number, (text,), listed=listed)
    cells = (text[: separator.start()], text[separator.end() :])
    # Word processors turn some hyphens into dashes, so all count as one separator.
    sign = separator[0][0]
    return Row(number, cells, "-" if sign in "–—−‒―" else sign, listed)
