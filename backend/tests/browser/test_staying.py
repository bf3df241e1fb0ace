"""The same player comes back, and one who has gone is said to have."""

import re

import pytest
from playwright.sync_api import expect

from support.player import ok

from .games import Gallimaufry
from .scenes import DAY, NOON, WORDS, heading, link, new_pack, player_of, visit_at, won


def named(visitor):
    return expect(visitor.page.get_by_label("Your name"))


def open_as(visitor, name):
    """Opens the player's page, and waits for the cookie."""
    visitor.api("PATCH", "/players/me", {"name": name})
    with visitor.page.expect_response("**/me/cookie"):
        visitor.goto("/me")
    named(visitor).to_have_value(name)


def lose_storage(visitor):
    """What Safari does after a week away."""
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.reload()


def enter_code(visitor, code):
    visitor.page.get_by_label("Enter a code").fill(code)
    visitor.button("Use code").click()


def test_the_player_comes_back_without_storage_and_in_a_home_screen_app(visit):
    visitor = visit("phone")
    game = player_of(visitor).new("gallimaufry")
    open_as(visitor, "Ada")
    assert visitor.page.evaluate("document.cookie") == ""
    app = visit("phone", stored={})
    app.context.add_cookies(visitor.context.cookies())
    app.goto("/")
    expect(link(app, "Continue")).to_have_attribute("href", re.compile(game["id"]))
    lose_storage(visitor)
    named(visitor).to_have_value("Ada")


def test_somebody_who_only_looks_gets_no_player_and_no_cookie(visit):
    visitor = visit(stored={})
    visitor.goto("/wordswap/leaderboard?daily=2001-01-01")
    visitor.page.wait_for_load_state("networkidle")
    assert (visitor.stored_token(), visitor.context.cookies()) == (None, [])


def test_a_recovery_code_changes_the_player_and_their_cookie(visit):
    old, new = visit(), visit()
    open_as(old, "Ada")
    old.button("Make a recovery code").click()
    first = old.page.locator("code").inner_text()
    old.button("Replace it…").click()
    old.page.get_by_role("dialog").get_by_role("button", name="Replace").click()
    expect(old.page.locator("code")).not_to_have_text(first)

    open_as(new, "Bea")
    enter_code(new, first)
    expect(new.page.get_by_text("a newer one replaced it")).to_be_visible()
    with new.page.expect_response("**/me/cookie"):
        enter_code(new, old.page.locator("code").inner_text().lower())
    named(new).to_have_value("Ada")
    lose_storage(new)
    named(new).to_have_value("Ada")


@pytest.mark.parametrize("reason", ["streak", "pack"])
def test_a_recovery_code_is_suggested_once_there_is_something_to_lose(visit, own_server, reason):
    visitor = visit_at(visit, own_server, NOON)
    suggestion = heading(visitor, "Recovery code")

    def open_home():
        visitor.page.goto("about:blank")
        visitor.goto("/")
        expect(link(visitor, "Play WordSwap")).to_be_visible()
        visitor.page.wait_for_load_state("networkidle")

    open_home()
    expect(suggestion).to_have_count(0)
    if reason == "streak":
        won(player_of(visitor), daily=DAY)
    else:
        pack = new_pack(player_of(visitor), "\n".join(WORDS))
        visitor.goto(f"/packs/{pack['id']}")
        expect(suggestion).to_be_visible()
    open_home()
    visitor.button("No thanks" if reason == "pack" else "Make a recovery code").click()
    expect(visitor.button("No thanks")).to_have_count(0)
    open_home()
    expect(suggestion).to_have_count(0)


def test_a_device_that_is_signed_out_in_play_says_so_and_a_code_lets_it_back(visit):
    here = visit()
    player = player_of(here)
    code = ok(player.post("/players/me/recovery"), 201)
    token = ok(player.post("/players/recover", json=code))["token"]
    there = visit("phone", stored={"token": token, "guide": "seen"})
    with there.page.expect_response("**/events"):
        there.goto(f"/gallimaufry/game/{player.new('gallimaufry')['id']}")
    open_as(here, "Ada")
    here.button("Sign out other devices…").click()
    here.button("Sign them out").click()

    expect(heading(there, "Your player has gone")).to_be_visible()
    assert (there.stored_token() or None, there.context.cookies()) == (None, [])
    link(there, "Enter a code").click()
    enter_code(there, code["code"])
    named(there).to_have_value("Ada")
    lose_storage(here)
    named(here).to_have_value("Ada")


@pytest.mark.parametrize("action", ["export", "lose storage"])
def test_a_player_deleted_elsewhere_is_not_replaced_unasked(visit, action):
    visitor, downloads = visit(), []
    visitor.page.on("download", lambda download: downloads.append(download))
    open_as(visitor, "Ada")
    player_of(visitor).http.delete("/players/me")
    if action == "export":
        visitor.button("Export as JSON").click()
    else:
        lose_storage(visitor)
    expect(heading(visitor, "Your player has gone")).to_be_visible()
    assert (visitor.stored_token(), downloads) == (None, [])
    visitor.button("Start afresh").click()
    named(visitor).to_have_value(re.compile(r"Player \d+"))


def test_neither_a_waiting_move_nor_a_second_tab_replaces_a_player_who_has_gone(visit):
    visitor, made = visit(), []
    visitor.context.on("request", lambda it: it.url.endswith("/players") and made.append(it))
    # Without a stream, only a request can bring the news.
    visitor.context.route("**/events", lambda route: None)
    game = Gallimaufry(visitor)
    other_tab = visitor.context.new_page()
    other_tab.goto(visitor.page.url)
    expect(other_tab.get_by_role("grid").first).to_be_visible()
    held = visitor.hold_requests("**/place")
    game.slot((1, 1)).focus()
    game.page.keyboard.type(game.answers[0][:3])
    visitor.until(lambda: held)
    player_of(visitor).http.delete("/players/me")
    held.pop().continue_()
    expect(heading(visitor, "Your player has gone")).to_be_visible()
    expect(visitor.page.locator("#toast")).to_contain_text("Not played: 3 moves")
    other_tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(other_tab.get_by_role("heading", name="Your player has gone")).to_be_visible()
    assert (made, visitor.stored_token()) == ([], None)
