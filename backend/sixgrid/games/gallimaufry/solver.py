"""An exact-cover search for the ways to fill the words grid. It sees only what a player sees."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from sixgrid.games.gallimaufry.state import code_of, faces
from sixgrid.games.grid import SIDE, rows_of

Tile = tuple[str, int]
"""A face and a code."""
_Candidate = tuple[str, list[tuple[Tile, int]]]
"""A word, and how many of each tile it takes."""


class SearchTooLong(Exception):
    """The search reached its cap without settling the question."""


class WordIndex:
    """Six-letter words as bit sets, one for each face at each position."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        self._words = sorted(self.words)
        size = len(self._words) // 8 + 1
        bits: dict[tuple[int, str], bytearray] = defaultdict(lambda: bytearray(size))
        for number, word in enumerate(self._words):
            for key in enumerate(faces(word)):
                bits[key][number // 8] |= 1 << number % 8
        self._having = {key: int.from_bytes(value, "little") for key, value in bits.items()}

    def matching(self, choices: Sequence[Iterable[str]]) -> Iterator[str]:
        """The words whose every face is among the choices for its position."""
        found = -1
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
) -> Iterator[tuple[str, ...]]:
    """Every way to fill the six rows with words of `indexes`, using each letter once.

    `letters` are the 36 faces of the letters grid and `codes` the 36 codes of the slots.
    Raises `SearchTooLong` after trying `max_tries` words.
    """
    pool = Counter((face, code_of(cell)) for cell, face in enumerate(letters))
    faces_by_code = defaultdict(list)
    for face, code in pool:
        faces_by_code[code].append(face)

    chosen = [""] * SIDE
    tries = 0

    def count_tries(more: int) -> None:
        nonlocal tries
        tries += more
        if max_tries is not None and tries > max_tries:
            raise SearchTooLong

    def candidates(row: list[int]) -> list[_Candidate]:
        choices = [faces_by_code[code] for code in row]
        words = sorted({word for index in indexes for word in index.matching(choices)})
        count_tries(len(words))
        return [(word, [*Counter(zip(faces(word), row, strict=True)).items()]) for word in words]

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

    return search({number: candidates(row) for number, row in enumerate(rows_of(codes))})
