import copy
import doctest
import pickle
import subprocess
import sys

import pytest

from sixgrid import bots, client, sim
from sixgrid.sim import Gallimaufry, Refusal, Swap, WordSwap

CAT = "CAQQQQ QQQQQQ QQQQQQ QQQQQQ QQQQQQ QQQQQT"


def test_the_simulator_plays_with_no_server_database_or_client_imported():
    code = (
        "import sys, sixgrid.sim as sim; sim.WordSwap.deal().swaps(); sim.Gallimaufry.deal();"
        "print({'fastapi', 'sqlalchemy', 'httpx', 'pydantic', 'numpy'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_docstrings_example_holds():
    assert doctest.testmod(sim) == (0, 3)


def test_a_swap_tells_its_words_and_cells_and_unpacks_into_three():
    game = WordSwap.from_rows(CAT.lower())
    a, b, points = swap = next(each for each in game.swaps() if each.b == (6, 6))
    assert (a.row, a.col, b, points) == (1, 3, (6, 6), 15)
    assert swap == bots.Swap(a, b, points)
    assert isinstance(a, client.Cell)
    assert swap.cells == ((1, 1), (1, 2), (1, 3))
    assert swap.words == (("CAT", 15, swap.cells),) == game.play(swap).last_words
    assert Swap(a, b, points).words == ()


def test_a_boards_swaps_keep_their_own_words_and_do_not_change():
    game = WordSwap.deal(1)
    swaps = game.swaps()[:5]
    assert [swap.words for swap in swaps] == [game.play(swap).last_words for swap in swaps]
    assert copy.copy(swaps[1]).words == swaps[1].words
    assert len({*swaps, copy.copy(swaps[1])}) == 5


def test_swaps_come_best_first_then_in_reading_order_and_score_what_they_say():
    game = WordSwap.deal(1)
    swaps = game.swaps()
    assert swaps == sorted(swaps, key=lambda swap: (-swap.points, swap.a, swap.b))
    assert [game.play(swap).score for swap in swaps] == [swap.points for swap in swaps]
    assert game.resign().swaps() == []


def test_positions_are_values_that_a_move_leaves_alone():
    for deal, move in [
        (lambda: WordSwap.deal("1"), lambda game: game.play(game.swaps()[0])),
        (lambda: Gallimaufry.deal("easy", "1"), lambda game: game.reveal(1, 1)),
    ]:
        game = deal()
        after = move(game)
        game.rows.clear()
        assert {game, after, move(game), copy.deepcopy(after)} == {deal(), move(deal())}
        assert game != after
        with pytest.raises(AttributeError):
            game.version = 9


def test_what_crosses_between_processes_arrives_whole_and_small():
    game = WordSwap.deal("1")
    swap = game.swaps()[0]
    with pytest.raises(Refusal) as refused:
        game.swap((0, 0), (1, 1))
    sent = pickle.dumps((game, swap, refused.value))
    its_game, its_swap, refusal = pickle.loads(sent)
    assert len(sent) < 2000
    assert its_game.play(its_swap) == game.play(swap)
    assert its_swap.words == swap.words != ()
    assert (refusal.code, refusal.errors) == ("invalid_request", refused.value.errors)


def test_imagined_refills_follow_from_the_dice_and_not_from_the_seed():
    game = WordSwap.deal("1")
    best, twin = game.swaps()[0], WordSwap.from_rows(game.rows, "another seed")
    futures = [each.play(best) for each in (game, game.imagine("1"), game.imagine("2"))]
    assert len({tuple(each.rows) for each in futures}) == 3
    assert {each.score for each in futures} == {best.points}
    assert twin.imagine("1") == game.imagine("1")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: WordSwap.deal(1.5), "A seed is"),
        (lambda: WordSwap.deal("x" * 101), "A seed is"),
        (lambda: WordSwap.deal("\ud800"), "A seed is"),
        (lambda: WordSwap.deal().swap((0, 1), (1, 1)), r"from 1 to 6, not \(0, 1\)"),
        (lambda: WordSwap.deal().swap((1, 7), (1, 1)), r"from 1 to 6, not \(1, 7\)"),
        (lambda: WordSwap.deal().swap(3, 4), "A cell is"),
        (lambda: WordSwap.deal().swap((1, 1), [1, 1]), "two different cells"),
        (lambda: WordSwap.deal().play("pause"), "A move is"),
        (lambda: WordSwap.from_rows(["CAT"]), "six rows of six"),
        (lambda: WordSwap.from_rows(["ABCDEFGHI"] * 4), "six rows of six"),
        (lambda: WordSwap.from_rows(CAT.replace("T", "_")), "no tile '_'"),
        (lambda: Gallimaufry.deal("hard"), "Name one of easy, all"),
        (lambda: Gallimaufry.deal().reveal(7, 1), "words 1 to 6"),
        (lambda: Gallimaufry.deal().remove("1", 1), "numbers from 1"),
    ],
)
def test_a_mistake_is_a_value_error_that_says_what_is_wanted(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()


def test_a_position_prints_as_a_board_with_its_numbers():
    lines = str(WordSwap.from_rows(CAT).swap((2, 1), (2, 2))).splitlines()
    assert lines[:2] == ["  1 2 3 4 5 6", "1 C A Q Q Q Q"]
    assert lines[7:] == ["Score 0, 53 of 60 s, scramble at 500"]


def test_a_printed_puzzle_shows_codes_and_clues_and_no_answer_before_the_end():
    game = Gallimaufry.deal("easy", "1").reveal(1, 1)
    word, answer = game.words[0], game.resign().words[0].answer
    codes = [str(slot.code) for slot in word.slots[1:]]
    assert str(game).splitlines()[8].split(maxsplit=7) == ["1:", answer[0], *codes, word.clue]
    assert answer not in f"{game} {game!r}"
    assert answer in str(game.resign())
