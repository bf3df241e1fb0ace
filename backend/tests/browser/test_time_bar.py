"""The page's timers and the server's clock are both in the test's hands here."""

import json
import time

import pytest
from playwright.sync_api import expect

from .games import WordSwap, as_json


def start(visitor, device_error_s=0):
    now = time.time() + device_error_s
    visitor.page.clock.install(time=now - 600)
    visitor.page.clock.pause_at(now)
    return WordSwap(visitor, seed="clock")


def shows(game, seconds):
    expect(game.bar).to_have_attribute("aria-valuenow", str(seconds))


def let_pass(game, ms):
    game.visitor.server.clock.advance(ms)
    game.page.clock.run_for(ms)


@pytest.mark.parametrize("error_s", [-3600, 3600])
def test_the_bar_ignores_the_date_on_the_device(visit, error_s):
    game = start(visit(), error_s)
    shows(game, 60)
    game.page.clock.set_system_time(time.time() - error_s)
    let_pass(game, 2500)
    shows(game, 58)


def test_the_bar_catches_up_after_the_tab_slept(visit, server):
    game = start(visit())
    game.visitor.set_hidden(True)
    server.clock.advance(20_000)
    game.visitor.set_hidden(False)
    shows(game, 40)


@pytest.mark.parametrize("slow_leg", ["request", "answer"])
def test_the_bar_allows_for_a_slow_network(visit, slow_leg):
    game = start(visit())
    held = game.visitor.hold_requests("**/swap")
    game.swap(*game.miss())
    game.visitor.until(lambda: held)
    answer = held[0].fetch() if slow_leg == "answer" else None
    let_pass(game, 2500)
    held[0].fulfill(response=answer or held[0].fetch())
    game.visitor.hears("No word")
    assert game.state()["clock"]["remaining_ms"] == 52_500
    shows(game, 53)


def test_the_bar_agrees_with_the_server_after_another_tabs_swap_came_late(visit):
    visitor = visit()
    streams = visitor.hold_requests("**/events")
    game = start(visitor)
    visitor.until(lambda: streams)
    reads = visitor.hold_requests(f"**{game.path}")
    a, b = game.miss()
    event = json.dumps(game.send("swap", {"a": as_json(a), "b": as_json(b)}))
    let_pass(game, 3000)
    streams[0].fulfill(content_type="text/event-stream", body=f"data: {event}\n\n")
    # The link is still slow for the first read, and has recovered for the second.
    visitor.until(lambda: reads)
    let_pass(game, 3000)
    reads[0].continue_()
    shows(game, 46)
    game.page.clock.run_for(1000)
    visitor.until(lambda: len(reads) > 1)
    reads[1].continue_()
    assert game.state()["clock"]["remaining_ms"] == 49_000
    shows(game, 49)
