"""The built-in WordSwap strategies. Each plays a given game the same way every time."""

from functools import lru_cache

from sixgrid.bots.planning import Planner, is_below_par
from sixgrid.bots.turn import Scorer, Strategy, Turn
from sixgrid.games.dice import Dice
from sixgrid.games.wordswap import swapped
from sixgrid.sim import Move
from sixgrid.sim.inputs import CELL_AT

_PLAN = "sixgrid.plan"


def random(turn: Turn) -> Move:
    """Any swap that scores."""
    if not turn.swaps:
        return _give_up(turn)
    return turn.swaps[Dice("".join(turn.game.rows)).below(len(turn.swaps))]


def greedy(turn: Turn) -> Move:
    """The swap that scores most now."""
    return turn.best or _give_up(turn)


def planner(turn: Turn) -> Move:
    """Spends misses to set up several long words for one swap, and scrambles a poor board."""
    board, clock = "".join(turn.game.rows), turn.game.clock
    # A plan names the board that it expects, as the caller may have played another move since.
    expected, swaps = turn.memory.pop(_PLAN, (None, []))
    if board != expected or not swaps:
        planning = _planner_for(turn.scorer)
        if clock:
            plan = planning.best_plan(board, clock.remaining_ms, clock.capacity_ms)
        else:
            plan = planning.best_plan_within(board, turn.game.swaps_left or 1)
        if plan is None:
            return _give_up(turn)
        if clock and turn.game.unlocked and is_below_par(plan, clock.remaining_ms):
            return "scramble"
        swaps = plan.swaps
    (a, b), *rest = swaps
    turn.memory[_PLAN] = swapped(board, a, b), rest
    return CELL_AT[a], CELL_AT[b]


BUILT_IN: dict[str, Strategy] = {"random": random, "greedy": greedy, "planner": planner}


@lru_cache(maxsize=1)
def _planner_for(scorer: Scorer) -> Planner:
    return Planner(scorer._language)


def _give_up(turn: Turn) -> Move:
    return "scramble" if turn.game.unlocked else "resign"
