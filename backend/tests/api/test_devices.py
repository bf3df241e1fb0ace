"""Cookies, recovery codes and signing out."""

import pytest

from support.player import Player, cell, connect, events_in, ok, path, refused

KEY = {"Idempotency-Key": "a key"}


def cookie_of(player, **options):
    """The `name=value` that the server sets, and its attributes."""
    response = player.http.put("/players/me/cookie", **options)
    assert response.status_code == 204
    player.http.cookies.clear()
    cookie, *attributes = response.headers.get("set-cookie", "").split("; ")
    return cookie, set(attributes)


def restore(server, cookie, **headers):
    with connect(server) as browser:
        return browser.post("/players/restore", headers={"Cookie": cookie, **headers})


def second_device(player, server):
    code = ok(player.post("/players/me/transfer"), 201)["code"]
    return Player(server, ok(player.post("/players/transfer", json={"code": code}))["token"])


def test_a_cookie_restores_its_player_and_opens_nothing_else(server, player, stranger):
    cookie, attributes = cookie_of(player)
    assert attributes == {
        "HttpOnly",
        "Max-Age=34560000",
        "Path=/api/v1/players/restore",
        "SameSite=strict",
    }
    assert cookie_of(player)[0] == cookie  # A home-screen app's copy outlives a renewal.
    for _ in range(2):
        back = Player(server, ok(restore(server, cookie))["token"])
        assert ok(back.get("/players/me")) == ok(player.get("/players/me"))
    value = cookie.partition("=")[2]
    for headers in ({"Cookie": cookie}, {"Authorization": f"Bearer {value}"}):
        refused(stranger.get("/players/me", headers=headers), 401, "unauthorized")
    assert value not in str(server.sql("SELECT * FROM tokens"))
    assert stranger.post("/players/restore").status_code == 204
    assert cookie_of(Player(server))[0].partition("=")[0] == cookie.partition("=")[0]


@pytest.mark.parametrize(
    "headers",
    [{"Sec-Fetch-Site": "same-site"}, {"Origin": "http://127.0.0.1:1"}, {"Origin": "http://["}],
    ids=str,
)
def test_a_page_on_another_origin_can_neither_use_nor_set_the_cookie(server, player, headers):
    cookie, _ = cookie_of(player, headers={"Origin": server.url})
    assert restore(server, cookie, **headers).status_code == 204
    assert cookie_of(player, headers=headers) == ("", set())


def test_the_cookie_follows_the_public_url(new_server):
    player = Player(new_server(public_url="https://example.org/words").start())
    assert {"Secure", "Path=/words/api/v1/players/restore"} <= cookie_of(player)[1]


def test_a_deleted_players_cookie_says_so_and_is_removed(server, player):
    cookie, _ = cookie_of(player)
    player.http.delete("/players/me")
    response = restore(server, cookie)
    refused(response, 404, "not_found")
    assert "Max-Age=0" in response.headers["set-cookie"]


def test_a_recovery_code_lasts_until_it_is_replaced(server, player, stranger):
    assert ok(player.get("/players/me"))["has_recovery_code"] is False
    code = ok(player.post("/players/me/recovery", headers=KEY), 201)["code"]
    assert ok(player.post("/players/me/recovery", headers=KEY), 201)["code"] == code
    server.clock.advance(3 * 60 * 60 * 1000)
    for typed in (code, f" {code.lower().replace('-', ' ')} "):
        back = Player(server, ok(stranger.post("/players/recover", json={"code": typed}))["token"])
        assert ok(back.get("/players/me")) == ok(player.get("/players/me"))
    assert ok(player.get("/players/me"))["has_recovery_code"] is True
    refused(player.post("/players/me/recovery"), 409, "recovery_code_exists")
    ok(stranger.post("/players/recover", json={"code": code}))
    newer = ok(player.post("/players/me/recovery?replace=true"), 201)["code"]
    # A late copy of the first request neither replaces the newer code nor gives out the dead one.
    late = player.post("/players/me/recovery?replace=true", headers=KEY)
    refused(late, 409, "recovery_code_exists")
    for wrong in (code, "", "-"):
        refused(stranger.post("/players/recover", json={"code": wrong}), 404, "not_found")
    ok(stranger.post("/players/recover", json={"code": newer}))


def test_signing_out_ends_the_others_tokens_cookies_streams_and_codes_on_every_server(new_server):
    one, two = new_server().start(), new_server().start()
    phone = Player(one)
    laptop, phone_on_two = second_device(phone, two), Player(two, phone.token)
    own_cookie, other_cookie = cookie_of(phone)[0], cookie_of(laptop)[0]
    state = phone.new("gallimaufry")
    for device in (laptop, phone_on_two):  # The second server now recalls both tokens.
        state = device.play(state, "select", cell=cell(0))
    used = {"code": ok(laptop.post("/players/me/transfer"), 201)["code"]}
    ok(laptop.post("/players/transfer", json=used, headers=KEY))
    unused = {"code": ok(laptop.post("/players/me/transfer"), 201)["code"]}
    recovery = ok(phone.post("/players/me/recovery"), 201)

    with laptop.follow(state) as cut_off, phone_on_two.follow(state) as kept:
        assert phone.post("/players/me/sign-out-others").status_code == 204
        refused(laptop.attempt(state, "resign"), 401, "unauthorized")
        assert list(events_in(cut_off)) == [state]
        over = phone_on_two.play(state, "resign", version=state["version"])
        assert list(events_in(kept)) == [state, over]

    refused(laptop.get(path(state)), 401, "unauthorized")
    refused(restore(two, other_cookie), 404, "not_found")
    for code in (used, unused):
        refused(laptop.post("/players/transfer", json=code, headers=KEY), 404, "not_found")
    ok(restore(two, own_cookie))
    ok(phone.post("/players/recover", json=recovery))
