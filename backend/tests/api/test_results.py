"""Leaderboards, records, replays, challenges and share texts."""

from support.player import Player, ok, path, refused


def test_a_leaderboard_has_each_players_best_ranked_game_by_kind_and_clock(own_server):
    ada, bob = (Player(own_server, name=name, kind="human") for name in ("ada", "bob"))
    bot = Player(own_server, name="bot")

    def finish(player, points, **options):
        game = player.new("wordswap", **options)
        own_server.clock.advance(10_000)
        return player.play(player.score(game, points), "resign")

    def board(**query):
        items = ok(ada.get("/wordswap/leaderboard", params=query))["items"]
        return [(item["name"], item["score"], item["replay"]) for item in items]

    def row(name, state):
        return name, state["score"], state["id"]

    _, top, _ = finish(ada, 0), finish(ada, 3000), finish(ada, 1)
    second, _ = finish(bob, 1), finish(bob, 5000, seed="mine")
    turn, bots = finish(bob, 1, clock="turn"), finish(bot, 1)
    assert board() == board(kind="human", clock="live") == [row("ada", top), row("bob", second)]
    assert (board(clock="turn"), board(kind="bot")) == ([row("bob", turn)], [row("bot", bots)])
    assert (board(limit=1), board(daily="2020-01-01")) == ([row("ada", top)], [])
    ok(bob.http.patch("/players/me", json={"name": "robert"}))
    own_server.sql("UPDATE players SET hidden = TRUE WHERE name = 'ada'")
    assert board() == [row("robert", second)]
    assert ok(bob.get(f"/wordswap/replays/{top['id']}"))["player"]["name"] == "A player"


def test_a_game_that_ran_out_while_the_server_was_down_is_over_everywhere(own_server):
    player = Player(own_server)
    state = player.score(player.new("wordswap"))
    own_server.stop()
    own_server.clock.advance(86_400_000)
    own_server.start()
    [row] = ok(player.get("/wordswap/leaderboard?kind=bot"))["items"]
    [listed] = ok(player.get("/wordswap/games?status=over"))["items"]
    stats = ok(player.get("/players/me/stats"))["wordswap"]
    assert row["score"] == listed["score"] == stats["best_score"] == state["score"]
    assert row["ended_at"] == listed["ended_at"]
    assert player.log(state)[-1]["outcome"]["elapsed_ms"] == state["clock"]["remaining_ms"]


def test_a_players_records_count_finished_games(player, server):
    empty = ok(player.get("/players/me/stats"))
    assert empty["wordswap"]["best_score"] is empty["gallimaufry"]["best_win"] is None
    games = [player.play(player.score(player.new("wordswap"), n), "resign") for n in (1500, 1)]
    player.new("wordswap", clock="turn")
    puzzle = player.new("gallimaufry")
    server.clock.advance(7_000)
    player.win(puzzle, reveals=2)
    player.play(player.new("gallimaufry"), "resign")
    stats = ok(player.get("/players/me/stats"))
    for records in stats.values():
        [classic] = records.pop("variants")
        assert (classic["variant"], classic["played"]) == ("classic", 2)
    streaks = {"played": 2, "streak": 0, "best_streak": 0}
    assert stats["gallimaufry"] == streaks | {
        "wins": 1,
        "best_win": {"reveals": 2, "clues_opened": 0, "elapsed_ms": 7000},
    }
    best_word = stats["wordswap"].pop("best_word")
    assert best_word["points"] == max(game["best_word"]["points"] for game in games)
    assert stats["wordswap"] == streaks | {"best_score": max(game["score"] for game in games)}


def test_a_replay_has_the_start_and_moves_of_a_finished_game_only(player, stranger):
    start = player.new("gallimaufry")
    at = f"/gallimaufry/replays/{start['id']}"
    refused(stranger.get(at), 404, "not_found")
    end = player.win(start, reveals=3)
    replay = ok(stranger.get(at))
    assert (replay["start"], replay["end"], replay["moves"]) == (start, end, player.log(end))
    rows = [[None] * 6 for _ in range(6)]
    for change in (c for move in replay["moves"] for c in move["outcome"]["changes"]):
        rows[change["word"] - 1][change["slot"] - 1] = change["letter"]
    assert ["".join(row) for row in rows] == [word["answer"] for word in end["words"]]


def test_a_challenge_deals_the_stored_start_unranked_with_a_fresh_clock(player, server):
    start, friend = player.new("wordswap", clock="turn"), Player(server)
    refused(friend.post("/wordswap/games", json={"challenge": start["id"]}), 404, "not_found")
    end = player.play(player.score(start, 200), "resign")
    server.clock.advance(600_000)
    state = friend.new("wordswap", challenge=end["id"])
    assert (state["board"], state["clock"]) == (start["board"], start["clock"])
    assert (state["ranked"], state["challenge"], state["version"]) == (False, end["id"], 0)
    assert friend.score(state, 200)["board"] == end["board"]
    live = friend.new("wordswap", challenge=end["id"], clock="live")
    assert friend.read(live)["clock"]["remaining_ms"] == 60_000


def test_a_share_text_tells_the_result_and_no_word(player, server):
    state = player.new("gallimaufry")
    refused(player.get(path(state, "share")), 409, "not_finished")
    server.clock.advance(185_000)
    player.win(state, reveals=1)
    assert ok(player.get(path(state, "share")))["text"].splitlines() == [
        "Gallimaufry Words · Easy",
        "🟩🟩🟩🟩🟩🟨",
        "Solved in 3:05 with 1 reveal",
        f"{server.url}/?play=gallimaufry-classic#/gallimaufry/challenge/{state['id']}",
    ]
    state = player.play(player.score(player.new("wordswap"), 1000), "resign")
    text = ok(player.get(path(state, "share")))["text"]
    assert f"{state['score']:,} points" in text
    assert not any(each["word"] in text for each in state["words"])


def test_links_use_the_public_url_if_one_is_set(new_server):
    player = Player(new_server(public_url="https://words.example.org").start())
    state = player.play(player.new("wordswap"), "resign")
    link = ok(player.get(path(state, "share")))["url"]
    assert (
        link
        == f"https://words.example.org/?play=wordswap-classic#/wordswap/challenge/{state['id']}"
    )
