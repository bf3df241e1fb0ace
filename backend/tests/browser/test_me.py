"""The player's own page."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.player import Player, best

from .scenes import (
    CLIPBOARD,
    MARKUP,
    WORDS,
    body_rows,
    copied,
    link,
    new_pack,
    player_of,
    swapped,
    watch_route,
    won,
)


def test_a_name_is_kept_as_typed_and_a_refused_one_stays_in_its_field(visit):
    visitor = visit()
    page, name = visitor.page, visitor.page.get_by_label("Your name")
    visitor.goto("/me")
    name.fill("   ")
    name.press("Enter")
    expect(name).to_have_attribute("aria-invalid", "true")
    expect(name).to_have_accessible_description(re.compile(r"\w"))
    expect(name).to_have_value("   ")
    name.fill(MARKUP)
    name.press("Enter")
    expect(page.get_by_text("Name saved")).to_be_visible()
    page.reload()
    expect(name).to_have_value(MARKUP)


def test_records_chart_and_history_show_the_players_games(visit):
    visitor = visit(**CLIPBOARD)
    page, player = visitor.page, player_of(visitor)
    won(player, 95, reveals=1)
    scores = [swapped(player, [best] * (count % 3))[-1]["score"] for count in range(11)]
    unfinished = player.new("wordswap", clock="turn")
    visitor.goto("/me")
    rows = page.get_by_role("list", name="Games").get_by_role("listitem")
    expect(rows).to_contain_text(["Won in 1:35, 1 reveal"])
    expect(page.locator("dt:text('Wins') + dd")).to_have_text("1")
    expect(page.locator("dt:text('Best score') + dd")).to_have_text(f"{max(scores):,}")

    chart = page.get_by_role("img", name=f"The highest is {max(scores):,}.")
    heights = chart.locator("circle").evaluate_all("(dots) => dots.map((dot) => -dot.getBBox().y)")
    assert sorted(range(11), key=heights.__getitem__) == sorted(range(11), key=scores.__getitem__)
    page.get_by_text("Show as a table").click()
    listed = body_rows(visitor, "Scores").locator("td:last-child")
    expect(listed).to_have_text([f"{score:,}" for score in scores])

    page.get_by_role("radio", name="WordSwap").check()
    expect(rows).to_have_count(10)
    visitor.button("Show more").click()
    expect(rows).to_have_count(12)
    expect(rows.nth(10).get_by_role("link").first).to_be_focused()
    expect(visitor.button("Show more")).to_have_count(0)
    visitor.button("Copy a watch link").click()
    assert copied(visitor).endswith(watch_route(player, unfinished))


@pytest.mark.journey
def test_a_code_carries_the_player_to_another_device_which_keeps_its_own(visit):
    old, new = visit(), visit("phone")
    old.api("PATCH", "/players/me", {"name": "Ada"})
    player_of(new).new("gallimaufry")
    old.goto("/me")
    old.button("Get a code").click()
    code = old.page.locator("code").inner_text()
    new.goto("/me")
    for typed, outcome in [("wrong", "That code is wrong"), (code.lower(), "You are now Ada")]:
        new.page.get_by_label("Enter a code").fill(typed)
        new.button("Use code").click()
        expect(new.page.get_by_text(outcome)).to_be_visible()
    expect(new.page.get_by_label("Your name")).to_have_value("Ada")
    new.button("Switch to Player").click()
    expect(new.page.get_by_role("list", name="Games")).to_contain_text("In play")


def test_an_older_tab_asks_before_it_replaces_a_recovery_code(visit):
    visitor = visit()
    player, dialog = player_of(visitor), visitor.page.get_by_role("dialog")
    visitor.goto("/me")
    expect(visitor.button("Make a recovery code")).to_be_visible()
    first = visitor.api("POST", "/players/me/recovery")
    for choice, status in [("Cancel", 200), ("Replace", 404)]:
        visitor.button("Make a recovery code").click()
        expect(dialog).to_contain_text("You have one already")
        dialog.get_by_role("button", name=choice).click()
        expect(visitor.page.locator("code")).to_have_count(int(choice == "Replace"))
        assert player.post("/players/recover", json=first).status_code == status


def test_your_own_recovery_code_changes_nothing(visit):
    visitor = visit()
    visitor.api("PATCH", "/players/me", {"name": "Ada"})
    player_of(visitor).new("gallimaufry")
    code = visitor.api("POST", "/players/me/recovery")["code"]
    visitor.goto("/me")
    visitor.page.get_by_label("Enter a code").fill(code)
    before = visitor.storage()
    visitor.button("Use code").click()
    expect(visitor.page.locator("#toast")).to_have_text("You are Ada already")
    assert visitor.storage() == before


def test_a_signed_out_device_is_shown_the_way_back_to_its_own_pack(visit, server):
    ada = Player(server, name="Ada")
    pack = new_pack(ada, "\n".join(WORDS))
    visitor = visit("narrow", stored={})
    visitor.goto(f"/packs/{pack['id']}")
    expect(visitor.page.get_by_role("main")).to_contain_text("not signed in as you")
    expect(visitor.page.get_by_role("main")).not_to_contain_text("deleted")
    link(visitor, "Enter a code").click()
    visitor.page.get_by_label("Enter a code").fill(ada.post("/players/me/recovery").json()["code"])
    visitor.button("Use code").click()
    expect(visitor.page.locator("#toast")).to_have_text("You are now Ada")
    visitor.goto(f"/packs/{pack['id']}")
    expect(visitor.button("Copy link")).to_be_visible()


@pytest.mark.journey
def test_data_can_be_exported_and_is_deleted_only_once_confirmed(visit):
    visitor = visit()
    player = player_of(visitor)
    game = player.new("gallimaufry")
    visitor.goto("/me")
    visitor.button("Delete…").click()
    visitor.button("Cancel").click()
    with visitor.page.expect_download() as download:
        visitor.button("Export as JSON").click()
    exported = json.loads(download.value.path().read_text())
    assert [each["state"]["id"] for each in exported["gallimaufry"]] == [game["id"]]

    visitor.button("Delete…").click()
    visitor.button("Delete for good").click()
    link(visitor, "Your results").click()
    expect(visitor.page.get_by_text("No games yet")).to_be_visible()
    assert player.get("/players/me").status_code == 401
