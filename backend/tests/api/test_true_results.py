"""A result ranks only if it came in time, and time never runs backwards within a game."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from support.player import Player, best, miss, ok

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
    assert leaders(copier, "wordswap", "name", daily=DAY) == ["idler"]
    assert leaders(copier, "wordswap", "name", clock="turn", daily=DAY) == []
    assert leaders(copier, "gallimaufry", "name", daily=DAY) == []


@pytest.mark.parametrize(
    ("kind", "ms", "ranked"), [("human", 11, False), ("human", 6_000, True), ("bot", 11, True)]
)
def test_a_win_whose_moves_arrive_together_ranks_if_hands_had_the_time(server, kind, ms, ranked):
    player = Player(server, name="Ada", kind=kind)
    game = player.new("gallimaufry", daily=DAY)
    server.clock.advance(ms)
    for end in (player.win(game), player.read(game)):
        assert (end["status"], end["ranked"], end["too_fast"]) == ("won", ranked, not ranked)
    assert leaders(player, "gallimaufry", "name", daily=DAY, kind=kind) == ["Ada"] * ranked


@pytest.mark.parametrize(
    ("gaps", "ranked"),
    [([1] * 8, False), ([300] * 8, True), ([900, 8_000, 0, 0, 0, 0, 0, 0], True)],
    ids=["replayed", "quick hands", "a cut link"],
)
def test_a_humans_swaps_rank_only_at_a_pace_that_hands_can_keep(server, gaps, ranked):
    player = Player(server, name="Ada", kind="human")
    game = player.new("wordswap")
    for gap in gaps:
        server.clock.advance(gap)
        game = player.play(game, "swap", **best(game))
    server.clock.advance(HOUR_MS)  # Waiting for the end does not make the swaps any slower.
    end = player.read(game)
    assert (end["status"], end["ranked"], end["too_fast"]) == ("over", ranked, not ranked)
    assert leaders(player, "wordswap", "name", kind="human") == ["Ada"] * ranked


def test_a_daily_does_not_count_for_all_time(player):
    ordinary = player.play(player.score(player.new("wordswap")), "resign")
    daily = player.score(player.new("wordswap", daily=DAY), ordinary["score"] + 1)
    player.play(daily, "resign")
    assert leaders(player, "wordswap", "score") == [ordinary["score"]]
    assert leaders(player, "wordswap", "score", daily=DAY) == [daily["score"]]


def test_a_game_without_a_swap_is_on_no_leaderboard(player, server):
    player.new("wordswap")
    player.play(player.new("wordswap", daily=DAY), "resign")
    server.clock.advance(HOUR_MS)
    assert leaders(player, "wordswap", "score") == []
    assert leaders(player, "wordswap", "score", daily=DAY) == []
    game = player.new("wordswap")
    player.play(player.play(game, "swap", **miss(game)), "resign")
    assert leaders(player, "wordswap", "score") == [0]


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
