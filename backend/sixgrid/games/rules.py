"""What every game's rules have in common."""

from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

EndReason = Literal["solved", "time", "resigned", "move_limit"]

State = TypeVar("State")
Move_contra = TypeVar("Move_contra", contravariant=True)
Outcome_co = TypeVar("Outcome_co", covariant=True)


class Refusal(Exception):
    """A well-formed request that cannot be granted. `code` is stable; `detail` is for people."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


@dataclass(frozen=True, slots=True)
class Ending:
    """Why a game ended, and when. Times are whole milliseconds since 1970."""

    reason: EndReason
    at: int


class Rules(Protocol[State, Move_contra, Outcome_co]):
    """What the server needs of a game. States are immutable and have an `ending` attribute."""

    def play(self, state: State, move: Move_contra, now: int) -> tuple[State, Outcome_co]:
        """The state after a move on an unfinished game, and what happened. May raise `Refusal`."""

    def stop(self, state: State, reason: EndReason, now: int) -> tuple[State, Outcome_co]:
        """End an unfinished game."""

    def deadline(self, state: State) -> int | None:
        """When the clock ends the game if nobody moves, or None if it never does."""
