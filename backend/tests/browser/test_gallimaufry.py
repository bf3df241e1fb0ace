import re
from urllib.parse import parse_qs, urlparse

import pytest
from playwright.sync_api import expect

from .games import CELLS, Gallimaufry
from .visitor import centre


@pytest.fixture(params=["phone", "desktop"])
def game(visit, request):
    return Gallimaufry(visit(request.param), category="easy", seed="gestures")


def selected(game):
    return game.page.get_by_role("gridcell", selected=True)


def arrows(game, grid):
    return game.page.get_by_role("grid", name=grid).locator("[data-arrow]")


def deal_from_pack(visitor, text):
    pack = visitor.http.post("/gallimaufry/packs?name=Test", content=text.encode())
    return Gallimaufry(visitor, category=pack.raise_for_status().json()["id"], seed="pack")


@pytest.mark.journey
def test_a_newcomer_reads_the_guide_wins_by_touch_and_swipes_for_another_game(visit):
    visitor = visit("phone", stored={}, reduced_motion="no-preference")
    visitor.goto("/")
    visitor.page.get_by_role("link", name="Play Gallimaufry Words").tap()
    guide = visitor.page.get_by_role("dialog", name="How to play")
    expect(guide).to_contain_text("2 + 4 = 6")
    visitor.button("Next").tap()
    visitor.button("Next").tap()
    expect(guide.get_by_role("listitem")).to_have_count(5)
    guide.get_by_role("button", name="Play", exact=True).tap()
    game = Gallimaufry.on_screen(visitor)
    expect(game.label).to_contain_text("Easy")

    for slot in CELLS:
        game.fill(slot)

    expect(game.result).to_contain_text("6 of 6")
    expect(game.label).to_have_text(game.state()["jubilation"])
    definitions = visitor.page.get_by_role("navigation", name="Definitions").get_by_role("link")
    expect(definitions).to_have_text(game.answers)
    visitor.swipe(game.label, -90)
    expect(game.label).to_contain_text("Easy")
    assert Gallimaufry.on_screen(visitor).id != game.id
    expect(guide).to_be_hidden()


@pytest.mark.journey
def test_a_game_is_won_by_keyboard_alone(visit):
    visitor = visit()
    keys = visitor.page.keyboard
    visitor.goto("/")
    visitor.tab_to(visitor.page.get_by_role("link", name="Play Gallimaufry"))
    keys.press("Enter")
    game = Gallimaufry.on_screen(visitor)
    visitor.tab_to(game.letter((1, 1)))
    game.walk((1, 1), game.source[1, 1])
    expect(game.label).to_contain_text(f"Code {game.code((1, 1))}")
    keys.press("Enter")
    visitor.tab_to(game.slot((1, 1)))
    expect(game.label).to_contain_text(game.clue(1))
    keys.press("Enter")
    expect(game.slot((1, 1))).to_have_text(game.answers[0][0])
    keys.press("ArrowRight")
    keys.type("".join(game.answers)[1:].lower())
    expect(game.result).to_be_focused()
    assert game.state()["status"] == "won"
    visitor.hears(game.state()["jubilation"])


def test_a_tap_selects_a_letter_and_points_at_its_row_and_column(game):
    game.visitor.tap(game.letter((2, 4)))
    expect(selected(game)).to_have_accessible_name(f"{game.face((2, 4))}, row 2, column 4, code 6")
    expect(arrows(game, "Letters")).to_have_text(["4", "2"])
    game.visitor.tap(game.letter((2, 4)))
    expect(selected(game)).to_have_count(0)
    game.visitor.tap(game.letter((3, 3)))
    game.page.keyboard.press("Escape")
    game.reaches(4)
    expect(selected(game)).to_have_count(0)
    assert game.state()["selected"] is None


def test_a_slide_shows_codes_and_selects_only_if_it_never_left_its_letter(game):
    hand, start = game.visitor, centre(game.letter((1, 1)))
    hand.press(start)
    expect(game.label).to_contain_text("Code 2")
    hand.slide(centre(game.letter((5, 4))))
    expect(game.label).to_contain_text("Code 9")
    hand.slide(start)
    hand.lift()
    expect(game.label).to_contain_text("Easy")
    expect(selected(game)).to_have_count(0)
    hand.press(start)
    hand.slide({"x": start["x"] + 9, "y": start["y"]})
    hand.lift()
    expect(game.letter((1, 1))).to_have_attribute("aria-selected", "true")


def test_a_tap_on_or_beside_a_word_shows_its_clue_until_the_label_is_swiped(game):
    sides = [(2, 1, -45, 80), (3, 6, 45, -80), (5, 3, 0, 80)]
    for word, slot, beside, swipe in sides:
        point = centre(game.slot((word, slot)))
        game.visitor.tap({"x": point["x"] + beside, "y": point["y"]})
        expect(game.label).to_contain_text(game.clue(word))
        expect(arrows(game, "Words")).to_have_text([str(word)])
        game.visitor.swipe(game.label, swipe)
        expect(game.label).to_contain_text("Easy")
        expect(arrows(game, "Words")).to_have_count(0)


def test_a_letter_with_another_code_is_refused_and_stays_selected(game):
    slot = next(slot for slot in CELLS if game.code(slot) != 6)
    game.visitor.tap(game.letter((2, 4)))
    game.visitor.tap(game.slot(slot))
    expect(game.label).to_contain_text(f"{game.face((2, 4))} has code 6")
    expect(game.slot(slot)).to_have_text("")
    expect(game.letter((2, 4))).to_have_attribute("aria-selected", "true")


def test_a_double_tap_removes_a_letter_without_zooming_unless_it_placed_it(game):
    source = game.letter(game.source[1, 1])
    game.visitor.tap(source)
    game.visitor.double_tap(game.slot((1, 1)))
    game.reaches(2)
    expect(source).to_have_accessible_name(re.compile("placed$"))
    game.visitor.double_tap(game.slot((1, 1)))
    expect(game.slot((1, 1))).to_have_text("")
    game.reaches(3)
    assert [move["move"] for move in game.moves()] == ["select", "place", "remove"]
    assert game.page.evaluate("visualViewport.scale") == 1


def test_pinching_zooms_over_either_grid(visit):
    for grid in ("letter", "slot"):
        game = Gallimaufry(visit("phone"), seed="pinch")
        game.visitor.pinch(getattr(game, grid)((3, 3)))
        game.visitor.until(lambda page=game.page: page.evaluate("visualViewport.scale") > 1.2)
        expect(selected(game)).to_have_count(0)


def test_a_solved_word_has_a_checkmark_and_a_definition_until_a_letter_is_removed(visit):
    game = Gallimaufry(visit("phone"), seed="solved")
    for slot in CELLS[:6]:
        game.fill(slot)
    checkmarks = game.page.get_by_role("grid", name="Words").locator("svg:visible")
    expect(checkmarks).to_have_count(1)
    game.visitor.hears(f"{game.answers[0]} solved")
    expect(game.label.get_by_role("link")).to_have_attribute(
        "href", f"https://en.wiktionary.org/wiki/{game.answers[0].lower()}"
    )
    game.visitor.button("Remove").tap()
    expect(game.slot((1, 6))).to_have_text("")
    expect(checkmarks).to_have_count(0)


def test_typing_places_only_a_letter_that_fits_and_backspace_takes_it_back(visit):
    game = Gallimaufry(visit(), seed="typing")
    fitting = {game.face(cell) for cell in CELLS if sum(cell) == game.code((1, 1))}
    wrong = min(set("ETAOINS") - fitting)
    game.slot((1, 1)).click()
    game.page.keyboard.type(wrong)
    expect(game.label).to_have_text(f"No free {wrong} has code {game.code((1, 1))}.")
    game.page.keyboard.type(game.answers[0][:2])
    expect(game.slot((1, 3))).to_be_focused()
    game.page.keyboard.press("Backspace")
    expect(game.slot((1, 2))).to_be_focused()
    game.reaches(3)
    slots = game.state()["words"][0]["slots"]
    assert [slot["letter"] for slot in slots[:2]] == [game.answers[0][0], None]


def test_typing_reads_out_the_next_clue_and_passes_over_solved_words(visit):
    game = Gallimaufry(visit(), seed="typing")
    game.slot((2, 1)).click()
    game.page.keyboard.type(game.answers[1])
    game.visitor.hears("solved")
    game.slot((1, 6)).click()
    game.page.keyboard.type(game.answers[0][5])
    expect(game.slot((3, 1))).to_be_focused()
    game.visitor.hears(f"placed in word 1, slot 6. Word 3: {game.clue(3)}.")
    game.page.keyboard.press("Backspace")
    expect(game.slot((1, 6))).to_have_text("")
    expect(game.slot((2, 6))).to_have_text(game.answers[1][5])


def test_reveal_and_the_aid_are_within_reach(game):
    game.visitor.button("Reveal").click()
    game.visitor.tap(game.slot((4, 2)))
    expect(game.slot((4, 2))).to_have_text(game.answers[3][1])
    assert game.state()["reveals"] == 1

    cell = next(game.source[slot] for slot in CELLS if game.code(slot) != game.code((4, 2)))
    marked = game.page.get_by_role("gridcell", name=re.compile(f"code {sum(cell)}, fits"))
    game.visitor.tap(game.letter(cell))
    expect(selected(game)).to_have_count(1)
    expect(marked).to_have_count(0)
    game.visitor.button("Show fits").click()
    expect(marked).to_have_count(sum(game.code(slot) == sum(cell) for slot in CELLS))


def test_picking_a_category_resigns_the_game_and_is_remembered(visit):
    visitor = visit("phone")
    first = Gallimaufry(visitor, category="easy")
    visitor.pick_tool("Select Words Category")
    visitor.button("Halloween").tap()
    expect(first.label).to_contain_text("Halloween")
    assert first.state()["status"] == "resigned"

    second = Gallimaufry.on_screen(visitor)
    visitor.pick_tool("New Game")
    expect(visitor.page).not_to_have_url(re.compile(second.id))
    assert second.state()["status"] == "resigned"

    Gallimaufry.on_screen(visitor).send("resign")
    visitor.goto("/gallimaufry")
    assert Gallimaufry.on_screen(visitor).state()["category"]["id"] == "halloween"


def test_giving_up_asks_first_and_shows_the_answers(visit):
    game = Gallimaufry(visit(), seed="give up")
    game.visitor.pick_tool("Give Up")
    game.visitor.button("Cancel").click()
    assert game.state()["status"] == "playing"
    game.visitor.pick_tool("Give Up")
    game.visitor.button("Give up").click()
    slots = game.page.get_by_role("grid", name="Words").get_by_role("gridcell")
    expect(slots).to_have_text(list("".join(game.answers)))


def test_clues_are_shown_and_looked_up_as_typed_and_never_move_the_grids(visit):
    clues = {
        "PLANET": "<img src=x onerror=alert(1)>",
        "GUITAR": "rock & roll #1?",
        "FORÊTS": "a very long clue " * 11 + "that ends",
        "MAÑANA": "W" * 200,
        "ЯБЛОКО": "apple",
        "SILVER": "",
    }
    game = deal_from_pack(visit("phone"), "\n".join(f"{w}\t{clue}" for w, clue in clues.items()))
    look_up = game.page.get_by_role("link", name="Look up")
    place = game.slot((1, 1)).bounding_box()
    for word, answer in enumerate(game.answers, 1):
        game.visitor.tap(game.slot((word, 1)))
        expect(game.label.locator("p")).to_have_text(clues[answer] or "No clue: go by the codes")
        assert game.slot((1, 1)).bounding_box() == place
        if clues[answer]:
            query = parse_qs(urlparse(look_up.get_attribute("href")).query)
            assert clues[answer] in query["q"][0]
            expect(look_up).to_have_attribute("target", "_blank")
        else:
            expect(look_up).to_be_hidden()
    expect(game.page.locator("img")).to_have_count(0)

    game.slot((1, 1)).focus()
    for letter in "".join(game.answers).lower():
        game.visitor.press_any_key(letter)
    expect(game.result).to_contain_text("6 of 6")
