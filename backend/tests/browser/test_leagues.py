"""A league through its screens."""

import re

import pytest
from playwright.sync_api import expect

from support.player import Player, ok

from .scenes import (
    MARKUP,
    NOON,
    body_rows,
    heading,
    link,
    move_clocks,
    player_of,
    route_of,
    ten_swaps,
    visit_at,
)


def make_league(host):
    """Returns its link."""
    host.goto("/")
    link(host, "Leagues and classes").click()
    host.page.get_by_label("The league’s name").fill("Office")
    host.page.get_by_label("Your name").fill("Ada")
    host.button("Make the league").click()
    return host.page.get_by_label("Anybody who has this link").input_value()


def join(friend, url, name):
    friend.page.goto(url)
    friend.page.get_by_label("Your name").fill(name)
    friend.button("Join the league").click()


@pytest.mark.journey
def test_a_friend_joins_a_league_by_its_link(visit):
    host, friend = visit(), visit("phone", stored={})
    url = make_league(host)
    join(friend, url, "ada")
    expect(friend.page.get_by_role("alert")).to_contain_text("has that name")
    join(friend, url, MARKUP)
    expect(body_rows(friend, "The week’s table")).to_have_count(2)
    expect(friend.page.get_by_role("list", name="Members")).to_contain_text(MARKUP)
    friend.page.goto(url)
    expect(heading(friend, "Today")).to_be_visible()


def test_three_weeks_of_a_league(visit, own_server):
    host, friend = (visit_at(visit, own_server, NOON, device) for device in ("desktop", "phone"))
    url = make_league(host)
    join(friend, url, "Bo")
    expect(heading(friend, "This week")).to_be_visible()
    ada, bo = player_of(host), player_of(friend)
    swaps = friend.page.get_by_role("region", name="Ten Swaps")

    for day, adas, bos, place in [(16, 9, 0, "2nd"), (23, 0, 9, "1st"), (30, 9, 0, "2nd")]:
        daily = f"2027-03-{day}"
        move_clocks(own_server, f"{daily}T13:00Z", host, friend)
        ten_swaps(ada, adas, daily=daily)
        friend.page.reload()
        expect(swaps.get_by_role("listitem").first).to_have_text("AdaPlayed")
        friend.goto(route_of(ten_swaps(bo, bos, daily=daily)))
        link(friend, f"{place} of 2 in Office").click()
        expect(swaps.get_by_role("group", name="Ada").get_by_role("img")).to_have_count(10)

    table = body_rows(friend, "The week’s table")
    expect(table).to_have_text(["1st Ada12", "2nd Bo11"])
    friend.button("Previous week").click()
    expect(table).to_have_text(["1st Bo12", "2nd Ada11"])
    winners = friend.page.get_by_role("list", name="Past winners").get_by_role("listitem")
    expect(winners).to_have_text([re.compile("Bo.*22 March"), re.compile("Ada.*15 March")])

    host.page.reload()
    host.page.get_by_role("checkbox", name="Face Down").uncheck()
    host.button("Save").click()
    expect(host.page.get_by_role("region", name="Face Down")).to_have_count(0)
    link(host, "Set a contest").click()
    host.page.get_by_label("Title").fill("Friday words")
    host.button("Set it").click()
    expect(link(host, "Friday words")).to_be_visible()
    friend.goto("/")
    friend.button("Start Friday words").click()
    expect(heading(friend, "Round 1")).to_be_visible()

    friend.page.goto(url)
    friend.button("Leave").click()
    friend.page.get_by_role("dialog").get_by_role("button", name="Leave").click()
    expect(heading(friend, "New league")).to_be_visible()
    assert ok(Player(own_server, friend.stored_token()).get("/groups"))["items"] == []
