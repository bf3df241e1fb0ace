"""The words that ship with Sixgrid. Each language's are read when they are first used."""

from dataclasses import fields
from functools import partial
from pathlib import Path

from sixgrid.games.gallimaufry import Category, Entry, WordIndex
from sixgrid.games.rules import CLASSIC
from sixgrid.games.wordswap import Language
from sixgrid.words.blocklist import blocked_words
from sixgrid.words.folders import folders, read_lines
from sixgrid.words.library import LanguageData, Library
from sixgrid.words.words import Words

_FIRST_CATEGORIES = {"easy": 0, "all": 1}


class _BuiltInWords(Words):
    def __reduce__(self) -> tuple[object, ...]:
        """A helper process reads its own copy once, instead of getting one with every job."""
        for language, data in LIBRARY.languages.items():
            if self.tiles is data.tiles and self is data.words:
                return built_in, (language,)
        return Words, tuple(getattr(self, field.name) for field in fields(self))


def _load(language: str) -> Words:
    folder = folders()[language]
    dictionary = frozenset(read_lines(folder.path / "dictionary.txt"))
    found = [_category(path, folder.cheers) for path in folder.path.glob("categories/*.txt")]
    found.sort(key=lambda each: (_FIRST_CATEGORIES.get(each.id, 2), each.name))
    return _BuiltInWords(
        dictionary,
        categories={category.id: category for category in found},
        names=folder.words("names.txt"),
        # Subtracting twice keeps the dictionary's own strings, so no word is in memory twice.
        familiar=dictionary - (dictionary - set(read_lines(folder.path / "familiar.txt"))),
        blocked=blocked_words(language),
        tiles=folder.tiles,
        cheers=folder.cheers,
    )


def _category(path: Path, cheers: tuple[str, ...]) -> Category:
    name = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("#").strip()
    rows = (line.partition(" ") for line in read_lines(path))
    entries = tuple(Entry(word, clue.strip()) for word, _, clue in rows)
    return Category(path.stem, name, entries, cheers)


LIBRARY = Library(
    {
        language: LanguageData(each.name, each.dictionary_url, each.tiles, partial(_load, language))
        for language, each in folders().items()
    }
)
"""Every language that has a folder in `data/`."""


def built_in(language: str = CLASSIC.language) -> Words:
    """What a server plays with unless it is given other words."""
    return LIBRARY.words(language)


def dictionary(language: str = CLASSIC.language) -> frozenset[str]:
    """The words that score in WordSwap."""
    return built_in(language).dictionary


def names(language: str = CLASSIC.language) -> frozenset[str]:
    """Answers of built-in categories that the dictionary lacks, such as DASHER."""
    return built_in(language).names


def categories(language: str = CLASSIC.language) -> dict[str, Category]:
    """The built-in categories by id: Easy, Hard, then the occasions."""
    return dict(built_in(language).categories)


def word_index() -> WordIndex:
    return built_in().word_index


def english() -> Language:
    return built_in().wordswap_rules(CLASSIC).language
