"""`sixgrid/WordSwap-v0`."""

from typing import Literal

import numpy as np
from gymnasium import spaces

from sixgrid.games import wordswap as rules
from sixgrid.games.wordswap.search import PAIRS, points_by_pair
from sixgrid.games.wordswap.state import START_MS, UNLOCK_POINTS
from sixgrid.gym.base import LETTERS, GameEnv, Info, Mask, Observation, grid_of, grid_space
from sixgrid.sim import Move, Swap, WordSwap
from sixgrid.sim.inputs import CELL_AT, number_of
from sixgrid.sim.words import english

_MOVES: list[Move] = [*((CELL_AT[a], CELL_AT[b]) for a, b in PAIRS), "scramble"]
_RULES_MOVES: list[rules.Move] = [*(rules.Swap(a, b) for a, b in PAIRS), rules.Scramble()]
_SCRAMBLE = len(PAIRS)
_EVERY_ACTION = np.ones(len(_MOVES), np.int8)


class WordSwapEnv(GameEnv[WordSwap]):
    """Swap two letters to make words before the time runs out, on the turn clock.

    ## Action Space

    `Discrete(631)`. 0 to 629 swap two cells, in reading order: 0 is (1, 1) with (1, 2), and 629 is
    (6, 5) with (6, 6). 630 scrambles. `move_of` and `action_of` translate.

    ## Observation Space

    | Key | Shape | Holds |
    | --- | --- | --- |
    | `board` | 6×6 | The letters: A is 0 and Z is 25 |
    | `clock` | 2 | The time left and the capacity, as shares of 60 seconds |
    | `unlock` | 1 | The points that a scramble still needs, as a share of 500 |

    ## Rewards

    The swap's points, so an episode's return is the game's score.

    ## Episode End

    It terminates when the time runs out, and is truncated after 5,000 steps.

    ## Information

    `action_mask`, `score`, and `refused`, which is `"locked"` after an early scramble, else empty.

    ## Arguments

    `mask="legal"` leaves out only a locked scramble: a miss costs time, but can set up a better
    swap. `mask="scoring"` also leaves out the misses, unless nothing else is left. It searches the
    board, so a step takes several times as long.
    """

    def __init__(
        self, render_mode: str | None = None, mask: Literal["legal", "scoring"] = "legal"
    ) -> None:
        if mask not in ("legal", "scoring"):
            raise ValueError(f'mask is "legal" or "scoring", not {mask!r}.')
        super().__init__(len(_MOVES), render_mode)
        self._only_scoring = mask == "scoring"
        self.observation_space = spaces.Dict(
            board=grid_space(0, LETTERS - 1),
            clock=spaces.Box(0, 1, (2,), np.float32),
            unlock=spaces.Box(0, 1, (1,), np.float32),
        )

    def move_of(self, action: int) -> Move:
        """An action's two cells, or `"scramble"`: what a strategy of `sixgrid bot` returns."""
        return _MOVES[self._checked(action)]

    def action_of(self, move: Move) -> int:
        """The action for a `Swap`, for two cells in any order, or for `"scramble"`."""
        match move:
            case "scramble":
                return _SCRAMBLE
            case Swap(a, b) | [a, b] if tuple(a) != tuple(b):
                first, second = sorted([number_of("a", a), number_of("b", b)])
                return PAIRS.index((first, second))
        raise ValueError(f"No action plays {move!r}.")

    def _deal(self, seed: str | int) -> WordSwap:
        return WordSwap.deal(seed)

    def _play(self, game: WordSwap, action: int) -> WordSwap:
        return game._after(_RULES_MOVES[action])

    def _progress(self, game: WordSwap) -> int:
        return game.score

    def _observe(self, game: WordSwap) -> Observation:
        state = game._state
        to_unlock = max(0, state.unlock_at - state.score)
        shares = state.remaining_ms / START_MS, state.capacity_ms / START_MS
        return {
            "board": grid_of(state.board),
            "clock": np.array(shares, np.float32),
            "unlock": np.array((to_unlock / UNLOCK_POINTS,), np.float32),
        }

    def _mask(self, game: WordSwap) -> Mask:
        mask = _EVERY_ACTION.copy()
        mask[_SCRAMBLE] = game.unlocked
        if self._only_scoring:
            points = points_by_pair(game._state.board, english())
            if game.unlocked or any(points):
                mask[:_SCRAMBLE] = np.array(points, np.bool_)
        return mask

    def _info(self, game: WordSwap) -> Info:
        return {"score": game.score}
