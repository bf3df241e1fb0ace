"""Ten Swaps, the variant `puzzle`: ten graded swaps, longer words and no clock."""

from dataclasses import replace

from sixgrid.games.dice import Dice
from sixgrid.games.grid import CELLS
from sixgrid.games.rules import Ending, Refusal, require_unfinished
from sixgrid.games.wordswap.analysis import best_offers
from sixgrid.games.wordswap.board import refill
from sixgrid.games.wordswap.language import GAP, Language
from sixgrid.games.wordswap.moves import (
    Move,
    Outcome,
    Resign,
    Swap,
    WordSwapRules,
    outcome_of,
    require_two_cells,
    scored,
)
from sixgrid.games.wordswap.scoring import points_of, score_swap, swapped
from sixgrid.games.wordswap.state import ClockMode, Grade, State


class TenSwapsRules(WordSwapRules):
    """The `Rules` of Ten Swaps. Its `language` must leave out the three-letter words."""

    def deal(self, seed: str, mode: ClockMode | None, now: int) -> State:
        """Deal a board that has a familiar swap. There is no clock, whatever `mode` is."""
        dice = Dice(seed)
        board = refill(GAP * CELLS, (), dice, self.language, has_familiar_swap)
        return State(
            board, seed, dice.rolls, None, now, now, misses=0, ruleset=self.ruleset, grades=()
        )

    def play(self, state: State, move: Move, now: int) -> tuple[State, Outcome]:
        require_unfinished(state)
        match move:
            case Swap(a, b):
                return self._swap(state, a, b, now)
            case Resign():
                return self.stop(state, "resigned", now)
        raise Refusal("wrong_variant", "Ten Swaps has no Pause or Scramble.")

    def _swap(self, state: State, a: int, b: int, now: int) -> tuple[State, Outcome]:
        require_two_cells(a, b)
        words = score_swap(state.board, a, b, self.language)
        board, dice = swapped(state.board, a, b), Dice(state.seed, state.rolls)
        grade: Grade = "miss"
        if words:
            _, familiar = best_offers(state.board, self.language)
            grade = grade_of(points_of(words), points_of(familiar.words if familiar else ()))
            cells = [cell for word in words for cell in word.cells]
            board = refill(board, cells, dice, self.language, has_familiar_swap)
        score, tally, best_word = scored(state, words)
        grades = (*(state.grades or ()), grade)
        after = replace(
            state,
            board=board,
            rolls=dice.rolls,
            as_of=now,
            score=score,
            tally=tally,
            best_word=best_word,
            last_swap=words,
            misses=grades.count("miss"),
            grades=grades,
            ending=Ending("out_of_swaps", now) if state.swaps_left == 1 else None,
        )
        return after, replace(outcome_of(after, words, now), grade=grade)


def grade_of(points: int, best_familiar: int) -> Grade:
    """Grade a swap that scored, against the points of the best familiar swap on its board."""
    if 3 * points >= 2 * best_familiar:
        return "great"
    return "good" if 3 * points >= best_familiar else "weak"


def has_familiar_swap(board: str, language: Language) -> bool:
    return best_offers(board, language)[1] is not None
