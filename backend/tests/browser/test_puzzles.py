"""The play screens of Ten Swaps and Face Down, and one tap for a letter."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from support.player import Player

from .axe import violations
from .games import CELLS, Gallimaufry, WordSwap
from .scenes import watch_route


def lit(game):
    return game.page.locator("[data-lit]")


def squares(place):
    return place.locator(".squares").first.get_by_role("img")


def names(locator):
    return [each.get_attribute("aria-label") for each in locator.all()]


def long_swap(game):
    """A swap that makes the longest word there is."""
    return max(game.swaps(), key=lambda swap: max(map(len, swap[2]), default=0))[:2]


@pytest.mark.journey
def test_a_newcomer_wins_face_down_with_one_clue_and_one_tap_for_each_letter(visit):
    visitor = visit("phone")
    visitor.goto("/gallimaufry/daily/puzzle/en")
    visitor.button("Next").tap()
    assert visitor.api("GET", "/gallimaufry/games")["items"] == [], "no time runs behind the guide"
    visitor.page.get_by_role("dialog").get_by_role("button", name="Play").tap()
    game = Gallimaufry.on_screen(visitor)
    look_up = visitor.page.get_by_role("link", name="Look up")

    visitor.tap(game.slot((1, 1)))
    expect(visitor.button("Open the clue")).to_be_visible()
    expect(look_up).to_be_hidden()
    choices = game.slot((1, 2)).locator(".tile").get_attribute("data-choices").split()
    assert set(choices) == {game.face(cell) for cell in CELLS if sum(cell) == game.code((1, 2))}
    assert violations(visitor.page) == ""
    visitor.button("Open the clue").tap()
    expect(look_up).to_be_visible()
    expect(game.label).to_contain_text(game.state()["words"][0]["clue"])
    for slot in CELLS:
        visitor.tap(game.letter(game.source[slot]))

    expect(squares(game.result)).to_have_count(6)
    assert names(squares(game.result)) == ["With its clue", *["No clue"] * 5]
    assert (game.state()["status"], game.state()["clues_opened"]) == ("won", 1)


@pytest.mark.journey
def test_a_newcomer_plays_ten_swaps_and_learns_what_was_there(visit):
    visitor = visit("phone")
    visitor.goto("/wordswap/puzzle/en")
    visitor.page.get_by_role("dialog").get_by_role("button", name="Play").tap()
    game = WordSwap.on_screen(visitor)
    expect(visitor.button("Pause")).to_have_count(0)
    for left in range(9, -1, -1):
        a, b = game.miss() if left == 9 else long_swap(game)
        # A tap that follows a button's at once would count as a slip of the finger.
        for cell in (a, b):
            game.tile(cell).press("Enter")
        visitor.hears(f"{left} swap" if left else "That was the last swap")
        if left == 5:
            assert violations(visitor.page) == ""

    state = game.state()
    expect(squares(game.result)).to_have_count(10)
    assert [name.lower() for name in names(squares(game.result))] == state["grades"]
    assert state["grades"].count("miss") == 1
    analysis = visitor.api("GET", f"{game.path}/analysis")
    expect(game.result).to_contain_text(f"{state['score']:,} of {analysis['familiar_points']:,}")
    first = game.result.get_by_role("table").get_by_role("row").nth(1)
    expect(first).to_contain_text("No word")
    expect(first).to_contain_text(analysis["swaps"][0]["best_familiar"]["words"][0]["word"])
    assert violations(visitor.page) == ""

    game.result.get_by_role("link", name="Analysis").tap()
    expect(visitor.page.get_by_role("radio", name="Familiar words")).to_be_checked()
    visitor.page.keyboard.press("End")
    expect(visitor.page.get_by_role("group", name="That was the last swap")).to_be_visible()


def test_lit_letters_are_placed_and_taken_back_and_others_are_selected(visit):
    game = Gallimaufry(visit("phone"), seed="one tap")
    tap, code = game.visitor.tap, game.code((2, 6))
    tap(game.slot((2, 6)))
    expect(lit(game)).to_have_text([game.face(cell) for cell in CELLS if sum(cell) == code])
    game.visitor.hears("Slot 6 takes")

    tap(game.letter(game.source[2, 6]))
    tap(game.letter(game.source[2, 1]))
    expect(game.slot((2, 1))).to_have_text(game.answers[1][0])
    game.visitor.button("Remove").tap()
    expect(game.slot((2, 1))).to_have_text("")
    expect(game.slot((2, 6))).to_have_text(game.answers[1][5])

    other = next(s for s in CELLS if s[0] > 2 and game.code(s) != game.code((2, 1)))
    tap(game.letter(game.source[other]))
    expect(game.letter(game.source[other])).to_have_attribute("aria-selected", "true")
    expect(lit(game)).to_have_count(0)


def test_a_watcher_and_a_replay_see_a_clue_only_once_it_is_opened(visit, server):
    player = Player(server)
    state = player.new("gallimaufry", variant="puzzle")
    visitor = visit(stored={})
    visitor.goto(watch_route(player, state))
    header = visitor.page.get_by_role("rowheader").nth(2)
    expect(header).to_have_accessible_name("Word 3: Clue face down")
    state = player.play(state, "clue", word=3)
    opened = f"Word 3: {state['words'][2]['clue']}"
    expect(header).to_have_accessible_name(opened)

    player.play(state, "resign")
    visitor.page.get_by_role("link", name="Watch the replay").click()
    expect(header).to_have_accessible_name("Word 3: Clue face down")
    visitor.page.keyboard.press("ArrowRight")
    expect(header).to_have_accessible_name(opened)


def test_a_contest_offers_no_look_up(visit):
    visitor = visit()
    contest = visitor.api("POST", "/contests", {"game": "gallimaufry"})
    visitor.api("POST", "/contests/join", {"code": contest["code"]})
    game = Gallimaufry(visitor, contest=contest["id"], round=1)
    visitor.tap(game.slot((1, 1)))
    expect(game.label).to_contain_text(game.clue(1))
    expect(visitor.page.get_by_role("link", name="Look up")).to_be_hidden()


def test_a_german_game_is_typed_with_its_own_keys(visit):
    visitor = visit()
    for seed in range(200):
        body = {"language": "de", "seed": f"{seed}"}
        dealt = visitor.api("POST", "/gallimaufry/games", body)["id"]
        text = " ".join(entry["word"] for entry in visitor.server.stored(dealt)["entries"])
        if "SS" in text and re.search("[ÄÖÜ]", text):
            break
    else:
        pytest.fail("No deal had both SS and an umlaut")
    visitor.goto(f"/gallimaufry/game/{dealt}")
    game = Gallimaufry.on_screen(visitor)
    game.slot((1, 1)).focus()
    for key in text.lower().replace("ss", "ß").replace(" ", ""):
        visitor.press_any_key(key)
    expect(game.result).to_contain_text("6 of 6")


def test_the_five_figures_of_a_face_down_contest_stand_side_by_side_on_a_phone(visit):
    visitor = visit("narrow")
    contest = visitor.api("POST", "/contests", {"game": "gallimaufry", "variant": "puzzle"})
    visitor.goto(f"/contests/{contest['id']}")
    visitor.api("POST", "/contests/join", {"code": contest["code"]})
    heads = [
        visitor.page.get_by_role("columnheader", name=name).bounding_box()
        for name in ("Unaided", "Solved", "Reveals", "Clues", "Time")
    ]
    assert all(a["x"] + a["width"] <= b["x"] + 1 for a, b in pairwise(heads))
