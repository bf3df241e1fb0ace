"""`sixgrid/WordSwap-v0`."""

from dataclasses import asdict
from typing import Any, Literal

import numpy as np
from gymnasium import spaces

from sixgrid.games import wordswap as rules
from sixgrid.games.wordswap.search import PAIRS, points_by_pair
from sixgrid.games.wordswap.state import START_MS, SWAPS, UNLOCK_POINTS
from sixgrid.gym.base import GameEnv, Info, Mask, Observation, grid_space
from sixgrid.sim import Move, Swap, WordSwap
from sixgrid.sim.inputs import CELL_AT, number_of, ruleset_of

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

    `variant="puzzle"` is Ten Swaps. An episode has ten swaps and no scramble, and the observation
    has `swaps_left`, as a share of 10, in place of `clock` and `unlock`. `language` chooses the
    words. Any letters beyond Z are numbered from 26.
    """

    def __init__(
        self,
        render_mode: str | None = None,
        mask: Literal["legal", "scoring"] = "legal",
        variant: str = "classic",
        language: str = "en",
    ) -> None:
        if mask not in ("legal", "scoring"):
            raise ValueError(f'mask is "legal" or "scoring", not {mask!r}.')
        super().__init__(len(_MOVES), render_mode, ruleset_of(variant, language, rules.RULES))
        self._only_scoring = mask == "scoring"
        parts: dict[str, spaces.Space[Any]] = {"board": grid_space(0, self._alphabet.size - 1)}
        for name, shares in _shares(self._deal(0)._state).items():
            parts[name] = spaces.Box(0, 1, (len(shares),), np.float32)
        self.observation_space = spaces.Dict(parts)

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
        return WordSwap.deal(seed, **asdict(self._ruleset))

    def _play(self, game: WordSwap, action: int) -> WordSwap:
        return game._after(_RULES_MOVES[action])

    def _progress(self, game: WordSwap) -> int:
        return game.score

    def _observe(self, game: WordSwap) -> Observation:
        shares = {name: np.array(each, np.float32) for name, each in _shares(game._state).items()}
        return {"board": self._alphabet.grid_of(game._state.board), **shares}

    def _mask(self, game: WordSwap) -> Mask:
        mask = _EVERY_ACTION.copy()
        mask[_SCRAMBLE] = game.unlocked
        if self._only_scoring:
            points = points_by_pair(game._state.board, game._rules.language)
            if game.unlocked or any(points):
                mask[:_SCRAMBLE] = np.array(points, np.bool_)
        return mask

    def _info(self, game: WordSwap) -> Info:
        return {"score": game.score}


def _shares(state: rules.State) -> dict[str, tuple[float, ...]]:
    """The parts of an observation besides the board."""
    if state.swaps_left is not None:
        return {"swaps_left": (state.swaps_left / SWAPS,)}
    return {
        "clock": (state.remaining_ms / START_MS, state.capacity_ms / START_MS),
        "unlock": (max(0, state.unlock_at - state.score) / UNLOCK_POINTS,),
    }
