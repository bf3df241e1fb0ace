"""What the rules refuse by themselves, with no server before them."""

import pytest

from sixgrid.games import gallimaufry as g
from sixgrid.games import wordswap as w
from sixgrid.games.rules import MAX_MOVES, Ending, Invalid, Refusal, play_nth
from sixgrid.words import stock

WORDSWAP, GALLIMAUFRY = w.WordSwapRules(stock.english()), g.GallimaufryRules()
STARTS = {
    WORDSWAP: WORDSWAP.deal("seed", "turn", 0),
    GALLIMAUFRY: g.deal(stock.categories()["easy"], "seed", stock.word_index(), 0),
}
LEGAL = [(WORDSWAP, w.Swap(0, 1)), (GALLIMAUFRY, g.Select(0))]


@pytest.mark.parametrize(
    ("rules", "move", "field"),
    [
        (WORDSWAP, w.Swap(3, 3), "b"),
        (WORDSWAP, w.Swap(-1, 35), "a"),
        (WORDSWAP, w.Swap(0, 36), "b"),
        (GALLIMAUFRY, g.Select(36), "cell"),
        (GALLIMAUFRY, g.Place(g.Spot(1, 1), -1), "cell"),
        (GALLIMAUFRY, g.Place(g.Spot(6, 7), 0), "slot"),
        (GALLIMAUFRY, g.Remove(g.Spot(1, 0)), "slot"),
        (GALLIMAUFRY, g.Reveal(g.Spot(1, -1)), "slot"),
    ],
)
def test_a_move_that_no_board_allows_is_refused_with_its_field(rules, move, field):
    with pytest.raises(Invalid) as caught:
        rules.play(STARTS[rules], move, 0)
    assert (caught.value.code, caught.value.errors[0][0]) == ("invalid_request", field)


def test_a_cell_exchanged_with_itself_leaves_the_board_as_it_was():
    assert w.swapped(STARTS[WORDSWAP].board, 3, 3) == STARTS[WORDSWAP].board


@pytest.mark.parametrize(("rules", "move"), LEGAL)
def test_a_finished_game_takes_no_move(rules, move):
    over, _ = rules.stop(STARTS[rules], "resigned", 0)
    with pytest.raises(Refusal) as caught:
        rules.play(over, move, 0)
    assert caught.value.code == "game_over"


@pytest.mark.parametrize(("rules", "move"), LEGAL)
def test_the_last_move_allowed_ends_the_game(rules, move):
    assert play_nth(rules, STARTS[rules], move, MAX_MOVES - 1, 7)[0].ending is None
    assert play_nth(rules, STARTS[rules], move, MAX_MOVES, 7)[0].ending == Ending("move_limit", 7)
