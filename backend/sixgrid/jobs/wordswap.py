"""Searching every board of a finished WordSwap game."""

from collections.abc import Sequence
from typing import NamedTuple

from sixgrid.games.rules import Ruleset
from sixgrid.games.wordswap import Word
from sixgrid.games.wordswap.analysis import Chance, chance_on
from sixgrid.words.words import Words


class Position(NamedTuple):
    """A board, the version that it belongs to, and the words that the player made on it."""

    board: str
    version: int
    played: tuple[Word, ...] = ()


def find_best_swaps(words: Words, ruleset: Ruleset, positions: Sequence[Position]) -> list[Chance]:
    language = words.wordswap_rules(ruleset).language
    return [chance_on(*position, language) for position in positions]
