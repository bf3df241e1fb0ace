"""An exact-cover search for the ways to fill the words grid. It sees only what a player sees."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from sixgrid.games.gallimaufry.entries import faces
from sixgrid.games.gallimaufry.state import code_of
from sixgrid.games.grid import SIDE

Tile = tuple[str, int]
"""A tile's face (the letter that it shows) and its code."""
_Candidate = tuple[str, list[tuple[Tile, int]]]
"""A word, and how many of each tile it takes."""

_END = ""
"""Marks the position after a word's last face, so that only words of the right length match."""


class SearchTooLong(Exception):
    """The search reached its cap without settling the question."""


class WordIndex:
    """Words as bit sets, one for each face at each position. A word may be given as its tiles.

    `blocked` are the words that no row or column of a dealt letters grid may spell.
    """

    def __init__(self, words: Iterable[str | tuple[str, ...]], blocked: Iterable[str] = ()) -> None:
        self.blocked = frozenset(blocked)
        given = list(words)
        self._tiles = {"".join(word): word for word in given if isinstance(word, tuple)}
        self.words = frozenset(word for word in given if isinstance(word, str)).union(self._tiles)
        self._words = sorted(self.words)
        size = len(self._words) // 8 + 1
        bits: dict[tuple[int, str], bytearray] = defaultdict(lambda: bytearray(size))
        for number, word in enumerate(self._words):
            for key in enumerate((*self.faces(word), _END)):
                bits[key][number // 8] |= 1 << number % 8
        self._having = {key: int.from_bytes(value, "little") for key, value in bits.items()}

    def faces(self, word: str) -> tuple[str, ...]:
        return self._tiles.get(word) or faces(word)

    def matching(self, choices: Sequence[Iterable[str]]) -> Iterator[str]:
        """The words whose every face is among the choices for its position."""
        found = self._having.get((len(choices), _END), 0)
        for position, allowed in enumerate(choices):
            here = 0
            for face in allowed:
                here |= self._having.get((position, face), 0)
            found &= here
        while found:
            number = found.bit_length() - 1
            yield self._words[number]
            found ^= 1 << number


def solutions(
    letters: Sequence[str],
    codes: Sequence[int],
    indexes: Sequence[WordIndex],
    max_tries: int | None = None,
    lengths: Sequence[int] = (SIDE,) * SIDE,
) -> Iterator[tuple[str, ...]]:
    """Every way to fill the rows with words of `indexes`, using each letter once.

    `letters` are the 36 faces of the letters grid, `codes` the codes of the slots, and `lengths`
    the number of slots in each row. Raises `SearchTooLong` after trying `max_tries` words.
    """
    pool = Counter((face, code_of(cell)) for cell, face in enumerate(letters) if face)
    faces_by_code = defaultdict(list)
    for face, code in pool:
        faces_by_code[code].append(face)

    chosen = [""] * len(lengths)
    tries = 0

    def count_tries(more: int) -> None:
        nonlocal tries
        tries += more
        if max_tries is not None and tries > max_tries:
            raise SearchTooLong

    def candidates(row: Sequence[int]) -> list[_Candidate]:
        choices = [faces_by_code[code] for code in row]
        words = {word: index for index in indexes for word in index.matching(choices)}
        count_tries(len(words))
        return [
            (word, [*Counter(zip(words[word].faces(word), row, strict=True)).items()])
            for word in sorted(words)
        ]

    def search(rows: dict[int, list[_Candidate]]) -> Iterator[tuple[str, ...]]:
        if not rows:
            yield tuple(chosen)
            return
        count_tries(sum(map(len, rows.values())))
        rest = {
            row: [each for each in options if all(pool[tile] >= n for tile, n in each[1])]
            for row, options in rows.items()
        }
        tightest = min(rest, key=lambda row: len(rest[row]))
        for word, needs in rest.pop(tightest):
            chosen[tightest] = word
            for tile, count in needs:
                pool[tile] -= count
            yield from search(rest)
            for tile, count in needs:
                pool[tile] += count

    spans = enumerate(pairwise(accumulate(lengths, initial=0)))
    return search({number: candidates(codes[start:end]) for number, (start, end) in spans})
