"""The spelling variant, as a pupil and a teacher meet it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.player import Player, ok

from .axe import violations

STAND_IN = Path(__file__).with_name("speech.js").read_text(encoding="utf-8")
LIST = "Word,Clue\ncaught,She ___ the ball.\nbelieve,\ncalendar,\nniño,\nice cream,\n"
MISTAKES = {"caught": "cort", "believe": "beleive", "calendar": "calender", "niño": "nino"}


@pytest.fixture
def person(visit):
    """A visitor whose device has voices for these languages."""

    def with_voices(*tags, device="phone", **options):
        visitor = visit(device, cached=False, **options)
        visitor.page.add_init_script(f"{STAND_IN}; loadVoices(...{list(tags)})")
        return visitor

    return with_voices


def make_pack(owner, words=LIST, **query):
    params = {"name": "Week 3", **query}
    return ok(owner.http.post("/gallimaufry/packs", content=words, params=params), 201)["id"]


def state_of(pupil):
    return pupil.api("GET", f"/gallimaufry/games/{pupil.page.url.rpartition('/')[2]}")


def heard(visitor):
    return [(each["text"], each["lang"]) for each in visitor.page.evaluate("spoken.splice(0)")]


def start(pupil, pack, query=""):
    pupil.goto(f"/pack/{pack}{query}")
    pupil.button("Play").click()
    pupil.button("Start").click()
    return state_of(pupil)["words"]


def write(pupil, text):
    for letter in text:
        name = "Space" if letter == " " else letter
        pupil.page.get_by_role("button", name=name, exact=True).tap()
    pupil.button("Check").tap()


def correct(pupil, word):
    for letter in word.upper().replace(" ", ""):
        pupil.page.get_by_role("gridcell", name=f"{letter}, fits", exact=True).first.tap()


def check_access(page, wanted):
    """axe is slow, so it looks at the stages of only one word."""
    if wanted:
        assert violations(page) == ""


@pytest.mark.journey
def test_a_pupil_hears_writes_corrects_and_practises(person, server):
    pack = make_pack(Player(server), language="en-GB")
    pupil = person("es-ES", "en-US", "en-GB")
    page = pupil.page
    pupil.goto(f"/pack/{pack}")
    expect(page.get_by_text("0 of 5 learned")).to_be_visible()
    pupil.button("Play").tap()
    expect(pupil.button("Start")).to_be_visible()
    pupil.button("Learn them first").tap()
    pupil.button("Hear caught").tap()
    said = ["caught", "She caught the ball.", "caught"]
    assert heard(pupil) == [(text, "en-GB") for text in said]
    pupil.button("I’m ready").tap()

    words = [word["say"] for word in state_of(pupil)["words"]]
    for word in words:
        assert heard(pupil)[0] == (word, "en-GB")
        assert word not in (page.inner_html("#main") + page.locator("body").aria_snapshot()).lower()
        check_access(page, word == "niño")
        write(pupil, MISTAKES.get(word, word))
        if word in MISTAKES:
            expect(pupil.button("Help me")).to_be_visible()
            check_access(page, word == "niño")
            correct(pupil, word)
            expect(page.locator(".difference")).to_contain_text(", ".join(MISTAKES[word]))
        if word == "believe":
            assert page.locator("[data-differs] b").all_inner_texts() == ["i", "e"]
        expect(pupil.button(re.compile("Next word|Finish"))).to_be_visible()
        check_access(page, word == "niño")
        pupil.button(re.compile("Next word|Finish")).tap()
    expect(page.get_by_text("1 of 5 learned")).to_be_visible()

    ended = page.url
    pupil.button("Keep practising").tap()
    expect(pupil.button("Start")).to_be_visible()
    assert {word["say"] for word in state_of(pupil)["words"][:4]} == set(MISTAKES)
    page.goto(ended.replace("/game/", "/replay/"))
    pupil.button("Next").click()
    expect(page.get_by_text(re.compile("for word 1|Spells word 1")).first).to_be_visible()


def test_without_a_voice_the_word_is_shown_and_covered_until_one_loads(person, server):
    pupil = person("en-US")
    page = pupil.page
    word = start(pupil, make_pack(Player(server), "niño\nárbol\ngato\n", language="es"))[0]["say"]
    pupil.button("Show the word").tap()
    expect(page.get_by_text(word)).to_be_visible()
    expect(page.get_by_role("textbox")).to_have_count(0)
    assert word not in page.locator("body").aria_snapshot()
    pupil.button("Cover it").tap()
    expect(page.get_by_text(word)).to_have_count(0)
    assert heard(pupil) == []

    page.evaluate("loadVoices('en-US', 'es_MX')")
    for name in ("Hear it", "Slowly"):
        page.get_by_role("button", name=name, exact=True).tap()
    usual, _, slow, _ = page.evaluate("spoken")
    assert (slow["text"], slow["lang"], slow["rate"] < usual["rate"]) == (word, "es_MX", True)
    pupil.button("I can’t hear it").tap()
    expect(pupil.button("Show the word")).to_be_visible()


def test_a_keyboard_plays_by_clue_in_a_browser_without_speech(visit, server):
    pupil = visit(cached=False)
    page = pupil.page
    page.add_init_script("delete window.speechSynthesis")
    pack = make_pack(Player(server), "niño - boy\nárbol - tree\ngato - cat\n")
    first = start(pupil, pack, "?way=translation")[0]
    expect(page.get_by_role("textbox")).to_have_accessible_description(first["clue"])
    for text, problem in (("  ", "Write the word first."), ("x" * 61, "too long")):
        page.get_by_role("textbox").fill(text)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(problem)
    assert state_of(pupil)["version"] == 0
    page.get_by_role("textbox").fill("<b>x")
    page.keyboard.press("Enter")
    pupil.button("Help me").click()
    expect(page.get_by_role("gridcell", name=re.compile("^., slot 1"))).to_be_visible()
    page.get_by_role("gridcell", name="slot 2").focus()
    page.keyboard.type(first["say"][1:].replace("ñ", "n"))
    expect(page.locator(".pairs")).to_contain_text("<")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Word 2 of 3")).to_be_visible()


@pytest.mark.parametrize("lost", ["request", "response"])
def test_a_draft_and_an_attempt_survive_a_reload_on_a_poor_link(person, server, lost):
    pupil = person("en-US")
    page = pupil.page
    start(pupil, make_pack(Player(server)))
    page.get_by_role("textbox").fill("co")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("co")

    link = {"is_up": False, "lost": 0, "delivered": 0}

    def lose(route):
        if link["is_up"]:
            route.continue_()
            link["delivered"] += 1
            return
        if lost == "response" and not link["lost"]:
            route.fetch()
        route.abort()
        link["lost"] += 1

    page.route("**/spell", lose)
    write(pupil, "rt")
    expect(page.get_by_text("Your word is safe.")).to_be_visible()
    pupil.until(lambda: link["lost"])
    page.reload()
    expect(page.get_by_role("heading", name=re.compile("Checking|Good try"))).to_be_visible()
    link["is_up"] = True
    pupil.until(lambda: link["delivered"])
    expect(page.get_by_role("heading", name="Good try")).to_be_visible()
    state = state_of(pupil)
    assert (state["version"], state["words"][0]["attempt"]) == (1, "cort")


def test_a_teacher_listens_sets_a_test_and_reads_what_was_written(person):
    teacher, pupil = person("es-ES", "en-GB"), person("en-GB")
    page = teacher.page
    teacher.goto("/packs")
    page.locator("textarea").first.fill("caught\nwind\nbelieve\n")
    page.get_by_label("Language of the words").select_option("en")
    expect(page.locator(".alike")).to_contain_text("CAUGHT It sounds like cot and court.")
    expect(page.locator(".alike")).to_contain_text("WIND It can be read in two ways.")
    page.get_by_label("Clue 1").fill("She ___ it.")
    expect(page.locator(".alike")).not_to_contain_text("CAUGHT")
    teacher.button("Listen to row 1").tap()
    assert heard(teacher)[1] == ("She caught it.", "en-GB")
    teacher.button("Make the pack").tap()
    expect(page.get_by_role("link", name="Set it for a class")).to_be_visible()
    expect(page.locator(".alike")).to_contain_text("WIND")
    page.get_by_role("link", name="Set it for a class").tap()
    page.get_by_label("Your name").fill("Teacher")
    teacher.button("Get the link and code").tap()
    page.wait_for_url(re.compile("#/contests/"))
    contest = teacher.api("GET", "/contests")["items"][0]

    pupil.api("POST", "/contests/join", {"code": contest["code"], "name": "Ada"})
    pupil.goto(f"/contests/{contest['id']}")
    pupil.button("Play round 1").tap()
    expect(pupil.button("Start")).to_be_visible()
    expect(pupil.button("Learn them first")).to_have_count(0)
    game = state_of(pupil)
    watch = teacher.api("GET", f"/gallimaufry/games/{game['id']}/watch")["url"]
    page.goto(watch)
    expect(page.get_by_role("grid", name="Letters")).to_be_visible()
    for number, word in enumerate(game["words"], 1):
        text = {"caught": "<i>cort</i>", "believe": "beleive"}.get(word["say"], word["say"])
        pupil.api("POST", f"/gallimaufry/games/{game['id']}/spell", {"word": number, "text": text})
    expect(page.get_by_role("grid", name="Words").get_by_role("gridcell")).to_have_count(17)
    teacher.api("POST", f"/contests/{contest['id']}/close")
    expect(pupil.page.get_by_text("The test has ended")).to_be_visible()

    teacher.goto(f"/contests/{contest['id']}/report")
    for name in ("Hardest words", "What each wrote"):
        expect(page.get_by_role("table", name=name)).to_contain_text("<i>cort</i>")
    pupil.goto(f"/contests/{contest['id']}")
    expect(pupil.button("Practise my words")).to_be_visible()
    pupil.button("Practise my words").tap()
    expect(pupil.button("Learn them first")).to_be_visible()
    assert sorted(word["say"] for word in state_of(pupil)["words"]) == ["believe", "caught"]
