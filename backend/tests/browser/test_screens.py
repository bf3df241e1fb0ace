"""What holds on every screen: accessibility, fit, history and weight."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from .axe import violations
from .games import Gallimaufry, WordSwap


def tour(visitor):
    """Shows every screen in turn, and yields its name."""
    page = visitor.page
    for route, heading in [
        ("/", "WordSwap"),
        ("/wordswap/help", "Go long"),
        ("/gallimaufry/help", "Keys"),
        ("/wordswap", "Swap any two letters"),
        ("/nowhere", "No such page"),
    ]:
        visitor.goto(route)
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        yield route

    page.evaluate("localStorage.removeItem('sixgrid.guide')")
    visitor.goto("/gallimaufry")
    expect(visitor.button("Next")).to_be_visible()
    yield "guide"
    visitor.button("Close").click()
    game = Gallimaufry.on_screen(visitor)
    game.slot((1, 1)).click()
    page.keyboard.type(game.answers[0] + game.answers[1][:2])
    visitor.button("Show fits").click()
    page.get_by_role("gridcell", name=re.compile(r"column \d, code \d+$")).first.click()
    game.slot((2, 3)).focus()
    expect(page.locator("[data-solved]")).to_have_count(1)
    yield "gallimaufry"
    visitor.button("Tools").click()
    yield "menu"
    visitor.button("Select Words Category").click()
    expect(visitor.button("Halloween")).to_be_visible()
    yield "categories"
    visitor.button("Close").click()
    game.win()
    yield "won"

    swap = WordSwap(visitor, clock="turn", seed="tour")
    swap.unlock()
    swap.tile((3, 3)).click()
    expect(page.locator(".badge")).to_have_count(0)
    yield "wordswap"
    visitor.button("Pause").click()
    expect(visitor.button("Resume")).to_be_visible()
    yield "paused"
    visitor.pick_tool("Give Up")
    yield "confirmation"
    visitor.button("Give up").click()
    expect(swap.result).to_be_visible()
    yield "over"


@pytest.mark.parametrize(("device", "theme"), [("narrow", "light"), ("desktop", "dark")])
def test_no_screen_has_an_axe_violation_or_scrolls_sideways(visit, device, theme):
    visitor = visit(device, color_scheme=theme)
    width = visitor.page.viewport_size["width"]
    for screen in tour(visitor):
        assert not (found := violations(visitor.page)), f"{screen}: {found}"
        assert visitor.page.evaluate("document.documentElement.scrollWidth") <= width, screen


def test_both_games_fit_a_small_phone_without_scrolling(visit):
    visitor = visit("phone")
    for game in (Gallimaufry, WordSwap):
        game(visitor)
        assert visitor.page.evaluate("document.documentElement.scrollHeight") <= 640


def test_the_grids_stand_side_by_side_on_a_wide_screen(visit):
    game = Gallimaufry(visit())
    letter, slot = game.letter((1, 6)).bounding_box(), game.slot((1, 1)).bounding_box()
    assert slot["y"] == pytest.approx(letter["y"], abs=1)
    assert slot["x"] > letter["x"] + letter["width"]


def test_back_forward_and_reload_keep_the_game(visit):
    visitor = visit()
    page = visitor.page
    visitor.goto("/")
    page.get_by_role("link", name="Play Gallimaufry Words").click()
    game = Gallimaufry.on_screen(visitor)
    game.fill((1, 1))
    game.reaches(2)
    page.get_by_role("link", name="How to play").click()
    page.get_by_role("link", name="Full guide").click()
    page.reload()
    expect(page.get_by_role("heading", name="Five things help")).to_be_visible()
    page.go_back()
    expect(game.slot((1, 1))).to_have_text(game.answers[0][0])
    page.go_back()
    expect(page.get_by_role("link", name="Play WordSwap")).to_be_visible()
    page.go_forward()
    page.reload()
    expect(game.slot((1, 1))).to_have_text(game.answers[0][0])
    visitor.goto("/gallimaufry")
    assert Gallimaufry.on_screen(visitor).id == game.id


def test_a_chosen_theme_overrides_the_devices_and_is_remembered(visit):
    visitor = visit(color_scheme="light")
    visitor.goto("/")
    visitor.button("Tools").click()
    visitor.page.get_by_role("radio", name="Dark").check()
    visitor.page.reload()
    expect(visitor.page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize(("setting", "moves"), [("no-preference", True), ("reduce", False)])
def test_letters_travel_unless_motion_is_reduced(visit, setting, moves):
    game = Gallimaufry(visit(reduced_motion=setting))
    game.page.evaluate(
        """addEventListener("click", () => { window.moving = document.getAnimations().length; })"""
    )
    game.fill((1, 1))
    assert (game.page.evaluate("window.moving") > 0) == moves


@pytest.mark.parametrize(("title", "start"), [("Gallimaufry Words", "Next"), ("WordSwap", "Start")])
def test_a_first_game_is_small_and_all_from_this_server(visit, server, title, start):
    visitor = visit("phone", stored={}, cached=False)
    visitor.goto("/")
    visitor.page.get_by_role("link", name=f"Play {title}").tap()
    visitor.button(start).tap()
    expect(visitor.page.locator("[role=grid]").first).to_be_visible()
    loaded = visitor.page.evaluate(
        """document.fonts.ready.then(() => performance.getEntries()
            .filter((entry) => "encodedBodySize" in entry)
            .map((entry) => [entry.name, entry.encodedBodySize]))"""
    )
    assert all(url.startswith(server.url) for url, _ in loaded)
    assert 20_000 < sum(size for _, size in loaded) < 115_000


def test_a_returning_player_asks_the_server_for_no_code(visit):
    game = Gallimaufry(visit(cached=False))
    game.page.goto("about:blank")
    game.visitor.goto(game.route)
    expect(game.letter((1, 1))).to_be_visible()
    sizes = game.page.evaluate(
        """performance.getEntriesByType("resource")
            .filter(({ name }) => /[.](js|css)$/.test(name))
            .map(({ transferSize }) => transferSize)"""
    )
    assert len(sizes) > 20
    assert set(sizes) == {0}


def test_the_manifest_is_valid_and_its_icons_are_served(visit):
    visitor = visit()
    visitor.goto("/")
    parsed = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert parsed["errors"] == []
    icons = visitor.page.request.get(parsed["url"]).json()["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        answer = visitor.page.request.get(urljoin(parsed["url"], icon["src"]))
        assert answer.headers["content-type"] == "image/png"
