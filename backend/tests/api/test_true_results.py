"""A result ranks only if it came in time, and its time is true whatever the server's clock did."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from sixgrid.service.clock import moment
from sixgrid.service.play.referee import Referee, Turn
from sixgrid.store.engine import begin_writing, open_engine
from sixgrid.words import stock
from support.contest import Contest, until
from support.player import Player, events_in, ok, refused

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

    # Nor does it help to set the clock back, once a replay has been seen.
    ok(copier.get(f"/wordswap/replays/{ran_out['id']}"))
    server.clock.step(-4 * 24 * HOUR_MS)
    assert Player(server).new("wordswap", daily=DAY)["ranked"] is False


def test_nor_is_one_that_ends_after_the_clock_was_set_back_across_that_moment(player, server):
    leader = Player(server)
    done = leader.play(leader.new("wordswap", daily=DAY), "resign")
    copy = player.new("wordswap", daily=DAY, clock="turn")
    server.clock.set(ENDS)
    ok(player.get(f"/wordswap/replays/{done['id']}"))
    server.clock.step(-HOUR_MS)
    assert player.play(copy, "resign")["ranked"] is False


def test_a_measured_step_changes_no_game_s_time_on_any_server(player, server, new_server):
    puzzle, live = player.new("gallimaufry", daily=DAY), player.new("wordswap")
    contest = Contest(player, "gallimaufry")
    contest.begin(contest.enter())
    server.clock.advance(20_000)
    with contest.follow(player) as standings:
        server.clock.step(-HOUR_MS)
        assert left(player, live) == 40_000
        # A server that never saw the earlier time.
        elsewhere = Player(new_server().start(), player.token)
        server.clock.advance(10_000)
        assert [left(elsewhere, live), left(player, live)] == [30_000, 30_000]
        won = elsewhere.win(puzzle)
        assert (won["ranked"], won["elapsed_ms"]) == (True, 30_000)
        assert leaders(player, "gallimaufry", "elapsed_ms") == [30_000]
        contest.do("close")
        until(standings, lambda event: event["status"] == "closed")
    assert contest.table("elapsed_ms") == [(30_000,)]

    with player.follow(live) as lines:
        events = events_in(lines)
        next(events)
        server.clock.step(-HOUR_MS)
        server.clock.advance(30_000)
        ended = next(events)  # Nobody has asked.
    assert (ended["end_reason"], ended["ranked"]) == ("time", True)

    live, untimed = player.new("wordswap"), player.new("wordswap", clock="turn")
    server.clock.advance(1_000)
    server.clock.step(HOUR_MS)
    assert left(player, live) == 59_000
    assert [player.play(game, "resign")["ranked"] for game in (live, untimed)] == [False, True]


def test_a_turn_that_waited_for_its_lock_across_a_step_does_not_undo_it(player, server):
    live = player.new("wordswap")
    waiting = Turn(live["id"], server.clock.reading())
    server.clock.step(-HOUR_MS)
    assert left(player, live) == 60_000

    engine = open_engine(server.database_url)
    with engine.connect() as connection:
        begin_writing(connection)
        [(game, _)] = Referee(stock.built_in(), server.clock).judge(connection, [waiting])
    engine.dispose()
    assert (game.row.ranked, game.row.deadline) == (True, server.clock() + 60_000)


def test_a_time_that_nobody_measured_beats_no_true_one(player, server):
    closes_at = moment(server.clock() + 30_000).isoformat()
    contest, entrant = Contest(player, "gallimaufry"), Player(server, name="later")
    closed = Contest(player, closes_at=closes_at)
    first = contest.enter("first")
    games = [contest.begin(first), player.new("gallimaufry", daily=DAY), player.new("wordswap")]
    ok(contest.try_joining(entrant))
    later = contest.begin(entrant)
    server.clock.advance(30_000)
    first.win(games[0])
    live = player.score(games[2])
    assert ok(closed.get())["status"] == "closed"
    server.clock.step(-HOUR_MS, reboot=True)

    assert left(player, live) == live["clock"]["remaining_ms"]
    server.clock.advance(1_000)
    assert left(player, live) == live["clock"]["remaining_ms"] - 1_000
    assert [player.win(games[1])["ranked"], player.play(live, "resign")["ranked"]] == [False, False]
    assert leaders(player, "gallimaufry", "name") == []
    entrant.win(later)
    assert contest.table("name", "rank") == [("first", 1), ("later", 2)]
    refused(closed.try_joining(entrant), 409, "contest_closed")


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
