"""What one connection may cost a server that has no proxy before it."""

import asyncio
import json
import re
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import psutil
import pytest

from operations.command import wait_for
from sixgrid import logs
from support.player import Player, best, events_in, path

KB = 1024
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: a\r\n"
NEW_PLAYER = b"POST /api/v1/players HTTP/1.1\r\nHost: a\r\n"
CHUNKED = NEW_PLAYER + b"Transfer-Encoding: chunked\r\n\r\n"
TIMEOUT = 2


def sending(server, data=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), 20)
    with suppress(ConnectionError):
        connection.sendall(data)
    return connection


def response_on(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response.status, json.load(response)


def rest(connection):
    """All that comes until the server hangs up."""
    received = b""
    with connection, suppress(ConnectionError):
        while more := connection.recv(64 * KB):
            received += more
    return received


def head_of(size):
    return (HEALTH + b"Padding: ").ljust(size - 4, b"a") + b"\r\n\r\n"


H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
ADA = b'{"name": "ada"}'
SIZED_ADA = b"Content-Length: 15\r\n\r\n" + ADA
CHUNKED_ADA = b"Transfer-Encoding: chunked\r\n\r\nf\r\n" + ADA + b"\r\n0\r\n\r\n"


@pytest.mark.parametrize("body", [SIZED_ADA, CHUNKED_ADA], ids=["sized", "chunked"])
def test_a_request_that_offers_an_upgrade_keeps_its_body(server, body):
    request = NEW_PLAYER + H2C + body
    last = NEW_PLAYER + H2C + b"Connection: close\r\n" + body
    received = rest(sending(server, request + HEALTH + H2C + b"\r\n" + last))
    assert re.findall(rb"HTTP/1.1 (\d+)", received) == [b"201", b"200", b"201"]
    assert received.count(b'"name":"ada"') == 2


def test_the_body_may_come_after_the_headers_that_offer_an_upgrade(server):
    head = NEW_PLAYER + H2C + b"Expect: 100-continue\r\nContent-Length: 15\r\n\r\n"
    with sending(server, head) as connection:
        assert connection.recv(KB).startswith(b"HTTP/1.1 100")
        connection.sendall(ADA)
        status, player = response_on(connection)
    assert (status, player["name"]) == (201, "ada")


def test_each_requests_line_and_headers_may_take_64_kb_and_no_more(server):
    with sending(server) as connection:
        for _ in range(2):
            connection.sendall(head_of(64 * KB))
            assert response_on(connection)[0] == 200
        connection.sendall(head_of(64 * KB + 1)[:-1])
        status, problem = response_on(connection)
    assert (status, problem["status"], problem["code"]) == (431, 431, "headers_too_large")
    with sending(server, HEALTH + b"a:\r\n" * 1999 + b"\r\n") as connection:
        assert response_on(connection)[0] == 200
    assert rest(sending(server, HEALTH + b"a:\r\n" * 2000 + b"\r\n")).startswith(b"HTTP/1.1 431")


@pytest.mark.parametrize(
    ("start", "filler"),
    [
        (b"GET /", b"a"),
        (b"", b"\r\n"),
        (HEALTH, b"a: b\r\n"),
        (HEALTH + b"a: ", b"b"),
        (CHUNKED + b"2;", b"a"),
        (CHUNKED + b"2\r\n{}\r\n0\r\n", b"a: b\r\n"),
    ],
    ids=["path", "blank lines", "headers", "one header", "chunk extension", "trailers"],
)
def test_no_part_of_a_request_can_go_on_without_end(server, start, filler):
    with sending(server, start) as connection, pytest.raises(ConnectionError):
        connection.sendall(filler * (24 * KB * KB // len(filler)))


def test_requests_sent_ahead_are_answered_up_to_a_limit(server):
    answers = rest(sending(server, (HEALTH + b"\r\n") * 500))
    assert answers.count(b"HTTP/1.1 200") == 100
    assert answers.count(b"connection: close") == 1


@pytest.mark.parametrize("workers", [1, 2])
def test_a_stalled_connection_is_closed_and_one_that_moves_or_listens_is_not(new_server, workers):
    server = new_server(workers=workers, test_timeout=TIMEOUT).start()
    player = Player(server)
    state = player.new("wordswap")
    body = b'{"name": "a slow phone"}'
    with player.follow(state) as lines, sending(server, HEALTH + b"\r\n") as kept:
        events = events_in(lines)
        assert (next(events)["version"], response_on(kept)[0]) == (0, 200)
        second = sending(server, HEALTH + b"\r\n")
        response_on(second)
        second.sendall(b"GET /")
        half = NEW_PLAYER + b"Content-Length: 9\r\n\r\n{"
        stalled = [second, *(sending(server, each) for each in (b"", HEALTH, half) * 10)]
        dripping = sending(server, HEALTH + b"a: ")
        with sending(server, NEW_PLAYER + b"Content-Length: %d\r\n\r\n" % len(body)) as slow:
            for byte in body:
                time.sleep(1.5 * TIMEOUT / len(body))
                slow.sendall(bytes([byte]))
                with suppress(ConnectionError):
                    dripping.sendall(b"b")
            assert response_on(slow)[0] == 201
        with suppress(ConnectionError):
            dripping.sendall(b"\r\n\r\n")
        assert {rest(each) for each in (dripping, *stalled)} == {b""}
        kept.sendall(HEALTH + b"\r\n")
        assert response_on(kept)[0] == 200
        player.play(state, "swap", **best(state))
        assert next(events)["version"] == 1
    log = server.log.read_text()
    assert 1 <= log.count("timed out waiting for headers") <= workers
    assert 1 <= log.count("timed out in a body") <= workers
    assert "Traceback" not in log


def test_a_connection_that_reads_no_response_is_closed(new_server):
    server = new_server(test_timeout=0.3).start()
    large = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: a\r\n\r\n"
    with sending(server, large * 20) as deaf:
        wait_for(lambda: "timed out with a response unread" in server.log.read_text())
        assert rest(deaf).count(b"HTTP/1.1 200") < 20
    assert "Traceback" not in server.log.read_text()


def test_short_of_files_the_longest_waiting_make_room_and_it_is_logged_once(own_server):
    if not hasattr(psutil, "RLIMIT_NOFILE"):
        pytest.skip("This system cannot limit the files of another process")
    psutil.Process(own_server.process.pid).rlimit(psutil.RLIMIT_NOFILE, (160, 160))
    player = Player(own_server)
    state = player.new("wordswap")
    with player.follow(state) as lines, ExitStack() as stack:
        events = events_in(lines)
        next(events)
        stalled = [stack.enter_context(sending(own_server, HEALTH)) for _ in range(300)]
        Player(own_server, player.token).play(state, "swap", **best(state))
        assert next(events)["version"] == 1
        assert rest(stalled[0]) == b""
    assert own_server.log.read_text().count("limit of 160 open files") == 1


def test_a_warning_logs_the_first_at_once_and_the_others_as_a_count(monkeypatch, caplog):
    monkeypatch.setattr(logs, "REPEAT_SECONDS", 0)
    warning = logs.ThrottledWarning("Over %d")

    async def flood():
        for count in (500, 1):
            for _ in range(count):
                warning.add(7)
            while warning._is_throttled:
                await asyncio.sleep(0)

    asyncio.run(flood())
    assert caplog.messages == ["Over 7: 1", "Over 7: 499", "Over 7: 1"]


def test_head_is_answered_as_get_is_and_ends_even_for_a_stream(server):
    player = Player(server)
    state = player.new("wordswap")
    for url in ("/dictionary", "/players/me", path(state), "/wordswap/games/none", "/players"):
        got, head = player.get(url), player.http.head(url)
        assert (head.status_code, head.content) == (got.status_code, b"")
        for name in ("content-type", "content-length", "etag"):
            assert head.headers.get(name) == got.headers.get(name)
    # More than a player may have open, and each on the connection that the last one used.
    for _ in range(40):
        stream = player.http.head(path(state, "events"))
        assert stream.headers["content-type"].startswith("text/event-stream")
