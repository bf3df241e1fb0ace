"""Caps, rate limits, headers and logs."""

import socket
from dataclasses import replace
from types import SimpleNamespace

import pytest
from starlette.requests import Request

from sixgrid.api.http.limits import NEW_PLAYERS, REQUESTS, Limiter, address_of
from sixgrid.service.refusals import TooMany
from spec_examples.server import example_server
from support.player import Player, connect, ok, path, refused


def test_a_json_body_may_be_16_kb_and_no_more(stranger):
    ok(stranger.post("/players", content="{}".ljust(16 * 1024)), 201)
    refused(stranger.post("/players", content="{}".ljust(16 * 1024 + 1)), 413, "too_large")
    refused(stranger.post("/players", content=iter([b" " * 9000] * 2)), 413, "too_large")


@pytest.mark.parametrize(
    "unfinished",
    [
        b"Content-Length: 900000000\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\nFFFFFF\r\n" + b" " * 17000,
    ],
    ids=["declared", "chunked"],
)
def test_a_large_body_is_refused_before_it_has_arrived(server, unfinished):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(b"POST /api/v1/players HTTP/1.1\r\nHost: localhost\r\n" + unfinished)
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_an_address_may_make_2000_players_or_uses_of_codes_a_minute():
    with example_server() as server:
        player = Player(SimpleNamespace(url=str(server.http.base_url).rstrip("/")))
        limiter, code = Limiter(enabled=True), {"code": "A"}
        server.app.state.context = replace(server.app.state.context, limiter=limiter)
        limiter.count(NEW_PLAYERS, "127.0.0.1", 1_998)
        refused(player.post("/players/recover", json=code), 404, "not_found")
        ok(player.post("/players"), 201)
        for response in (player.post("/players"), player.post("/players/transfer", json=code)):
            refused(response, 429, "rate_limited")
            assert 1 <= int(response.headers["retry-after"]) <= 60


def test_packs_are_limited_by_address_whatever_a_header_claims(new_server):
    player = Player(new_server(rate_limits="on").start())
    claims = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(61)]
    statuses = [player.post("/gallimaufry/packs", headers=each).status_code for each in claims]
    assert statuses == [422] * 60 + [429]
    assert player.new("wordswap")["status"] == "playing"


def test_a_proxy_that_the_settings_name_may_say_who_is_asking(new_server):
    player = Player(new_server(rate_limits="on", trusted_proxies="127.0.0.0/8").start())

    def upload(forwarded):
        return player.post("/gallimaufry/packs", headers={"X-Forwarded-For": forwarded}).status_code

    assert {upload("192.0.2.1") for _ in range(60)} == {422}
    assert [upload("192.0.2.1"), upload("192.0.2.9, 192.0.2.1"), upload("192.0.2.2")] == [
        429,
        429,
        422,
    ]


def test_ten_moves_sent_together_count_as_one_request():
    with example_server() as server:
        player = Player(SimpleNamespace(url=str(server.http.base_url).rstrip("/")))
        context, limiter = server.app.state.context, Limiter(enabled=True)
        server.app.state.context = replace(context, limiter=limiter)
        game = player.new("gallimaufry")
        limiter.count(REQUESTS, ok(player.get("/players/me"))["id"], 12_000 - 2 - 15)  # 15 left

        def send(count):
            move = {"id": game["id"], "move": "reveal", "word": 1, "slot": 1}
            return player.post("/gallimaufry/moves", json={"moves": [move] * count})

        for count in (100, 11, 10, 0):
            ok(send(count))
        refused(send(11), 429, "rate_limited")
        server.app.state.context = context
        assert player.read(game)["version"] == 121


def test_a_player_may_make_12000_requests_a_minute_unless_limits_are_off():
    on, off = Limiter(enabled=True), Limiter(enabled=False)
    for _ in range(12_000):
        on.count(REQUESTS, "ada")
        off.count(REQUESTS, "ada")
    on.count(REQUESTS, "bob")
    off.count(REQUESTS, "ada")
    with pytest.raises(TooMany):
        on.count(REQUESTS, "ada")


def test_an_ipv6_household_counts_as_one_address():
    hosts = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1"]
    found = [address_of(Request({"type": "http", "client": (host, 1)})) for host in hosts]
    assert found == ["2001:db8::/64", "2001:db8::/64", "2001:db8:0:1::/64", "192.0.2.1"]


def test_another_origin_can_use_the_api_and_read_its_errors(stranger):
    origin = {"Origin": "https://example.org"}
    asking = {
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization",
    }
    allowed = stranger.options("/players/me", headers=origin | asking).headers
    assert "PATCH" in allowed["access-control-allow-methods"]
    assert allowed["access-control-allow-headers"] == "authorization"
    for at in ("/dictionary", "/players/me", "/nothing"):
        headers = stranger.get(at, headers=origin).headers
        assert headers["access-control-allow-origin"] == "*"
        assert {"Location", "ETag", "Retry-After"} <= {
            *headers["access-control-expose-headers"].split(", ")
        }


def test_the_page_has_security_headers_and_is_always_revalidated(stranger, server):
    page = stranger.get(f"{server.url}/")
    assert page.headers["content-type"].startswith("text/html")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert (page.headers["cache-control"], page.headers["content-encoding"]) == ("no-cache", "gzip")
    assert stranger.get(f"{server.url}/", headers={"Accept-Encoding": "identity"}).text == page.text
    headers = stranger.post("/players").headers
    assert (headers["cache-control"], headers["x-content-type-options"]) == ("no-store", "nosniff")


@pytest.mark.parametrize("backend", ["sqlite"])
def test_metrics_are_off_unless_asked_for(new_server):
    server = new_server(metrics="").start()  # An empty setting takes its default.
    with connect(server) as stranger:
        refused(stranger.get(f"{server.url}/metrics"), 404, "not_found")


def test_the_log_has_request_ids_and_no_secret(server, player):
    state = player.new("wordswap")
    player.play(state, "resign")
    key = ok(player.get(path(state, "watch")))["key"]
    with connect(server) as watcher:
        response = watcher.get(path(state, "events"), params={"key": key})
        watcher.get(f"/{key}/{player.token}")
        metrics = watcher.get(f"{server.url}/metrics").text
    log = server.log.read_text()
    assert (
        f"[{response.headers['x-request-id']}] GET /api/v1/wordswap/games/{{id}}/events 200" in log
    )
    assert 'route="/api/v1/wordswap/games/{id}/resign",status="200"' in metrics
    assert all(secret not in log + metrics for secret in (key, player.token, state["id"]))


@pytest.mark.parametrize("backend", ["sqlite"])
def test_after_too_many_wrong_contest_codes_only_those_already_in_pass(new_server):
    player = Player(new_server(rate_limits="on").start())
    host, entrant = Player(player.server), Player(player.server)
    code = ok(host.post("/contests", json={"game": "wordswap"}), 201)["code"]
    ok(entrant.post("/contests/join", json={"code": code}))
    for _ in range(299):
        refused(player.get("/invitations/wrong"), 404, "not_found")
    for _ in range(2):
        ok(player.get(f"/invitations/{code}"))
    refused(player.post("/contests/join", json={"code": "wrong"}), 404, "not_found")
    refused(player.get(f"/invitations/{code}"), 429, "rate_limited")
    refused(player.post("/contests/join", json={"code": code}), 429, "rate_limited")
    for member in (host, entrant):
        assert ok(member.get(f"/invitations/{code}"))["id"]
        assert ok(member.post("/contests/join", json={"code": code}))["entrant"]
        refused(member.get("/invitations/wrong"), 429, "rate_limited")
