import pytest

from sixgrid.bots.planning import Planner
from sixgrid.bots.planning.choice import miss_budget
from sixgrid.games.wordswap import Language, WordSwapRules, score_swap, swapped
from sixgrid.words.stock import english


@pytest.fixture(scope="module")
def planner():
    return Planner(english())


@pytest.mark.parametrize(("remaining_ms", "misses"), [(1, 0), (7000, 0), (7001, 1), (60_000, 8)])
def test_misses_may_spend_all_but_the_last_of_the_time(remaining_ms, misses):
    assert miss_budget(remaining_ms) == misses


@pytest.mark.parametrize("remaining_ms", [7000, 7001, 25_000, 60_000])
def test_a_plan_misses_within_its_time_and_then_scores_what_it_said(planner, remaining_ms):
    for seed in "abcde":
        board = WordSwapRules(english()).deal(seed, "turn", 0).board
        plan = planner.best_plan(board, remaining_ms, 60_000)
        points = []
        for a, b in plan.swaps:
            points.append(sum(word.points for word in score_swap(board, a, b, english())))
            board = swapped(board, a, b)
        assert points == [0] * (len(points) - 1) + [plan.points]
        assert len(points) - 1 <= miss_budget(remaining_ms)


def test_a_long_word_is_prepared_so_that_the_short_word_in_it_does_not_score_first():
    planner = Planner(Language(english().tiles, ["BOX", "BOXERS"]))
    rows = ["BOIEII", "IIIIII", "IIIIII", "IIIIII", "IIIIII", "XRSIII"]
    plan = planner.best_plan("".join(rows), 60_000, 60_000)
    assert (plan.swaps, plan.points) == ([(4, 31), (5, 32), (2, 30)], 15 * 13)


def test_a_board_on_which_nothing_can_score_has_no_plan(planner):
    assert planner.best_plan("Q" * 36, 60_000, 60_000) is None
