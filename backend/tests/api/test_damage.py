"""A damaged row fails its own requests only, is kept as it is, and works again once mended."""

import re
from contextlib import contextmanager

import httpx
import pytest

from support.contest import Contest
from support.player import Player, best, events_in, ok, path, refused, slot

DAY = "2027-03-15"


@pytest.fixture
def server(own_server):
    own_server.clock.set(f"{DAY}T12:00Z")
    return own_server


@contextmanager
def damaged(server, table, column, where, value="'{'"):
    """`value` is SQL. Afterwards the row must be untouched, and it is mended."""
    read = f"SELECT {column} FROM {table} WHERE {where}"
    [(good,)] = server.sql(read)
    server.sql(f"UPDATE {table} SET {column} = {value} WHERE {where}")
    bad = server.sql(read)
    yield
    assert server.sql(read) == bad
    server.sql(f"UPDATE {table} SET {column} = :good WHERE {where}", good=good)


def fails(response):
    assert refused(response, 500, "internal_error")["damaged"] is True


def reports(server):
    return re.findall(r"Damaged (\w+) ([^:]+):", server.log.read_text())


def ids(response):
    return [item["id"] for item in ok(response)["items"]]


def test_a_damaged_game_whose_clock_has_run_out_stops_nothing_else(player, server):
    older = player.new("wordswap", clock="turn")
    game, other = player.score(player.new("wordswap", daily=DAY)), Player(server)
    running = other.score(other.new("wordswap"))
    with damaged(server, "games", "state", f"id = '{game['id']}'"):
        with other.follow(running) as lines:
            events = events_in(lines)
            next(events)
            server.clock.advance(60_000)
            assert next(events)["end_reason"] == "time"
        fails(player.get(path(game)))
        fails(player.attempt(game, "resign"))
        assert ids(player.get("/wordswap/games?limit=1")) == [older["id"]]
        assert ok(other.get("/players/me/stats"))["wordswap"]["played"] == 1
        assert len(ok(other.get("/wordswap/leaderboard?kind=bot"))["items"]) == 1
        export = ok(player.get("/players/me/export"))
        assert (len(export["wordswap"]), export["damaged"]) == (1, [game["id"]])
        assert other.new("wordswap", daily=DAY)["ranked"]
        again = player.new("wordswap", daily=DAY)
        assert (again["retry"], again["ranked"]) == (True, False)
        assert reports(server) == [("game", game["id"])]
        metrics = httpx.get(f"{server.url}/metrics", trust_env=False).text
        assert 'sixgrid_damaged_total{kind="game"} 1.0' in metrics
    mended = player.read(game)
    assert (mended["end_reason"], mended["score"], mended["ranked"]) == (
        "time",
        game["score"],
        True,
    )

    server.sql("UPDATE games SET state = ''")
    assert player.http.delete("/players/me").status_code == 204
    assert "Upkeep failed" not in server.log.read_text()


def test_each_other_kind_of_row_fails_alone(player, server, backend):
    friend, sent = Player(server), player.play(player.score(player.new("wordswap")), "resign")
    answer = friend.play(friend.new("wordswap", challenge=sent["id"]), "resign")
    number = f"game_number = (SELECT number FROM games WHERE id = '{sent['id']}')"
    for column, version in (("outcome", 0), ("outcome", 1), ("input", 1)):
        with damaged(server, "moves", column, f"{number} AND version = {version}"):
            fails(player.get(f"/wordswap/replays/{sent['id']}"))
            [exported] = ok(player.get("/players/me/export"))["wordswap"]
            assert (exported["state"], exported["moves"]) == (sent, None)
            assert "damaged" in exported["withheld"]

    harms = [("game", "'chess'"), ("daily", "'soon'"), ("created_at", "-1"), ("state", "'[]'")]
    if backend == "sqlite":
        harms += [("state", "CAST(x'ff' AS TEXT)"), ("deadline", "'soon'")]
    for column, value in harms:
        with damaged(server, "games", column, f"id = '{answer['id']}'", value):
            assert ids(player.get(path(sent, "attempts"))) == []
            assert ids(friend.get("/wordswap/games")) == []
    with damaged(server, "games", "state", f"id = '{sent['id']}'"):
        assert ok(friend.get(path(answer, "share")))["outcome"] is None

    friend.play(friend.score(friend.new("wordswap")), "resign")
    with damaged(server, "bests", "daily", f"game_id = '{sent['id']}' AND board LIKE '%/all'"):
        assert len(ok(player.get("/wordswap/leaderboard?kind=bot"))["items"]) == 1
        ok(player.get("/players/me/stats"))

    player.new("gallimaufry", daily=DAY)
    with damaged(server, "dailies", "start", f"date = '{DAY}'"):
        fails(friend.post("/gallimaufry/games", json={"daily": DAY}))
        friend.new("gallimaufry", daily="2027-03-14")
    friend.new("gallimaufry", daily=DAY)

    words = b"planet\nrocket\ngalaxy\nmeteor\nsaturn\ncomets"
    pack = ok(player.post("/gallimaufry/packs", content=words), 201)["id"]
    server.sql("UPDATE packs SET entries = '[]'")
    fails(friend.post("/gallimaufry/games", json={"category": pack}))
    assert ids(player.get("/gallimaufry/packs")) == [pack]
    assert ok(player.get("/players/me/export"))["damaged"] == [pack]
    ok(player.http.put(f"/gallimaufry/packs/{pack}", content=words))
    friend.new("gallimaufry", category=pack)
    assert {kind for kind, _ in reports(server)} == {"log", "game", "result", "daily", "pack"}
    assert pack not in server.log.read_text()


def test_a_contest_goes_on_and_closes_around_a_damaged_game_or_round(player, server, backend):
    contest, other = Contest(player, "gallimaufry", rounds=2), Contest(player)
    ada, bob = contest.enter("Ada"), contest.enter("Bob")
    game = contest.begin(ada)
    bob.play(contest.begin(bob), "reveal", **slot(0))
    with damaged(server, "rounds", "start", f"contest_id = '{contest.id}' AND round = 2"):
        fails(contest.try_round(ada, 2))
        assert len(ok(contest.get("words"))["items"]) == 6

    harms = [("round", "9"), ("playing_since", "-1"), *[("first", "'x'")] * (backend == "sqlite")]
    for column, value in harms:
        with damaged(server, "attempts", column, f"game_id = '{game['id']}'", value):
            assert contest.table("name", "begun") == [("Bob", True), ("Ada", False)]
            assert len(ok(contest.get("words"))["items"]) == 12
            assert contest.get("results.csv").status_code == 200
    assert ("result", f"of game {game['id']}") in reports(server)

    if backend == "sqlite":
        with damaged(server, "entrants", "joined_at", f"id = '{ada.entrant}'", "'x'"):
            assert len(contest.standings()) == 2

    ok(other.try_joining(ada))
    live = other.begin(ada)
    for column in ("options", "game"):
        with damaged(server, "contests", column, f"id = '{other.id}'"):
            fails(other.get())
            assert ids(player.get("/contests")) == [contest.id]
            assert len(ok(player.get("/players/me/export"))["contests"]) == 1
            live = ada.play(live, "swap", **best(live))

    with damaged(server, "games", "state", f"id = '{game['id']}'"):
        server.clock.advance(5_000)
        assert contest.do("close")["status"] == "closed"
        server.clock.advance(5_000)
        assert contest.table("name", "elapsed_ms") == [("Ada", 5_000), ("Bob", 5_000)]
    assert (ada.read(game)["end_reason"], ada.read(game)["elapsed_ms"]) == ("closed", 5_000)

    server.sql("UPDATE contests SET game = 'chess'")
    if backend == "sqlite":
        ok(player.post("/gallimaufry/packs?lengths=any", content="cat\ndog\nhen"), 201)
        server.sql("UPDATE packs SET size = 'x'")
    assert player.http.delete("/players/me").status_code == 204
