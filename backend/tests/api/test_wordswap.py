from datetime import datetime, timedelta

from support.player import Player, best, board_of, cell, miss, ok, path, refused


def test_a_new_game_is_live_with_a_full_bar(player, stranger):
    state = ok(player.post("/wordswap/games"), 201)
    assert state["clock"] == {"mode": "live", "remaining_ms": 60_000, "capacity_ms": 60_000}
    assert (state["status"], state["score"], state["words"]) == ("playing", 0, [])
    assert (state["unlock_at"], state["unlocked"], state["ranked"]) == (500, False, True)
    assert state["seed"] is state["best_word"] is state["last_swap"] is None
    values = ok(stranger.get("/wordswap/rules"))["values"]
    assert all(tile["value"] == values[tile["letter"]] for row in state["board"] for tile in row)


def test_a_swap_reports_its_words_and_a_miss_reports_none(player):
    before = player.new("wordswap", clock="turn", seed="words")
    state = player.play(before, "swap", **best(before))
    words = state["last_swap"]["words"]
    assert state["words"] == [{"word": each["word"], "points": each["points"]} for each in words]
    assert state["score"] == state["last_swap"]["points"] == sum(w["points"] for w in words) > 0
    assert [len(each["cells"]) for each in words] == [len(each["word"]) for each in words]
    assert player.log(state)[0]["input"] == best(before)
    assert player.log(state)[0]["outcome"]["board"] == state["board"]
    state = player.play(state, "swap", **miss(state))
    assert state["last_swap"] == {"points": 0, "words": []}
    assert state["clock"]["remaining_ms"] == 59_400 - 7_000


def test_a_move_answers_with_the_very_state_that_a_read_gives(player):
    state = player.new("wordswap", clock="turn", seed='"words":[] \\"words":[]')
    for choose in (miss, best, best, miss):
        state = player.play(state, "swap", **choose(state))
        assert state == player.read(state)
    assert len(state["words"]) > 1


def test_a_secret_seed_is_shown_at_the_end_and_deals_the_same_game(player):
    start = player.new("wordswap", clock="turn")
    state = player.score(start, 300)
    assert state["seed"] is None
    state = player.play(state, "resign")
    again = player.new("wordswap", clock="turn", seed=state["seed"])
    assert (again["board"], again["ranked"]) == (start["board"], False)
    assert player.score(again, 300)["board"] == state["board"]


def test_a_clock_that_runs_out_ends_the_game_at_that_moment_with_a_log_entry(player, server):
    start = player.new("wordswap")
    server.clock.advance(59_999)
    assert player.read(start)["clock"]["remaining_ms"] == 1
    server.clock.advance(3_600_000)
    refused(player.attempt(start, "swap", version=0, **best(start)), 409, "game_over")
    assert server.sql("SELECT status FROM games WHERE id = :id", id=start["id"]) == [("over",)]
    state = player.read(start)
    assert (state["status"], state["end_reason"], state["version"]) == ("over", "time", 1)
    lasted = datetime.fromisoformat(state["ended_at"]) - datetime.fromisoformat(state["created_at"])
    assert (lasted, state["clock"]["remaining_ms"]) == (timedelta(seconds=60), 0)
    assert [each["move"] for each in player.log(state)] == ["timeout"]

    server.clock.advance(-3_600_000)  # As on a second server whose clock is behind.
    refused(player.attempt(start, "swap", **best(start)), 409, "game_over")
    server.clock.advance(3_600_000)


def test_pause_and_scramble_are_locked_at_first(player):
    state = player.new("wordswap")
    for move, code in {"pause": "locked", "scramble": "locked", "resume": "not_paused"}.items():
        refused(player.post(path(state, move)), 409, code)
    before = player.score(state, 500)
    state = player.play(before, "scramble")
    assert (before["unlocked"], state["unlocked"]) == (True, False)
    assert sorted(board_of(state)) == sorted(board_of(before))


def test_no_route_shows_the_board_of_a_paused_game(player):
    state = player.play(player.score(player.new("wordswap"), 500), "pause")
    assert (state["status"], state["board"]) == ("paused", None)
    refused(player.get(path(state, "moves")), 409, "paused")
    refused(player.attempt(state, "swap", a=cell(0), b=cell(1)), 409, "paused")
    refused(player.get(path(state, "analysis")), 409, "not_finished")
    refused(player.get(f"/wordswap/replays/{state['id']}"), 404, "not_found")
    seen = [player.get(at).text for at in (path(state), "/wordswap/games", "/players/me/export")]
    with player.follow(state) as lines:
        seen.append(next(lines))
    for text in seen:
        assert '"paused"' in text
        assert '"letter"' not in text


def test_a_pause_outlasts_a_restart_and_a_live_clock_runs_on_through_it(own_server):
    player = Player(own_server)
    before = player.score(player.new("wordswap"), 500)
    own_server.clock.advance(12_345)
    player.play(before, "pause")
    running, puzzle = player.new("wordswap"), player.new("gallimaufry")
    own_server.stop()
    own_server.clock.advance(600_000)
    own_server.start()
    state = player.play(before, "resume")
    assert state["clock"]["remaining_ms"] == before["clock"]["remaining_ms"] - 12_345
    assert state["board"] == before["board"]
    assert player.read(running)["end_reason"] == "time"
    assert player.win(puzzle)["status"] == "won"


def test_the_analysis_gives_the_best_swap_of_each_board(player, stranger):
    first = player.new("wordswap", clock="turn", seed="analysis")
    second = player.play(first, "swap", **best(first))
    state = player.play(player.play(second, "swap", **miss(second)), "resign")
    analysis = ok(player.get(path(state, "analysis")))
    taken, missed = analysis["swaps"]
    assert taken["points"] == taken["best"]["points"] == second["score"]
    assert (missed["version"], missed["points"]) == (2, 0)
    assert {"a": missed["best"]["a"], "b": missed["best"]["b"]} == best(second)
    assert analysis["share"] == second["score"] / (second["score"] + missed["best"]["points"])
    words = {each["word"] for each in missed["best"]["words"]}
    assert {each["word"] for each in analysis["missed_words"]} == words
    assert ok(stranger.get(f"/wordswap/replays/{state['id']}/analysis")) == analysis
