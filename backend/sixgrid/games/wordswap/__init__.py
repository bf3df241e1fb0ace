"""WordSwap: swap two letters to make words before the time runs out.

A board is a string of 36 letters in reading order.
"""

from sixgrid.games.wordswap.language import ENGLISH_TILES, Language, Tile
from sixgrid.games.wordswap.moves import (
    Move,
    Outcome,
    Pause,
    Resign,
    Resume,
    Scramble,
    Swap,
    WordSwapRules,
)
from sixgrid.games.wordswap.scoring import Word, score_swap, swapped
from sixgrid.games.wordswap.search import ScoringSwap, best_swap, scoring_swaps
from sixgrid.games.wordswap.state import ClockMode, State

__all__ = [
    "ENGLISH_TILES",
    "ClockMode",
    "Language",
    "Move",
    "Outcome",
    "Pause",
    "Resign",
    "Resume",
    "ScoringSwap",
    "Scramble",
    "State",
    "Swap",
    "Tile",
    "Word",
    "WordSwapRules",
    "best_swap",
    "score_swap",
    "scoring_swaps",
    "swapped",
]
