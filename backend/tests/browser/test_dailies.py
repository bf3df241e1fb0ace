import re

import pytest
from playwright.sync_api import expect

from support.player import ok

from .games import Gallimaufry, WordSwap
from .scenes import CLIPBOARD, DAY, NOON, copied, heading, link, player_of, visit_at, won


def games_of(visitor, game):
    return ok(player_of(visitor).get(f"/{game}/games"))["items"]


@pytest.mark.parametrize(
    ("zone", "day", "shown"),
    [("America/New_York", DAY, "15 March"), ("America/Chicago", "2027-03-14", "14 March")],
)
def test_the_daily_follows_the_players_calendar_just_after_the_clocks_change(
    visit, own_server, zone, day, shown
):
    visitor = visit_at(visit, own_server, "2027-03-15T04:30Z", timezone_id=zone)
    visitor.goto("/")
    expect(heading(visitor, f"Today’s puzzles {shown}")).to_be_visible()
    link(visitor, "Today’s puzzle").first.click()
    state = Gallimaufry.on_screen(visitor).state()
    assert (state["daily"], state["ranked"]) == (day, True)


def test_a_timed_daily_is_dealt_only_on_start_and_resumed_after(visit):
    visitor = visit()
    visitor.goto("/wordswap/daily/2020-02-29")
    expect(visitor.page.get_by_text("This attempt is unranked")).to_be_visible()
    visitor.page.get_by_role("radio", name="No timer").check()
    assert games_of(visitor, "wordswap") == []
    visitor.button("Start").click()
    game = WordSwap.on_screen(visitor)
    assert (game.state()["daily"], game.state()["clock"]["mode"]) == ("2020-02-29", "turn")
    visitor.goto("/wordswap/daily/2020-02-29")
    assert WordSwap.on_screen(visitor).id == game.id


@pytest.mark.journey
def test_a_finished_daily_shows_its_result_and_the_archive_marks_it(visit, own_server):
    visitor = visit_at(visit, own_server, NOON, **CLIPBOARD)
    page = visitor.page
    first = won(player_of(visitor), 192, daily=DAY)
    visitor.goto("/gallimaufry/daily")
    expect(page.get_by_role("region", name="Result")).to_contain_text("3:12")
    expect(page.get_by_text("1-day streak")).to_be_visible()
    expect(page.get_by_text("New puzzles in 12:00:00")).to_be_visible()
    visitor.button("Share").click()
    assert copied(visitor).endswith(f"#/gallimaufry/daily/{DAY}")
    expect(visitor.button("Challenge")).to_have_count(0)
    assert [game["id"] for game in games_of(visitor, "gallimaufry")] == [first["id"]]

    visitor.pick_tool("Archive")
    expect(link(visitor, "15 March 2027: Won in 3:12")).to_be_visible()
    expect(link(visitor, "16 March 2027")).to_have_count(0)
    visitor.button("Previous month").click()
    page.reload()
    expect(heading(visitor, "February 2027")).to_be_visible()
    expect(link(visitor, re.compile(r"^\d+ February"))).to_have_count(28)
    link(visitor, "28 February").click()
    state = Gallimaufry.on_screen(visitor).state()
    assert (state["daily"], state["ranked"]) == ("2027-02-28", False)
    page.go_back()
    expect(link(visitor, "28 February 2027: In play")).to_be_visible()

    visitor.goto("/gallimaufry/daily")
    visitor.button("Retry, unranked").click()
    state = Gallimaufry.on_screen(visitor).state()
    assert (state["daily"], state["ranked"]) == (DAY, False)


def test_a_finished_daily_is_found_behind_pages_of_later_games(visit):
    visitor = visit()
    player = player_of(visitor)
    player.play(player.new("wordswap", daily="2021-01-01"), "resign")
    for _ in range(100):
        player.new("wordswap", clock="turn")
    visitor.goto("/wordswap/daily/2021-01-01")
    expect(heading(visitor, "You have played this one")).to_be_visible()
    expect(visitor.button("Challenge")).to_be_visible()


def test_the_help_leads_back_to_a_dailys_start_and_the_game_says_what_it_is(visit):
    visitor = visit("phone")
    visitor.goto("/wordswap/daily/2020-02-29")
    expect(visitor.button("Start")).to_be_visible()
    link(visitor, "How to play").click()
    visitor.page.get_by_role("link", name="Play", exact=True).click()
    visitor.button("Start").click()
    game = WordSwap.on_screen(visitor)
    assert game.state()["daily"] == "2020-02-29"
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Daily puzzle")
    game.send("resign")
    WordSwap(visitor, daily="2020-02-29")
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Daily retry")
