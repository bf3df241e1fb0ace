"""From the text of one cell to a word or a clue."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

import regex

from sixgrid.games.gallimaufry.entries import MARKS, MAX_LETTERS, Entry, faces
from sixgrid.games.grid import SIDE
from sixgrid.words.packs.limits import MAX_CLUE_LENGTH, REACH

Lengths = Literal["six", "any"]

# U+F0xx is what a bullet in Word's Symbol or Wingdings font becomes when it is pasted.
_BULLETS = "•◦▪▫■□●○◆◇‣⁃·∙►▶➢➤✓✔☐★\uf0a7\uf0b7\uf0d8\uf0fc"
LIST_MARKER = re.compile(
    rf"\s*(?:[{_BULLETS}]|[-–—*+>]\s|\(?\d{{1,5}}[.)](?!\d)|\(?[a-z][.)]\s)\s*"
)
# "12 months" may begin a clue, but before a word a bare number can only be numbering.
WORD_MARKER = re.compile(rf"{LIST_MARKER.pattern}|\s*(?:#?\d{{1,5}}(?:\s?[-–—:]|\s)|[-–—]|o\t)\s*")

ENDING = re.compile(r"(?<=\w)\(([^\W\dA-Z]{1,5})\)| \(-?(e?s|e|ed|ing|(?:al)?ly)\)")
"""Letters that a word may have or lack, as in "actual(ly)" and "colo(u)r"."""

_AROUND_A_WORD = " \"'“”„‘’«»*#.,;:!?¿¡"
_ASIDE = re.compile(
    r" ?[(\[][^()\[\]]*[)\]]$|^\([^()]*\) | (?:n|v|adj|adv|prep)\.$| -$"
    r"|(?<=\w{3}) ?/ ?(?:-\w{1,5}|[ae]|[lnsv]e|euse|ive|ère|trice)$"  # as in "alto/a"
)
_JOINT = "(?:[-' ]|' | ')"
_TERM = regex.compile(
    rf"(?=..|\p{{Han}})\p{{L}}[\p{{L}}\p{{M}}]*+(?:{_JOINT}\p{{L}}[\p{{L}}\p{{M}}]*+)*"
)
_TWO_SCRIPTS = regex.compile(r"\p{Latin} \P{Latin}\P{Latin}|^\P{Latin}+ \p{Latin}")
_PLAIN_MARKS = str.maketrans("’‘´‐‑־", "'''---")
# Joiners (U+200C, U+200D) stay in clues, because Persian, Hindi and emoji need them.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}[A-Za-z]|"  # a terminal's colour codes
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\ufffb\ufffe\uffff]"
)
_NOT_A_TILE = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f]")
# Ligatures, as copied from a PDF, and full-width forms. NFKC on everything would split Thai vowels.
_PRINTERS_FORMS = re.compile("[\ufb00-\ufb06\uff01-\uff5e]")
_FORMULA_ERROR = re.compile(r"#N/A|#NAME\?|#(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!")
_LONGEST_WORD_CELL = 100


def tidy(text: str) -> str:
    """One line, without stray spaces, control characters or invisible ones."""
    parts = (text[start : start + REACH] for start in iter(range(0, len(text), REACH)))
    return " ".join("".join(_INVISIBLE.sub("", part) for part in parts).split())


def quoted(text: str) -> str:
    """The start of a user's text, fit to stand in a message."""
    return f"“{text[:30]}…”" if len(text := tidy(text[:REACH])) > 30 else f"“{text}”"


def most(truths: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than a share of them are true."""
    every = list(truths)
    return sum(map(bool, every)) > share * len(every)


def spellings(cell: str, *, literal: bool = False) -> list[str]:
    """A cell's words without the numbering, quotes and asides that a list puts around them.

    "busy/business" and "actual(ly)" hold two each.
    """
    text = cell.strip()[:REACH]
    is_plain = (text.isascii() and text.isalpha()) or _FORMULA_ERROR.fullmatch(text)
    if is_plain or len(text := tidy(text)) > _LONGEST_WORD_CELL:
        return [text]
    text = _PRINTERS_FORMS.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
    forms = [text := _NOT_A_TILE.sub("", text).translate(_PLAIN_MARKS)]
    if not literal:
        text = text[marker.end() :] if (marker := WORD_MARKER.match(text)) else text
        both = (ENDING.sub("", text), ENDING.sub(r"\1\2", text))
        forms = [form for each in both for form in _ASIDE.sub("", each).split("/")]
    words = (unicodedata.normalize("NFC", form.strip(_AROUND_A_WORD)) for form in forms)
    return list(dict.fromkeys(filter(None, words))) or [""]


def tokens(cell: str) -> int:
    """1 for a word of any length, 2 or 3 for a short phrase, and 0 for any other text."""
    text = spellings(cell)[0]
    count = text.count(" ") + 1
    if count > 1 and (count > 3 or len(text) > MAX_LETTERS + 5 or _TWO_SCRIPTS.search(text)):
        return 0
    return count if len(text) <= _LONGEST_WORD_CELL and _TERM.fullmatch(text) else 0


def fits(cell: str, lengths: Lengths) -> bool:
    """Whether a pack of these lengths would take the cell's word."""
    return bool(tokens(cell)) and not _word_fault(spellings(cell)[0], lengths)


def fault(spelling: str, clue: str, lengths: Lengths) -> str:
    """Why a word and its clue give no entry, or nothing if they do."""
    for cell in filter(_FORMULA_ERROR.fullmatch, (spelling, clue)):
        return f"A formula failed or has no saved value ({cell}). Type text in its place."
    if wrong := _word_fault(spelling, lengths):
        return f"{quoted(spelling)} {wrong}." if spelling else "The word is missing."
    if (count := len(_clue(clue))) > MAX_CLUE_LENGTH:
        return f"The clue has {count:,} characters. Shorten it to {MAX_CLUE_LENGTH}."
    return ""


def entry(spelling: str, clue: str, lengths: Lengths, *, turkish: bool) -> Entry:
    """The word goes into upper case. In Turkish, the capital of i is İ."""
    if turkish or re.search("[ıİğĞ]", spelling):
        spelling = spelling.replace("i", "İ")
    # A capital must still fit one tile: upper() makes SS of ß, and ΑΙ of ᾳ.
    letters = regex.findall(r".\p{M}*", spelling.replace("ß", "ẞ"))
    forms = ((letter.upper(), letter.title(), letter) for letter in letters)
    capitals = (next(form for form in each if len(faces(form)) <= 1) for each in forms)
    word = unicodedata.normalize("NFC", "".join(capitals))
    tiles = _tiles(word, lengths)
    return Entry(word, _clue(clue), () if tiles == faces(word) else tiles)


def _clue(cell: str) -> str:
    # Normalising takes quadratic time on a long run of marks, and at best joins four into one.
    clue = tidy(cell)
    return unicodedata.normalize("NFC", clue) if len(clue) <= 4 * MAX_CLUE_LENGTH else clue


def _tiles(word: str, lengths: Lengths) -> tuple[str, ...]:
    if lengths == "six" or word.isascii():
        return faces(word)
    return tuple(tile for tile in regex.findall(r"\X", word) if tile not in MARKS)


def _word_fault(spelling: str, lengths: Lengths) -> str:
    six = lengths == "six"
    if not 0 < len(spelling) <= _LONGEST_WORD_CELL or (six and " " in spelling):
        return "is not one word of six letters" if six else "is too long for a word"
    tiles = _tiles(spelling, lengths)
    for tile in (*tiles, *(mark for mark in MARKS if six and mark in spelling)):
        # Unicode counts ª and º as letters, but in a word they are a garbled accent.
        if not tile[0].isalpha() or tile[0] in "ªº" or len(tile) > (5 if six else 12):
            return f"holds {quoted(tile)}, which is not a letter"
    if not (len(tiles) == SIDE if six else 2 <= len(tiles) <= MAX_LETTERS):
        wanted = "six" if six else f"2 to {MAX_LETTERS}"
        return f"has {len(tiles)} letter{'' if len(tiles) == 1 else 's'}, not {wanted}"
    return "" if _TERM.fullmatch(spelling) else "has a hyphen or an apostrophe out of place"
