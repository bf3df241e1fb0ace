import socket

import pytest

from sixgrid.client import ApiError, Client
from support.player import Player, ok


def lose_the_answer(exchange):
    exchange.forward()


def refuse(status, code, **headers):
    return lambda exchange: exchange.answer(status, {"code": code, "detail": "No."}, **headers)


def test_a_swap_whose_answer_is_lost_is_played_once(client, proxy, proxied):
    game = client.wordswap.new(clock="turn")
    proxy.script += [lose_the_answer, lose_the_answer]
    after = proxied.wordswap.swap(game, (1, 1), (6, 6))
    assert len(proxy.seen) == 3
    assert after.version == len(client.wordswap.moves(game.id)) == 1


def test_a_server_that_never_answers_is_given_up_on(client, proxy, waits):
    proxy.script += [lambda _: proxy.closing.wait()] * 2
    with (
        Client(proxy.url, token=client.token, timeout=0.05, retries=1) as hasty,
        pytest.raises(ApiError, match="timed out") as failure,
    ):
        hasty.me()
    assert failure.value.code == "unreachable"
    assert len(waits) == 1


def store_but_say_unavailable(exchange):
    exchange.forward()
    refuse(503, "unavailable")(exchange)


@pytest.mark.parametrize("mishap", [lose_the_answer, store_but_say_unavailable])
def test_a_game_or_a_pack_whose_answer_is_lost_is_made_once(client, proxy, proxied, mishap):
    proxy.script += [mishap] * 2
    game = proxied.wordswap.new()
    assert [each.id for each in client.wordswap.games()] == [game.id]
    proxy.script += [mishap] * 2
    pack = proxied.gallimaufry.new_pack("anchor basket candle dragon engine forest")
    assert [each.id for each in client.gallimaufry.packs()] == [pack.id]
    assert proxied.wordswap.new().id != game.id


def test_a_transfer_code_is_not_spent_by_a_lost_answer(server, proxy, proxied):
    code = ok(Player(server, name="grace").post("/players/me/transfer"), 201)["code"]
    proxy.script.append(lose_the_answer)
    assert proxied.transfer(code).name == proxied.me().name == "grace"


@pytest.mark.parametrize(("status", "code"), [(429, "rate_limited"), (503, "unavailable")])
def test_the_client_waits_as_long_as_the_server_asks(proxy, proxied, waits, status, code):
    proxy.script.append(refuse(status, code, **{"Retry-After": "7"}))
    assert proxied.wordswap.new().version == 0
    assert waits == [7]


def test_a_wait_of_over_a_minute_is_left_to_the_caller(proxy, proxied, waits):
    proxy.script.append(refuse(429, "rate_limited", **{"Retry-After": "3600"}))
    with pytest.raises(ApiError) as failure:
        proxied.me()
    assert (failure.value.code, failure.value.retry_after, waits) == ("rate_limited", 3600, [])


def test_a_gateway_error_is_retried_only_where_that_is_safe(proxy, proxied):
    def bad_gateway(exchange):
        exchange.answer(502, b"<h1>Bad Gateway</h1>", "text/html")

    proxy.script.append(bad_gateway)
    assert proxied.me().name == "ada"
    proxy.script.append(bad_gateway)
    with pytest.raises(ApiError) as failure:
        proxied.register()
    assert (failure.value.code, failure.value.status) == ("bad_response", 502)


def test_a_refusal_is_not_retried_and_may_have_a_code_from_a_later_server(proxy, proxied):
    proxy.script.append(refuse(409, "moon_is_full"))
    with pytest.raises(ApiError, match=r"No\. \(moon_is_full\)"):
        proxied.me()
    assert len(proxy.seen) == 1


def test_a_server_that_is_down_is_tried_with_growing_waits(waits):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        with Client(url) as client, pytest.raises(ApiError, match=url) as failure:
            client.register()
    assert (failure.value.code, failure.value.status) == ("unreachable", None)
    assert waits == [0.25, 0.5, 1, 2]


def test_a_page_that_is_not_the_api_is_a_bad_response(proxy, proxied):
    proxy.script += [lambda exchange: exchange.answer(200, b"<p>Sign in</p>", "text/html")] * 3
    for request in proxied.me, proxied.wordswap.dictionary, lambda: [*proxied.wordswap.events("x")]:
        with pytest.raises(ApiError) as failure:
            request()
        assert failure.value.code == "bad_response"


def test_fields_and_codes_from_a_later_server_are_kept(client, proxy, proxied):
    def embellish(exchange):
        state = exchange.forward().json() | {"status": "frozen", "weather": "fine"}
        state["clock"]["mode"] = "sundial"
        exchange.answer(200, state)

    proxy.script.append(embellish)
    game = proxied.wordswap.new()
    assert (game.status, game.weather, game.clock.mode) == ("frozen", "fine", "sundial")

    cell = {"row": 1, "col": 2, "layer": 3}
    proxy.script.append(lambda each: each.answer(200, each.forward().json() | {"selected": cell}))
    assert proxied.gallimaufry.new().selected == (1, 2)


def test_a_broken_stream_is_resumed_from_its_last_event(client, proxy, proxied):
    start = client.gallimaufry.new()
    client.gallimaufry.resign(start)
    odd = start.model_copy(update={"jubilation": "a\u2028b"})
    stream = (
        f": hello\r\n\r\nevent: later\ndata: ?\n\nid: 0\ndata: {odd.model_dump_json()}\n\ndata: cut"
    )
    proxy.script.append(lambda each: each.answer(200, stream.encode(), "text/event-stream"))
    first, last = proxied.gallimaufry.events(start.id)
    assert (first, last.status) == (odd, "resigned")
    assert [each.headers["Last-Event-ID"] for each in proxy.seen] == [None, "0"]
