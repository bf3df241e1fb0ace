"""Both games on the server's own rules, with no server and no database.

    >>> game = WordSwap.deal("1")
    >>> best = game.swaps()[0]
    >>> game.swap(best.a, best.b).score == best.points
    True

A position never changes: a move gives a new one. Positions can be compared, hashed and pickled, and
`print` draws one. A cell is `(row, col)`, counted from 1. A move that the rules refuse raises
`Refusal`, whose `code` is the API's.

docs/simulator.md is the guide. The modules inside this package are internal.
"""

from sixgrid.games.grid import Cell
from sixgrid.games.rules import Refusal
from sixgrid.sim.gallimaufry import Gallimaufry, HiddenWord, Letter, Slot
from sixgrid.sim.swaps import Move, PlacedWord, Swap
from sixgrid.sim.wordswap import Clock, ScoredWord, WordSwap

__all__ = [
    "Cell",
    "Clock",
    "Gallimaufry",
    "HiddenWord",
    "Letter",
    "Move",
    "PlacedWord",
    "Refusal",
    "ScoredWord",
    "Slot",
    "Swap",
    "WordSwap",
]
