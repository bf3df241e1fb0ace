"""A pack's page on two devices, its end card and its printed marks."""

from playwright.sync_api import expect

from support.player import ok

from .games import Gallimaufry
from .scenes import WORDS, heading, link, new_pack, player_of
from .test_packs import box


def test_a_save_is_told_of_another_devices_edit_and_neither_is_lost(visit):
    visitor = visit("phone")
    me, text = player_of(visitor), "".join(f"{word} - Old clue\n" for word in WORDS)
    pack = new_pack(me, text, lengths="any")["id"]
    at = f"/gallimaufry/packs/{pack}"
    visitor.goto(f"/packs/{pack}")
    box(visitor, "Clue 1").fill("My clue")
    box(visitor, "Word 2").fill("rabbits")
    theirs = text.replace("rabbit - Old", "rabbit - Their") + "otter - Swims"
    ok(me.http.put(at, content=theirs))
    visitor.button("Save").click()
    expect(visitor.page.locator(".conflict")).to_contain_text("OTTER was added")
    assert ok(me.get(at))["entries"][0]["clue"] == "Old clue"
    visitor.button("Save").click()
    expect(visitor.page.get_by_text("Saved 7 words")).to_be_visible()
    clues = {entry["word"]: entry["clue"] for entry in ok(me.get(at))["entries"]}
    assert (clues["PLANET"], clues["RABBITS"], clues["OTTER"]) == ("My clue", "Their clue", "Swims")


def test_the_end_card_counts_the_whole_pack_and_offers_the_rest(visit):
    visitor = visit("phone")
    text = "elephant\nkangaroo\nflamingo\nantelope\nhedgehog\nsquirrel\ntortoise\nreindeer"
    game = Gallimaufry(visitor, category=new_pack(player_of(visitor), text, lengths="any")["id"])
    game.win()
    expect(game.result).to_contain_text("You have played 4 of 8 words")
    visitor.button("Play the next words").click()
    visitor.until(lambda: game.id not in visitor.page.url)
    rest = Gallimaufry.on_screen(visitor)
    assert sorted(game.answers + rest.answers) == sorted(text.upper().split())
    rest.win()
    expect(rest.result).to_contain_text("You have played 8 of 8 words")
    expect(visitor.button("Play again")).to_be_visible()


def test_the_class_comes_first_and_bare_words_print_with_a_bank_and_a_mark(visit):
    visitor = visit()
    page, pack = visitor.page, new_pack(player_of(visitor), "\n".join(WORDS))["id"]
    visitor.goto(f"/packs/{pack}")
    for_class = link(visitor, "Set it for a class").bounding_box()
    assert for_class["y"] < visitor.button("Copy link").bounding_box()["y"]
    link(visitor, "Print worksheets").click()
    expect(heading(visitor, "Answer key")).to_be_visible()
    expect(page.locator(".sheet-bank li")).to_have_count(6)
    sheets = visitor.api("GET", f"/gallimaufry/categories/{pack}/worksheets?seed=1")
    expect(page.locator(".sheet-mark")).to_have_text([f"mark {sheets['items'][0]['mark']}"] * 2)
    page.get_by_label("Word bank").uncheck()
    expect(page.locator(".sheet-bank")).to_have_count(0)


def test_a_packs_language_is_suggested_chosen_merged_and_marked(visit):
    visitor = visit("phone")
    page, me = visitor.page, player_of(visitor)
    language = page.get_by_label("Language of the words")
    text = "kedi - Miyavlar\nelma - Bir meyve\nkitap - Okunur"
    visitor.goto("/packs")
    expect(language).to_have_value("en")
    page.get_by_label("Words and clues").fill(text)
    for name in ("Welsh", "Latin", "Turkish"):
        language.select_option(label=name)
    page.reload()
    expect(box(visitor, "Word 1")).to_have_value("KEDİ")
    expect(box(visitor, "Word 1")).to_have_attribute("lang", "tr")
    visitor.button("Make the pack").click()
    expect(visitor.button("Save")).to_be_visible()
    pack = page.url.rpartition("/")[2]
    at = f"/gallimaufry/packs/{pack}"
    assert ok(me.get(at))["language"] == "tr"

    # Another device removes the language, and an edit made here does not bring one back.
    box(visitor, "Clue 2").fill("Ağaçta yetişir")
    ok(me.http.put(at, params={"language": ""}, content=text))
    visitor.button("Save").click()
    expect(page.locator(".conflict")).to_contain_text("The language is now: Not specified")
    visitor.button("Save").click()
    expect(page.get_by_text("Saved 3 words")).to_be_visible()
    assert ok(me.get(at))["language"] is None

    language.select_option(label="Turkish")
    visitor.button("Save").click()
    visitor.until(lambda: ok(me.get(at))["language"] == "tr")
    visitor.goto(f"/print/{pack}")
    expect(page.locator(".sheet-words:lang(tr)")).to_contain_text("Ağaçta yetişir")
    Gallimaufry(visitor, category=pack)
    expect(page.locator(".clue").first).to_have_attribute("lang", "tr")
