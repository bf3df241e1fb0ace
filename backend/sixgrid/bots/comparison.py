"""Whether one strategy beats another on the same seeds by more than chance would."""

from collections.abc import Sequence
from statistics import median
from typing import TypedDict

from sixgrid.bots.series import StrategyResult

SIGNIFICANCE = 0.05
"""The significance level: how often two equal strategies may be reported as different."""


# This is the format of `--json`: add fields freely, and rename none.
class Comparison(TypedDict):
    strategy: str
    against: str
    won: int
    tied: int
    lost: int
    median_lead: float
    p: float
    beyond_chance: bool


def against_first(results: Sequence[StrategyResult]) -> list[Comparison]:
    """Compares each later strategy with the first one, seed by seed."""
    return [_compare(result, results[0], len(results) - 1) for result in results[1:]]


def sign_test(won: int, lost: int) -> float:
    """The chance that fair coins split this unevenly, either way.

    The test counts only wins and losses, so a forfeit's score of 0 cannot outweigh other games.
    """
    tosses, ways, tail = won + lost, 1, 0
    for heads in range(min(won, lost) + 1):
        tail += ways
        ways = ways * (tosses - heads) // (heads + 1)
    return min(1.0, 2 * tail / (1 << tosses))


def _compare(result: StrategyResult, rival: StrategyResult, comparisons: int) -> Comparison:
    pairs = zip(result["games"], rival["games"], strict=True)
    leads = [ours["score"] - theirs["score"] for ours, theirs in pairs]
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    # Every further comparison is another chance of a fluke (Bonferroni).
    p = min(1.0, sign_test(won, lost) * comparisons)
    return Comparison(
        strategy=result["strategy"],
        against=rival["strategy"],
        won=won,
        tied=leads.count(0),
        lost=lost,
        median_lead=median(leads),
        p=p,
        beyond_chance=p < SIGNIFICANCE,
    )
