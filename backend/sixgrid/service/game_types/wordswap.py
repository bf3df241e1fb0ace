"""WordSwap, as the service deals, ranks and analyses it."""

import re
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from types import MappingProxyType
from typing import get_args

from pydantic import TypeAdapter

from sixgrid.games.grid import CELLS
from sixgrid.games.rules import CLASSIC, Invalid, Ruleset
from sixgrid.games.wordswap import ClockMode, Outcome, Scramble, State, Swap, WordSwapRules
from sixgrid.games.wordswap.analysis import Chance
from sixgrid.games.wordswap.moves import require_board_shown
from sixgrid.jobs.wordswap import Position, find_best_swaps
from sixgrid.service.damage import require
from sixgrid.service.game_types.base import (
    Deal,
    Figure,
    GameType,
    Logged,
    Resources,
    Result,
    Variant,
)
from sixgrid.service.ids import Signer, new_seed
from sixgrid.words.stock import LIBRARY
from sixgrid.words.words import Words

BEST_SCORE, BEST_WORD = "own/score", "own/word"
FASTEST_SWAP_MS = 250
"""Nobody keeps up more than four scoring swaps a second by hand."""
UNTIMED_SWAPS = 3
"""So few swaps say nothing about a player's pace."""

_CELLS = frozenset(range(CELLS))
_FIGURES = (Figure("score", "The points."),)


@dataclass(frozen=True)
class Options:
    clock: ClockMode | None = None
    """If None, a challenge keeps the first game's clock, and any other game is `live`."""


class WordSwapType(GameType[State, Outcome, Options]):
    name = "wordswap"
    states = TypeAdapter(State)
    outcomes = TypeAdapter(Outcome)
    record_names = (BEST_SCORE, BEST_WORD)
    variants = MappingProxyType(
        {
            "classic": Variant(figures=_FIGURES, divisions=get_args(ClockMode)),
            "puzzle": Variant("Ten Swaps", _FIGURES),
        }
    )

    def rules(self, words: Words, ruleset: Ruleset) -> WordSwapRules:
        return words.wordswap_rules(ruleset)

    async def deal(
        self, resources: Resources, options: Options, seed: str | None, recent_words: Sequence[str]
    ) -> Deal[State]:
        seed = new_seed() if seed is None else seed
        return Deal(self.rules(resources.words, resources.ruleset).deal(seed, "live", now=0), seed)

    def daily(
        self,
        words: Words,
        ruleset: Ruleset,
        day: date,
        signer: Signer,
        neighbours: Sequence[tuple[date, State]],
    ) -> State:
        seed = signer.sign(ruleset.qualify(f"wordswap:{day}"))
        return self.rules(words, ruleset).deal(seed, "live", now=0)

    def restart(self, start: State, options: Options, now: int) -> State:
        if options.clock and start.mode is None:
            raise Invalid("clock", "Ten Swaps has no clock: leave it out")
        return start.restarted(options.clock or start.mode, now)

    def result(self, state: State) -> Result | None:
        return None if state.last_swap is None else Result(-state.score)

    def least_human_ms(self, state: State) -> int:
        return max(0, state.scoring_swaps - UNTIMED_SWAPS) * FASTEST_SWAP_MS

    def check(self, state: State) -> None:
        board, tally = _patterns(state.ruleset.language)
        require(board.fullmatch(state.board), "its board is not 36 letters")
        require(tally.fullmatch(state.tally), "its tally is not words with their points")
        for word in state.last_swap or ():
            require(_CELLS.issuperset(word.cells), "its last swap is off the board")

    def division(self, state: State) -> str:
        return state.mode or ""

    def records(self, state: State) -> Iterator[tuple[str, Result]]:
        yield BEST_SCORE, Result(-state.score)
        if state.best_word:
            word, points = state.best_word
            yield BEST_WORD, Result(-points, note=word)

    def measure(self, state: State) -> list[int]:
        return [state.score]

    def grades(self, state: State) -> Sequence[str]:
        return state.grades or ()

    def in_full(self, options: Options, ruleset: Ruleset) -> Options:
        has_clock = ruleset.variant == CLASSIC.variant
        return Options(options.clock or "live") if has_clock else options

    def require_log_shown(self, state: State) -> None:
        require_board_shown(state)


TYPE = WordSwapType()


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What a board and a tally look like in a language."""
    letter = f"[{''.join(LIBRARY.languages[language].tiles)}]"
    return re.compile(f"{letter}{{{CELLS}}}"), re.compile(f"(?:{letter}++:[0-9]++ )*+")


async def analyse(
    resources: Resources, start: State, log: AsyncIterator[list[Logged[Outcome]]]
) -> tuple[list[Chance], list[Chance]]:
    """The best swap on each board of a game: those that were swapped on, then the others.

    The others are each board that was scrambled and the last one. Each has the last version that
    showed it.
    """
    board, version, swapped, unplayed = start.board, 0, [], []
    async for logged in (each async for chunk in log for each in chunk):
        if logged.move == Swap.name:
            swapped.append(Position(board, logged.version, logged.outcome.words))
        elif logged.move == Scramble.name:
            unplayed.append(Position(board, version))
        board, version = logged.outcome.board, logged.version
    positions = [*swapped, *unplayed, Position(board, version)]
    words = resources.under(start.ruleset).words
    chances = await resources.helpers.run(find_best_swaps, words, start.ruleset, positions)
    return chances[: len(swapped)], chances[len(swapped) :]
