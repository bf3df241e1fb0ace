"""A game of Gallimaufry Words, whole: it needs no category or dictionary to go on."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Literal

from sixgrid.games.grid import SIDE, position_of
from sixgrid.games.rules import Ending

Status = Literal["playing", "won", "resigned"]


@dataclass(frozen=True, slots=True)
class Entry:
    """An upper-case word of six faces, and its clue, which may be empty."""

    word: str
    clue: str


@dataclass(frozen=True, slots=True)
class Category:
    """Six or more different words to deal from."""

    id: str
    name: str
    entries: tuple[Entry, ...]


def faces(word: str) -> tuple[str, ...]:
    """A word's tiles. A combining mark shares the tile of the letter before it."""
    if word.isascii():
        return tuple(word)
    tiles: list[str] = []
    for character in word:
        if tiles and unicodedata.category(character).startswith("M"):
            tiles[-1] += character
        else:
            tiles.append(character)
    return tuple(tiles)


def code_of(cell: int) -> int:
    """A cell's row plus its column."""
    return sum(position_of(cell))


@dataclass(frozen=True, slots=True)
class State:
    """Slots, like cells, are numbered 0 to 35: word 2 has the slots 6 to 11.

    These fields are the stored format. A new one needs a default.
    """

    category_id: str
    category_name: str
    entries: tuple[Entry, ...]
    letters: tuple[str, ...]
    """The face in each cell of the letters grid."""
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

    @property
    def status(self) -> Status:
        if self.ending is None:
            return "playing"
        return "won" if self.ending.reason == "solved" else "resigned"

    def restarted(self, now: int) -> "State":
        """A game that is still as it was dealt, with its time counted from `now`."""
        return replace(self, started_at=now)

    def is_right(self, slot: int) -> bool:
        """Faces are compared, not cells, because equal letters of one code are interchangeable."""
        cell = self.filled[slot]
        return cell is not None and self.letters[cell] == self.letters[self.homes[slot]]

    def solved(self) -> tuple[bool, ...]:
        """For each word, whether its slots spell its answer."""
        return tuple(
            all(map(self.is_right, range(word * SIDE, (word + 1) * SIDE))) for word in range(SIDE)
        )

    def elapsed_ms(self, now: int) -> int:
        return max(0, (self.ending.at if self.ending else now) - self.started_at)
