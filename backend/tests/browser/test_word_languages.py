"""Typing and looking up words that are not English."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from .games import Gallimaufry, WordSwap
from .scenes import new_pack, player_of


def deal_with(visitor, language, text):
    """The first seeded game that has this text in an answer."""
    for seed in range(400):
        options = {"language": language, "seed": str(seed)}
        game = visitor.api("POST", "/gallimaufry/games", options)
        if any(text in entry["word"] for entry in visitor.server.stored(game["id"])["entries"]):
            return Gallimaufry(visitor, **options)
    raise AssertionError(f"No deal has {text}")


@pytest.mark.parametrize(
    ("language", "tiles", "key"), [("es", "Ñ", "ñ"), ("es", "Ñ", "n"), ("fr", "OEU", "œu")]
)
def test_a_languages_own_letters_are_typed(visit, language, tiles, key):
    game = deal_with(visit(), language, tiles)
    game.slot((1, 1)).click()
    for each in "".join(word.replace(tiles, key) for word in game.answers).lower():
        game.visitor.press_any_key(each)
    expect(game.result).to_contain_text("6 of 6")


@pytest.mark.parametrize(
    ("language", "word", "address"),
    [
        ("de-CH", "Küche", "https://de.wiktionary.org/w/index.php?search="),
        ("it", "città", "https://en.wiktionary.org/w/index.php?search="),
    ],
)
def test_a_packs_word_links_to_its_languages_dictionary(visit, language, word, address):
    visitor = visit()
    pack = new_pack(player_of(visitor), f"{word}\nmare\nsole", lengths="any", language=language)
    Gallimaufry(visitor, category=pack["id"]).send("resign")
    link = visitor.page.get_by_title(f"Definition of {word.upper()}")
    expect(link).to_have_attribute("href", address + quote(word))


def test_a_scored_word_links_to_its_languages_dictionary(visit):
    game = WordSwap(visit(), language="es", clock="turn", seed="1")
    game.swap(*game.good_swap())
    game.reaches(1)
    word = game.state()["words"][0]["word"]
    expect(game.page.get_by_title(f"Definition of {word}").first).to_have_attribute(
        "href", f"https://es.wiktionary.org/w/index.php?search={quote(word.lower())}"
    )
