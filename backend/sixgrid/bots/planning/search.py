"""Searches for plans: misses that put letters in place, then a swap that makes up to four words."""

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


class Draft(NamedTuple):
    """Words that fit together, for the swap `last` to complete."""

    points: int
    misses: int
    last: Pair
    words: tuple[Prospect, ...]


def drafts(board: str, prospects: Prospects, budget: int, language: Language) -> Iterator[Draft]:
    """Sets of words within `budget` misses, for the pairs of cells that promise most."""
    best = {key: max(0, *map(_net_points, found)) for key, found in prospects.items()}

    def keys(pair: Pair) -> list[tuple[int, int, str]]:
        a, b = pair
        return [(line, to, board[by]) for to, by in ((a, b), (b, a)) for line in LINES_OF[to]]

    def estimate(pair: Pair) -> int:
        return sum([best.get(key, -MISS_PRICE) for key in keys(pair)])

    def shortlist(key: tuple[int, int, str]) -> list[Prospect]:
        ranked = sorted(prospects.get(key, ()), key=_net_points, reverse=True)
        usable = (each for each in ranked if _makes_no_early_word(board, each, key[1], language))
        return list(islice(usable, WORDS_TRIED))

    for pair in nlargest(PAIRS_TRIED, _APART, key=estimate):
        yield from _combine(board, pair, [shortlist(key) for key in keys(pair)], budget)


def _net_points(prospect: Prospect) -> int:
    return prospect.points - MISS_PRICE * prospect.misses


def _makes_no_early_word(board: str, prospect: Prospect, key_cell: int, language: Language) -> bool:
    """Whether all but the key letter can be put in place without making some word too early."""
    letters, moved = list(board), []
    for cell, letter in zip(prospect.cells, prospect.word, strict=True):
        if cell != key_cell and letter != board[cell]:
            letters[cell] = letter
            moved.append(cell)
    return _no_word_at("".join(letters), moved, language)


def _combine(board: str, last: Pair, lines: list[list[Prospect]], budget: int) -> Iterator[Draft]:
    """Every choice of at most one word per line in which no word moves what another needs."""
    spare = board.replace(board[last[0]], "", 1).replace(board[last[1]], "", 1)
    # Each choice is (points, misses, uses, takes, words). Plain tuples are the fastest to make.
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
            yield Draft(points * len(words), misses, last, words)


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


def misses_for(board: str, draft: Draft, language: Language) -> list[Pair] | None:
    """Swaps that prepare the draft and make no word on the way, or None if none are found."""
    wanted = {
        cell: letter
        for prospect in draft.words
        for cell, letter in zip(prospect.cells, prospect.word, strict=True)
    }
    wanted |= {cell: board[cell] for cell in draft.last}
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
