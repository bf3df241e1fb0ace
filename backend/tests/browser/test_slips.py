"""A slip of the hand loses nothing, and typed letters land where they were meant to."""

import itertools
import re

from playwright.sync_api import expect

from support.player import cell, slot

from .games import CELLS, Gallimaufry, WordSwap
from .scenes import WORDS, new_pack, player_of
from .visitor import centre


def question(game):
    return game.page.get_by_role("dialog", name="Give up this game?")


def pick(game, category):
    game.visitor.pick_tool("Select Words Category")
    game.visitor.button(category).click()


def row(game, word):
    return game.page.get_by_role("grid", name="Words").get_by_role("row").nth(word - 1)


def shows(game, word, text):
    expect(row(game, word).get_by_role("gridcell")).to_have_text([it.strip("·") for it in text])


def test_a_begun_game_is_left_only_after_a_question_and_the_pick_outlasts_back(visit):
    visitor = visit()
    game = Gallimaufry(visitor, category="easy")
    game.fill((1, 1))
    pick(game, "Easy")
    expect(visitor.page.get_by_role("dialog")).to_have_count(0)
    for leave in (lambda: visitor.pick_tool("New Game"), lambda: pick(game, "Halloween")):
        leave()
        question(game).get_by_role("button", name="Cancel").click()
    assert game.state()["status"] == "playing"
    assert visitor.player_key("category") not in visitor.storage()

    pick(game, "Halloween")
    visitor.button("Give up").click()
    expect(game.label).to_contain_text("Halloween")
    visitor.page.go_back()
    visitor.button("Play again").click()
    expect(game.label).to_contain_text("Halloween")

    visitor.server.clock.advance(1)
    later = Gallimaufry(visitor, category=new_pack(player_of(visitor), "\n".join(WORDS))["id"])
    expect(game.label).to_contain_text("Week 3")
    visitor.pick_tool("New Game")
    expect(visitor.page).not_to_have_url(re.compile(later.id))
    expect(game.label).to_contain_text("Week 3")


def test_no_slip_spends_a_pause_picks_up_a_letter_or_costs_time(visit):
    game = WordSwap(visit(), clock="turn", seed="slips")
    visitor, keys = game.visitor, game.page.keyboard
    letters = dict(zip(CELLS, game.letters(), strict=True))
    game.swap(
        *next((a, b) for a, b in itertools.combinations(CELLS, 2) if letters[a] == letters[b])
    )
    visitor.hears("nothing was swapped")
    assert game.state()["version"] == 0

    game.unlock()
    visitor.button("Pause").focus()
    keys.down("Enter")
    expect(visitor.button("Resume")).to_be_focused()
    for _ in range(3):
        keys.down("Enter")
    keys.up("Enter")
    visitor.pick_tool("New Game")
    question(game).get_by_role("button", name="Cancel").click()
    visitor.until(lambda: game.state()["status"] == "paused")

    point = centre(visitor.button("Resume"))
    point["x"] += 30
    picked = game.page.get_by_role("gridcell", selected=True)
    for after_s, count in [(5, 0), (0.2, 0), (1, 1)]:
        visitor.press(point, after_s)
        visitor.lift()
        # Resume goes at once, but the board takes no tap until the server has answered.
        game.shows_letters()
        expect(picked).to_have_count(count)
    assert [move["move"] for move in game.moves()][-3:] == ["swap", "pause", "resume"]


def test_typing_starts_on_the_first_word_and_at_the_start_of_a_clicked_one(visit):
    game = Gallimaufry(visit(), seed="typing")
    game.page.keyboard.type(game.answers[0][:2].lower())
    shows(game, 1, f"{game.answers[0][:2]}····")
    # The first letter fits the slot that is clicked as well as its own.
    assert game.code((1, 1)) == game.code((1, 6))
    for word, middle in [(1, 6), (3, 4), (5, 3), (2, 6)]:
        game.slot((word, middle)).click()
        game.page.keyboard.type(game.answers[word - 1].lower())
        shows(game, word, game.answers[word - 1])


def test_a_letter_in_use_is_passed_over_and_the_label_says_where_it_is(visit):
    game = Gallimaufry(visit(), seed="typing")
    kinds = [(game.face(each), sum(each)) for each in CELLS]
    word, other = next(
        (word, other)
        for word, other in itertools.product(range(1, 7), CELLS)
        if kinds.count((game.answers[word - 1][0], game.code((word, 1)))) == 1
        and other[0] != word
        and game.code(other) == game.code((word, 1))
    )
    answer = game.answers[word - 1]
    game.send(
        "place", {"cell": cell(CELLS.index(game.source[word, 1])), **slot(CELLS.index(other))}
    )
    expect(game.slot(other)).to_have_text(answer[0])
    game.slot((word, 1)).click()
    game.page.keyboard.type(answer)
    shows(game, word, f"·{answer[1:]}")
    expect(game.label).to_have_text(f"The {answer[0]} is in word {other[0]}, slot {other[1]}.")


def test_typing_over_a_word_takes_a_letter_from_further_along_it(visit):
    game = Gallimaufry(visit(), seed="typing")
    kinds = [(game.face(each), sum(each)) for each in CELLS]
    home, later = next(
        (a, b)
        for a, b in itertools.combinations(CELLS, 2)
        if a[0] == b[0]
        and game.code(a) == game.code(b)
        and kinds.count((game.face(game.source[a]), game.code(a))) == 1
    )
    game.visitor.tap(game.letter(game.source[home]))
    game.visitor.tap(game.slot(later))
    game.slot((home[0], 1)).click()
    game.page.keyboard.type(game.answers[home[0] - 1])
    shows(game, home[0], game.answers[home[0] - 1])
