"""The words that a server plays with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from sixgrid.games.gallimaufry import Category, WordIndex
from sixgrid.games.grid import SIDE
from sixgrid.games.rules import CLASSIC, Ruleset
from sixgrid.games.wordswap import RULES, Language, Tile, WordSwapRules
from sixgrid.games.wordswap.language import FEWEST_LETTERS
from sixgrid.words.folders import folders

RULES_EDITION = 2
"""Raise this when a change to the rules makes a seed deal or play differently."""


@dataclass(frozen=True)
class Words:
    """One language's word lists in upper case, and tables that are built when first needed."""

    dictionary: frozenset[str]
    """The words that score in WordSwap."""
    categories: Mapping[str, Category]
    """By id. Daily puzzles, and games that name no category, need one called `easy`."""
    names: frozenset[str] = frozenset()
    """Answers in the categories that the dictionary lacks, such as DASHER."""
    familiar: frozenset[str] = frozenset()
    """The words of the dictionary that most people know."""
    blocked: frozenset[str] = frozenset()
    """The words that a shuffled letters grid must not spell."""
    tiles: Mapping[str, Tile] = field(default_factory=lambda: folders()[CLASSIC.language].tiles)
    """WordSwap's letters, with their values and how many the bag holds."""
    cheers: tuple[str, ...] = field(default_factory=lambda: folders()[CLASSIC.language].cheers)
    """What a win in a pack is greeted with."""

    @cached_property
    def six_letter_words(self) -> frozenset[str]:
        """Every word that may fill a row of Gallimaufry Words in one of the categories."""
        return frozenset(word for word in self.dictionary if len(word) == SIDE) | self.names

    @cached_property
    def word_index(self) -> WordIndex:
        return WordIndex(self.six_letter_words, self.blocked)

    @cached_property
    def pack_index(self) -> WordIndex:
        """The words of every length, for a pack's rows."""
        return WordIndex(self.dictionary | self.names, self.blocked)

    def wordswap_rules(self, ruleset: Ruleset) -> WordSwapRules:
        """The rules of a ruleset in this language. Their `language` has the words that score."""
        if ruleset not in self._wordswap_rules:
            fewest = FEWEST_LETTERS[ruleset.variant]
            scoring = (word for word in self.dictionary if len(word) >= fewest)
            language = Language(self.tiles, scoring, self.familiar)
            self._wordswap_rules.setdefault(ruleset, RULES[ruleset.variant](language, ruleset))
        return self._wordswap_rules[ruleset]

    @cached_property
    def _wordswap_rules(self) -> dict[Ruleset, WordSwapRules]:
        return {}

    @cached_property
    def edition(self) -> str:
        """Names the rules and the words: within one edition, a seed always gives the same game."""
        digest = sha256(" ".join(sorted(self.dictionary | self.names)).encode())
        for words in (self.blocked, self.familiar):
            digest.update(" ".join(sorted(words)).encode())
        digest.update(
            repr([(letter, *tile) for letter, tile in sorted(self.tiles.items())]).encode()
        )
        for category in self.categories.values():
            digest.update(" ".join([category.id, *(e.word for e in category.entries)]).encode())
        return f"{RULES_EDITION}-{digest.hexdigest()[:8]}"
