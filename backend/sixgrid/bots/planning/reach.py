"""Finds the words that a few swaps would put on a board.

A word's key letter is the one that is put in place last, by the swap that scores.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from sixgrid.games.wordswap import Language
from sixgrid.games.wordswap.lines import RUNS_IN

K = TypeVar("K")

MAX_MISSES = {3: 0, 4: 1, 5: 2, 6: 3}
"""For each length, the most misses that are worth spending on one word."""


class Prospect(NamedTuple):
    """A word that its key letter will complete, after `misses` other letters have been moved."""

    points: int
    misses: int
    word: str
    cells: tuple[int, ...]


Prospects = dict[tuple[int, int, str], list[Prospect]]
"""The prospects for each line, cell of the key letter, and key letter."""


class WordsOfLength:
    """The words of one length as bit sets. The higher the bit, the more the word scores."""

    def __init__(self, length: int, language: Language) -> None:
        points = language.points
        self.words = sorted((w for w in points if len(w) == length), key=lambda w: (points[w], w))
        self.everything = (1 << len(self.words)) - 1
        self.having = _bit_sets(enumerate(word) for word in self.words)
        """By (place, letter), the words with that letter in that place."""
        self.needing = _bit_sets(
            ((copy, letter) for letter, count in Counter(word).items() for copy in range(count))
            for word in self.words
        )
        """By (count, letter), the words with more than that many of the letter."""
        self.keyed = _bit_sets(_key_places(word, language) for word in self.words)
        """By place, the words that hold no shorter word while that place is open."""

    def spelled_by(self, board: str) -> int:
        """The words for which the board has enough of every letter."""
        words = self.everything
        for (count, letter), words_needing in self.needing.items():
            if board.count(letter) == count:
                words &= ~words_needing
        return words

    def by_distance(self, text: str, words: int, farthest: int) -> list[int]:
        """Those of `words` that differ from `text` in no place, in one, and so on."""
        apart = [words] + [0] * farthest
        for key in enumerate(text):
            same = self.having[key]
            other = self.everything ^ same
            for distance in range(farthest, 0, -1):
                apart[distance] = apart[distance] & same | apart[distance - 1] & other
            apart[0] &= same
        return apart


def _bit_sets(keys_of_words: Iterable[Iterable[K]]) -> dict[K, int]:
    sets: dict[K, int] = defaultdict(int)
    for number, keys in enumerate(keys_of_words):
        bit = 1 << number
        for key in keys:
            sets[key] |= bit
    return sets


def _key_places(word: str, language: Language) -> range:
    """The places that may be filled last. BOXERS must leave B, O or X, or BOX scores early."""
    first, stop = 0, len(word)
    for start in range(len(word) - 2):
        for end in range(start + 3, len(word) + 1):
            if word[start:end] in language.points:
                first, stop = max(first, start), min(stop, end)
    return range(first, stop)


class Reach:
    """Finds the prospects of boards in one language."""

    def __init__(self, language: Language) -> None:
        self._points = language.points
        self._by_length = {length: WordsOfLength(length, language) for length in MAX_MISSES}

    def prospects(self, board: str, budget: int) -> Prospects:
        """For every run, key letter and number of misses up to `budget`, the best word."""
        found: Prospects = defaultdict(list)
        spelled = {length: table.spelled_by(board) for length, table in self._by_length.items()}
        for line, runs in enumerate(RUNS_IN):
            for span, cells in runs:
                text, length = board[span], len(cells)
                table = self._by_length[length]
                farthest = min(budget, MAX_MISSES[length]) + 1
                apart = table.by_distance(text, spelled[length], farthest)
                for place, cell in enumerate(cells):
                    keyed = table.keyed[place] & ~table.having[place, text[place]]
                    for misses in range(farthest):
                        words = apart[misses + 1] & keyed
                        while words:
                            word = table.words[words.bit_length() - 1]
                            prospect = Prospect(self._points[word], misses, word, cells)
                            found[line, cell, word[place]].append(prospect)
                            words ^= words & table.having[place, word[place]]
        return found
