"""Compare how many scoring swaps WordSwap's first boards offer in each language."""

import argparse
from statistics import median

from sixgrid.games.rules import Ruleset
from sixgrid.games.wordswap import RULES, scoring_swaps
from sixgrid.games.wordswap.analysis import best_offers
from sixgrid.games.wordswap.scoring import points_of
from sixgrid.words import stock


def row(ruleset: Ruleset, boards: int) -> str:
    rules = stock.built_in(ruleset.language).wordswap_rules(ruleset)
    swaps, best_familiar = [], []
    for seed in range(boards):
        board = rules.deal(str(seed), "turn", now=0).board
        swaps.append(len(scoring_swaps(board, rules.language)))
        _, familiar = best_offers(board, rules.language)
        best_familiar.append(points_of(familiar.words) if familiar else 0)
    figures = median(swaps), min(swaps), median(best_familiar), best_familiar.count(0)
    return " | ".join([ruleset.variant, ruleset.language, *(f"{each:g}" for each in figures)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=1000)
    boards = parser.parse_args().boards
    print("Variant | Language | Median swaps | Fewest | Best familiar, median | No familiar swap")
    for variant in RULES:
        for language in stock.LIBRARY.languages:
            print(row(Ruleset(variant, language), boards))


if __name__ == "__main__":
    main()
