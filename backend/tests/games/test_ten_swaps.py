"""The rules of Ten Swaps, through the simulator."""

import pytest

from sixgrid.games.rules import Ruleset
from sixgrid.games.wordswap.lines import RUNS
from sixgrid.games.wordswap.ten_swaps import grade_of
from sixgrid.sim import Refusal, WordSwap
from sixgrid.words import stock

WORDS = stock.built_in()
EMPTY = "QQQQQQ " * 4


def familiar_swaps(game):
    return [swap for swap in game.swaps() if {x.word for x in swap.words} <= WORDS.familiar]


@pytest.mark.parametrize(
    ("points", "grade"), [(300, "great"), (60, "great"), (59, "good"), (30, "good"), (29, "weak")]
)
def test_a_swap_is_graded_by_thirds_of_the_best_familiar_one(points, grade):
    assert grade_of(points, 90) == grade


def test_a_word_of_three_letters_is_a_miss_that_uses_a_swap_and_stays():
    game = WordSwap.from_rows(f"CAQQQQ {EMPTY} QQQQQT", variant="puzzle").swap((1, 3), (6, 6))
    assert (game.rows[0], game.score, game.grades, game.swaps_left) == ("CATQQQ", 0, ["miss"], 9)


def test_the_grade_compares_with_the_board_before_the_swap():
    game = WordSwap.from_rows(f"QATSQQ FRENQY {EMPTY[7:]} QQQQCZ", variant="puzzle")
    assert game.swap((1, 1), (6, 5)).grades == ["weak"]
    assert game.swap((2, 5), (6, 6)).grades == ["great"]


@pytest.mark.parametrize("seed", range(5))
def test_every_board_has_a_familiar_swap_and_no_word_until_the_tenth_swap_ends_the_game(seed):
    game, language = (
        WordSwap.deal(seed, variant="puzzle"),
        WORDS.wordswap_rules(Ruleset("puzzle")).language,
    )
    for _ in range(10):
        board = "".join(game.rows)
        assert language.words.isdisjoint(board[run.span] for run in RUNS)
        assert not game.unlocked
        game = game.play(familiar_swaps(game)[0])
    assert (game.end_reason, game.grades) == ("out_of_swaps", ["great"] * 10)
    assert min(len(each.word) for each in game.words) >= 4
    with pytest.raises(Refusal, match="over"):
        game.swap((1, 1), (1, 2))
