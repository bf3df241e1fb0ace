"""The languages that a server plays in, and the words of each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from sixgrid.games.rules import Invalid
from sixgrid.games.wordswap import Tile
from sixgrid.words.words import Words


@dataclass(frozen=True)
class LanguageData:
    """What is known of a language without reading its files, and a way to read them."""

    name: str
    """Its name in the language itself."""
    dictionary_url: str
    """Where a word is defined. `{word}` stands for the word."""
    tiles: Mapping[str, Tile]
    load: Callable[[], Words]

    @cached_property
    def words(self) -> Words:
        return self.load()


@dataclass(frozen=True)
class Library:
    """Languages by their ids. Each one's words are loaded when they are first used."""

    languages: Mapping[str, LanguageData]

    def require(self, language: str) -> None:
        if language not in self.languages:
            raise Invalid(
                "language",
                f"Give one of these languages: {', '.join(self.languages)}",
                reason="unknown_language",
            )

    def words(self, language: str) -> Words:
        """Raises `Invalid` for an unknown language."""
        self.require(language)
        return self.languages[language].words

    def with_words(self, language: str, words: Words) -> "Library":
        """A library in which one language has other words."""
        other = replace(self.languages[language], load=lambda: words)
        return Library({**self.languages, language: other})
