"""Hunt: find the hidden cell within a minute. Each guess is told its distance from it."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from sixgrid.games.dice import Dice
from sixgrid.games.grid import CELLS, position_of, require_on_grid
from sixgrid.games.rules import CLASSIC, Ending, EndReason, Refusal, Ruleset, require_unfinished

TIME_MS = 60_000

Status = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class State:
    hidden: int
    started_at: int = 0
    tried: tuple[int, ...] = ()
    ending: Ending | None = None
    ruleset: Ruleset = CLASSIC

    @property
    def status(self) -> Status:
        if self.ending is None:
            return "playing"
        return "won" if self.ending.reason == "solved" else "lost"


@dataclass(frozen=True)
class Guess:
    name: ClassVar[str] = "guess"
    cell: int


@dataclass(frozen=True)
class GiveUp:
    name: ClassVar[str] = "resign"


@dataclass(frozen=True)
class Outcome:
    distance: int | None = None


def deal(seed: str) -> State:
    return State(Dice(seed).below(CELLS))


def distance(a: int, b: int) -> int:
    return sum(abs(p - q) for p, q in zip(position_of(a), position_of(b), strict=True))


class HuntRules:
    def play(self, state: State, move: Guess | GiveUp, now: int) -> tuple[State, Outcome]:
        require_unfinished(state)
        if isinstance(move, GiveUp):
            return self.stop(state, "resigned", now)
        require_on_grid("cell", move.cell)
        if move.cell in state.tried:
            raise Refusal("already_tried", "You have looked there.")
        away = distance(move.cell, state.hidden)
        ending = None if away else Ending("solved", now)
        return replace(state, tried=(*state.tried, move.cell), ending=ending), Outcome(away)

    def stop(self, state: State, reason: EndReason, now: int) -> tuple[State, Outcome]:
        return replace(state, ending=Ending(reason, now)), Outcome()

    def deadline(self, state: State) -> int | None:
        return None if state.ending else state.started_at + TIME_MS
