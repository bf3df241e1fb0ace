"""Fills boards so that they contain no word, and so that at least one swap scores."""

from collections.abc import Callable, Iterable

from sixgrid.games.dice import Dice
from sixgrid.games.grid import SIDE
from sixgrid.games.wordswap.language import GAP, Language
from sixgrid.games.wordswap.lines import RUNS, TEXTS_AVOIDING_GAPS
from sixgrid.games.wordswap.search import scoring_swaps

MAX_ATTEMPTS = 50

_SHORT_RUNS = [run for run in RUNS if len(run.cells) == 3]


BoardTest = Callable[[str, Language], bool]


def fill(
    board: str, pool: str, dice: Dice, language: Language, is_playable: BoardTest
) -> str | None:
    """The board with letters from `pool` in its gaps, where none of them is part of a word.

    The board is built a letter at a time, because only one random board in 250 holds no word.
    After `MAX_ATTEMPTS`, a board that fails `is_playable` is accepted. The result is None if no
    attempt could avoid making a word.
    """
    wordless = None
    for _ in range(MAX_ATTEMPTS):
        attempt = _try_to_fill(board, list(pool), dice, language)
        if attempt is not None and is_playable(attempt, language):
            return attempt
        wordless = attempt or wordless
    return wordless


def refill(
    board: str, cells: Iterable[int], dice: Dice, language: Language, is_playable: BoardTest
) -> str:
    """Replaces the letters in `cells` with new ones from the bag, minus those on the board."""
    letters = list(board)
    for cell in cells:
        letters[cell] = GAP
    board, pool = "".join(letters), language.bag
    for letter in board.replace(GAP, ""):
        pool = pool.replace(letter, "", 1)
    filled = fill(board, pool, dice, language, is_playable)
    if filled is not None:
        return filled
    # Every letter left in the bag makes a word here. The game goes on with that word standing.
    drawn = iter(dice.shuffled(pool))
    return "".join(next(drawn) if letter == GAP else letter for letter in board)


def has_scoring_swap(board: str, language: Language) -> bool:
    """Nearly always a three-letter word lacks one letter that lies elsewhere, so try that first."""
    for span, _ in _SHORT_RUNS:
        text = board[span]
        for letter in language.short_fillers.get(text[:2] + GAP, ""):
            if letter not in text and letter in board:
                return True
    return bool(scoring_swaps(board, language))


def _try_to_fill(board: str, pool: list[str], dice: Dice, language: Language) -> str | None:
    holds_no_word = language.words.isdisjoint
    while GAP in board:
        head, _, tail = board.partition(GAP)
        # A run that includes the next gap to the right or below cannot be a word, so skip it.
        texts = TEXTS_AVOIDING_GAPS[len(head)][tail[:1] == GAP][tail[SIDE - 1 : SIDE] == GAP]
        unfit = []
        while pool:
            letter = pool.pop(dice.below(len(pool)))
            board = f"{head}{letter}{tail}"
            if holds_no_word(texts(board)):
                break
            unfit.append(letter)
        else:
            return None
        pool += unfit
    return board
