"""Packs whose words have any number of letters."""

import json
from itertools import count, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixgrid.games import gallimaufry as g
from sixgrid.games.rules import Invalid, Refusal
from sixgrid.words import stock
from sixgrid.words.packs import read_pack

RULES = g.GallimaufryRules()
WORDS = (
    "OX",
    "CAT",
    "ACT",
    "ICE CREAM",
    "L'ENTRÉE",
    "PRONUNCIATION",
    "MISUNDERSTANDING"[:15],
    "BUSY",
    "TEAM",
    "MEAT",
    "WE'RE",
    "WERE",
    "ACCIDENTALLY",
)


def pack(words):
    return g.Category("pack", "Pack", tuple(g.Entry(word, "") for word in words))


def deal(category, seed):
    return g.deal(category, seed, stock.built_in().pack_index, now=0)


@settings(max_examples=40)
@given(st.text(max_size=5))
def test_a_deal_takes_as_many_words_as_fit_and_has_one_filling(seed):
    category = pack(WORDS)
    state = deal(category, seed)
    blank = state.letters.count("")
    assert blank == 36 - len(state.homes)
    left_out = set(category.entries) - set(state.entries)
    assert len(state.entries) == 6 or all(len(entry.faces) > blank for entry in left_out)
    indexes = [stock.built_in().pack_index, g.WordIndex(e.faces for e in category.entries)]
    codes, lengths = list(map(g.code_of, state.homes)), list(map(len, state.rows()))
    found = g.solutions(state.letters, codes, indexes, lengths=lengths)
    assert list(found) == [tuple("".join(entry.faces) for entry in state.entries)]
    for slot, home in enumerate(state.homes):
        state, _ = RULES.play(state, g.Place(state.spot_of(slot), home), now=0)
    assert state.status == "won"


def test_what_a_game_lacks_is_refused():
    state = deal(pack(["CAT", "DOG", "HEN"]), "seed")
    for slot, field in [(g.Spot(4, 1), "word"), (g.Spot(1, 4), "slot")]:
        with pytest.raises(Invalid) as caught:
            RULES.play(state, g.Reveal(slot), now=0)
        assert caught.value.errors[0][0] == field
    with pytest.raises(Refusal, match="blank"):
        RULES.play(state, g.Select(state.letters.index("")), now=0)


def test_each_deal_takes_every_word_not_yet_had_that_fits():
    category, parts, had = pack(WORDS), map(str, count()), []
    while new := [entry for entry in category.entries if entry.word not in had]:
        room = 36
        for entry in deal(category, g.seed_for(category, had, parts)).entries:
            assert entry in new or all(len(each.faces) > room for each in new)
            new, room = [each for each in new if each != entry], room - len(entry.faces)
            had.insert(0, entry.word)


@pytest.mark.parametrize(
    "words",
    [WORDS, WORDS[:7], ["A" * 14 + x for x in "BCD"], [*map("".join, product("ABCD", repeat=4))]],
)
def test_covering_deals_use_every_word_and_fit(words):
    deals = g.cover(pack(words), "seed")
    assert {entry.word for each in deals for entry in each} == set(words)
    assert sum(map(len, deals)) <= len(words) + 2
    for each in deals:
        assert 2 <= len(set(each)) == len(each) <= 6
        assert sum(len(entry.faces) for entry in each) <= 36


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("ARRIVE", "We arrive at noon. Arrive!", "We ___ at noon. ___!"),
        ("ARRIVE", "She arrived", "She ___d"),
        ("CAR", "A card, a scar, two cars", "A card, a scar, two ___s"),
        ("ICE CREAM", "An ice-cream van", "An ___ van"),
        ("L'ENTRÉE", "Voici l’entrée", "Voici ___"),
        ("EL ÁRBOL", "Un árbol alto", "Un ___ alto"),
        ("L'ENTRÉE", "Une entrée", "Une ___"),
        ("TO RUN", "He runs to school", "He ___s to school"),
        ("GET UP", "To wake up", "To wake up"),
        ("GIRLS'", "The girls' bags, and girls too", "The ___' bags, and ___ too"),
        ("COL·LEGI", "Vaig al col·legi", "Vaig al ___"),
        ("STRAẞE", "Die Straße", "Die ___"),
        ("BİLMEK", "bilmek güzel", "___ güzel"),
        ("पानी", "ठंडा पानी पियो", "ठंडा ___ पियो"),
        ("कम", "कमी", "कमी"),
        ("行星", "火星是行星吗", "火星是___吗"),
        ("CAT", "这是cat吗", "这是___吗"),
    ],
)
def test_a_clue_never_shows_its_answer(word, clue, shown):
    assert g.Entry(word, clue).shown_clue == shown


@pytest.mark.parametrize("lengths", ["six", "any"])
def test_a_pack_of_six_letter_words_deals_what_the_first_release_dealt(lengths):
    recorded = json.loads(Path(__file__).with_name("deals-1.0.0.json").read_text(encoding="utf-8"))
    for then in recorded["deals"]:
        entries = read_pack(then["list"].replace(" ", "\n").encode(), lengths=lengths).entries
        known = g.WordIndex(recorded["known"].split())
        state = g.deal(g.Category("pack", "Pack", entries), then["seed"], known, now=0)
        assert [entry.word for entry in state.entries] == then["words"].split()
        assert state.letters == tuple(then["letters"].split())
        assert state.homes == tuple(map(int, then["homes"].split()))


@pytest.mark.parametrize(
    "pack", json.loads(Path(__file__).with_name("packs-1.1.0.json").read_text(encoding="utf-8"))
)
def test_a_pack_that_release_1_1_stored_keeps_its_tiles_and_its_seeded_puzzles(pack):
    entries = tuple(g.Entry(word, "", tuple(tiles.split())) for word, tiles, _ in pack["stored"])
    assert [" ".join(entry.faces) for entry in entries] == [shown for *_, shown in pack["stored"]]
    for seed, then in pack["deals"].items():
        state = g.deal(g.Category("pack", "Pack", entries), seed, g.WordIndex([]), now=0)
        assert "|".join(entry.word for entry in state.entries) == then["words"]
        assert "|".join(state.letters) == then["letters"]
        assert " ".join(map(str, state.homes)) == then["homes"]
    if pack["lengths"] == "any":
        # Its owner can also save it again, as the editor does, and change no puzzle.
        text = "\n".join(["Word,Clue", *(entry.word for entry in entries)])
        assert read_pack(text.encode(), word_column=1, clue_column=2).entries == entries
