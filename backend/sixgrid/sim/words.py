"""The simulator's words, which are the built-in ones that a server uses by default."""

from sixgrid.games.rules import Ruleset
from sixgrid.games.wordswap import WordSwapRules
from sixgrid.words.stock import LIBRARY, built_in

__all__ = ["LIBRARY", "built_in", "wordswap_rules"]


def wordswap_rules(ruleset: Ruleset) -> WordSwapRules:
    return built_in(ruleset.language).wordswap_rules(ruleset)
