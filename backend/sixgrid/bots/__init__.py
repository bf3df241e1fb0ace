"""Bots that see only what a player sees, and the parts to write your own WordSwap strategy.

The names here stay compatible in every release. The modules behind them may change.
"""

from sixgrid.bots.strategies import greedy, planner, random
from sixgrid.bots.turn import Scorer, Strategy, Turn
from sixgrid.sim import Move, Swap

__all__ = ["Move", "Scorer", "Strategy", "Swap", "Turn", "greedy", "planner", "random"]
