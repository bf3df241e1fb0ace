"""The words that ship with Sixgrid, read once from the files in `data/`."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from sixgrid.games.gallimaufry import Category, Entry, WordIndex
from sixgrid.games.grid import SIDE
from sixgrid.games.wordswap import ENGLISH_TILES, Language

DATA = Path(__file__).parent / "data"

RULES_EDITION = 1
"""Raise this when a change to the rules makes a seed deal or play differently."""

_FIRST_CATEGORIES = {"easy": 0, "all": 1}


def _lines(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


@cache
def dictionary() -> frozenset[str]:
    """The words that score in WordSwap."""
    return frozenset(_lines(DATA / "dictionary.txt"))


@cache
def names() -> frozenset[str]:
    """Answers of built-in categories that the dictionary lacks, such as DASHER."""
    return frozenset(_lines(DATA / "names.txt"))


@cache
def categories() -> dict[str, Category]:
    """The built-in categories by id: Easy, All, then the occasions."""
    found = map(_category, (DATA / "categories").glob("*.txt"))
    ordered = sorted(found, key=lambda each: (_FIRST_CATEGORIES.get(each.id, 2), each.name))
    return {category.id: category for category in ordered}


def _category(path: Path) -> Category:
    name = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("#").strip()
    rows = (line.partition(" ") for line in _lines(path))
    return Category(path.stem, name, tuple(Entry(word, clue.strip()) for word, _, clue in rows))


@cache
def six_letter_words() -> frozenset[str]:
    """Every word that may fill a row of Gallimaufry Words in a built-in category."""
    return frozenset(word for word in dictionary() if len(word) == SIDE) | names()


@cache
def word_index() -> WordIndex:
    return WordIndex(six_letter_words())


@cache
def english() -> Language:
    return Language(ENGLISH_TILES, dictionary())


@cache
def edition() -> str:
    """Names the rules and the words: within one edition, a seed always gives the same game."""
    digest = sha256(" ".join(sorted(dictionary() | names())).encode())
    for category in categories().values():
        digest.update(" ".join([category.id, *(e.word for e in category.entries)]).encode())
    return f"{RULES_EDITION}-{digest.hexdigest()[:8]}"
