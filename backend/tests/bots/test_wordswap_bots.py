from itertools import islice

import pytest

from sixgrid.bots import Scorer, Turn, greedy, planner, random
from sixgrid.bots.errors import BotError
from sixgrid.bots.wordswap import play_wordswap


@pytest.fixture
def host(request):
    """The simulator, unless a test names the fixture `client`."""
    return request.getfixturevalue(getattr(request, "param", "simulator"))


@pytest.fixture
def scorer():
    return Scorer()


@pytest.fixture
def play(host, scorer):
    def play(strategy, seed="1", clock="turn"):
        return play_wordswap(host, host.wordswap.new(clock=clock, seed=seed), strategy, scorer)

    return play


def test_greedy_takes_all_that_the_servers_analysis_finds(client):
    start = client.wordswap.new(clock="turn", seed="1")
    *_, game = islice(play_wordswap(client, start, greedy, Scorer(client)), 20)
    assert client.wordswap.analysis(client.wordswap.resign(game).id).share == 1


def test_the_planner_misses_scrambles_and_more_than_doubles_greedy(play):
    *_, best_now = play(greedy)
    word_counts = set()
    for game in play(planner):
        word_counts.add(len(game.last_swap.words))
        if game.score > 2 * best_now.score:
            break
    assert game.score > 2 * best_now.score
    assert game.unlock_at > best_now.unlock_at
    assert word_counts >= {0, 4}


@pytest.mark.parametrize("strategy", [random, greedy, planner])
def test_a_strategy_plays_a_seed_the_same_way_each_time(play, strategy):
    first, second = ([game.rows for game in islice(play(strategy), 12)] for _ in range(2))
    assert first == second


def test_the_planner_drops_a_plan_whose_move_was_not_played(host, scorer):
    first, other = (host.wordswap.new(clock="turn", seed=seed) for seed in "12")
    memory = {}
    planner(Turn(first, scorer, memory))
    assert planner(Turn(other, scorer, memory)) == planner(Turn(other, scorer, {}))


def test_memory_lasts_for_one_game(play):
    def twice(turn):
        turn.memory["calls"] = turn.memory.get("calls", 0) + 1
        return "resign" if turn.memory["calls"] == 3 else [[1, 1], [1, 2]]

    assert [len(list(play(twice))) for _ in range(2)] == [3, 3]


@pytest.mark.parametrize("host", ["client"], indirect=True)
def test_a_live_clock_that_runs_out_during_a_turn_ends_the_game_quietly(server, play):
    def ponder(turn):
        server.clock.advance(60_000)
        return greedy(turn)

    assert [(game.end_reason, game.score) for game in play(ponder, clock="live")] == [("time", 0)]


@pytest.mark.parametrize("host", ["simulator", "client"], indirect=True)
def test_a_strategy_that_answers_no_move_is_told_what_a_move_is(play):
    for move, message in [
        (None, "returned None. A move is"),
        ("pause", "returned 'pause'. A move is"),
        ((1, 2), "named the cell 1. A cell is"),
        (((0, 0), (1, 1)), r"named the cell \(0, 0\)\. .* from 1 to 6"),
        (((2, 3), (2, 3)), r"swapped the cell \(2, 3\) with itself"),
        ("scramble", "scrambled too early"),
    ]:
        with pytest.raises(
            BotError, match=f"At move 1, on the board [A-Z ]+, the strategy {message}"
        ):
            next(play(lambda _, move=move: move))


def test_looking_ahead_shows_the_points_and_not_the_true_refills(play):
    imagined = []

    def look_ahead(turn):
        assert turn.game.seed is None
        imagined.append(turn.imagine().play(turn.swaps[0]))
        return turn.swaps[0]

    games = list(islice(play(look_ahead, seed=None), 8))
    assert [each.score for each in imagined] == [each.score for each in games]
    assert [each.rows for each in imagined] != [each.rows for each in games]


def test_the_best_swap_is_the_first_of_the_list_even_if_that_was_changed(play, scorer):
    for game in islice(play(random), 30):
        turn = Turn(game, scorer, {})
        best = turn.best
        assert (best, best.words) == (turn.swaps[0], turn.swaps[0].words)
    turn.swaps.reverse()
    assert greedy(turn) == turn.swaps[0] != best


def test_the_scorer_refuses_what_is_not_a_board(scorer):
    with pytest.raises(ValueError, match="six rows of six"):
        scorer.swaps([])
