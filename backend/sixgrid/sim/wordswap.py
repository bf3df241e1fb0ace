"""A position of WordSwap."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sixgrid.games import wordswap as rules
from sixgrid.games.grid import CELLS, SIDE
from sixgrid.games.rules import EndReason, Invalid, play_nth
from sixgrid.games.wordswap.state import Grade, Status
from sixgrid.sim.inputs import board_of, number_of, ruleset_of, seed_of
from sixgrid.sim.swaps import Move, PlacedWord, Swap, placed, swaps_on
from sixgrid.sim.words import wordswap_rules


class Clock(NamedTuple):
    mode: str
    remaining_ms: int
    capacity_ms: int


class ScoredWord(NamedTuple):
    word: str
    points: int


@dataclass(frozen=True, slots=True, repr=False)
class WordSwap:
    """A position of WordSwap, on the turn clock if it has one. Get one from `deal` or `from_rows`.

    A move gives the next position and leaves this one as it is, so there is nothing to undo. Any
    move on a finished game raises `Refusal` with the code `game_over`.
    """

    _state: rules.State
    version: int = 0
    """The number of moves played."""
    _language: rules.Language | None = field(default=None, compare=False)
    """None means the built-in language, which keeps the dictionary out of a pickle."""

    @classmethod
    def deal(
        cls, seed: str | int | None = None, *, variant: str = "classic", language: str = "en"
    ) -> "WordSwap":
        """The game that a server of the same edition deals from `seed`, or else a random one.

        The `variant` "puzzle" is Ten Swaps.
        """
        ruleset = ruleset_of(variant, language, rules.RULES)
        return cls(wordswap_rules(ruleset).deal(seed_of(seed), "turn", 0))

    @classmethod
    def from_rows(
        cls,
        rows: Sequence[str],
        seed: str | int | None = None,
        *,
        variant: str = "classic",
        language: str = "en",
    ) -> "WordSwap":
        """A new game on six rows of six letters, in a list or between spaces. `seed` refills it."""
        rows = rows.split() if isinstance(rows, str) else rows
        if list(map(len, rows)) != [SIDE] * SIDE:
            raise Invalid("rows", f"A board is six rows of six letters, not {rows!r}.")
        board, dealt = board_of(rows), cls.deal(seed, variant=variant, language=language)
        if strange := set(board) - dealt._rules.language.tiles.keys():
            raise Invalid("rows", f"There is no tile {min(strange)!r}.")
        return cls(replace(dealt._state, board=board, rolls=0))

    @property
    def variant(self) -> str:
        return self._state.ruleset.variant

    @property
    def language(self) -> str:
        return self._state.ruleset.language

    @property
    def rows(self) -> list[str]:
        """The board as six strings of six letters."""
        board = self._state.board
        return [board[start : start + SIDE] for start in range(0, CELLS, SIDE)]

    @property
    def score(self) -> int:
        return self._state.score

    @property
    def status(self) -> Status:
        """`"playing"` or `"over"`."""
        return self._state.status

    @property
    def end_reason(self) -> EndReason | None:
        """`"time"`, `"out_of_swaps"` or `"resigned"`, once the game is over."""
        return self._state.ending.reason if self._state.ending else None

    @property
    def seed(self) -> str:
        return self._state.seed

    @property
    def clock(self) -> Clock | None:
        """None in Ten Swaps."""
        state = self._state
        return state.mode and Clock(state.mode, state.remaining_ms, state.capacity_ms)

    @property
    def swaps_left(self) -> int | None:
        """None except in Ten Swaps."""
        return self._state.swaps_left

    @property
    def grades(self) -> list[Grade] | None:
        """In Ten Swaps, `"great"`, `"good"`, `"weak"` or `"miss"` for each swap so far."""
        return None if self._state.grades is None else list(self._state.grades)

    @property
    def unlock_at(self) -> int:
        """The score from which `scramble` is allowed."""
        return self._state.unlock_at

    @property
    def unlocked(self) -> bool:
        return self._state.unlocked

    @property
    def words(self) -> list[ScoredWord]:
        """Every word scored so far, oldest first."""
        return list(map(ScoredWord._make, self._state.words))

    @property
    def best_word(self) -> ScoredWord | None:
        """The word with the most points; the earliest, on a tie."""
        return ScoredWord(*self._state.best_word) if self._state.best_word else None

    @property
    def last_words(self) -> tuple[PlacedWord, ...]:
        """The words of the latest swap: none after a miss."""
        return placed(self._state.last_swap or ())

    @property
    def misses(self) -> int:
        """The number of swaps that made no word."""
        return self._state.misses or 0

    def swaps(self) -> list[Swap]:
        """Every swap that scores: best first, then in reading order.

        A finished game has none, and after a miss there may be none. Each call searches anew.
        """
        if self._state.ending:
            return []
        return swaps_on(self._state.board, self._rules.language)

    def swap(self, a: tuple[int, int], b: tuple[int, int]) -> "WordSwap":
        """Exchange any two different cells. A swap that makes no word is played too, as a miss."""
        return self._after(rules.Swap(number_of("a", a), number_of("b", b)))

    def scramble(self) -> "WordSwap":
        """Rearrange the letters, at no cost in time. Refused as `locked` unless `unlocked`."""
        return self._after(rules.Scramble())

    def resign(self) -> "WordSwap":
        return self._after(rules.Resign())

    def play(self, move: Move) -> "WordSwap":
        """Play any move of a strategy: a `Swap`, two cells, `"scramble"` or `"resign"`."""
        match move:
            case Swap(a, b) | [a, b]:
                return self.swap(a, b)
            case "scramble":
                return self.scramble()
            case "resign":
                return self.resign()
        what = reprlib.repr(move)
        raise Invalid("move", f'A move is a Swap, two cells, "scramble" or "resign", not {what}.')

    def imagine(self, dice: str | int = 0) -> "WordSwap":
        """This position with other refills and scrambles to come, to look ahead without cheating.

        They follow from `dice` and the board alone. Try several `dice` to take an average.
        """
        # No real game's seed holds a control character.
        seed = f"\t{self._state.board}:{dice}"
        return replace(self, _state=replace(self._state, seed=seed, rolls=0))

    def __str__(self) -> str:
        if self._state.ending:
            notes = f"over ({self.end_reason})"
        elif self.clock is None:
            notes = f"swaps left: {self.swaps_left}"
        else:
            _, remaining, capacity = self.clock
            scramble = "ready" if self.unlocked else f"at {self.unlock_at}"
            notes = f"{remaining / 1000:g} of {capacity / 1000:g} s, scramble {scramble}"
        rows = (f"{number} {' '.join(row)}" for number, row in enumerate(self.rows, 1))
        return "\n".join(["  1 2 3 4 5 6", *rows, f"Score {self.score}, {notes}"])

    def __repr__(self) -> str:
        return f"<WordSwap {' '.join(self.rows)}, score {self.score}, {self.status}>"

    @property
    def _rules(self) -> rules.WordSwapRules:
        ruleset = self._state.ruleset
        if self._language is None:
            return wordswap_rules(ruleset)
        return rules.RULES[ruleset.variant](self._language, ruleset)

    def _after(self, move: rules.Move) -> "WordSwap":
        state, _ = play_nth(self._rules, self._state, move, self.version + 1, 0)
        return WordSwap(state, self.version + 1, self._language)
