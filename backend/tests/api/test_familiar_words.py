"""The analysis can keep to words that most people know."""

import pytest

from sixgrid.games.wordswap import score_swap, scoring_swaps
from sixgrid.words import stock
from support.player import best, board_of, miss, ok, path

FAMILIAR = stock.built_in().familiar


@pytest.fixture
def backend():
    return "sqlite"


def test_everyday_words_are_familiar_and_curios_are_not():
    assert {"PIZZA", "ZEBRA", "EMAIL", "COLOUR", "CAT"} <= FAMILIAR < stock.dictionary()
    assert not {"FAQIR", "STRIAE"} & FAMILIAR


def test_the_best_familiar_swap_is_the_best_of_those_that_make_only_familiar_words(player):
    state, boards = player.new("wordswap", clock="turn", seed="familiar"), []
    for choose in [best, best, miss] * 6:
        boards.append(board_of(state))
        state = player.play(state, "swap", **choose(state))
    player.play(state, "resign")
    plain, asked = (
        ok(player.get(path(state, "analysis"), params=each)) for each in ({}, {"familiar": True})
    )
    english = stock.english()
    for board, swap in zip(boards, asked["swaps"], strict=True):
        points = [
            each.points
            for each in scoring_swaps(board, english)
            if {word.word for word in score_swap(board, each.a, each.b, english)} <= FAMILIAR
        ]
        assert swap["best_familiar"]["points"] == max(points)
        assert {word["word"] for word in swap["best_familiar"]["words"]} <= FAMILIAR
    assert any(swap["best"] != swap["best_familiar"] for swap in asked["swaps"])

    order = [(not word["familiar"], -word["points"]) for word in asked["missed_words"]]
    assert order == sorted(order)
    assert all(word["familiar"] == (word["word"] in FAMILIAR) for word in plain["missed_words"])
    points = [word["points"] for word in plain["missed_words"]]
    assert points == sorted(points, reverse=True)
    assert plain["missed_words"] != asked["missed_words"]
