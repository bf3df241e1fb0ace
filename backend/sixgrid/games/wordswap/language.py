"""The alphabet, values, bag and dictionary. They are data: no rule names a letter."""

from collections.abc import Iterable, Mapping, Set
from functools import cached_property
from typing import NamedTuple

COEFFICIENTS = {3: 3, 4: 5, 5: 8, 6: 13}
"""What a word's letter values are multiplied by, for each length."""

FEWEST_LETTERS = {"classic": 3, "puzzle": 4}
"""The length of the shortest word in each variant."""

GAP = "_"
"""A cell without a letter. No word holds it."""

Completions = tuple[tuple[str, int], ...]


class Tile(NamedTuple):
    value: int
    copies: int
    """How many the full bag holds."""


class Language:
    """Tiles and words, with the look-up tables that make a swap quick."""

    def __init__(
        self, tiles: Mapping[str, Tile], words: Iterable[str], familiar: Set[str] = frozenset()
    ) -> None:
        self.familiar = familiar
        """The words that most people know."""
        self.tiles = dict(sorted(tiles.items()))
        self.values = {letter: tile.value for letter, tile in self.tiles.items()}
        self.bag = "".join(letter * tile.copies for letter, tile in self.tiles.items())
        # Copying a finished set gives a hash table of half the size, which makes look-ups faster.
        self.words = frozenset(set(words))
        value = self.values.__getitem__
        self.points = {w: sum(map(value, w)) * COEFFICIENTS[len(w)] for w in self.words}
        """Each word's points when it scores alone."""

    @cached_property
    def fillers(self) -> dict[str, str]:
        """For a word with one gap, the letters that complete it: "C_T" gives A, O and U."""
        return _fillers(self.points)

    @cached_property
    def completions(self) -> dict[str | None, Completions]:
        """`fillers`, each with its word's points: "C_T" gives A and 15, O and 15, U and 15."""
        # The key None makes CPython store each key's hash in the table, which it does not do if all
        # keys are strings. Looking up a missing key is then much faster.
        completions: dict[str | None, Completions] = {None: ()}
        shared: dict[Completions, Completions] = {}  # Equal values are stored only once.
        for word, points in self.points.items():
            for place, letter in enumerate(word):
                pattern = f"{word[:place]}{GAP}{word[place + 1 :]}"
                found = (*completions.get(pattern, ()), (letter, points))
                completions[pattern] = shared.setdefault(found, found)
        return completions

    @cached_property
    def weights(self) -> dict[str, int]:
        """Powers of 7, so that their sum tells how often each letter is among six."""
        return {letter: 7**power for power, letter in enumerate(self.tiles)}

    @cached_property
    def anagrams(self) -> dict[int, str]:
        """By the sum of their letters' `weights`, the words with those letters: "ACT CAT"."""
        anagrams: dict[int, str] = {}
        for word in self.words:
            key = sum(map(self.weights.__getitem__, word))
            anagrams[key] = f"{anagrams[key]} {word}" if key in anagrams else word
        return anagrams

    @cached_property
    def short_fillers(self) -> dict[str, str]:
        """`fillers` for three-letter words alone: all that play needs, and quick to build."""
        return _fillers(word for word in self.points if len(word) == 3)


def _fillers(words: Iterable[str]) -> dict[str, str]:
    fillers: dict[str, str] = {}
    for word in words:
        for place, letter in enumerate(word):
            pattern = word[:place] + GAP + word[place + 1 :]
            fillers[pattern] = fillers.get(pattern, "") + letter
    return fillers
