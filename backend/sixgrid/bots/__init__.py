"""Bots that see only what a player sees, and the parts to write your own WordSwap strategy.

docs/bots.md describes these names. The modules behind them are internal.
"""

from sixgrid.bots.strategies import greedy, planner, random
from sixgrid.bots.turn import Scorer, Strategy, Turn
from sixgrid.sim import Move, Swap

__all__ = ["Move", "Scorer", "Strategy", "Swap", "Turn", "greedy", "planner", "random"]
