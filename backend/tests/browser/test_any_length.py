"""Games from packs of any lengths, and in other scripts."""

import re

import pytest
from playwright.sync_api import expect

from support.server import TESTS

from .games import CELLS, Gallimaufry
from .scenes import link, new_pack, player_of, route_of, watch_route
from .visitor import centre

MIXED = "accommodations - Rooms\nice cream - A cold treat\nox - Pulls\nl'eau - Water\nx-ray - Scan"
BOXES = "(cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON())"


def listed(name):
    return (TESTS / "words" / "packs" / "lists" / f"{name}.txt").read_text(encoding="utf-8")


def deal(visitor, text):
    pack = new_pack(player_of(visitor), text, lengths="any")
    return Gallimaufry(visitor, category=pack["id"], seed="1")


def row_of(game, answer):
    return game.answers.index(answer) + 1


def slots_of(page, word=None):
    rows = page.get_by_role("grid", name="Words").get_by_role("row")
    return (rows.nth(word - 1) if word else rows).get_by_role("gridcell")


def press_all(visitor, text):
    for key in text:
        visitor.press_any_key(key)


def test_words_of_every_shape_fit_the_narrowest_phone_and_are_played_by_touch(visit):
    visitor = visit("narrow")
    page = visitor.page
    for text, lines in [
        ("wonderfully\nwindowswomen\nox\ncat\nhen\nwoman", 8),
        ("characteristics\nmother-in-law's\nstrawberry\nox", None),
        ("strawberry\nlong-legged\nox", 3),
        (MIXED, 6),
    ]:
        game = deal(visitor, text)
        expect(slots_of(page)).to_have_count(len(game.slots))
        boxes = slots_of(page).evaluate_all(BOXES)
        assert min(min(box["width"], box["height"]) for box in boxes) >= 24
        assert all(box["left"] >= 0 and box["right"] <= 320 for box in boxes)
        assert lines in (None, len({box["top"] for box in boxes}))
        assert page.evaluate("document.documentElement.scrollHeight") <= 568

    blank = next(cell for cell in CELLS if not game.face(cell))
    expect(game.letter(blank)).to_have_accessible_name(f"Blank, row {blank[0]}, column {blank[1]}")
    visitor.tap(game.letter(blank))
    long = row_of(game, "ACCOMMODATIONS")
    game.fill((long, 14))
    visitor.button("Reveal").tap()
    visitor.tap(game.slot((long, 13)))
    expect(game.slot((long, 13))).to_have_text("N")
    assert [move["move"] for move in game.moves()] == ["select", "place", "reveal"]

    # A move in a slot beyond the sixth waits through a reload.
    page.route("**/remove", lambda route: route.abort())
    visitor.double_tap(game.slot((long, 14)))
    page.reload()
    expect(game.slot((long, 14))).to_have_attribute("aria-busy", "true")
    page.unroute("**/remove")
    game.reaches(4)


@pytest.mark.journey
def test_a_game_of_five_words_is_typed_watched_replayed_and_counted_as_five(visit):
    visitor = visit()
    game, page = deal(visitor, MIXED), visitor.page
    long, short, spaced = (row_of(game, each) for each in ("ACCOMMODATIONS", "OX", "ICE CREAM"))
    expect(game.slot((spaced, 4))).to_have_accessible_name(re.compile("after a space$"))
    expect(page.locator(".clue").nth(long - 1)).to_be_in_viewport(ratio=1)
    game.slot((long, 1)).focus()
    page.keyboard.press("End")
    expect(game.slot((long, 14))).to_be_focused()
    game.walk((long, 1), (short, 1))
    expect(game.slot((short, 2))).to_be_focused()

    game.slot((1, 1)).focus()
    page.keyboard.type(game.answers[0].lower())
    visitor.hears("solved, 1 of 5.")
    visitor.goto(watch_route(player_of(visitor), game.state()))
    expect(page.get_by_text("1 of 5 words")).to_be_visible()
    expect(slots_of(page)).to_have_count(32)
    visitor.goto(game.route)
    expect(visitor.button("Reveal")).to_be_visible()
    page.keyboard.type(" ".join(game.answers[1:]).lower())
    expect(game.result).to_contain_text("5 of 5")
    assert game.state()["version"] == 32

    visitor.goto(route_of(game.state(), "replay") + "?move=31")
    expect(page.get_by_role("slider")).to_be_visible()
    expect(slots_of(page)).to_have_text([*re.sub("[ '-]", "", "".join(game.answers))[:-1], ""])
    expect(page.locator(".letters .tile:not([data-look=used])")).to_have_count(1)
    visitor.goto(route_of(game.state(), "challenge"))
    expect(page.get_by_text("5 of 5")).to_be_visible()
    visitor.button("Play this deal").click()
    Gallimaufry.on_screen(visitor).send("resign")
    visitor.goto("/me")
    expect(link(visitor, "Replay: 0 of 5 words")).to_be_visible()


def test_hebrew_fills_from_the_right_and_a_touch_raises_no_keyboard(visit):
    visitor = visit("phone")
    game = deal(visitor, listed("hebrew") + "ים - מים מלוחים.\n")
    first, second = game.slot((1, 1)), game.slot((1, 2))
    assert centre(first)["x"] > centre(second)["x"]
    visitor.tap(first)
    expect(first).to_be_focused()
    assert not first.evaluate("(cell) => cell.isContentEditable")
    game.page.keyboard.press("ArrowLeft")
    expect(second).to_be_focused()
    game.page.keyboard.press("ArrowRight")
    press_all(visitor, "ת" if game.answers[0][0] != "ת" else "ש")
    expect(game.label.locator("p")).to_have_css("direction", "ltr")
    first.focus()
    press_all(visitor, "".join(game.answers))
    expect(game.result).to_contain_text("6 of 6")


def test_a_hindi_letter_takes_several_keys_and_stays_whole_on_its_tile(visit):
    visitor = visit("narrow")
    game = deal(visitor, listed("hindi"))
    word = row_of(game, "राष्ट्रपति")
    game.slot((word, 1)).focus()
    press_all(visitor, "राष्ट्")
    expect(game.slot((word, 2))).to_have_text("ष्ट्")
    game.page.keyboard.press("Backspace")
    expect(slots_of(game.page, word)).to_have_text(["रा", "", "", ""])
    game.slot((1, 1)).focus()
    press_all(visitor, "".join(game.answers))
    expect(game.result).to_contain_text("6 of 6")

    game = deal(visitor, "राष्ट्रपति\nमहात्म्या\nகௌரவம்")
    game.send("resign")
    expect(slots_of(game.page, row_of(game, "राष्ट्रपति"))).to_have_text(["रा", "ष्ट्र", "प", "ति"])
    spills = """(tile) => {
        const text = new Range();
        text.selectNodeContents(tile);
        return text.getBoundingClientRect().width > tile.offsetWidth;
    }"""
    assert not game.page.locator(".tile").evaluate_all(f"(tiles) => tiles.some({spills})")


def test_dead_keys_input_methods_and_turkish_keys_type_their_letters(visit):
    visitor = visit()
    game = deal(visitor, "fête\nにほん\n한국\nöl")
    keys = game.page.keyboard
    game.slot((row_of(game, "FÊTE"), 1)).click()
    keys.press("f")
    visitor.compose("^", "ê")
    keys.type("te")
    visitor.hears("FÊTE solved")
    game.slot((row_of(game, "にほん"), 1)).click()
    visitor.compose("n", "に", "にh", "")
    visitor.compose("n", "に", "にほn", "にほん")
    visitor.hears("にほん solved")
    game.slot((row_of(game, "한국"), 1)).click()
    visitor.compose("ㅎ", "하", "한", "한")
    visitor.compose("ㄱ", "구", "국", "국")
    visitor.hears("한국 solved")
    game.slot((row_of(game, "ÖL"), 1)).click()
    keys.insert_text("öl")
    expect(game.result).to_contain_text("4 of 4")
    expect(slots_of(game.page)).to_have_text(list("".join(game.answers)))

    # With so many of each, I and İ share codes.
    game = deal(visitor, "ıiıiıiıiıi\niıiıiıiıiı\niiııiiıığ")
    game.slot((1, 1)).click()
    press_all(visitor, "".join(game.answers).translate(str.maketrans("IİĞ", "ıiğ")))
    expect(game.result).to_contain_text("3 of 3")

    game = deal(visitor, "cœur\npoet\nstraße\nwasser\ngroß\nœuf")
    game.slot((1, 1)).click()
    keys.type("".join(game.answers).casefold().replace("œ", "oe"))
    expect(game.result).to_contain_text("6 of 6")


@pytest.mark.parametrize(
    "text", ["fenêtre\nélève\nété\ncrème\nréveillée", "œuf\nœil\nsœur\ncœur\nooeeooee\noeoeoeoe"]
)
def test_words_typed_without_their_accents_are_filled_rightly(visit, text):
    visitor = visit()
    pack = new_pack(player_of(visitor), text, lengths="any")
    plain = str.maketrans({"É": "e", "È": "e", "Ê": "e", "Œ": "oe"})
    for seed in "1234":
        game = Gallimaufry(visitor, category=pack["id"], seed=seed)
        game.slot((1, 1)).click()
        game.page.keyboard.type("".join(game.answers).translate(plain).lower())
        expect(game.result).to_be_visible()
        assert game.state()["status"] == "won"


def test_words_with_marks_in_their_spelling_are_typed_as_they_are_written(visit):
    visitor = visit()
    game = deal(visitor, "girls'\ngirl's\ncol·legi")
    game.slot((1, 1)).focus()
    visitor.page.keyboard.type(" ".join(game.answers).lower())
    expect(game.result).to_contain_text("3 of 3")
