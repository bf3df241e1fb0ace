"""Which words a swap makes, and what they are worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from operator import itemgetter

from sixgrid.games.wordswap.language import Language
from sixgrid.games.wordswap.lines import LINES_OF, RUNS_IN, TEXTS_IN

Found = tuple[int, str, tuple[int, ...]]
"""A word on the board: its points alone, its text and its cells."""
Selection = tuple[Found, ...]
"""Words that do not overlap within a line, and so can score together."""

POINTS, _CELLS = itemgetter(0), itemgetter(2)


@dataclass(frozen=True, slots=True)
class Word:
    word: str
    points: int
    """With the multiplier for the number of words in the swap."""
    cells: tuple[int, ...]


def points_of(words: Iterable[Word]) -> int:
    return sum([word.points for word in words])


def swapped(board: str, a: int, b: int) -> str:
    """The board with two cells exchanged."""
    if a == b:
        return board
    if a > b:
        a, b = b, a
    return f"{board[:a]}{board[b]}{board[a + 1 : b]}{board[a]}{board[b + 1 :]}"


def score_swap(board: str, a: int, b: int, language: Language) -> tuple[Word, ...]:
    """The words that exchanging two cells of `board` makes, in reading order; none for a miss."""
    if board[a] == board[b]:
        return ()
    after = swapped(board, a, b)
    lines = [
        options
        for line in {*LINES_OF[a], *LINES_OF[b]}
        if (options := selections(after, line, a, b, language))
    ]
    if not lines:
        return ()
    # A further word always raises the total, so no line that has a word is left out.
    choices = [sum(choice, ()) for choice in product(*lines)]
    best = sorted(max(choices, key=_rank) if len(choices) > 1 else choices[0], key=_CELLS)
    return tuple([Word(word, points * len(best), cells) for points, word, cells in best])


def _rank(selection: Selection) -> tuple[int, int]:
    """Ranks a selection higher for more points, and then for fewer words."""
    return len(selection) * sum(map(POINTS, selection)), -len(selection)


def selections(board: str, line: int, a: int, b: int, language: Language) -> list[Selection]:
    """The selections of a line that may score most, counting only words that cover `a` or `b`.

    They are its best word (the earliest, on a tie), and its two halves if both are words.
    Which of the two wins depends on the other lines, through the multiplier.
    """
    texts = TEXTS_IN[line](board)
    if language.words.isdisjoint(texts):
        return []
    found = [
        (language.points[word], word, cells)
        for word, (_, cells) in zip(texts, RUNS_IN[line], strict=True)
        if word in language.words and (a in cells or b in cells)
    ]
    if len(found) < 2:
        return [(found[0],)] if found else []
    options: list[Selection] = [(max(found, key=POINTS),)]
    first, last = found[0], found[-1]
    if first[2][-1] < last[2][0]:
        options.append((first, last))
    return options
