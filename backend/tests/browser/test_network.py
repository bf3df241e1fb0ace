import re

import pytest
from playwright.sync_api import expect

from .games import CELLS, Gallimaufry, WordSwap, as_json

MOVES = re.compile(r"/(select|place|remove|swap)$")


def release(visitor, held, count):
    for index in range(count):
        visitor.until(lambda index=index: len(held) > index)
        assert len(held) == index + 1, "moves go out one at a time"
        held[index].continue_()


def test_taps_show_before_any_answer_and_reach_the_server_in_order(visit):
    game = Gallimaufry(visit("phone"), seed="slow")
    held = game.visitor.hold_requests(MOVES)
    for slot in CELLS[:3]:
        game.fill(slot)
    game.visitor.double_tap(game.slot((1, 2)))
    expect(game.slot((1, 2))).to_have_text("")
    assert game.state()["version"] == 0

    release(game.visitor, held, 7)
    game.reaches(7)
    assert [move["move"] for move in game.moves()] == ["select", "place"] * 3 + ["remove"]
    first, _, third = game.answers[0][:3]
    assert [it["letter"] for it in game.state()["words"][0]["slots"][:3]] == [first, None, third]


def test_a_waiting_swap_is_dropped_only_if_its_letters_were_replaced(visit):
    game = WordSwap(visit(), clock="turn", seed="queue")
    scoring = game.good_swap()
    twin = game.visitor.api("POST", "/wordswap/games", {"clock": "turn", "seed": "queue"})
    body = {"a": as_json(scoring[0]), "b": as_json(scoring[1])}
    outcome = game.visitor.api("POST", f"/wordswap/games/{twin['id']}/swap", body)["last_swap"]
    scored = [(it["row"], it["col"]) for word in outcome["words"] for it in word["cells"]]
    untouched = [cell for cell in CELLS if cell not in [*scored, *scoring]]

    # With the page's timers stopped the link seems quick, so no letter is locked.
    game.page.clock.install(time=0)
    game.page.clock.pause_at(3600)
    held = game.visitor.hold_requests(MOVES)
    game.swap(*scoring)
    game.swap(scored[0], untouched[0])
    game.swap(untouched[1], untouched[2])
    release(game.visitor, held, 2)
    game.reaches(2)
    kept = {"a": as_json(untouched[1]), "b": as_json(untouched[2])}
    assert [move["input"] for move in game.moves()] == [body, kept]
    expect(game.page.locator("#toast")).to_contain_text("Not played: the swap of")
    game.shows_the_servers_board()


@pytest.mark.parametrize("fate", ["cut off", "timed out"])
def test_a_swap_whose_answer_is_lost_is_sent_again_and_played_once(visit, fate):
    game = WordSwap(visit(), clock="turn", seed="lost")
    held = game.visitor.hold_requests(MOVES)
    game.swap(*game.miss())
    game.visitor.until(lambda: held)
    held[0].fetch()
    if fate == "cut off":
        held[0].abort()
    else:
        game.page.evaluate("timeOut()")
    game.visitor.until(lambda: len(held) == 2)
    expect(game.page.get_by_text("Reconnecting")).to_be_visible()
    assert [route.request.post_data_json["version"] for route in held] == [0, 0]
    held[1].continue_()
    game.visitor.hears("No word")
    expect(game.page.get_by_text("Reconnecting")).to_be_hidden()
    assert game.state()["version"] == 1
    game.shows_the_servers_board()


@pytest.mark.journey
def test_moves_made_while_the_server_is_away_are_played_when_it_is_back(visit, own_server):
    game = Gallimaufry(visit(server=own_server), seed="away")
    own_server.stop()
    expect(game.page.get_by_text("Reconnecting")).to_be_visible()
    game.fill((1, 1))
    own_server.start()
    expect(game.page.get_by_text("Reconnecting")).to_be_hidden()
    game.reaches(2)
    assert game.state()["words"][0]["slots"][0]["letter"] == game.answers[0][0]


def test_two_tabs_on_one_game_converge(visit):
    game = Gallimaufry(visit(), seed="tabs")
    other = game.visitor.context.new_page()
    other.goto(game.page.url)
    slots = other.get_by_role("grid", name="Words").get_by_role("gridcell")
    slots.nth(6).click()
    other.keyboard.type(game.answers[1][0])
    expect(game.slot((2, 1))).to_have_text(game.answers[1][0])
    game.slot((2, 2)).click()
    game.page.keyboard.type(game.answers[1][1])
    expect(slots.nth(7)).to_have_text(game.answers[1][1])


def test_a_move_that_another_tab_overtook_is_still_played(visit):
    game = Gallimaufry(visit(), seed="overtaken")
    held = game.visitor.hold_requests(MOVES)
    game.visitor.tap(game.letter(game.source[1, 1]))
    game.visitor.until(lambda: held)
    game.send("place", {"word": 6, "slot": 6, "cell": as_json(game.source[6, 6])})
    release(game.visitor, held, 2)
    game.reaches(2)
    assert game.state()["selected"] == as_json(game.source[1, 1])
    expect(game.slot((6, 6))).to_have_text(game.answers[5][5])


@pytest.mark.parametrize("token", ["forgotten", "not a header\n✓"])
def test_a_token_that_the_server_does_not_know_ends_in_a_playable_game(visit, token):
    old = Gallimaufry(visit())
    visitor = visit(stored={"token": token, "guide": "seen", "category": "gone"})
    visitor.goto(old.route)
    if token == "forgotten":
        visitor.button("Start afresh").click()
    expect(visitor.page.get_by_role("grid", name="Letters")).to_be_visible()
    game = Gallimaufry.on_screen(visitor)
    game.fill((1, 1))
    game.reaches(2)


def test_blocked_storage_ends_in_a_playable_game(visit):
    visitor = visit(stored={})
    visitor.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Blocked", "SecurityError"); },
        })"""
    )
    visitor.goto("/gallimaufry")
    visitor.button("Close").click()
    visitor.button("Reveal").click()
    visitor.page.keyboard.press("Enter")
    visitor.hears("Revealed")


def test_the_stream_comes_back_after_a_refusal_to_read_the_game(visit):
    visitor = visit()
    refused = []

    def refuse(route):
        refused.append(route)
        route.fulfill(status=403, json={"code": "forbidden", "detail": "Not now."})

    streams = []
    visitor.page.route("**/events", lambda route: streams.append(route), times=1)
    game = Gallimaufry(visitor)
    visitor.page.route(f"**{game.path}", refuse)
    visitor.until(lambda: streams)
    streams[0].abort()
    visitor.until(lambda: refused)
    game.send("resign")
    expect(game.result).to_be_visible()
