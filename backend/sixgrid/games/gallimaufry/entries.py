"""Words with their clues: the tiles that a word takes, and what a player is shown of it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Direction = Literal["ltr", "rtl"]

MARKS = " -'·״\u200c"
"""What may stand between two letters of an entry and takes no tile. The last three are Catalan's
middle dot, Hebrew's gershayim and Persian's half-space."""
MAX_LETTERS = 15
BLANK = "___"

_NO_MARKS = str.maketrans("", "", MARKS)
# Scripts that put no space between words: Thai, Lao, Burmese, Khmer, kana and Han. Korean joins
# its particles on.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
# An article, or the "to" of a verb, is not what a player has to guess.
_ARTICLE = re.compile(
    "^(?:(?:THE|AN?|TO|EL|L[AO]S?|UN[AO]?S?|LES?|UNE|DES|DU|SE|D(?:ER|IE|AS)|EINE?|SICH|IL|GLI|I"
    "|[AO]S?|UMA?|DE|HET|EEN|EN|ETT) |(?:L|S|UN)')(?=...)"
)


@dataclass(frozen=True, slots=True)
class Entry:
    """An upper-case word or phrase, and its clue, which may be empty. This is a stored format."""

    word: str
    clue: str
    tiles: tuple[str, ...] = ()
    """Given only where `faces` would cut the word otherwise, as it does a Hindi conjunct."""

    @property
    def faces(self) -> tuple[str, ...]:
        """The face of each slot."""
        return self.tiles or faces(self.word)

    @property
    def before(self) -> tuple[str, ...]:
        """For each slot, the marks that stand before it."""
        marks, end = [], 0
        for face in self.faces:
            start = self.word.index(face, end)
            marks.append(self.word[end:start])
            end = start + len(face)
        return tuple(marks)

    @property
    def shown_clue(self) -> str:
        """The clue with the answer blanked, also before an ending: "Two ___s".

        The answer is blanked without its article too: "Un ___ alto" for EL ÁRBOL.
        """
        clue = _blanked(self.word, self.clue)
        article = _ARTICLE.match(self.word)
        return _blanked(self.word[article.end() :], clue) if article else clue


@dataclass(frozen=True, slots=True)
class Category:
    """Different words to deal from."""

    id: str
    name: str
    entries: tuple[Entry, ...]
    cheers: tuple[str, ...] = ("Bravo!",)
    """A deal takes one of these, to show after a win."""
    language: str | None = None
    """A pack's BCP 47 tag, if its owner gave one."""


def faces(word: str) -> tuple[str, ...]:
    """A word's tiles. A combining mark shares the tile of the letter before it."""
    if not word.isalpha():
        word = word.translate(_NO_MARKS)
    if word.isascii():
        return tuple(word)
    tiles: list[str] = []
    for character in word:
        if tiles and unicodedata.category(character).startswith("M"):
            tiles[-1] += character
        else:
            tiles.append(character)
    return tuple(tiles)


def direction_of(entries: Sequence[Entry]) -> Direction:
    """The way that most of the words are written."""
    from_right = sum(unicodedata.bidirectional(each.word[0]) in ("R", "AL") for each in entries)
    return "rtl" if from_right * 2 > len(entries) else "ltr"


@lru_cache(maxsize=4096)
def _blanked(word: str, clue: str) -> str:
    if word.isascii() and word.isalpha() and word not in clue.upper():
        return clue  # Most clues end here, with no pattern to compile.
    parts = re.findall(f"[^{re.escape(MARKS)}]+", word)
    answer = f"[‐‑’{re.escape(MARKS)}]{{0,2}}".join(map(re.escape, parts))
    # CAR is not in "card", so a short word takes fewer endings.
    endings = "e?s|e?d|ing|ly" if len(word) > 4 else "s" if len(word) > 2 else ""

    def blank(found: re.Match[str]) -> str:
        around = clue[: found.start()][-1:] + clue[found.end() :][:1]
        is_whole = _IS_UNSPACED.match(word) or not any(map(_goes_on_a_word, around))
        return BLANK + found[1] if is_whole else found[0]

    return re.sub(f"{answer}((?:{endings})?)", blank, clue, flags=re.IGNORECASE)


def _goes_on_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" and not _IS_UNSPACED.match(character)
