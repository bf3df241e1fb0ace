"""WordSwap: swap two letters to make words before the time runs out.

A board is a string of 36 letters in reading order.
"""

from sixgrid.games.wordswap.language import Language, Tile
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
from sixgrid.games.wordswap.state import ClockMode, Grade, State
from sixgrid.games.wordswap.ten_swaps import TenSwapsRules

RULES: dict[str, type[WordSwapRules]] = {"classic": WordSwapRules, "puzzle": TenSwapsRules}
"""The rules of each variant."""

__all__ = [
    "RULES",
    "ClockMode",
    "Grade",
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
    "TenSwapsRules",
    "Tile",
    "Word",
    "WordSwapRules",
    "best_swap",
    "score_swap",
    "scoring_swaps",
    "swapped",
]
