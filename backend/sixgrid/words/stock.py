"""The words that ship with Sixgrid, read once from the files in `data/`."""

from dataclasses import fields
from functools import cache
from pathlib import Path

from sixgrid.games.gallimaufry import Category, Entry, WordIndex
from sixgrid.games.rules import CLASSIC
from sixgrid.games.wordswap import ENGLISH_TILES, Language
from sixgrid.words.blocklist import blocked_words
from sixgrid.words.library import LanguageData, Library
from sixgrid.words.words import Words

DATA = Path(__file__).parent / "data"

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
    """The built-in categories by id: Easy, Hard, then the occasions."""
    found = map(_category, (DATA / "categories").glob("*.txt"))
    ordered = sorted(found, key=lambda each: (_FIRST_CATEGORIES.get(each.id, 2), each.name))
    return {category.id: category for category in ordered}


def _category(path: Path) -> Category:
    name = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("#").strip()
    rows = (line.partition(" ") for line in _lines(path))
    return Category(path.stem, name, tuple(Entry(word, clue.strip()) for word, _, clue in rows))


class _BuiltInWords(Words):
    def __reduce__(self) -> tuple[object, ...]:
        """A helper process reads its own copy once, instead of getting one with every job."""
        for language, data in LIBRARY.languages.items():
            if self.tiles is data.tiles and self is data.words:
                return built_in, (language,)
        return Words, tuple(getattr(self, field.name) for field in fields(self))


def _load_english() -> Words:
    # Subtracting twice keeps the dictionary's own string objects, so no word is in memory twice.
    familiar = dictionary() - (dictionary() - set(_lines(DATA / "familiar.txt")))
    return _BuiltInWords(
        dictionary(), categories(), names(), familiar, blocked_words(), ENGLISH_TILES
    )


LIBRARY = Library({"en": LanguageData("English", ENGLISH_TILES, _load_english)})
"""Every language that ships. This is the only place that lists them."""


def built_in(language: str = CLASSIC.language) -> Words:
    """What a server plays with unless it is given other words."""
    return LIBRARY.words(language)


def word_index() -> WordIndex:
    return built_in().word_index


def english() -> Language:
    return built_in().wordswap_rules(CLASSIC).language
