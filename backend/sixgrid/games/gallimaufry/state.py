"""The state of a game of Gallimaufry Words. Play can continue without category or dictionary."""

from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from sixgrid.games.gallimaufry.entries import Entry
from sixgrid.games.grid import position_of
from sixgrid.games.rules import CLASSIC, Ending, Ruleset

Status = Literal["playing", "won", "resigned"]
Grade = Literal["unaided", "clue", "corrected", "reveal", "unsolved"]
Ask = Literal["voice", "clue"]

FACE_DOWN = "puzzle"
"""The variant in which each clue starts hidden."""
SPELLING = "spelling"
"""The variant in which each row is closed until the player has written its word."""
VARIANTS = (CLASSIC.variant, FACE_DOWN, SPELLING)


class Spot(NamedTuple):
    """A slot as players name it: its word's row and its place in that word, both from 1."""

    word: int
    slot: int


@dataclass(frozen=True, slots=True)
class Attempt:
    """A player's one try at spelling a word. This is a stored format."""

    word: int
    """Counted from 0."""
    text: str | None
    """As it was written. None in a state that is shown to somebody who may not read it."""
    correct: bool


def code_of(cell: int) -> int:
    """A cell's row plus its column."""
    return sum(position_of(cell))


@dataclass(frozen=True, slots=True)
class State:
    """Slots are numbered from 0, word after word: after a word of six letters comes slot 6.

    These fields are the stored format. A new one needs a default.
    """

    category_id: str
    category_name: str
    entries: tuple[Entry, ...]
    letters: tuple[str, ...]
    """The face in each cell of the letters grid. A cell left over has an empty one."""
    homes: tuple[int, ...]
    """For each slot, the cell where its letter landed."""
    filled: tuple[int | None, ...]
    """For each slot, the cell whose letter sits in it."""
    jubilation: str
    started_at: int
    selected: int | None = None
    reveals: int = 0
    helped: tuple[int, ...] = ()
    """The words, counted from 0, in which a letter was revealed."""
    ending: Ending | None = None
    ruleset: Ruleset = CLASSIC
    opened: tuple[int, ...] = ()
    """The words, counted from 0, whose hidden clue the player has opened."""
    pack_language: str | None = None
    """The BCP 47 tag that the pack had when the game was dealt from it."""
    attempts: tuple[Attempt, ...] = ()
    """In `spelling`, the attempts in the order in which they were made."""
    ask: Ask = "voice"
    """In `spelling`, whether a word that has a clue is spoken, or asked for by the clue alone."""
    keys: str = ""
    """In `spelling`, the characters beyond A to Z that the category or pack uses."""
    folded: bool = False
    """Whether the words lost their accents, other than `keys`, to fit their language's tiles."""

    @property
    def status(self) -> Status:
        if self.ending is None:
            return "playing"
        return "won" if self.ending.reason == "solved" else "resigned"

    def restarted(self, now: int) -> "State":
        """Restarts the time of a game that has no moves yet, so that it counts from `now`."""
        return replace(self, started_at=now)

    def is_right(self, slot: int) -> bool:
        """Faces are compared, not cells, because equal letters of one code are interchangeable."""
        cell = self.filled[slot]
        return cell is not None and self.letters[cell] == self.letters[self.homes[slot]]

    def solved(self) -> tuple[bool, ...]:
        """For each word, whether its slots spell its answer."""
        return tuple(all(map(self.is_right, slots)) for slots in self.rows())

    def hidden_clues(self) -> set[int]:
        """The words, counted from 0, that have a clue which nobody may be shown yet."""
        if self.ruleset.variant != FACE_DOWN or self.ending:
            return set()
        unsolved = (word for word, solved in enumerate(self.solved()) if not solved)
        return {word for word in unsolved if self.entries[word].clue and word not in self.opened}

    def attempt_at(self, word: int) -> Attempt | None:
        return next((each for each in self.attempts if each.word == word), None)

    def is_closed(self, word: int) -> bool:
        """Whether a row hides its length and its codes, because it waits to be spelled."""
        return self.ruleset.variant == SPELLING and not self.ending and not self.attempt_at(word)

    def right_attempts(self) -> int:
        return sum(each.correct for each in self.attempts)

    def grades(self) -> list[Grade]:
        """For each word, the most help that it took to solve."""
        return [self._help(word) if done else "unsolved" for word, done in enumerate(self.solved())]

    def _help(self, word: int) -> Grade:
        if word in self.helped:
            return "reveal"
        if (attempt := self.attempt_at(word)) and not attempt.correct:
            return "corrected"
        return "clue" if word in self.opened else "unaided"

    def rows(self) -> list[range]:
        """For each word, the numbers of its slots."""
        ends = accumulate((len(entry.faces) for entry in self.entries), initial=0)
        return [range(start, end) for start, end in pairwise(ends)]

    def spot_of(self, slot: int) -> Spot:
        word, slots = next(each for each in enumerate(self.rows(), 1) if slot in each[1])
        return Spot(word, slot - slots.start + 1)

    def elapsed_ms(self, now: int) -> int:
        return max(0, (self.ending.at if self.ending else now) - self.started_at)
