"""Retries and races."""

from concurrent.futures import ThreadPoolExecutor

from support.player import Player, best, cell, miss, ok, refused


def at_once(action, items):
    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(action, items))


def test_a_retry_is_played_once_and_answered_with_the_current_state(player):
    start = player.new("wordswap", clock="turn")
    swap = {"version": 0, **best(start)}
    state = player.play(start, "swap", **swap)
    assert player.play(start, "swap", **swap) == state
    state = player.play(state, "swap", **miss(state))
    assert player.play(start, "swap", **swap) == state
    assert state["version"] == 2


def test_the_checks_run_as_retry_then_over_then_stale_then_paused(player):
    state = player.score(player.new("wordswap", clock="turn"), 500)
    seen, swap = state["version"], {"a": cell(0), "b": cell(1)}
    paused = player.play(state, "pause", version=seen)
    assert player.play(state, "pause", version=seen) == paused
    refused(player.attempt(state, "swap", version=seen, **swap), 409, "stale_version")
    refused(player.attempt(state, "swap", version=seen + 9, **swap), 409, "stale_version")
    refused(player.attempt(state, "scramble", version=seen + 1), 409, "paused")
    over = player.play(state, "resign", version=seen + 1)
    assert player.play(state, "resign", version=seen + 1) == over
    refused(player.attempt(state, "swap", version=seen, **swap), 409, "game_over")


def test_of_twenty_swaps_on_one_version_one_is_played(player):
    state = player.new("wordswap", clock="turn")
    answers = at_once(
        lambda b: player.attempt(state, "swap", version=0, a=cell(0), b=cell(b)), range(1, 21)
    )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 19
    assert {answer.json().get("code") for answer in answers} == {None, "stale_version"}
    assert len(player.log(state)) == 1


def test_twenty_copies_of_one_move_at_once_are_played_once(player):
    state = player.new("gallimaufry")
    answers = at_once(lambda _: player.play(state, "reveal", version=0, word=1, slot=1), range(20))
    assert {(answer["version"], answer["reveals"]) for answer in answers} == {(1, 1)}


def test_moves_without_a_version_are_played_one_after_the_other(player):
    state = player.new("gallimaufry")
    answers = at_once(lambda index: player.play(state, "select", cell=cell(index)), range(36))
    assert sorted(answer["version"] for answer in answers) == list(range(1, 37))
    by_version = {answer["version"]: answer["selected"] for answer in answers}
    assert {each["version"]: each["input"]["cell"] for each in player.log(state)} == by_version


def test_128_players_at_once_get_no_error(server):
    def play(number):
        player = Player(server)
        state = player.new(("wordswap", "gallimaufry")[number % 2])
        for step in range(1, 5):
            if number % 2:
                state = player.play(state, "reveal", version=state["version"], word=1, slot=step)
            else:
                state = player.play(
                    state, "swap", version=state["version"], a=cell(0), b=cell(step)
                )
        return player.read(state)["version"]

    assert at_once(play, range(128)) == [4] * 128


def test_a_damaged_game_fails_alone_and_in_the_usual_shape(player, server):
    games = [player.new("gallimaufry") for _ in range(20)]
    server.sql("UPDATE games SET state = 'damaged' WHERE id = :id", id=games[10]["id"])
    answers = at_once(lambda game: player.attempt(game, "select", cell=cell(0)), games)
    failed = answers.pop(10)
    refused(failed, 500, "internal_error")
    assert f"[{failed.headers['x-request-id']}] The request failed" in server.log.read_text()
    assert [ok(answer)["version"] for answer in answers] == [1] * 19
