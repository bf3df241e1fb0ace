"""Worksheets, on the screen and printed."""

import re

import pytest
from playwright.sync_api import expect

from support.player import Player

from .games import Gallimaufry
from .scenes import MARKUP, WORDS, heading, link, new_pack, player_of

WORDY = ("A long clue that goes on and on about its word, " * 5)[:199] + "."


def printed_pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_each_puzzle_and_the_key_take_one_page_of_either_paper(visit):
    visitor = visit(color_scheme="dark")
    page, me = visitor.page, player_of(visitor)
    for name, words, clue in [
        (
            "W" * 40,
            ["characteristics", "a-b-c-d-e-f-g-h-i-j-k-l-m", "ox", "ax", "by", "go"],
            "W" * 200,
        ),
        ("Medium", WORDS, ("W" * 22 + " ") * 3 + "W" * 16),
        ("Wordy", WORDS, WORDY),
        ("Hebrew", ["מחברות", "ספר", "מכונית", "שולחן", "ספרייה", "חלון"], "ספר טוב " * 25),
        ("Hindi", ["विद्यालय", "पुस्तकालय", "राष्ट्रपति", "परिवर्तन", "किताब", "पानी"], "बहुत लंबा " * 20),
    ]:
        text = "".join(f"{word}\t{clue}\n" for word in words)
        pack = new_pack(me, text, name, lengths="any", word_column=1, clue_column=2)
        visitor.goto(f"/print/{pack['id']}?bank=on")
        expect(heading(visitor, name)).to_be_visible()
        assert [printed_pages(page, paper) for paper in ("A4", "Letter")] == [2, 2], name
    page.emulate_media(media="print")
    expect(page.locator(".sheet").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(visitor.button("Print")).to_be_hidden()


@pytest.mark.journey
def test_the_sheets_cover_a_pack_outlive_a_reload_and_give_only_its_owner_the_answers(visit):
    visitor = visit()
    page, words = visitor.page, [*WORDS, "ice cream", "ox", "hippopotamus"]
    text = "".join(f"{word}\t{MARKUP}\n" for word in words)
    pack = new_pack(player_of(visitor), text, lengths="any")
    visitor.goto(f"/print/{pack['id']}")
    expect(heading(visitor, "Puzzle 2 of 2")).to_be_visible()
    key = page.locator(".sheet-keys li").all_inner_texts()
    assert set(key) == {word.upper() for word in words}
    expect(page.locator(".sheet-words p").first).to_have_text(MARKUP)
    expect(page.locator(".sheet-bank")).to_have_count(0)

    page.get_by_label("Word bank").check()
    page.get_by_label("Answer key").uncheck()
    expect(heading(visitor, "Answer key")).to_have_count(0)
    assert sorted(page.locator(".sheet-bank li").all_inner_texts()) == sorted(key)
    sheets = page.locator(".sheets")
    shown = sheets.text_content()
    page.reload()
    expect(sheets).to_have_text(shown)
    visitor.button("Shuffle").click()
    expect(sheets).not_to_have_text(shown)

    theirs = new_pack(Player(visitor.server), text, lengths="any")
    visitor.goto(f"/print/{theirs['id']}?bank=on&key=on")
    expect(page.get_by_text("Only the pack’s owner")).to_be_visible()
    expect(page.get_by_role("checkbox")).to_have_count(0)
    expect(sheets).not_to_contain_text("HIPPOPOTAMUS")
    visitor.goto("/print/gone")
    expect(heading(visitor, "Nothing to print")).to_be_visible()


def test_a_category_prints_from_the_list_twenty_puzzles_at_a_time(visit):
    visitor = visit("phone")
    game = Gallimaufry(visitor)
    visitor.pick_tool("Select Words Category")
    link(visitor, "Print Easy").tap()
    visitor.page.get_by_label("Puzzles to print").select_option("21 to 40")
    expect(heading(visitor, "Puzzle 40 of")).to_be_visible()
    assert printed_pages(visitor.page, "Letter") == 21
    assert game.state()["status"] == "playing"
