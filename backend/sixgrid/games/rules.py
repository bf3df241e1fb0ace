"""What every game's rules have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Protocol, TypeVar

MAX_MOVES = 5_000

EndReason = Literal["solved", "time", "resigned", "move_limit", "closed", "out_of_swaps"]

Values = Mapping[str, str | int]


class Refusal(Exception):
    """A request that cannot be granted. `code` is stable; `detail` is for people.

    `reason` tells apart the causes that share a code, and `values` are those in the sentence.
    With them, a client can say the refusal in another language.
    """

    def __init__(
        self, code: str, detail: str, *, reason: str | None = None, values: Values | None = None
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.reason = reason
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        """Lets a refusal be pickled, so that a worker process can pass it to its parent."""
        return type(self), (self.code, self.detail), vars(self)


class Invalid(Refusal, ValueError):
    """A request that is wrong in any position. `errors` has each bad field and its message."""

    def __init__(
        self,
        field: str,
        message: str,
        more: Sequence[tuple[str, str]] = (),
        *,
        reason: str | None = None,
        values: Values | None = None,
    ) -> None:
        super().__init__("invalid_request", message, reason=reason, values=values)
        self.errors = [(field, message), *more]


@dataclass(frozen=True, slots=True)
class Ruleset:
    """A game's variant and language. Each ruleset has its own daily, leaderboards and records."""

    variant: str = "classic"
    language: str = "en"

    def qualify(self, name: str) -> str:
        """The name that this ruleset's daily, ranking or record has: "wordswap/puzzle/en".

        Classic English keeps the bare name, under which its results have always been stored.
        """
        return name if self == CLASSIC else f"{name}/{self.variant}/{self.language}"


CLASSIC = Ruleset()
"""The default, and the ruleset of any stored game that names none."""


@dataclass(frozen=True, slots=True)
class Ending:
    """Why a game ended, and when. Times are whole milliseconds since 1970."""

    reason: EndReason
    at: int


class AnyState(Protocol):
    """A position of any game. It is immutable."""

    @property
    def ruleset(self) -> Ruleset: ...
    @property
    def ending(self) -> Ending | None: ...
    @property
    def status(self) -> str:
        """`playing` at the deal. A game whose last status is `won` counts as a win."""


class AnyMove(Protocol):
    name: ClassVar[str]
    """What a game's log calls the move. It is stored, so it never changes."""


State = TypeVar("State", bound=AnyState)
Move_contra = TypeVar("Move_contra", contravariant=True)
Outcome_co = TypeVar("Outcome_co", covariant=True)


class Rules(Protocol[State, Move_contra, Outcome_co]):
    """What the server needs of a game's rules."""

    def play(self, state: State, move: Move_contra, now: int) -> tuple[State, Outcome_co]:
        """The state after a move, and what happened. May raise `Refusal`."""

    def stop(self, state: State, reason: EndReason, now: int) -> tuple[State, Outcome_co]:
        """End an unfinished game."""

    def deadline(self, state: State) -> int | None:
        """When the clock ends the game if nobody moves, or None if it never does."""


def require_unfinished(state: AnyState) -> None:
    if state.ending:
        raise Refusal("game_over", "The game is over. Start a new one.")


def play_nth(
    rules: Rules[State, Move_contra, Outcome_co],
    state: State,
    move: Move_contra,
    number: int,
    now: int,
) -> tuple[State, Outcome_co]:
    """Play a game's move `number`, counted from 1. Move `MAX_MOVES` ends the game."""
    state, outcome = rules.play(state, move, now)
    if number >= MAX_MOVES and not state.ending:
        state, _ = rules.stop(state, "move_limit", now)
    return state, outcome
