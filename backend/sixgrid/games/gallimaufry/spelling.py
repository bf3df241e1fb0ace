"""The `spelling` variant: what a device says for a word, and whether an attempt spells it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sixgrid.games.gallimaufry.entries import BLANK, Category, Entry
from sixgrid.games.gallimaufry.state import SPELLING, Ask, State
from sixgrid.games.rules import CLASSIC, Invalid, Ruleset

MAX_ATTEMPT = 60
MAX_KEYS = 80

_GAP = re.compile("_{2,}")
# Keyboards differ in their apostrophes and hyphens, and some add marks of writing direction.
_PLAIN = str.maketrans("’‘‛ʼ´`′＇׳‐‑־", "'''''''''---", "\u200b\u200e\u200f\ufeff")
_TURKISH_LOWER = str.maketrans("Iİ", "ıi")
_LIGATURES = str.maketrans({"ẞ": "SS", "Œ": "OE", "Æ": "AE"})


def start_under(
    ruleset: Ruleset, start: State, category: Category, *, is_pack: bool, ask: Ask = "voice"
) -> State:
    """A deal as the start of a game in this variant and language."""
    if ruleset.variant != SPELLING:
        return replace(start, ruleset=ruleset)
    folded = not is_pack and ruleset.language != CLASSIC.language
    return replace(start, ruleset=ruleset, ask=ask, keys=keys_of(category.entries), folded=folded)


def keys_of(entries: Sequence[Entry]) -> str:
    """The characters beyond A to Z that a list uses, which a keyboard may lack.

    They come from the whole list, so that they tell little about the words of one deal.
    """
    used = Counter("".join(entry.word for entry in entries))
    keys = [key for key, _ in used.most_common() if key != " " and not "A" <= key <= "Z"]
    if len(keys) > MAX_KEYS:  # A script such as Han needs the device's own keyboard.
        keys = [key for key in keys if unicodedata.category(key) != "Lo"][:MAX_KEYS]
    return "".join(sorted(keys, key=lambda key: unicodedata.normalize("NFD", key)))


def spoken(word: str, language: str | None) -> str:
    """The word in lower case, because a voice reads capitals out letter by letter."""
    return (word.translate(_TURKISH_LOWER) if _is_turkish(word, language) else word).lower()


def sentence_of(entry: Entry, language: str | None) -> str | None:
    """The clue as a sentence with the word in it, if the clue has a gap or the word itself."""
    if not (_GAP.search(entry.clue) or BLANK in entry.shown_clue):
        return None
    return _GAP.sub(lambda _: spoken(entry.word, language), entry.clue)


def require_attempt(text: str) -> None:
    if len(text) > MAX_ATTEMPT:
        raise Invalid("text", f"Write at most {MAX_ATTEMPT} characters.")
    if all(unicodedata.category(each)[0] in "CZ" for each in text):
        raise Invalid("text", "Write the word first.")


def is_spelled_by(state: State, word: int, text: str) -> bool:
    """Letter case, outer spaces and the kind of apostrophe do not count. Accents do."""
    answer = state.entries[word].word
    is_turkish = _is_turkish(answer, state.pack_language)
    attempt = _capitals(text, is_turkish=is_turkish)
    if state.folded:
        attempt = "".join(each if each in state.keys else _unaccented(each) for each in attempt)
    return attempt == _capitals(answer, is_turkish=is_turkish)


def _capitals(text: str, *, is_turkish: bool) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).translate(_PLAIN).split())
    text = text.replace("i", "İ") if is_turkish else text
    return unicodedata.normalize("NFC", text.replace("ß", "ẞ").upper())


def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter.translate(_LIGATURES))
    return "".join(part for part in parts if not unicodedata.combining(part))


def _is_turkish(word: str, language: str | None) -> bool:
    is_named = (language or "").partition("-")[0].lower() in ("tr", "az")
    return is_named or "İ" in word or "Ğ" in word
