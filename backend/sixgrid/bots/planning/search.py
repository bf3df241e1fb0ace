"""Plans: some misses that put letters in place, then one swap that completes up to four words."""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import combinations, islice
from typing import NamedTuple

from sixgrid.bots.planning.reach import Prospect, Prospects
from sixgrid.games.grid import CELLS
from sixgrid.games.wordswap import Language, swapped
from sixgrid.games.wordswap.lines import LINES_OF, TEXTS_THROUGH

MISS_PRICE = 50
"""About what one more miss adds to one word. It makes near and far words comparable."""
PAIRS_TRIED = 12
WORDS_TRIED = 4
"""How many prospects are tried in each of a pair's four lines."""

_APART = [
    (a, b) for a, b in combinations(range(CELLS), 2) if set(LINES_OF[a]).isdisjoint(LINES_OF[b])
]
"""The pairs of cells that lie in four different lines."""

Pair = tuple[int, int]


class Sketch(NamedTuple):
    """Words that fit together, for the swap `last` to complete."""

    points: int
    misses: int
    last: Pair
    words: tuple[Prospect, ...]


def sketches(board: str, prospects: Prospects, budget: int, language: Language) -> Iterator[Sketch]:
    """Sets of words within `budget` misses, for the pairs of cells that promise most."""
    best = {key: max(0, *map(_merit, found)) for key, found in prospects.items()}

    def keys(pair: Pair) -> list[tuple[int, int, str]]:
        a, b = pair
        return [(line, to, board[by]) for to, by in ((a, b), (b, a)) for line in LINES_OF[to]]

    def promise(pair: Pair) -> int:
        return sum([best.get(key, -MISS_PRICE) for key in keys(pair)])

    def shortlist(key: tuple[int, int, str]) -> list[Prospect]:
        ranked = sorted(prospects.get(key, ()), key=_merit, reverse=True)
        quiet = (each for each in ranked if _is_quiet(board, each, key[1], language))
        return list(islice(quiet, WORDS_TRIED))

    for pair in nlargest(PAIRS_TRIED, _APART, key=promise):
        yield from _combine(board, pair, [shortlist(key) for key in keys(pair)], budget)


def _merit(prospect: Prospect) -> int:
    return prospect.points - MISS_PRICE * prospect.misses


def _is_quiet(board: str, prospect: Prospect, keystone: int, language: Language) -> bool:
    """Whether the letters before the keystone can go in without making some other word early."""
    letters, moved = list(board), []
    for cell, letter in zip(prospect.cells, prospect.word, strict=True):
        if cell != keystone and letter != board[cell]:
            letters[cell] = letter
            moved.append(cell)
    return _no_word_at("".join(letters), moved, language)


def _combine(board: str, last: Pair, lines: list[list[Prospect]], budget: int) -> Iterator[Sketch]:
    """Every choice of at most one word a line in which no word takes what another uses."""
    spare = board.replace(board[last[0]], "", 1).replace(board[last[1]], "", 1)
    # Points, misses, uses, takes, words. Plain tuples, since they are so many.
    choices: list[tuple[int, int, int, int, tuple[Prospect, ...]]] = [(0, 0, 0, 0, ())]
    for line in lines:
        grown = []
        for word in line:
            if claims := _claims(board, last, spare, word):
                uses, takes = claims
                gain, cost = word.points, word.misses
                grown += [
                    (points + gain, misses + cost, used | uses, taken | takes, (*words, word))
                    for points, misses, used, taken, words in choices
                    if misses + cost <= budget and not (used & takes or taken & uses)
                ]
        choices += grown
    for points, misses, _, _, words in choices:
        if misses:
            yield Sketch(points * len(words), misses, last, words)


def _claims(board: str, last: Pair, spare: str, prospect: Prospect) -> tuple[int, int] | None:
    """Bit sets of what a word uses, and of the part of that which it changes or moves.

    They hold its cells, and its letters of which `spare` has only one. None if one is missing.
    """
    uses = takes = 0
    for cell, letter in zip(prospect.cells, prospect.word, strict=True):
        if cell in last:
            continue
        copies = spare.count(letter)
        if copies == 0:
            return None
        claim = 1 << cell
        if copies == 1:
            claim |= 1 << (CELLS + spare.index(letter))
        uses |= claim
        if letter != board[cell]:
            takes |= claim
    return uses, takes


def misses_for(board: str, sketch: Sketch, language: Language) -> list[Pair] | None:
    """Swaps that prepare the sketch and make no word on the way, or None if none are found."""
    wanted = {
        cell: letter
        for prospect in sketch.words
        for cell, letter in zip(prospect.cells, prospect.word, strict=True)
    }
    wanted |= {cell: board[cell] for cell in sketch.last}
    misses = []
    # A letter that would make a word now may not once others have moved, so any order is tried.
    while wrong := [cell for cell, letter in wanted.items() if board[cell] != letter]:
        helpful = (
            (cell, source)
            for cell in wrong
            for source, letter in enumerate(board)
            if letter == wanted[cell] and letter != wanted.get(source)
        )
        for miss in helpful:
            after = swapped(board, *miss)
            if _no_word_at(after, miss, language):
                break
        else:
            return None
        misses.append(miss)
        board = after
    return misses


def _no_word_at(board: str, cells: Iterable[int], language: Language) -> bool:
    return all(language.words.isdisjoint(TEXTS_THROUGH[cell](board)) for cell in cells)
