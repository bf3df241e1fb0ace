"""The screens as somebody meets them who comes back every day."""

import re

import pytest
from playwright.sync_api import expect

from support.player import Player, best, miss

from .axe import violations
from .games import Gallimaufry
from .scenes import DAY, NOON, body_rows, heading, link, player_of, swapped, visit_at, won


@pytest.mark.journey
def test_home_shows_todays_puzzles_the_streak_and_a_game_to_continue(visit, own_server):
    visitor = visit_at(visit, own_server, "2027-03-15T06:00Z", "narrow")
    page, me = visitor.page, player_of(visitor)
    visitor.goto("/gallimaufry/archive")
    expect(page.get_by_text("For 14 March that is 12:00 on 15 March")).to_be_visible()
    assert won(me, daily="2027-03-14")["ranked"]
    won(me, 192, daily=DAY)
    begun = me.new("gallimaufry", category="halloween")
    link(visitor, "Home").click()
    dailies = link(visitor, "Today’s puzzle")
    expect(dailies).to_have_text(["Today’s puzzle · Won in 3:12", "Today’s puzzle"])
    expect(heading(visitor, "Face Down 2-day streak")).to_be_visible()
    expect(link(visitor, "Easter words")).to_be_visible()
    assert not violations(page)
    link(visitor, "Continue Halloween · 0 of 6 words").click()
    assert Gallimaufry.on_screen(visitor).id == begun["id"]

    link(visitor, "Home").click()
    dailies.first.click()
    link(visitor, "Replay").click()
    expect(page.get_by_text("at 12:00 on 16 March. Challenges open then")).to_be_visible()
    page.go_back()
    visitor.button("Retry, unranked").click()
    expect(Gallimaufry.on_screen(visitor).label).to_contain_text("retry")
    visitor.goto("/me")
    expect(link(visitor, re.compile("In play.*Daily retry, 15 Mar"))).to_be_visible()
    expect(link(visitor, "Daily retry")).to_have_count(1)


def test_a_newcomer_is_offered_the_season_and_still_starts_with_easy(visit, own_server):
    visitor = visit_at(visit, own_server, "2027-12-10T12:00Z", stored={"guide": "seen"})
    visitor.goto("/")
    expect(link(visitor, "In season")).to_have_text(["Christmas words In season"])
    assert own_server.sql("SELECT name FROM players") == []
    link(visitor, "Play Gallimaufry Words").click()
    game = Gallimaufry.on_screen(visitor)
    expect(game.label).to_contain_text("Easy")
    visitor.pick_tool("Select Words Category")
    expect(visitor.page.locator(".categories button").first).to_contain_text("ChristmasIn season")
    visitor.goto("/")
    link(visitor, "Christmas words").click()
    expect(game.label).to_contain_text("Christmas")


def test_an_open_screen_turns_to_the_new_day_at_midnight(visit, own_server):
    visitor = visit_at(visit, own_server, NOON)
    for day, route in enumerate(["/", "/wordswap/leaderboard", "/wordswap/daily"], 15):
        visitor.goto(route)
        expect(visitor.page.get_by_text(f"{day} March").first).to_be_visible()
        for set_time in (own_server.clock.set, visitor.page.clock.set_fixed_time):
            set_time(f"2027-03-{day + 1}T00:00:01Z")
        expect(visitor.page.get_by_text(f"{day + 1} March").first).to_be_visible()
    visitor.button("Start").click()
    expect(visitor.page.get_by_role("meter")).to_be_visible()
    assert visitor.api("GET", "/wordswap/games")["items"][0]["daily"] == "2027-03-18"


def test_the_board_and_history_are_those_played_with_ones_own_rank(visit, own_server):
    visitor = visit_at(visit, own_server, NOON)
    rival = Player(own_server, name="Ada", kind="human")
    swapped(rival, [best], daily=DAY)
    swapped(player_of(visitor), [miss], daily=DAY)
    # The page asks for a hundred rows. One is enough to leave this player out.
    visitor.page.route(
        "**/leaderboard?*",
        lambda route: route.continue_(url=route.request.url.replace("limit=100", "limit=1")),
    )
    visitor.goto("/wordswap/leaderboard")
    expect(body_rows(visitor, "Leaders")).to_have_text([re.compile("^1Ada"), re.compile("^2.*You")])
    visitor.goto("/me")
    expect(link(visitor, "0 points Daily")).to_be_visible()


def test_an_export_says_that_it_lacks_a_paused_games_moves(visit):
    visitor = visit()
    me = player_of(visitor)
    me.play(me.score(me.new("wordswap", clock="turn"), 500), "pause")
    visitor.goto("/me")
    visitor.button("Export as JSON").click()
    expect(heading(visitor, "Exported, with a gap")).to_be_visible()
    expect(visitor.page.get_by_role("dialog")).to_contain_text("moves of 1 game of WordSwap")
