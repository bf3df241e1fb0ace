"""From the text of one cell to a word or a clue."""

import re
import unicodedata
from collections.abc import Sequence

from sixgrid.games.gallimaufry import faces
from sixgrid.games.grid import SIDE
from sixgrid.words.packs.limits import MAX_CLUE_LENGTH

# U+F0xx is what a bullet in Word's Symbol or Wingdings font becomes when it is pasted.
_BULLETS = "•◦▪▫■□●○◆◇‣⁃·∙►▶➢➤✓✔☐★\uf0a7\uf0b7\uf0d8\uf0fc"
LIST_MARKER = re.compile(
    rf"\s*(?:[{_BULLETS}]|[-–—*+>]\s|\(?\d{{1,5}}[.)](?!\d)|\(?[a-z][.)]\s)\s*"
)
# "12 months" may begin a clue, but before a word a bare number can only be numbering.
WORD_MARKER = re.compile(rf"{LIST_MARKER.pattern}|\s*(?:#?\d{{1,5}}(?:\s?[-–—:]|\s)|[-–—]|o\t)\s*")

_AROUND_A_WORD = " \"'“”„‘’«»*#.,;:!?"
_ANNOTATION = re.compile(r" ?\((?:6|n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$", re.IGNORECASE)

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
_TURKISH = re.compile("[ıİğĞ]")

_LONGEST_WORD_CELL = 60
_LONGEST_FACE = 5
_LONGEST_QUOTE = 30


class Unusable(Exception):
    """A row gives no entry, for the reason in the message."""


def tidy(text: str) -> str:
    """One line, without stray spaces, control characters or invisible ones."""
    return " ".join(_INVISIBLE.sub("", text).split())


def quoted(text: str) -> str:
    """The start of a user's text, fit to stand in a message."""
    text = tidy(text)
    return f"“{text[:_LONGEST_QUOTE]}{'…' if len(text) > _LONGEST_QUOTE else ''}”"


def is_word(cell: str) -> bool:
    return len(cell) >= SIDE // 2 and not _fault(_spelling(cell))


def read_word(cell: str, *, turkish: bool) -> str:
    """The cell's six letters in upper case. In Turkish, the capital of i is İ."""
    _refuse_formula_error(cell)
    spelling = _spelling(cell)
    if fault := _fault(spelling):
        raise Unusable(f"{quoted(cell)} {fault}." if tidy(cell) else "The word is missing.")
    if turkish or _TURKISH.search(spelling):
        spelling = spelling.replace("i", "İ")
    return unicodedata.normalize("NFC", "".join(map(_capital, faces(spelling))))


def read_clue(cell: str) -> str:
    _refuse_formula_error(cell)
    clue = tidy(cell)
    # Normalising takes quadratic time on a long run of marks, and at best joins four into one.
    if len(clue) <= 4 * MAX_CLUE_LENGTH:
        clue = unicodedata.normalize("NFC", clue)
    if len(clue) > MAX_CLUE_LENGTH:
        raise Unusable(f"The clue has {len(clue):,} characters. Shorten it to {MAX_CLUE_LENGTH}.")
    return clue


def is_turkish(texts: Sequence[str]) -> bool:
    """Whether Turkish letters are common, and not just in a name or two."""
    return sum(1 for text in texts if _TURKISH.search(text)) > max(1, len(texts) // 5)


def _refuse_formula_error(cell: str) -> None:
    if _FORMULA_ERROR.fullmatch(cell):
        raise Unusable(f"A formula failed or has no saved value ({cell}). Type text in its place.")


def _spelling(cell: str) -> str:
    """The cell without the numbering, quotes and punctuation that a list puts around a word."""
    text = cell.strip()
    if text.isascii() and text.isalpha():
        return text
    text = tidy(text)
    if len(text) > _LONGEST_WORD_CELL:
        return text
    text = _PRINTERS_FORMS.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
    if marker := WORD_MARKER.match(text):
        text = text[marker.end() :]
    text = _ANNOTATION.sub("", _NOT_A_TILE.sub("", text)).removesuffix(" -")
    return unicodedata.normalize("NFC", text.strip(_AROUND_A_WORD))


def _fault(spelling: str) -> str:
    if " " in spelling or not spelling or len(spelling) > _LONGEST_WORD_CELL:
        return "is not one word of six letters"
    tiles = faces(spelling)
    if not (spelling.isascii() and spelling.isalpha()):
        for tile in tiles:
            # Unicode counts ª and º as letters, but in a word they are a garbled accent.
            if not tile[0].isalpha() or tile[0] in "ªº" or len(tile) > _LONGEST_FACE:
                return f"holds {quoted(tile)}, which is not a letter"
    if len(tiles) != SIDE:
        return f"has {len(tiles)} letter{'' if len(tiles) == 1 else 's'}, not six"
    return ""


def _capital(face: str) -> str:
    """A capital that still fits one tile: upper() makes SS of ß, and ΑΙ of ᾳ."""
    face = face.replace("ß", "ẞ")
    return next(form for form in (face.upper(), face.title(), face) if len(faces(form)) == 1)
