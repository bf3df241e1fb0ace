"""What holds on every screen that loads on demand."""

import re

import pytest
from playwright.sync_api import expect

from .axe import violations
from .scenes import NOON, heading, link, visit_at
from .tour import tour

ON_DEMAND = re.compile(r"/screens/(?!home)|/(parts|share|result-tools|viewer|replay|records)\.")


@pytest.mark.parametrize(("device", "theme"), [("narrow", "light"), ("desktop", "dark")])
def test_every_screen_passes_axe_and_fits_its_width(visit, own_server, device, theme):
    visitor = visit_at(visit, own_server, NOON, device, color_scheme=theme)
    page, faults = visitor.page, {}
    for screen in tour(visitor):
        if found := violations(page):
            faults[screen] = found
        elif page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            faults[screen] = "scrolls sideways"
    assert not faults, "\n".join(f"{screen}: {fault}" for screen, fault in faults.items())


def test_a_link_that_leads_nowhere_says_why_and_offers_a_way_on(visit):
    visitor = visit(stored={})
    for route, title in [
        ("/wordswap/replay/gone", "No such replay"),
        ("/gallimaufry/challenge/gone", "No such challenge"),
        ("/wordswap/watch/gone/key", "No such game"),
        ("/pack/gone", "This pack link does not work"),
        ("/packs/gone", "No such pack"),
        ("/gallimaufry/daily/2999-01-01", "Not out yet"),
        ("/gallimaufry/daily/2026-02-30", "No puzzle for that date"),
        ("/wordswap/daily/2999-01-01", "Not out yet"),
        ("/wordswap/daily/1999-12-31", "No puzzle for that date"),
    ]:
        visitor.goto(route)
        expect(heading(visitor, title)).to_be_visible()
        expect(link(visitor, "Home")).to_be_visible()


def test_a_first_game_downloads_none_of_these_screens(visit):
    visitor, requested = visit(stored={"guide": "seen"}), []
    visitor.page.on("request", lambda request: requested.append(request.url))
    visitor.goto("/")
    link(visitor, "Play Gallimaufry Words").click()
    expect(visitor.page.get_by_role("grid", name="Letters")).to_be_visible()
    assert any("gallimaufry/play.js" in url for url in requested)
    assert [url for url in requested if ON_DEMAND.search(url)] == []
