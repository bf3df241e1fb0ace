"""The swaps that were played, beside the best ones that were on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sixgrid.games.wordswap.language import Language
from sixgrid.games.wordswap.scoring import Word, points_of, score_swap
from sixgrid.games.wordswap.search import best_swap


@dataclass(frozen=True)
class Chance:
    """The swap that produced `version`, beside the best swap on its board."""

    version: int
    played: tuple[Word, ...]
    cells: tuple[int, int] | None
    best: tuple[Word, ...]

    @property
    def available_points(self) -> int:
        """A word that has since left the dictionary may have scored more than today's best."""
        return max(points_of(self.best), points_of(self.played))


def chance_on(board: str, version: int, played: tuple[Word, ...], language: Language) -> Chance:
    swap = best_swap(board, language)
    if swap is None:
        return Chance(version, played, None, ())
    return Chance(version, played, (swap.a, swap.b), score_swap(board, swap.a, swap.b, language))


def missed_words(chances: Sequence[Chance]) -> Iterator[tuple[Word, int]]:
    """The words of better swaps that the player never made, best first, each with its version."""
    seen = {word.word for chance in chances for word in chance.played}
    better = [chance for chance in chances if points_of(chance.best) > points_of(chance.played)]
    offers = [(word, chance.version) for chance in better for word in chance.best]
    for word, version in sorted(offers, key=lambda offer: -offer[0].points):
        if word.word not in seen:
            seen.add(word.word)
            yield word, version
