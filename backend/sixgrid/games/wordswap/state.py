"""A game of WordSwap, and the numbers of its clock."""

from dataclasses import dataclass, replace
from typing import Literal

from sixgrid.games.rules import CLASSIC, Ending, Ruleset
from sixgrid.games.wordswap.scoring import Word

ClockMode = Literal["live", "turn"]
Status = Literal["playing", "paused", "over"]
Grade = Literal["great", "good", "weak", "miss"]

START_MS = 60_000
SHRINK_MS = 600
"""What every scoring swap takes from the capacity."""
BONUS_DIVISOR = 20
"""A word adds `capacity * coefficient // BONUS_DIVISOR`."""
MISS_MS = 5_000
TURN_MS = 2_000
"""What every swap costs under the turn clock."""
UNLOCK_POINTS = 500
SWAPS = 10
"""How many swaps a game of Ten Swaps has."""


def tally_words(tally: str) -> list[tuple[str, int]]:
    """The words and their points in a `State.tally`, or in a part of one."""
    items = (item.partition(":") for item in tally.split())
    return [(word, int(points)) for word, _, points in items]


@dataclass(frozen=True, slots=True)
class State:
    """These fields are the stored format. A new one needs a default, and a line in `_swap`."""

    board: str
    seed: str
    rolls: int
    """How many numbers the seed has given."""
    mode: ClockMode | None
    """None in a variant without a clock, where the other fields of the clock never change."""
    started_at: int
    as_of: int
    """The moment at which `remaining_ms` was true."""
    remaining_ms: int = START_MS
    capacity_ms: int = START_MS
    score: int = 0
    unlock_at: int = UNLOCK_POINTS
    paused: bool = False
    tally: str = ""
    """Each scored word and its points, oldest first: "CAT:30 DOG:30 ".

    It is a string because every move loads and stores it, and converting a list of pairs took
    longer than playing the move.
    """
    best_word: tuple[str, int] | None = None
    """The word with the most points; the earliest, on a tie."""
    last_swap: tuple[Word, ...] | None = None
    ending: Ending | None = None
    misses: int | None = None
    """Swaps that made no word. None in a game that was stored before they were counted."""
    ruleset: Ruleset = CLASSIC
    grades: tuple[Grade, ...] | None = None
    """The grade of each swap so far, in Ten Swaps."""

    @property
    def swaps_left(self) -> int | None:
        return None if self.grades is None else SWAPS - len(self.grades)

    @property
    def scoring_swaps(self) -> int:
        if self.grades is not None:
            return len(self.grades) - self.grades.count("miss")
        return (START_MS - self.capacity_ms) // SHRINK_MS

    @property
    def status(self) -> Status:
        if self.ending is not None:
            return "over"
        return "paused" if self.paused else "playing"

    @property
    def unlocked(self) -> bool:
        return self.mode is not None and self.score >= self.unlock_at

    @property
    def draining(self) -> bool:
        return self.mode == "live" and not self.paused and self.ending is None

    @property
    def words(self) -> list[tuple[str, int]]:
        return tally_words(self.tally)

    def restarted(self, mode: ClockMode | None, now: int) -> "State":
        """Restarts the clock of a game that has no moves yet, so that it runs from `now`."""
        return replace(self, mode=mode, started_at=now, as_of=now, misses=0)

    def time_left(self, now: int) -> int:
        """A `now` before `as_of`, from a server whose clock is behind, gives no time back."""
        if not self.draining:
            return self.remaining_ms
        return max(0, self.remaining_ms - max(0, now - self.as_of))
