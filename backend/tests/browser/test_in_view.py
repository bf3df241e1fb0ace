"""What a player needs to see is on the screen, and is true."""

import pytest
from playwright.sync_api import expect

from support.player import Player, best, miss

from .games import Gallimaufry, WordSwap
from .scenes import link, player_of, watch_route


def test_with_no_timer_the_bar_shrinks_and_the_ending_says_why(visit):
    game = WordSwap(visit(), clock="turn", seed="shrinking")
    player, state, full = player_of(game.visitor), game.state(), game.bar.bounding_box()["width"]
    for _ in range(50):
        state = player.play(state, "swap", **best(state))
    expect(game.bar).to_have_attribute("aria-valuemax", "30")
    assert game.bar.bounding_box()["width"] == pytest.approx(full / 2, abs=1)
    while not state["ended_at"]:
        state = player.play(state, "swap", **best(state))
    expect(game.result).to_contain_text("The bar is empty")
    expect(game.result).to_contain_text(f"down to {state['clock']['capacity_ms'] / 1000:g} s")


def test_a_running_clock_stays_in_view_while_the_help_is_read(visit, server):
    game = WordSwap(visit("phone"))
    server.clock.advance(40_000)
    link(game.visitor, "How to play").tap()
    reminder = game.page.get_by_role("complementary", name="How to play")
    expect(reminder).to_contain_text("Your time keeps running.")
    expect(game.tile((6, 6))).to_be_in_viewport(ratio=1)
    game.swap(*game.miss())
    game.reaches(1)
    link(game.visitor, "Full guide").tap()
    expect(link(game.visitor, "Back to your game")).to_have_attribute("href", f"#{game.route}")
    expect(game.bar).to_be_in_viewport(ratio=1)
    assert int(game.bar.get_attribute("aria-valuenow")) <= 20
    game.visitor.goto("/gallimaufry/help")
    for gesture in ("Slide a finger", "swipe the clue"):
        expect(game.page.get_by_text(gesture)).to_be_visible()


def test_a_watcher_sees_the_players_name_and_their_misses(visit, server):
    player = Player(server, name="Ada", kind="human")
    state = player.new("wordswap", clock="turn")
    state = player.play(state, "swap", **miss(state))
    visitor = visit(stored={})
    page = visitor.page
    visitor.goto(watch_route(player, state))
    expect(page.locator(".byline")).to_have_text("Live Ada · No timer")
    expect(page.locator(".misses")).to_have_text("Misses1")
    empty = "(list) => getComputedStyle(list, '::before').content"
    assert page.locator(".found").evaluate(empty) == '"No words yet."'
    player.play(state, "swap", **miss(state))
    expect(page.locator(".misses")).to_have_text("Misses2")
    visitor.hears("No word")


def test_clues_stand_beside_their_rows_only_on_a_wide_screen(visit):
    game = Gallimaufry(visit(), category="all")
    clues = game.page.locator(".clue:visible")
    for width in (1280, 1000):
        game.page.set_viewport_size({"width": width, "height": 800})
        expect(clues).to_have_text([game.clue(word) for word in range(1, 7)])
        expect(clues.last).to_be_in_viewport(ratio=1)
        expect(game.label).to_be_visible()
    game.page.set_viewport_size({"width": 999, "height": 800})
    expect(clues).to_have_count(0)


def test_large_text_cuts_no_clue(visit):
    visitor = visit("phone", viewport={"width": 375, "height": 667})
    game = Gallimaufry(visitor, category="diwali", seed="large")
    game.page.evaluate("document.documentElement.style.fontSize = '150%'")
    for word in range(1, 7):
        game.slot((word, 1)).tap()
        expect(game.label).to_contain_text(game.clue(word))
        assert game.label.evaluate("(label) => label.scrollHeight <= label.clientHeight")
    expect(visitor.button("Show fits")).to_be_in_viewport(ratio=1)


def test_a_low_window_has_every_button_in_sight(visit):
    visitor = visit("phone", viewport={"width": 667, "height": 325})

    def in_sight(*locators):
        for locator in (*locators, link(visitor, "Home")):
            expect(locator).to_be_in_viewport(ratio=1)

    game = Gallimaufry(visitor)
    in_sight(game.label, game.slot((6, 6)), game.letter((6, 1)), visitor.button("Reveal"))
    game.send("resign")
    in_sight(visitor.button("Play again"), visitor.button("Share"))
    link(visitor, "Replay").tap()
    in_sight(visitor.button("Next move"))
    for route in ("/wordswap", "/wordswap/daily/2020-01-01"):
        visitor.goto(route)
        in_sight(visitor.button("Start"))
    game = WordSwap(visitor, clock="turn")
    in_sight(game.tile((6, 6)), visitor.button("Scramble"))
    game.send("resign")
    in_sight(visitor.button("Play again"), visitor.button("Share"))
