"""Requests with an `Idempotency-Key`."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from support.player import Player, connect, ok, refused

WORDS = "anchor\nbasket\ncandle\ndragon\nengine\nforest\ncat\n"
MAKERS = {"/wordswap/games": "{}", "/gallimaufry/games": "{}", "/gallimaufry/packs": WORDS}
KEY = {"Idempotency-Key": "a key"}
MINUTE_MS = 60_000


def ids(player, at):
    return [item["id"] for item in ok(player.get(at))["items"]]


@pytest.mark.parametrize(("at", "body"), MAKERS.items(), ids=MAKERS)
def test_a_repeat_gets_the_same_thing_for_a_day(server, player, at, body):
    first, again = (player.post(at, content=body, headers=KEY) for _ in range(2))
    made = ok(first, 201)
    assert (ok(again, 201), again.headers["location"]) == (made, first.headers["location"])
    assert ok(Player(server).post(at, content=body, headers=KEY), 201)["id"] != made["id"]
    server.clock.advance(24 * 60 * MINUTE_MS - 1)
    assert ok(player.post(at, content=body, headers=KEY), 201)["id"] == made["id"]
    server.clock.advance(1)
    later = ok(player.post(at, content=body, headers=KEY), 201)
    assert ids(player, at) == [later["id"], made["id"]]


def test_copies_that_reach_two_servers_at_once_make_one_thing(new_server):
    one = Player(new_server().start())
    both = [one, Player(new_server().start(), one.token)] * 4
    code = {"code": ok(one.post("/players/me/transfer"), 201)["code"]}
    with ThreadPoolExecutor(len(both)) as threads:

        def at_once(at, status, **body):
            send = lambda each: each.post(at, headers={"Idempotency-Key": at}, **body)  # noqa: E731
            return {ok(answer, status)["id"] for answer in threads.map(send, both)}

        for at, body in MAKERS.items():
            assert [*at_once(at, 201, content=body)] == ids(one, at)
        assert at_once("/players/transfer", 200, json=code) == {ok(one.get("/players/me"))["id"]}


def test_the_same_key_with_another_request_is_refused(player):
    ok(player.post("/wordswap/games", json={"clock": "turn", "seed": "a"}, headers=KEY), 201)
    ok(player.post("/wordswap/games", content='{"seed":"a",  "clock":"turn"}', headers=KEY), 201)
    for at, body in {**MAKERS, "/wordswap/games": '{"seed": "a"}'}.items():
        problem = refused(player.post(at, content=body, headers=KEY), 422, "invalid_request")
        assert problem["errors"][0]["field"] == "Idempotency-Key"
    assert [len(ids(player, at)) for at in MAKERS] == [1, 0, 0]


@pytest.mark.parametrize("key", ["", "x" * 101], ids=len)
def test_a_key_has_one_to_a_hundred_characters(player, key):
    refused(
        player.post("/wordswap/games", headers={"Idempotency-Key": key}), 422, "invalid_request"
    )
    ok(player.post("/wordswap/games", headers={"Idempotency-Key": b"\xff" * 100}), 201)


def test_a_repeat_gets_the_thing_as_it_stands_and_never_makes_it_again(player):
    pack = ok(player.post("/gallimaufry/packs", content=WORDS, headers=KEY), 201)
    deal = {"json": {"category": pack["id"]}, "headers": {"Idempotency-Key": "another"}}
    over = player.play(ok(player.post("/gallimaufry/games", **deal), 201), "resign")
    assert player.http.delete(f"/gallimaufry/packs/{pack['id']}").status_code == 204
    assert ok(player.post("/gallimaufry/games", **deal), 201) == over
    refused(player.post("/gallimaufry/packs", content=WORDS, headers=KEY), 404, "not_found")


def test_a_late_repeat_of_a_daily_is_no_second_attempt(player):
    daily = {"daily": "2020-02-02"}
    state = player.new("wordswap", **daily)
    ok(player.post("/wordswap/games", json=daily, headers=KEY))
    over = player.play(state, "resign")
    assert ok(player.post("/wordswap/games", json=daily, headers=KEY)) == over


def test_a_transfers_key_lasts_as_long_as_its_code_would_have(server, player):
    code = {"code": ok(player.post("/players/me/transfer"), 201)["code"]}
    server.clock.advance(9 * MINUTE_MS)
    with connect(server) as device:
        first = ok(device.post("/players/transfer", json=code, headers=KEY))
        ok(player.post("/players/me/transfer"), 201)  # A newer code does not end it.
        again = ok(device.post("/players/transfer", json=code, headers=KEY))
        assert (again["id"], again["token"] != first["token"]) == (first["id"], True)
        assert ok(Player(server, again["token"]).get("/players/me"))["id"] == first["id"]
        for headers in ({}, {"Idempotency-Key": "another"}):
            refused(device.post("/players/transfer", json=code, headers=headers), 404, "not_found")
        server.clock.advance(MINUTE_MS)
        refused(device.post("/players/transfer", json=code, headers=KEY), 404, "not_found")
