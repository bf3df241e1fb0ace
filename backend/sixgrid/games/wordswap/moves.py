"""The deal and the moves of WordSwap."""

from dataclasses import dataclass, replace
from typing import ClassVar

from sixgrid.games.dice import Dice
from sixgrid.games.grid import CELLS, require_on_grid
from sixgrid.games.rules import (
    CLASSIC,
    Ending,
    EndReason,
    Invalid,
    Refusal,
    Ruleset,
    require_unfinished,
)
from sixgrid.games.wordswap.board import fill, has_scoring_swap, refill
from sixgrid.games.wordswap.language import COEFFICIENTS, GAP, Language
from sixgrid.games.wordswap.scoring import Word, score_swap, swapped
from sixgrid.games.wordswap.state import (
    BONUS_DIVISOR,
    MISS_MS,
    SHRINK_MS,
    TURN_MS,
    UNLOCK_POINTS,
    ClockMode,
    Grade,
    State,
)


@dataclass(frozen=True, slots=True)
class Swap:
    name: ClassVar[str] = "swap"
    a: int
    b: int


@dataclass(frozen=True, slots=True)
class Scramble:
    name: ClassVar[str] = "scramble"


@dataclass(frozen=True, slots=True)
class Pause:
    name: ClassVar[str] = "pause"


@dataclass(frozen=True, slots=True)
class Resume:
    name: ClassVar[str] = "resume"


@dataclass(frozen=True, slots=True)
class Resign:
    name: ClassVar[str] = "resign"


Move = Swap | Scramble | Pause | Resume | Resign


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a move left the game, so that a replay needs no rules. This is a stored format."""

    words: tuple[Word, ...]
    board: str
    score: int
    remaining_ms: int
    capacity_ms: int
    unlock_at: int
    elapsed_ms: int
    grade: Grade | None = None


@dataclass(frozen=True)
class WordSwapRules:
    """The `Rules` of classic WordSwap in one language."""

    language: Language
    ruleset: Ruleset = CLASSIC

    def deal(self, seed: str, mode: ClockMode | None, now: int) -> State:
        dice = Dice(seed)
        board = refill(GAP * CELLS, (), dice, self.language, has_scoring_swap)
        return State(
            board, seed, dice.rolls, mode, started_at=now, as_of=now, misses=0, ruleset=self.ruleset
        )

    def play(self, state: State, move: Move, now: int) -> tuple[State, Outcome]:
        require_unfinished(state)
        now = max(now, state.as_of)
        if state.time_left(now) == 0:
            raise Refusal("game_over", "The time has run out.")
        if state.paused and not isinstance(move, Resume | Resign):
            raise Refusal("paused", "The game is paused. Resume it first.")
        match move:
            case Swap(a, b):
                return self._swap(state, a, b, now)
            case Scramble():
                after = self._scramble(_spend_unlock(state))
            case Pause():
                left = state.time_left(now)
                after = replace(_spend_unlock(state), paused=True, remaining_ms=left, as_of=now)
            case Resume():
                if not state.paused:
                    raise Refusal("not_paused", "The game is not paused.")
                after = replace(state, paused=False, as_of=now)
            case Resign():
                return self.stop(state, "resigned", now)
        return after, outcome_of(after, (), now)

    def stop(self, state: State, reason: EndReason, now: int) -> tuple[State, Outcome]:
        left, ending = state.time_left(now), Ending(reason, now)
        after = replace(state, remaining_ms=left, as_of=now, paused=False, ending=ending)
        return after, outcome_of(after, (), now)

    def deadline(self, state: State) -> int | None:
        return state.as_of + state.remaining_ms if state.draining else None

    def _swap(self, state: State, a: int, b: int, now: int) -> tuple[State, Outcome]:
        require_two_cells(a, b)
        words = score_swap(state.board, a, b, self.language)
        board = swapped(state.board, a, b)
        dice = Dice(state.seed, state.rolls)
        capacity = state.capacity_ms
        left = state.time_left(now) - (TURN_MS if state.mode == "turn" else 0)
        score, tally, best_word = scored(state, words)
        cells: list[int] = []
        for word in words:
            cells += word.cells
            left += capacity * COEFFICIENTS[len(word.cells)] // BONUS_DIVISOR
        if words:
            board = refill(board, cells, dice, self.language, has_scoring_swap)
            capacity -= SHRINK_MS
        else:
            left -= MISS_MS
        left = max(0, min(capacity, left))
        # The state is built field by field, because `replace` takes twice as long.
        after = State(
            board=board,
            seed=state.seed,
            rolls=dice.rolls,
            mode=state.mode,
            started_at=state.started_at,
            as_of=now,
            remaining_ms=left,
            capacity_ms=capacity,
            score=score,
            unlock_at=state.unlock_at,
            paused=False,
            tally=tally,
            best_word=best_word,
            last_swap=words,
            misses=state.misses if words or state.misses is None else state.misses + 1,
            ending=None if left else Ending("time", now),
            ruleset=state.ruleset,
        )
        return after, outcome_of(after, words, now)

    def _scramble(self, state: State) -> State:
        dice = Dice(state.seed, state.rolls)
        board = fill(GAP * CELLS, state.board, dice, self.language, has_scoring_swap)
        return replace(state, board=board or state.board, rolls=dice.rolls)


def scored(state: State, words: tuple[Word, ...]) -> tuple[int, str, tuple[str, int] | None]:
    """The `score`, `tally` and `best_word` after a swap that made these words."""
    score, tally, best_word = state.score, state.tally, state.best_word
    for word in words:
        score += word.points
        tally += f"{word.word}:{word.points} "
        if best_word is None or word.points > best_word[1]:
            best_word = word.word, word.points
    return score, tally, best_word


def require_two_cells(a: int, b: int) -> None:
    """Refuse a swap that no board allows."""
    require_on_grid("a", a)
    require_on_grid("b", b)
    if a == b:
        raise Invalid("b", "Give two different cells")


def require_board_shown(state: State) -> None:
    """Refuse to show a paused game's past, from which its board could be read."""
    if state.paused:
        raise Refusal("paused", "The log would show a paused board. Resume the game first.")


def _spend_unlock(state: State) -> State:
    if not state.unlocked:
        raise Refusal(
            "locked",
            f"Pause and Scramble open at {state.unlock_at} points: "
            f"{state.unlock_at - state.score} to go.",
        )
    return replace(state, unlock_at=state.score + UNLOCK_POINTS)


def outcome_of(state: State, words: tuple[Word, ...], now: int) -> Outcome:
    return Outcome(
        words,
        state.board,
        state.score,
        state.time_left(now),
        state.capacity_ms,
        state.unlock_at,
        elapsed_ms=max(0, now - state.started_at),
    )
