"""Ranking a contest's entrants, and counting how they did with its words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sixgrid.service.game_types.base import Figure, Mark, order
from sixgrid.store.attempts import CLOSED, FIGURES, AttemptRow
from sixgrid.store.entrants import Totals

MOST_MISSPELLINGS = 5


class Place(NamedTuple):
    rank: int
    entrant: Totals
    figures: list[int]
    """In the order of the variant's `figures`."""


def figures_of(figures: Sequence[Figure], attempt: AttemptRow, now: int) -> list[int]:
    """An attempt's figures. If it is still in play, its time counts up to `now`."""
    since = attempt.playing_since
    return _with_time(figures, attempt, 0 if since is None else now - since)


def _with_time(figures: Sequence[Figure], row: AttemptRow | Totals, in_play_ms: int) -> list[int]:
    stored = row.first, row.second, row.third, row.fourth, row.fifth
    return [
        value + max(0, in_play_ms) if figure.is_time else value
        for figure, value in zip(figures, stored, strict=False)
    ]


def with_attempts(entrant: Totals, own: Sequence[AttemptRow]) -> Totals:
    """An entrant with the sums of just these attempts."""
    since = [each.playing_since for each in own if each.playing_since is not None]
    sums: dict[str, Any] = {name: sum(getattr(each, name) for each in own) for name in FIGURES}
    cut_short = sum(each.status == CLOSED for each in own)
    return entrant._replace(
        begun=len(own), playing=len(since), cut_short=cut_short, playing_since=sum(since), **sums
    )


def ranked(figures: Sequence[Figure], entrants: Iterable[Totals], now: int) -> list[Place]:
    """The standings, best first. Those who have not begun share the last rank."""
    rows = [
        (each, _with_time(figures, each, each.playing * now - each.playing_since))
        for each in entrants
    ]
    rows.sort(key=lambda row: (not row[0].begun, order(figures, row[1]), *_arrival(row[0])))
    places: list[Place] = []
    for number, (entrant, values) in enumerate(rows, 1):
        place = Place(number, entrant, values)
        if places and _result(places[-1]) == _result(place):
            place = place._replace(rank=places[-1].rank)
        places.append(place)
    return places


def _result(place: Place) -> tuple[bool, list[int]]:
    """What two entrants must have in common to share a rank."""
    return place.entrant.begun > 0, place.figures


def _arrival(entrant: Totals) -> tuple[int, str]:
    return entrant.joined_at, entrant.id


class Spelling(NamedTuple):
    """What an entrant wrote for a word."""

    round: int
    word: str
    attempt: str
    correct: bool


def spellings_in(attempt: AttemptRow, words: Sequence[str]) -> Iterator[Spelling]:
    """What was written for those of a round's `words` that have had their attempt."""
    for word, mark, text in zip(words, attempt.marks, attempt.written.split("\n"), strict=False):
        if text:
            yield Spelling(attempt.round, word, text, mark == Mark.UNAIDED)


@dataclass
class WordCount:
    """How many entrants did what with one word."""

    word: str
    clue: str
    unaided: int = 0
    revealed: int = 0
    unsolved: int = 0
    in_play: int = 0
    misspelled: int = 0
    misspellings: Counter[str] = field(default_factory=Counter)
    """In lower case and without outer spaces, so that equal mistakes count together."""

    def commonest_misspellings(self) -> list[tuple[str, int]]:
        ordered = sorted(self.misspellings.items(), key=lambda each: (-each[1], each[0]))
        return ordered[:MOST_MISSPELLINGS]

    @property
    def ease(self) -> tuple[bool, float, float]:
        """A key that sorts the hardest word first, and words that have no outcome yet last."""
        decided = self.unaided + self.revealed + self.unsolved + self.misspelled
        return not decided, self.unaided / (decided or 1), self.revealed / (decided or 1)


class WordReport:
    """Counts each entrant once for each word, by the first of their rounds that had it."""

    def __init__(self, rounds: Sequence[Sequence[tuple[str, str]]]) -> None:
        self._rounds = [[word for word, _ in words] for words in rounds]
        self._counts = {word: WordCount(word, clue) for words in rounds for word, clue in words}

    def count(self, own: Sequence[AttemptRow]) -> None:
        """Add one entrant's attempts, which are in the order of their rounds."""
        counted: set[str] = set()
        for attempt in own:
            words = self._rounds[attempt.round - 1]
            written = {each.word: each.attempt for each in spellings_in(attempt, words)}
            for word, mark in zip(words, attempt.marks, strict=False):
                if word in counted:
                    continue
                counted.add(word)
                if mark == Mark.UNAIDED:
                    self._counts[word].unaided += 1
                elif mark == Mark.REVEALED:
                    self._counts[word].revealed += 1
                elif mark == Mark.MISSPELLED:
                    self._counts[word].misspelled += 1
                    if word in written:  # What a deleted player wrote has gone with them.
                        self._counts[word].misspellings[written[word].strip().lower()] += 1
                elif attempt.playing_since is None:
                    self._counts[word].unsolved += 1
                else:
                    self._counts[word].in_play += 1

    def hardest_first(self) -> list[WordCount]:
        return sorted(self._counts.values(), key=lambda each: (each.ease, each.word))
