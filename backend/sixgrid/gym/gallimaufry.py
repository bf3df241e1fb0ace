"""`sixgrid/Gallimaufry-v0`."""

from dataclasses import asdict
from functools import lru_cache

import numpy as np
from gymnasium import spaces

from sixgrid.games.gallimaufry.state import FACE_DOWN, SPELLING, VARIANTS
from sixgrid.games.grid import CELLS, SIDE
from sixgrid.gym.base import (
    NO_LETTER,
    GameEnv,
    Info,
    Mask,
    Observation,
    grid_space,
)
from sixgrid.sim import Cell, Gallimaufry, HiddenWord, Refusal, Slot
from sixgrid.sim.inputs import CELL_AT, number_of, ruleset_of

_REMOVE = CELLS * CELLS
_OPEN_CLUE = _REMOVE + CELLS
_CLUE_COST = 0.25
_CELL_CODES = np.array([row + col for row, col in CELL_AT])


class GallimaufryEnv(GameEnv[Gallimaufry]):
    """Rebuild six hidden words from 36 shuffled letters. There is no reveal.

    ## Action Space

    `Discrete(1332)`. With slots and cells both numbered from 0 in reading order, `36 * slot + cell`
    places a letter, and `1296 + slot` empties a slot. `move_of` and `action_of` translate.

    ## Observation Space

    | Key | Shape | Holds |
    | --- | --- | --- |
    | `letters` | 6×6 | The letters grid: A is 0, Z is 25, and a letter that is placed 26 |
    | `codes` | 6×6 | Each slot's code, from 2 to 12 |
    | `slots` | 6×6 | Each slot's letter, or 26 |
    | `solved` | 6 | 1 for each word that is solved |

    ## Rewards

    1 for solving a word and -1 for breaking a solved one, so a win returns 6.

    ## Episode End

    It terminates when all six are solved, and is truncated after 500 steps.

    ## Information

    `action_mask` has the actions that the rules allow, and after any other action `refused` has
    the error code. `clues` is a tuple of the six clues.

    ## Arguments

    `category` is a built-in category's id, and `language` chooses the words. Any letters beyond Z
    are numbered from 26, and an empty place then has the number after theirs.

    `variant="puzzle"` is Face Down. A hidden clue is None in `clues`. The actions 1332 to 1337 open
    the six clues, for a reward of -0.25 each, and `move_of` gives them as `(word, 0, None)`.

    With `variant="spelling"`, a closed row has the code 0 in every slot. The agent writes its word
    by "placing" any letters of the grid in its slots, which copies them, and the sixth letter makes
    the attempt. Only right attempts are rewarded, with 1 each. `clues` is all that the agent is
    told of the words.
    """

    def __init__(
        self,
        render_mode: str | None = None,
        category: str = "easy",
        variant: str = "classic",
        language: str = "en",
    ) -> None:
        if category not in (known := Gallimaufry.categories(language)):
            raise ValueError(f"category is one of {', '.join(known)}, not {category!r}.")
        actions = _OPEN_CLUE + (SIDE if variant == FACE_DOWN else 0)
        super().__init__(actions, render_mode, ruleset_of(variant, language, VARIANTS))
        self._category = category
        self._drafts: dict[tuple[int, int], str] = {}
        """The letters that are written in closed rows, by word and slot."""
        self.observation_space = spaces.Dict(
            letters=grid_space(0, self._alphabet.size),
            codes=grid_space(0 if variant == SPELLING else 2, 2 * SIDE),
            slots=grid_space(0, self._alphabet.size),
            solved=spaces.MultiBinary(SIDE),
        )

    def move_of(self, action: int) -> tuple[int, int, Cell | None]:
        """An action's word, slot and cell, counted from 1. With no cell, it empties the slot."""
        if (number := self._checked(action)) >= _OPEN_CLUE:
            return number - _OPEN_CLUE + 1, 0, None
        slot, cell = divmod(number, CELLS)
        return (*CELL_AT[cell], None) if slot == CELLS else (*CELL_AT[slot], CELL_AT[cell])

    def action_of(self, move: tuple[int, int, tuple[int, int] | None]) -> int:
        """The reverse of `move_of`."""
        word, place, cell = move
        if place == 0 and 1 <= word <= self._actions - _OPEN_CLUE:
            return _OPEN_CLUE + word - 1
        slot = number_of("slot", (word, place))
        return _REMOVE + slot if cell is None else CELLS * slot + number_of("cell", cell)

    def _deal(self, seed: str | int) -> Gallimaufry:
        self._drafts = {}
        return Gallimaufry.deal(self._category, seed, **asdict(self._ruleset))

    def _play(self, game: Gallimaufry, action: int) -> Gallimaufry:
        word, slot, cell = self.move_of(action)
        if slot == 0:
            return game.clue(word)
        if not _words(game)[word - 1].slots:
            return self._write(game, word, slot, cell)
        return game.remove(word, slot) if cell is None else game.place(word, slot, cell)

    def _write(self, game: Gallimaufry, word: int, slot: int, cell: Cell | None) -> Gallimaufry:
        """Write or erase a letter of a closed row, and make the attempt once the row is full."""
        if cell is None:
            if not self._drafts.pop((word, slot), None):
                raise Refusal("slot_empty", "That slot is already empty.")
            return game
        self._drafts[word, slot] = game.rows[cell.row - 1][cell.col - 1]
        text = "".join(self._drafts.get((word, place), "") for place in range(1, SIDE + 1))
        return game.spell(word, text) if len(text) == SIDE else game

    def _slots(self, game: Gallimaufry) -> list[Slot]:
        """All 36 slots. Those of a closed row have the code 0, and what is written in them."""
        return [
            slot
            for number, word in enumerate(_words(game), 1)
            for slot in word.slots
            or [Slot(0, self._drafts.get((number, place)), None) for place in range(1, SIDE + 1)]
        ]

    def _progress(self, game: Gallimaufry) -> float:
        if game.variant == SPELLING:
            return game.correct
        return sum(word.solved for word in _words(game)) - _CLUE_COST * game.clues_opened

    def _observe(self, game: Gallimaufry) -> Observation:
        words, slots = _words(game), self._slots(game)
        taken, grid_of = {slot.cell for slot in slots}, self._alphabet.grid_of
        letters = zip(CELL_AT, "".join(game.rows), strict=True)
        return {
            "codes": np.array([slot.code for slot in slots], np.int8).reshape(SIDE, SIDE),
            "letters": grid_of("".join([NO_LETTER if at in taken else x for at, x in letters])),
            "slots": grid_of("".join([slot.letter or NO_LETTER for slot in slots])),
            "solved": np.array([word.solved for word in words], np.int8),
        }

    def _mask(self, game: Gallimaufry) -> Mask:
        slots = self._slots(game)
        taken = {slot.cell for slot in slots}
        fits = np.equal.outer([slot.code for slot in slots], _CELL_CODES)
        fits &= np.array([cell not in taken for cell in CELL_AT])
        fits[[slot.code == 0 for slot in slots]] = True
        filled = [slot.letter is not None for slot in slots]
        hidden = [word.clue is None for word in _words(game)]
        return np.concatenate([fits.ravel(), filled, hidden], dtype=np.int8)[: self._actions]

    def _info(self, game: Gallimaufry) -> Info:
        return {"clues": tuple(word.clue for word in _words(game))}


@lru_cache(maxsize=256)
def _words(game: Gallimaufry) -> list[HiddenWord]:
    """Cached, because one step needs a position's words five times."""
    return game.words
