"""Compares the swaps that were played with the best ones that were on the board."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from sixgrid.games.wordswap.language import Language
from sixgrid.games.wordswap.scoring import Word, points_of, score_swap
from sixgrid.games.wordswap.search import scoring_swaps


class Offer(NamedTuple):
    """A swap that scores, and the words that it makes."""

    a: int
    b: int
    words: tuple[Word, ...]


@dataclass(frozen=True)
class Chance:
    """The swap that produced `version`, beside the best swaps on its board."""

    version: int
    played: tuple[Word, ...]
    best: Offer | None
    best_familiar: Offer | None
    """The best of the swaps that make only familiar words."""

    @property
    def available_points(self) -> int:
        """A word that has since left the dictionary may have scored more than today's best."""
        return max(points_of(self.best.words if self.best else ()), points_of(self.played))

    @property
    def familiar_points(self) -> int:
        """The points of the best familiar swap, or of the played one if that scored more."""
        offered = self.best_familiar.words if self.best_familiar else ()
        return max(points_of(offered), points_of(self.played))


def best_offers(board: str, language: Language) -> tuple[Offer | None, Offer | None]:
    """The best swap on a board, and the best of the swaps that make only familiar words."""
    best = None
    for a, b, _ in sorted(scoring_swaps(board, language), key=lambda swap: -swap.points):
        offer = Offer(a, b, score_swap(board, a, b, language))
        best = best or offer
        if all(word.word in language.familiar for word in offer.words):
            return best, offer
    return best, None


def chance_on(board: str, version: int, played: tuple[Word, ...], language: Language) -> Chance:
    return Chance(version, played, *best_offers(board, language))


def missed_words(
    chances: Sequence[Chance], familiar: Set[str] | None = None
) -> Iterator[tuple[Word, int]]:
    """The words of better swaps that the player never made, best first, each with its version.

    Given the `familiar` words, those come first, and the best familiar swaps count too.
    """
    seen = {word.word for chance in chances for word in chance.played}
    missed = [
        (word, chance.version)
        for chance in chances
        for offer in (chance.best, None if familiar is None else chance.best_familiar)
        if offer and points_of(offer.words) > points_of(chance.played)
        for word in offer.words
    ]
    missed.sort(key=lambda each: (each[0].word not in (familiar or ()), -each[0].points))
    for word, version in missed:
        if word.word not in seen:
            seen.add(word.word)
            yield word, version
