from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixgrid.games.rules import Ending, Refusal
from sixgrid.games.wordswap import (
    Language,
    Pause,
    Resign,
    Resume,
    Scramble,
    State,
    Swap,
    Tile,
    WordSwapRules,
    best_swap,
    scoring_swaps,
    swapped,
)
from sixgrid.words import stock

RULES = WordSwapRules(stock.english())
CAT, MISS = Swap(0, 35), Swap(6, 7)


def game(mode="live", **changes):
    """A game in which the swap `CAT` makes that word, and `MISS` makes none."""
    return replace(State("QAT".ljust(35, "V") + "C", "seed", 0, mode, 0, 0), **changes)


def play(state, move, now=0):
    return RULES.play(state, move, now)[0]


def refusal(state, move, now=0):
    with pytest.raises(Refusal) as caught:
        play(state, move, now)
    return caught.value.code


def words_on(board):
    lines = [board[n * 6 : n * 6 + 6] for n in range(6)] + [board[n::6] for n in range(6)]
    return {line[a:b] for line in lines for a in range(6) for b in range(7)} & stock.dictionary()


def test_the_bag_is_the_one_in_the_rules():
    assert len(RULES.language.bag) == 98
    assert sum(tile.value * tile.copies for tile in stock.english().tiles.values()) == 187


def test_a_word_adds_time_by_the_old_capacity_and_shrinks_the_bar():
    state = play(game(remaining_ms=30_000, capacity_ms=50_010), CAT, now=4_000)
    assert (state.remaining_ms, state.capacity_ms) == (30_000 - 4_000 + 7_501, 49_410)
    assert (state.score, state.words) == (15, [("CAT", 15)])


def test_the_time_left_never_exceeds_the_new_capacity():
    assert play(game(), CAT).remaining_ms == 59_400


def test_a_miss_stays_swapped_and_costs_five_seconds():
    before = game()
    state = play(before, Swap(1, 35), now=1_000)
    assert state.board == swapped(before.board, 1, 35)
    assert (state.remaining_ms, state.capacity_ms, state.last_swap) == (54_000, 60_000, ())


def test_a_live_clock_drains_and_refuses_a_late_swap():
    assert (game().time_left(59_999), RULES.deadline(game())) == (1, 60_000)
    assert play(game(), CAT, now=59_999).remaining_ms == 9_001
    assert refusal(game(), CAT, now=60_000) == "game_over"


def test_a_clock_that_steps_back_gives_no_time():
    state = play(play(game(), MISS, now=10_000), MISS, now=2_000)
    assert state.time_left(10_000) == 40_000


def test_the_turn_clock_ignores_real_time_and_charges_each_swap():
    assert RULES.deadline(game("turn")) is None
    assert play(game("turn"), MISS, now=10**9).remaining_ms == 53_000
    assert play(game("turn", remaining_ms=1), CAT).remaining_ms == 7_001


def test_the_game_is_over_when_a_swap_leaves_no_time():
    state = play(game("turn", remaining_ms=7_000), MISS, now=5)
    assert (state.status, state.remaining_ms, state.ending) == ("over", 0, Ending("time", 5))
    last = play(game(remaining_ms=600, capacity_ms=600), CAT)
    assert (last.status, last.score) == ("over", 15)


@pytest.mark.parametrize("used", [Pause(), Scramble()])
def test_using_either_locks_both_for_five_hundred_more_points(used):
    assert refusal(game(score=499), used) == "locked"
    state = replace(play(game(score=730), used), paused=False)
    assert state.unlock_at == 1_230
    assert [refusal(state, move) for move in (Pause(), Scramble())] == ["locked", "locked"]


def test_a_pause_stops_the_clock_and_allows_only_resume_and_resign():
    paused = play(game(score=500), Pause(), now=10_000)
    assert RULES.deadline(paused) is None
    assert {refusal(paused, move) for move in (CAT, Pause(), Scramble())} == {"paused"}
    assert play(paused, Resume(), now=900_000).time_left(901_000) == 49_000
    assert play(paused, Resign(), now=900_000).status == "over"
    assert refusal(game(), Resume()) == "not_paused"


def test_the_best_word_is_the_earliest_of_equals():
    assert play(game(best_word=("DOG", 15)), CAT).best_word == ("DOG", 15)
    assert play(game(best_word=("ONE", 9)), CAT).best_word == ("CAT", 15)


@given(st.text(max_size=10), st.randoms(use_true_random=True))
def test_a_board_at_rest_holds_no_word_and_offers_one(seed, random):
    state = start = RULES.deal(seed, "turn", 0)
    moves = []
    while not state.ending and len(moves) < 25:
        swaps = scoring_swaps(state.board, RULES.language)
        assert swaps
        assert not words_on(state.board)
        assert Counter(state.board) <= Counter(RULES.language.bag)
        move = Scramble() if state.unlocked else Swap(*random.choice(swaps)[:2])
        after, outcome = RULES.play(state, move, 0)
        if move == Scramble():
            assert sorted(after.board) == sorted(state.board)
            assert (after.remaining_ms, after.board == state.board) == (state.remaining_ms, False)
        else:
            kept = set(range(36)) - {cell for word in outcome.words for cell in word.cells}
            exchanged = swapped(state.board, move.a, move.b)
            assert all(after.board[cell] == exchanged[cell] for cell in kept)
        state = after
        moves.append(move)
    assert start == RULES.deal(seed, "turn", 0)
    for move in moves:
        start = play(start, move)
    assert start == state


def test_no_game_has_more_than_a_hundred_scoring_swaps():
    state, swaps = RULES.deal("long", "live", 0), 0
    while not state.ending:
        state, swaps = play(state, Swap(*best_swap(state.board, RULES.language)[:2])), swaps + 1
    assert (swaps, state.capacity_ms) == (100, 0)


def test_a_seed_plays_the_same_game_in_every_release():
    rules = WordSwapRules(Language(stock.english().tiles, ["TEA", "TEN", "NET", "ONE", "RAT"]))
    state = rules.deal("pinned", "turn", 0)
    assert state.board == "AUHPYRORTLWLIEYOMUIIDUROWTTAEITNSUFZ"
    state, _ = rules.play(state, Swap(*best_swap(state.board, rules.language)[:2]), 0)
    assert state.board == "AUHPYRORTLWLITYOMUIIDUROWEEMEITNSUFZ"


def test_at_the_cap_a_board_with_no_word_comes_before_a_scoring_swap():
    rules = WordSwapRules(Language({"Ж": Tile(1, 40), "Я": Tile(1, 1)}, ["ЯЯЖ"]))
    assert len(rules.deal("seed", "turn", 0).board) == 36


def test_a_language_in_which_every_board_holds_a_word_still_deals():
    every = map("".join, product("AB", repeat=3))
    rules = WordSwapRules(Language({"A": Tile(1, 30), "B": Tile(1, 30)}, every))
    state = replace(rules.deal("seed", "turn", 0), score=500)
    assert set(state.board) == {"A", "B"}
    assert rules.play(state, Scramble(), 0)[0].board == state.board
