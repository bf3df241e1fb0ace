"""From the text of one cell to a word or a clue."""

import re
import unicodedata

import regex

from sixgrid.games.gallimaufry.entries import MARKS, MAX_LETTERS, Entry, faces
from sixgrid.words.packs.limits import MAX_CLUE_LENGTH
from sixgrid.words.packs.report import Reason

# U+F0xx is what a bullet in Word's Symbol or Wingdings font becomes when it is pasted.
_BULLETS = "•◦▪▫■□●○◆◇‣⁃·∙►▶➢➤✓✔☐★\uf0a7\uf0b7\uf0d8\uf0fc"
LIST_MARKER = re.compile(
    rf"^\s*(?:[{_BULLETS}]|[-–—*+>]\s|\(?\d{{1,5}}[.)](?!\d)|\(?[a-z][.)]\s)\s*"
)
"""A bullet, or numbering such as "1." and "a)"."""
WORD_MARKER = re.compile(rf"{LIST_MARKER.pattern}|^\s*(?:#?\d{{1,5}}(?:\s?[-–—:]|\s)|[-–—]|o\t)\s*")
"""The same, or a bare number or dash, which cannot be the start of a word."""

_OPTIONAL_LETTERS = re.compile(r"(?<=\w)\(([^\W\dA-Z]{1,5})\)")  # actual(ly), colo(u)r
_NOTES = re.compile(
    r"^\([^()]*\)"  # (to) listen
    r"| ?[(\[（].*[)\]）]$"  # prêter [qch] à [qqn]
    r"| [(\[][^()\[\]]*[)\]]"  # take (something) off
    r"| /[^/ ][^/]*/$"  # planet /ˈplænɪt/
    r"| (?:[nvmf]|adj|adv|prep)\.$"  # planet n.
    r"|(?<=\w{3}) ?/ ?(?:-\w{1,5}|[ae]|[lnsv]e|euse|ive|ère|trice)$"  # alto/a
)
_ENDING_OR_GENDER = re.compile(r", (?:[-–¨]|\w{1,3}\.?$)")
_PUNCTUATION = ' "“”„«»*#.,;:!?¿¡。！？'
_LETTERS = r"\p{L}[\p{L}\p{M}\u200d׳]*+"
_WORD = regex.compile(rf"{_LETTERS}(?:(?:[{re.escape(MARKS)}]|' | '){_LETTERS})*'?")
# A tile is what a reader takes for one letter. A geresh or a final apostrophe shares its tile.
_TILE = regex.compile(rf"(?![{re.escape(MARKS)}])\X׳?(?:'$)?")
# In these scripts one tile is a syllable, which may be a whole word, as माँ and 猫 are.
_SYLLABLE = regex.compile(r"[\p{Han}\p{Hangul}]|[^\p{Latin}\p{Greek}\p{Cyrillic}]\p{M}")
_TWO_SCRIPTS = regex.compile(r"\p{Latin} \P{Latin}\P{Latin}|^\P{Latin}+ \p{Latin}")

_PLAIN_MARKS = str.maketrans("’‘´‐‑־", "'''---")
# Joiners (U+200C, U+200D) are not among these, because Persian, Hindi and emoji need them.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}[A-Za-z]|"  # a terminal's colour codes
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\ufffb\ufffe\uffff]"
)
# Variation selectors, and joiners where they join nothing.
_NO_PART_OF_A_WORD = regex.compile(
    r"[\u034f\ufe00-\ufe0f]|(?<![\p{Arabic}\p{M}])[\u200c\u200d]|\u200c(?!\p{L})"
)
# Ligatures, as copied from a PDF, and full-width forms. NFKC on everything would split Thai vowels.
_PRINTERS_FORMS = re.compile("[\ufb00-\ufb06\uff01-\uff5e]")
_FORMULA_ERROR = re.compile(r"#N/A|#NAME\?|#(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!")
_LONGEST_WORD_CELL = 100


def tidy(text: str) -> str:
    """One line, without stray spaces, control characters or invisible ones."""
    return " ".join(_INVISIBLE.sub("", text).split())


def spellings(cell: str, *, literal: bool = False) -> list[str]:
    """A cell's words, without the numbering, quotes and notes that a list puts around them.

    Most cells hold one word, but "busy/business" and "actual(ly)" hold two each.
    """
    text = tidy(cell)
    is_plain = (text.isascii() and text.isalpha()) or _FORMULA_ERROR.fullmatch(text)
    if is_plain or len(text) > _LONGEST_WORD_CELL:
        return [text]
    text = _PRINTERS_FORMS.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
    text = unicodedata.normalize("NFC", _NO_PART_OF_A_WORD.sub("", text).translate(_PLAIN_MARKS))
    if literal:
        return [_unquoted(text)]
    bare = WORD_MARKER.sub("", text)
    both = (_OPTIONAL_LETTERS.sub("", bare), _OPTIONAL_LETTERS.sub(r"\1", bare))
    forms = [form for each in both for form in _headword(each).split("/")]
    words = list(dict.fromkeys(filter(None, map(_unquoted, forms))))
    return words if len(words) == 1 or (words and all(map(_WORD.fullmatch, words))) else [text]


def _headword(text: str) -> str:
    """Without notes, and without other forms: "rosa, rosae, f." is "rosa"."""
    text = _NOTES.sub("", text).strip()
    first, *others = text.split(", ")
    # "Yes, please" is no list of forms. One of those is an ending or a gender, or begins alike.
    initials = [part.rpartition(" ")[2][:1] for part in (first, *others)]
    has_a_form = initials[0] in initials[1:] or _ENDING_OR_GENDER.search(text)
    is_short = all(other.count(" ") <= first.count(" ") for other in others)
    return first if has_a_form and is_short else text


def _unquoted(text: str) -> str:
    """An apostrophe at the end is part of the word, unless another one opened a quotation."""
    text = text.strip(_PUNCTUATION)
    return text.strip(_PUNCTUATION + "'") if text.startswith("'") else text


def likeness(cell: str) -> float:
    """How much a cell looks like a word to play: 1 for one word, less for a phrase, or else 0."""
    text = spellings(cell)[0]
    if len(text) > _LONGEST_WORD_CELL or not _WORD.fullmatch(text):
        return 0
    if " " not in text:
        return 1 if len(text) > 1 or _SYLLABLE.match(text) else 0
    if len(text) > MAX_LETTERS + 5 or _TWO_SCRIPTS.search(text):
        return 0
    return {1: 0.8, 2: 0.3}.get(text.count(" "), 0)


def is_capitalised(cell: str) -> bool:
    return spellings(cell)[0][:1].isupper()


def fault(spelling: str, clue: str) -> Reason | None:
    """Why a word and its tidy clue give no entry, if they do not."""
    for cell in (spelling, clue):
        if _FORMULA_ERROR.fullmatch(cell):
            return Reason("formula", error=cell)
    if not spelling:
        return Reason("no_word")
    tiles = _TILE.findall(spelling[: _LONGEST_WORD_CELL + 1])
    for tile in tiles:
        # Unicode counts ª and º as letters, but in a word they are a garbled accent.
        if not tile[0].isalpha() or tile[0] in "ªº" or len(tile) > 12:
            return Reason("not_a_letter", word=spelling, character=tile)
    if len(tiles) > MAX_LETTERS or len(spelling) > _LONGEST_WORD_CELL:
        return Reason("too_long", word=spelling, limit=MAX_LETTERS)
    if not _WORD.fullmatch(spelling):
        return Reason("misplaced_mark", word=spelling)
    if len(tiles) == 1 and not _SYLLABLE.match(spelling):
        return Reason("too_short", word=spelling)
    # Composing accents is slow on a long run of them, and at best joins four characters into one.
    count = len(clue if len(clue) > 4 * MAX_CLUE_LENGTH else unicodedata.normalize("NFC", clue))
    if count > MAX_CLUE_LENGTH:
        return Reason("long_clue", count=count, limit=MAX_CLUE_LENGTH)
    return None


def entry(spelling: str, clue: str, *, turkish: bool) -> Entry:
    """The entry for a word and a clue that have no fault. In Turkish, the capital of i is İ."""
    if turkish or re.search("[ıİğĞ]", spelling):
        spelling = spelling.replace("i", "İ")
    letters = regex.findall(r".\p{M}*", spelling.replace("ß", "ẞ"))
    word = unicodedata.normalize("NFC", "".join(map(_capital, letters)))
    tiles = tuple(tile.rstrip("\u200c") for tile in _TILE.findall(word))
    return Entry(word, unicodedata.normalize("NFC", clue), () if tiles == faces(word) else tiles)


def _capital(letter: str) -> str:
    """A capital must still fit one tile, and `upper` makes ΑΙ of ᾳ."""
    return next(form for form in (letter.upper(), letter.title(), letter) if len(faces(form)) <= 1)
