"""One's own rank, what a watcher is told, and what an export says that it lacks."""

import pytest

from support.player import Player, best, connect, miss, ok, path, refused


def test_a_player_below_the_limit_gets_their_own_row(own_server):
    players = [Player(own_server, name=name) for name in ("Ada", "Bea", "Cy", "Di")]
    for player in players:
        own_server.clock.advance(1)
        game = player.new("wordswap", clock="turn")
        player.play(player.play(game, "swap", **miss(game)), "resign")

    def board(http, **query):
        return ok(
            http.get("/wordswap/leaderboard", params={"clock": "turn", "kind": "bot", **query})
        )

    whole = board(players[3].http)
    assert board(players[3].http, limit=1)["own"] == whole["own"] == whole["items"][3]
    assert (whole["own"]["rank"], whole["own"]["name"]) == (4, "Di")
    assert board(players[3].http, kind="human")["own"] is None
    assert board(players[3].http, clock="live")["own"] is None
    assert board(connect(own_server))["own"] is None

    own_server.sql("UPDATE players SET hidden = :hidden WHERE name = 'Bea'", hidden=True)
    assert board(players[3].http, limit=1)["own"]["rank"] == 3
    assert board(players[1].http)["own"] is None


@pytest.mark.parametrize("game", ["gallimaufry", "wordswap"])
def test_only_a_games_watch_key_tells_who_plays_it(server, game):
    player, watcher = Player(server, name=f"Watched {game}"), connect(server)
    state, other = player.new(game), player.new(game)
    key = {"key": ok(player.get(path(state, "watch")))["key"]}
    found = ok(watcher.get(path(state, "player"), params=key))
    assert found == {"name": f"Watched {game}", "kind": "bot"}
    refused(watcher.get(path(other, "player"), params=key), 404, "not_found")
    server.sql("UPDATE players SET hidden = :on WHERE name = :name", on=True, name=found["name"])
    assert ok(watcher.get(path(state, "player"), params=key))["name"] == "A player"


def test_a_state_counts_its_misses(server):
    player = Player(server)
    states = [player.new("wordswap", clock="turn")]
    for choose in (miss, best, miss):
        states.append(player.play(states[-1], "swap", **choose(states[-1])))
    assert [state["misses"] for state in states] == [0, 1, 1, 2]


def test_an_export_says_why_it_lacks_a_paused_games_moves(server):
    player = Player(server)
    player.new("wordswap", clock="turn")
    player.play(player.score(player.new("wordswap", clock="turn"), 500), "pause")
    paused, playing = ok(player.get("/players/me/export"))["wordswap"]
    assert paused["moves"] is None
    assert "paused" in paused["withheld"]
    assert (playing["moves"], "withheld" in playing) == ([], False)
