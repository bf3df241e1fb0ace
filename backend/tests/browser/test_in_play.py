"""The ways out of a game: its tools menu, its end screen and its next deal."""

import pytest
from playwright.sync_api import expect

from support.player import Player

from .games import Gallimaufry, WordSwap
from .scenes import (
    CLIPBOARD,
    DAY,
    NOON,
    WORDS,
    chosen_board,
    copied,
    link,
    new_pack,
    player_of,
    visit_at,
    won,
)


@pytest.mark.parametrize("kind", [Gallimaufry, WordSwap])
def test_the_tools_menu_gives_the_games_watch_link(visit, kind):
    visitor = visit(**CLIPBOARD)
    game = kind(visitor)
    visitor.pick_tool("Copy Watch Link")
    assert copied(visitor) == visitor.api("GET", f"{game.path}/watch")["url"]


@pytest.mark.parametrize(("day", "offers"), [(DAY, 0), ("2027-03-14", 1)])
def test_a_daily_offers_a_watch_link_once_its_date_has_ended(visit, own_server, day, offers):
    visitor = visit_at(visit, own_server, NOON)
    Gallimaufry(visitor, daily=day)
    visitor.button("Tools").click()
    expect(visitor.button("Give Up")).to_be_visible()
    expect(visitor.button("Copy Watch Link")).to_have_count(offers)
    visitor.goto("/me")
    expect(link(visitor, "In play")).to_be_visible()
    expect(visitor.button("Copy a watch link")).to_have_count(offers)


def test_no_menu_lists_a_tool_twice(visit):
    visitor = visit()
    for route, part in [("/gallimaufry", ".letters"), ("/wordswap/leaderboard", ".filters")]:
        visitor.goto(route)
        expect(visitor.page.locator(part)).to_be_visible()
        visitor.button("Tools").click()
        expect(link(visitor, "Word Packs")).to_have_count(1)


@pytest.mark.parametrize("challenged", [False, True])
def test_all_six_definitions_are_in_sight_on_a_small_phone(visit, server, challenged):
    options = {"challenge": won(Player(server))["id"]} if challenged else {}
    game = Gallimaufry(visit("phone"), **options)
    game.send("resign")
    expect(game.page.get_by_role("table", name="Both results")).to_have_count(int(challenged))
    expect(game.visitor.button("Share")).to_be_visible()
    links = game.page.get_by_role("navigation", name="Definitions").get_by_role("link")
    expect(links).to_have_count(6)
    assert game.page.evaluate("document.documentElement.scrollHeight") <= 640


def test_an_ordinary_game_leads_to_the_all_time_board_of_its_clock(visit):
    visitor = visit()
    WordSwap(visitor, clock="turn").send("resign")
    link(visitor, "Leaders").click()
    expect(chosen_board(visitor)).to_have_text("WordSwap · No timer · All time")


def test_a_deleted_pack_gives_way_to_the_remembered_category(visit):
    visitor = visit()
    pack = new_pack(player_of(visitor), "\n".join(WORDS))
    game = Gallimaufry(visitor, category=pack["id"])
    visitor.store({visitor.player_key("category"): "halloween"})
    visitor.http.delete(f"/gallimaufry/packs/{pack['id']}").raise_for_status()
    visitor.pick_tool("New Game")
    expect(visitor.page.locator("#toast")).to_contain_text("Those words are gone")
    expect(game.label).to_contain_text("Halloween")


def test_a_dotless_i_types_its_capital(visit):
    visitor = visit()
    dotless = "\N{LATIN SMALL LETTER DOTLESS I}"
    pack = new_pack(player_of(visitor), "\n".join(dotless + word[1:] for word in WORDS))
    game = Gallimaufry(visitor, category=pack["id"])
    game.slot((1, 1)).focus()
    visitor.press_any_key(dotless)
    expect(game.slot((1, 1))).to_have_text("I")
