"""A result ranks only if it came in time, and time never runs backwards within a game."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from support.player import Player, ok

DAY, ENDS = "2027-03-15", "2027-03-16T12:00Z"
HOUR_MS = 3_600_000


@pytest.fixture
def server(own_server):
    own_server.clock.set(f"{DAY}T12:00Z")
    return own_server


def leaders(player, game, field, **query):
    board = ok(player.get(f"/{game}/leaderboard", params={"kind": "bot", **query}))
    return [item[field] for item in board["items"]]


def left(player, game):
    return player.read(game)["clock"]["remaining_ms"]


def test_a_daily_that_ends_after_its_replays_became_public_is_unranked(server):
    server.clock.set(ENDS)
    server.clock.advance(-61_000)
    copier, pauser, idler = (Player(server, name=name) for name in ("copier", "pauser", "idler"))
    copy, puzzle = (
        copier.new("wordswap", daily=DAY, clock="turn"),
        copier.new("gallimaufry", daily=DAY),
    )
    paused = pauser.play(pauser.score(pauser.new("wordswap", daily=DAY), 500), "pause")
    ran_out = idler.score(idler.new("wordswap", daily=DAY))
    assert all(game["ranked"] for game in (copy, puzzle, paused, ran_out))
    server.clock.advance(3 * 24 * HOUR_MS)

    assert [copier.read(copy)["ranked"], pauser.read(paused)["ranked"]] == [False, False]
    assert ok(copier.get("/gallimaufry/games"))["items"][0]["ranked"] is False
    assert copier.play(copier.score(copy), "resign")["ranked"] is False
    assert copier.win(puzzle)["ranked"] is False
    assert pauser.play(paused, "resume")["ranked"] is False
    server.clock.advance(60_000)
    assert [pauser.read(paused)["ranked"], idler.read(ran_out)["ranked"]] == [False, True]
    for query in ({"daily": DAY}, {}):
        assert leaders(copier, "wordswap", "name", **query) == ["idler"]
        assert leaders(copier, "wordswap", "name", clock="turn", **query) == []
    assert leaders(copier, "gallimaufry", "name", daily=DAY) == []


def test_time_never_runs_backwards_within_a_game(player, server):
    live, puzzle = player.new("wordswap"), player.new("gallimaufry")
    server.clock.advance(20_000)
    live, puzzle = player.score(live), player.play(puzzle, "select", cell={"row": 1, "col": 1})
    server.clock.advance(-HOUR_MS)
    assert left(player, live) == live["clock"]["remaining_ms"]
    assert player.win(puzzle)["elapsed_ms"] == 20_000


def test_dates_that_two_servers_deal_at_once_share_no_word(server, new_server):
    servers = [server, new_server().start()]

    def words(number):
        player = Player(servers[number % 2])
        game = player.new("gallimaufry", daily=f"2027-03-{number // 2 + 1:02}")
        return tuple(word["answer"] for word in player.play(game, "resign")["words"])

    with ThreadPoolExecutor(12) as threads:
        dealt = list(threads.map(words, range(24)))
    assert dealt[::2] == dealt[1::2]
    assert len({word for six in dealt for word in six}) == 12 * 6
