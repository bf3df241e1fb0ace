"""Ranking a contest's entrants, and counting how they did with its words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sixgrid.service.game_types.base import AnyGameType, Mark
from sixgrid.store.attempts import FIGURES, AttemptRow
from sixgrid.store.entrants import Totals


class Place(NamedTuple):
    rank: int
    entrant: Totals
    figures: list[int]
    """In the order of the game type's `figures`."""


def figures_of(game_type: AnyGameType, attempt: AttemptRow, now: int) -> list[int]:
    since = attempt.playing_since
    return _running(game_type, attempt, 0 if since is None else now - since)


def _running(game_type: AnyGameType, row: AttemptRow | Totals, in_play_ms: int) -> list[int]:
    stored = row.first, row.second, row.third, row.fourth
    return [
        value + max(0, in_play_ms) if figure.is_time else value
        for figure, value in zip(game_type.figures, stored, strict=False)
    ]


def with_attempts(entrant: Totals, own: Sequence[AttemptRow]) -> Totals:
    """An entrant with the sums of just these attempts."""
    since = [each.playing_since for each in own if each.playing_since is not None]
    sums: dict[str, Any] = {name: sum(getattr(each, name) for each in own) for name in FIGURES}
    return entrant._replace(begun=len(own), playing=len(since), playing_since=sum(since), **sums)


def ranked(game_type: AnyGameType, entrants: Iterable[Totals], now: int) -> list[Place]:
    """Best first. Those who have not begun come last: their time of nothing beats nobody's."""
    rows = [
        (each, _running(game_type, each, each.playing * now - each.playing_since))
        for each in entrants
    ]
    rows.sort(key=lambda row: (not row[0].begun, game_type.order(row[1]), *_arrival(row[0])))
    places: list[Place] = []
    for number, (entrant, figures) in enumerate(rows, 1):
        is_tie = places and places[-1].figures == figures
        places.append(Place(places[-1].rank if is_tie else number, entrant, figures))
    return places


def _arrival(entrant: Totals) -> tuple[int, str]:
    return entrant.joined_at, entrant.id


@dataclass
class WordCount:
    word: str
    clue: str
    marks: Counter[str] = field(default_factory=Counter)

    @property
    def ease(self) -> tuple[bool, float, float]:
        """Least for the word that fewest solved unaided, and most for one that nobody met."""
        met = self.marks.total() or 1
        return not self.marks, self.marks[Mark.UNAIDED] / met, self.marks[Mark.REVEALED] / met


class WordReport:
    """Counts each entrant once for each word: by the lowest of their rounds that had it."""

    def __init__(self, rounds: Sequence[Sequence[tuple[str, str]]]) -> None:
        self._rounds = [[word for word, _ in words] for words in rounds]
        self._counts = {word: WordCount(word, clue) for words in rounds for word, clue in words}

    def count(self, own: Sequence[AttemptRow]) -> None:
        marks: dict[str, str] = {}
        for attempt in reversed(own):
            marks.update(zip(self._rounds[attempt.round - 1], attempt.marks, strict=False))
        for word, mark in marks.items():
            self._counts[word].marks[mark] += 1

    def hardest_first(self) -> list[WordCount]:
        return sorted(self._counts.values(), key=lambda each: (each.ease, each.word))
