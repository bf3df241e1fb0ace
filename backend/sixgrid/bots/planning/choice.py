"""Weighs points against time and letters, and picks a plan."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from sixgrid.bots.planning.reach import Reach
from sixgrid.bots.planning.search import Pair, drafts, misses_for
from sixgrid.games.wordswap import Language, score_swap, scoring_swaps, swapped
from sixgrid.games.wordswap.language import COEFFICIENTS
from sixgrid.games.wordswap.state import BONUS_DIVISOR, MISS_MS, SHRINK_MS, START_MS, TURN_MS

MISS_COST_MS = MISS_MS + TURN_MS
MISS_WORTH = 250
"""The points that the time for one miss will earn in a later plan."""
LETTER_WORTH = 25
"""The points that an average letter will earn if it stays on the board."""
PAR, PAR_PER_MISS = 240, 190
"""What a plan on a fresh board usually scores, with no miss and for each one that it may spend."""
FINALISTS = 5
DRAFTS_TRIED = 100


class Plan(NamedTuple):
    swaps: list[Pair]
    """The misses, followed by the swap that scores."""
    points: int
    worth: int
    """The points, adjusted for the time and the letters that the plan leaves."""


def miss_budget(remaining_ms: int) -> int:
    """How many misses the time allows. On the turn clock, any time left is enough for a swap."""
    return max(0, remaining_ms - 1) // MISS_COST_MS


def is_below_par(plan: Plan, remaining_ms: int) -> bool:
    """Whether a scrambled board is likely to offer more."""
    return plan.points < PAR + PAR_PER_MISS * miss_budget(remaining_ms)


class Planner:
    """Plans in one language. It sees the board and the clock, and nothing else."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._reach = Reach(language)
        self._letter_worth = _letter_worth(language)

    def best_plan(self, board: str, remaining_ms: int, capacity_ms: int) -> Plan | None:
        """The plan worth most, or None if nothing within the time left scores."""
        finalists = self._finalists(board, miss_budget(remaining_ms))
        plans = (self._weigh(board, swaps, remaining_ms, capacity_ms) for swaps in finalists)
        return max(plans, key=lambda plan: plan.worth, default=None)

    def best_plan_within(self, board: str, swaps_left: int) -> Plan | None:
        """For Ten Swaps: the plan that scores most for each swap that it takes."""
        plans = []
        for swaps in self._finalists(board, min(swaps_left - 1, miss_budget(START_MS))):
            prepared = reduce(lambda before, miss: swapped(before, *miss), swaps[:-1], board)
            points = sum(word.points for word in score_swap(prepared, *swaps[-1], self._language))
            plans.append(Plan(swaps, points, points // len(swaps)))
        return max(plans, key=lambda plan: plan.worth, default=None)

    def _finalists(self, board: str, budget: int) -> list[list[Pair]]:
        """The best swaps now, and the best that up to `budget` misses can prepare."""
        at_once = nlargest(FINALISTS, scoring_swaps(board, self._language), key=lambda s: s.points)
        finalists = [[(a, b)] for a, b, _ in at_once]
        return [*finalists, *islice(self._prepared(board, budget), FINALISTS)]

    def _prepared(self, board: str, budget: int) -> Iterable[list[Pair]]:
        if budget == 0:
            return
        found = drafts(board, self._reach.prospects(board, budget), budget, self._language)
        for draft in nlargest(DRAFTS_TRIED, found, key=lambda draft: draft.points):
            misses = misses_for(board, draft, self._language)
            if misses is not None:
                yield [*misses, draft.last]

    def _weigh(self, board: str, swaps: list[Pair], remaining_ms: int, capacity_ms: int) -> Plan:
        *misses, last = swaps
        for miss in misses:
            board = swapped(board, *miss)
        words = score_swap(board, *last, self._language)
        points = sum(word.points for word in words)
        bonus = sum(capacity_ms * COEFFICIENTS[len(w.cells)] // BONUS_DIVISOR for w in words)
        left = remaining_ms - len(misses) * MISS_COST_MS - TURN_MS + bonus
        left = min(left, capacity_ms - SHRINK_MS)
        # Running out of time forfeits every scoring swap that the capacity still allows.
        time = MISS_WORTH * left // MISS_COST_MS if left > 0 else -PAR * capacity_ms // SHRINK_MS
        after = swapped(board, *last)
        spent = sum(self._letter_worth[after[cell]] for cell in {c for w in words for c in w.cells})
        return Plan(swaps, points, points + time - spent)


def _letter_worth(language: Language) -> dict[str, int]:
    """The worth of keeping each letter, which is high if good words need it and tiles are few.

    It is relative to the average tile, which is what would replace the letter.
    """
    best_words = sorted(language.points, key=lambda word: (-language.points[word], word))
    wanted = Counter("".join(best_words[: len(best_words) // 10 + 1]))
    demand = {
        letter: LETTER_WORTH * wanted[letter] * len(language.bag) // (tile.copies * wanted.total())
        for letter, tile in language.tiles.items()
    }
    return {letter: worth - LETTER_WORTH for letter, worth in demand.items()}
