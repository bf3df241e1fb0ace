"""Two servers on one database, or two workers of one server, behave as one."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest
from prometheus_client.parser import text_string_to_metric_families

from operations.command import wait_for, workers_of
from operations.load import audit
from sixgrid.service.clock import moment
from support.clock import FileClock
from support.player import Player, best, cell, events_in, ok, path, refused, slot
from support.server import Server

RACERS = 20


@pytest.fixture(
    scope="module",
    params=["sqlite-servers", "sqlite-workers", "postgresql-servers", "postgresql-workers"],
)
def servers(request, tmp_path_factory):
    backend, _, layout = request.param.partition("-")
    folder = tmp_path_factory.mktemp("several")
    url = f"sqlite:///{folder / 'sixgrid.db'}"
    if backend == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
    clock, workers = FileClock(folder / "clock"), [1, 1] if layout == "servers" else [2]
    # One fork only, since two would share a hash seed.
    servers = [
        Server(folder / "log", url, clock, each, fork=place == 0)
        for place, each in enumerate(workers)
    ]
    with ExitStack() as stack:
        for server in servers:
            stack.callback(server.stop)
            server.spawn()
        for server in servers:
            server.wait_until_ready()
        yield servers


@pytest.fixture
def racers(servers):
    """Clients of one new player. Even ones are connected to one process, odd ones to the other."""
    token = Player(servers[0]).token
    if len(servers) == 2:
        clients = [Player(servers[number % 2], token) for number in range(RACERS)]
    else:
        clients = [
            each for pair in zip(*on_each_worker(servers[0], token), strict=True) for each in pair
        ]
    yield clients
    for each in clients:
        each.http.close()


def on_each_worker(server, token):
    """The kernel picks the worker for a connection, so connect until both have enough."""
    sides = {worker: [] for worker in workers_of(server)}

    def connect_more():
        players = {}
        for player in (Player(server, token) for _ in range(RACERS)):
            stream = player.get("/players/me").extensions["network_stream"]
            players[stream.get_extra_info("client_addr")] = player
        for worker, side in sides.items():
            addresses = [each.raddr for each in worker.net_connections("tcp4")]
            wanted = [each for each in addresses if each in players][: RACERS // 2 - len(side)]
            side += map(players.pop, wanted)
        for player in players.values():
            player.http.close()
        return sum(map(len, sides.values())) == RACERS

    wait_for(connect_more)
    return sides.values()


def at_once(racers, request):
    """Each racer's answer to `request(racer, number)`."""
    start = Barrier(len(racers))

    def race(number):
        start.wait()
        return request(racers[number], number)

    with ThreadPoolExecutor(len(racers)) as pool:
        return list(pool.map(race, range(len(racers))))


def test_a_move_sent_again_to_another_process_is_played_once(racers):
    state = racers[0].new("wordswap")
    body = {**best(state), "version": 0}
    answers = at_once(racers, lambda racer, _: racer.play(state, "swap", **body))
    assert answers == [racers[1].play(state, "swap", **body)] * RACERS
    assert [move["version"] for move in racers[0].log(state)] == [1]


def test_of_different_moves_on_one_version_exactly_one_is_played(servers, racers):
    state = racers[0].new("wordswap")
    bodies = [{"a": cell(number), "b": cell(35)} for number in range(RACERS)]
    played = []
    for version in range(5):
        answers = at_once(
            racers, lambda racer, n, v=version: racer.attempt(state, "swap", **bodies[n], version=v)
        )
        (winner,) = (n for n, answer in enumerate(answers) if answer.status_code == 200)
        played.append(("swap", bodies[winner], answers.pop(winner).json()))
        for answer in answers:
            refused(answer, 409, "stale_version")
    assert racers[1].read(state)["version"] == 5
    audit(servers[0], played)


def test_moves_without_a_version_are_all_played_in_turn(servers, racers):
    state = racers[0].new("gallimaufry")
    answers = at_once(racers, lambda racer, number: racer.play(state, "reveal", **slot(number)))
    assert sorted(answer["version"] for answer in answers) == list(range(1, RACERS + 1))
    audit(servers[0], [("reveal", slot(number), each) for number, each in enumerate(answers)])


def test_a_clock_that_runs_out_ends_its_game_once(servers, racers):
    state = racers[0].new("wordswap", clock="live")
    servers[0].clock.advance(60_000)
    answers = at_once(racers, lambda racer, _: racer.read(state))
    assert {(each["version"], each["end_reason"]) for each in answers} == {(1, "time")}
    audit(servers[0], [("deal", {}, state)])


def test_a_stream_hears_of_moves_on_the_other_process(racers):
    here, there = racers[:2]
    state = there.new("wordswap")
    key = ok(there.get(path(state, "watch")))["key"]
    with here.follow(state, params={"key": key}) as lines:
        events = events_in(lines)
        assert next(events)["version"] == 0
        state = there.play(state, "swap", **best(state))
        assert next(events)["board"] == state["board"]
        there.play(state, "resign")
        assert [event["end_reason"] for event in events] == ["resigned"]


@pytest.mark.parametrize(("game", "grid"), [("gallimaufry", "letters"), ("wordswap", "board")])
def test_a_daily_asked_for_at_once_is_one_puzzle_and_one_ranked_game(servers, racers, game, grid):
    body = {"daily": str(moment(servers[0].clock()).date())}
    answers = at_once(racers, lambda racer, _: racer.post(f"/{game}/games", json=body))
    assert Counter(answer.status_code for answer in answers) == {201: 1, 200: RACERS - 1}
    first = answers[0].json()
    assert {(each.json()["id"], each.json()["ranked"]) for each in answers} == {(first["id"], True)}
    assert Player(servers[-1]).new(game, **body)[grid] == first[grid]


def test_metrics_add_up_across_workers_but_not_across_servers(servers, racers):
    def counted(racer):
        text = racer.get(f"{racer.server.url}/metrics").text
        return sum(
            sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
            if sample.name == "sixgrid_requests_total"
            and sample.labels["route"] == "/api/v1/wordswap/rules"
        )

    at_once(racers, lambda racer, _: ok(racer.get("/wordswap/rules")))
    assert [counted(racer) for racer in racers[:2]] == [RACERS / len(servers)] * 2
