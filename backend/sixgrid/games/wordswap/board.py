"""Boards at rest: they hold no word, and some swap on them scores."""

from collections.abc import Sequence

from sixgrid.games.dice import Dice
from sixgrid.games.wordswap.language import GAP, Language
from sixgrid.games.wordswap.lines import RUNS, RUNS_THROUGH
from sixgrid.games.wordswap.search import scoring_swaps

MAX_ATTEMPTS = 50

_SHORT_RUNS = [run for run in RUNS if len(run.cells) == 3]


def fill(board: str, cells: Sequence[int], pool: str, dice: Dice, language: Language) -> str | None:
    """The board with letters from `pool` in `cells`, where none of them is part of a word.

    The board is built a letter at a time, because only one random board in 250 holds no word.
    At the cap, a board without a scoring swap is accepted; None means that all held a word.
    """
    emptied = list(board)
    for cell in cells:
        emptied[cell] = GAP
    wordless = None
    for _ in range(MAX_ATTEMPTS):
        attempt = _try_to_fill("".join(emptied), cells, list(pool), dice, language)
        if attempt is not None and has_scoring_swap(attempt, language):
            return attempt
        wordless = attempt or wordless
    return wordless


def refill(board: str, cells: Sequence[int], dice: Dice, language: Language) -> str:
    """The board with `cells` drawn anew from the bag less the letters that stay."""
    pool = language.bag
    for cell, letter in enumerate(board):
        if cell not in cells:
            pool = pool.replace(letter, "", 1)
    filled = fill(board, cells, pool, dice, language)
    if filled is not None:
        return filled
    # Every letter left in the bag makes a word here. The game goes on with that word standing.
    drawn = dict(zip(cells, dice.shuffled(pool), strict=False))
    return "".join(drawn.get(cell, letter) for cell, letter in enumerate(board))


def has_scoring_swap(board: str, language: Language) -> bool:
    """Nearly always a three-letter word lacks one letter that lies elsewhere, so try that first."""
    for span, _ in _SHORT_RUNS:
        text = board[span]
        for letter in language.short_fillers.get(text[:2] + GAP, ""):
            if letter not in text and letter in board:
                return True
    return bool(scoring_swaps(board, language))


def _try_to_fill(
    board: str, cells: Sequence[int], pool: list[str], dice: Dice, language: Language
) -> str | None:
    words = language.points
    for cell in cells:
        head, tail = board[:cell], board[cell + 1 :]
        unfit = []
        while pool:
            letter = pool.pop(dice.below(len(pool)))
            board = f"{head}{letter}{tail}"
            if words.keys().isdisjoint([board[span] for span, _ in RUNS_THROUGH[cell]]):
                break
            unfit.append(letter)
        else:
            return None
        pool += unfit
    return board
