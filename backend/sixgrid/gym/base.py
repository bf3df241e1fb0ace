"""What both environments share: seeding, refusals, masks and rendering."""

from abc import ABC, abstractmethod
from operator import index
from string import ascii_uppercase
from typing import Any, Generic, TypeVar

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import InvalidAction, ResetNeeded
from numpy.typing import NDArray

from sixgrid.games.grid import SIDE
from sixgrid.games.rules import Ruleset
from sixgrid.sim import Gallimaufry, Refusal, WordSwap
from sixgrid.sim.words import built_in

P = TypeVar("P", WordSwap, Gallimaufry)
Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]
Mask = NDArray[np.int8]

NO_LETTER = "."


class Alphabet:
    """Numbers a language's letters: A to Z from 0, then its further letters, then `NO_LETTER`."""

    def __init__(self, language: str) -> None:
        further = sorted(built_in(language).tiles.keys() - set(ascii_uppercase))
        letters = [*ascii_uppercase, *further]
        self.size = len(letters)
        self._numbers = {ord(letter): n for n, letter in enumerate([*letters, NO_LETTER])}

    def grid_of(self, letters: str) -> NDArray[np.int8]:
        """36 letters as six rows of numbers."""
        numbers = bytearray(letters.translate(self._numbers), "ascii")
        return np.ndarray((SIDE, SIDE), np.int8, numbers)


def grid_space(low: int, high: int) -> spaces.Box:
    return spaces.Box(low, high, (SIDE, SIDE), np.int8)


class GameEnv(gymnasium.Env[Any, Any], ABC, Generic[P]):
    """An environment over the positions of `sixgrid.sim`."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, actions: int, render_mode: str | None, ruleset: Ruleset) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode is "ansi", "human" or None, not {render_mode!r}.')
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(actions)
        self._actions = actions
        self._ruleset = ruleset
        self._alphabet = Alphabet(ruleset.language)
        self._game: P | None = None

    @property
    def game(self) -> P:
        """The position. It knows its seed, so a fair agent does not play ahead on it."""
        if self._game is None:
            raise ResetNeeded("Call reset() first.")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deal the game of `seed`, as a server would, or of the text `options["seed"]`.

        With neither, the game's seed is drawn from `np_random`, which the last `seed` started.
        """
        super().reset(seed=seed)
        options = options or {}
        if unknown := options.keys() - {"seed"}:
            raise ValueError(f'The only option is "seed", not {unknown.pop()!r}.')
        chosen = options.get("seed", seed)
        self._game = self._deal(int(self.np_random.integers(2**63)) if chosen is None else chosen)
        return self._observation_and_info()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the rules refuse changes nothing, and `info["refused"]` has the code."""
        before, refused = self.game, ""
        try:
            self._game = after = self._play(before, self._checked(action))
        except Refusal as refusal:
            after, refused = before, refusal.code
        observation, info = self._observation_and_info(refused)
        reward = float(self._progress(after) - self._progress(before))
        return observation, reward, after.status != "playing", False, info

    def render(self) -> Any:
        """The position as text: returned under `"ansi"`, printed under `"human"`."""
        if self.render_mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if self.render_mode == "ansi" else None

    def action_masks(self) -> NDArray[np.bool_]:
        """`info["action_mask"]` as booleans, under the name that sb3-contrib looks for."""
        return self._mask(self.game).astype(np.bool_)

    def _checked(self, action: int) -> int:
        try:
            if 0 <= (number := index(action)) < self._actions:
                return number
        except TypeError:
            pass
        raise InvalidAction(f"An action is a number from 0 to {self._actions - 1}, not {action!r}.")

    def _observation_and_info(self, refused: str = "") -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        game = self.game
        info = {"action_mask": self._mask(game), "refused": refused, **self._info(game)}
        return self._observe(game), info

    @abstractmethod
    def _deal(self, seed: str | int) -> P: ...

    @abstractmethod
    def _play(self, game: P, action: int) -> P: ...

    @abstractmethod
    def _progress(self, game: P) -> float:
        """A number whose change is the reward of a step."""

    @abstractmethod
    def _observe(self, game: P) -> Observation: ...

    @abstractmethod
    def _mask(self, game: P) -> Mask:
        """A new array, with at least one action in it even when the game is over."""

    @abstractmethod
    def _info(self, game: P) -> Info: ...
