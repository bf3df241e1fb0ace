"""The two daily puzzles, and the language of the words, on the screens that all games share."""

import re

import pytest
from playwright.sync_api import expect

from support.player import Player

from .games import Gallimaufry
from .scenes import (
    CLIPBOARD,
    DAY,
    NOON,
    board_list,
    body_rows,
    chosen_board,
    copied,
    heading,
    link,
    player_of,
    route_of,
    ten_swaps,
    visit_at,
    won,
)


def ruleset_of(state):
    return state["variant"], state["language"]


@pytest.mark.journey
def test_an_end_card_compares_shares_and_leads_on_to_the_other_puzzle(visit, own_server):
    visitor = visit_at(visit, own_server, NOON, **CLIPBOARD)
    page, me = visitor.page, player_of(visitor)
    for seconds in (10, 20, 300, 400, 500):
        won(Player(own_server, kind="human"), seconds, daily=DAY, variant="puzzle")
    visitor.goto(route_of(won(me, 192, daily=DAY, variant="puzzle")))
    result = page.get_by_role("region", name="Result")
    expect(result.get_by_role("group", name="Your words").get_by_role("img")).to_have_count(6)
    for text in ("You beat 3 of 5 other players", "1-day streak", "New puzzles in 12:00:00"):
        expect(result).to_contain_text(text)
    expect(link(visitor, "Today’s Ten Swaps")).to_have_attribute(
        "href", "#/wordswap/daily/puzzle/en"
    )
    visitor.button("Share").click()
    *lines, url = copied(visitor).splitlines()
    assert lines == ["Face Down · 15 Mar 2027", "🟩" * 6, "Won in 3:12, 0 clues"]

    score = ten_swaps(me, daily=DAY)["score"]
    page.goto(url)
    expect(heading(visitor, "You solved this one")).to_be_visible()
    link(visitor, "Play a past puzzle").click()
    expect(link(visitor, "15 March 2027: Won in 3:12")).to_be_visible()
    visitor.goto("/gallimaufry/archive")
    expect(page.get_by_role("link", name="15 March 2027", exact=True)).to_be_visible()
    link(visitor, "Home").click()
    expect(page.get_by_role("region", name="Ten Swaps")).to_contain_text(f"{score:,} points")
    expect(page.get_by_text("New puzzles in")).to_be_visible()

    link(visitor, "Leaderboard").click()
    expect(chosen_board(visitor)).to_have_text("Ten Swaps")
    expect(board_list(visitor).locator("option")).to_have_text(["Face Down", "Ten Swaps"])
    board_list(visitor).select_option(label="Face Down")
    page.reload()
    expect(body_rows(visitor, "Leaders")).to_have_count(6)
    visitor.goto("/me")
    expect(page.get_by_role("heading", level=3, name="Ten Swaps")).to_be_visible()
    expect(link(visitor, re.compile("Won in 3:12.*Face Down · Daily"))).to_be_visible()


def test_a_newcomers_daily_is_dealt_only_when_the_guide_has_closed(visit, own_server):
    visitor = visit_at(visit, own_server, NOON, "phone", stored={})
    visitor.goto("/")
    link(visitor, "Play today’s Face Down").tap()
    expect(visitor.page.get_by_role("dialog", name="How to play")).to_be_visible()
    assert own_server.sql("SELECT id FROM games") == []
    visitor.button("Close").tap()
    state = Gallimaufry.on_screen(visitor).state()
    assert (ruleset_of(state), state["daily"], state["ranked"]) == (("puzzle", "en"), DAY, True)


def test_the_word_language_is_remembered_and_a_link_keeps_its_own(visit):
    visitor = visit()
    page = visitor.page
    visitor.goto("/")
    page.get_by_label("Word language").select_option("es")
    page.reload()
    link(visitor, "Play Gallimaufry Words").click()
    assert ruleset_of(Gallimaufry.on_screen(visitor).state()) == ("classic", "es")
    for route, language in [("/gallimaufry", "en"), ("/gallimaufry/daily/classic/fr", "fr")]:
        page.goto("about:blank")
        visitor.goto(route)
        assert ruleset_of(Gallimaufry.on_screen(visitor).state()) == ("classic", language)
    visitor.goto("/gallimaufry/daily/puzzle/xx")
    expect(heading(visitor, "No such page")).to_be_visible()

    visitor.goto("/together")
    expect(page.get_by_label("Word language")).to_have_value("es")
    page.get_by_role("radio", name="Ten Swaps").check()
    page.get_by_label("Word language").select_option("de")
    page.get_by_label("Your name").fill("Ada")
    visitor.button("Get the link and code").click()
    expect(page.get_by_text("Ten Swaps · German · 3 rounds")).to_be_visible()
    assert ruleset_of(visitor.api("GET", "/contests")["items"][0]) == ("puzzle", "de")


def test_an_empty_board_names_its_language_and_leads_to_one_with_players(visit, own_server):
    visitor = visit_at(visit, own_server, NOON)
    won(Player(own_server, kind="human"), 100, daily=DAY, variant="puzzle")
    visitor.goto("/wordswap/leaderboard/puzzle/fr?daily=2027-03-01")
    expect(visitor.page.locator(".empty")).to_contain_text("Ten Swaps · French")
    expect(link(visitor, "Play it, unranked")).to_have_attribute(
        "href", "#/wordswap/daily/2027-03-01/puzzle/fr"
    )
    visitor.goto("/wordswap/leaderboard/puzzle/en")
    link(visitor, "See another board: Face Down").click()
    expect(body_rows(visitor, "Leaders")).to_have_count(1)
