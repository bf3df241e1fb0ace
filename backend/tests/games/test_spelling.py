"""The rules of Gallimaufry's spelling variant."""

import random

import pytest

from sixgrid.games.gallimaufry import (
    Category,
    Entry,
    GallimaufryRules,
    Place,
    Spell,
    Spot,
    WordIndex,
    code_of,
    lay_out,
)
from sixgrid.games.gallimaufry.spelling import sentence_of, spoken, start_under
from sixgrid.games.rules import Ruleset
from sixgrid.words.alike import needing_sentences

RULES = GallimaufryRules()


def start(*words, tag=None, seed="seed", language="en", is_pack=True):
    entries = tuple(Entry(word, "") for word in words)
    category = Category("list", "List", entries, language=tag)
    dealt = lay_out(category, entries, seed, WordIndex([]), 0)
    return start_under(Ruleset("spelling", language), dealt, category, is_pack=is_pack)


def is_right(state, text):
    after, _ = RULES.play(state, Spell(1, text), 0)
    assert after.attempts[0].text == text
    assert after.solved()[0] == after.attempts[0].correct
    return after.attempts[0].correct


@pytest.mark.parametrize(
    ("word", "tag", "right", "wrong"),
    [
        ("BELIEVE", None, [" Believe ", "BELIEVE\u00a0"], ["beleive", "be lieve", "believe."]),
        ("NIÑO", "es", ["niño", "nin\u0303o"], ["nino", "níño"]),
        ("DON'T", None, ["don’t", "don`t", "donʼt"], ["dont", "do'nt"]),
        ("ICE CREAM", None, ["ice  cream"], ["icecream", "ice-cream"]),
        ("STRAẞE", "de", ["Straße"], ["strasse"]),
        ("ILIK", "tr", ["ılık", "ILIK"], ["ilik"]),
        ("KİŞİ", None, ["kişi"], ["kışı", "kisi"]),
        ("ΟΔΌΣ", "el", ["οδός"], ["οδος"]),
    ],
)
def test_case_outer_spaces_and_apostrophes_do_not_count_but_accents_do(word, tag, right, wrong):
    state = start(word, "OX", tag=tag)
    assert [text for text in (*right, spoken(word, tag)) if not is_right(state, text)] == []
    assert [text for text in wrong if is_right(state, text)] == []


def test_a_built_in_word_that_lost_its_accent_accepts_the_true_spelling():
    state = start("CAMION", "MAÑANA", language="es", is_pack=False)
    assert is_right(state, "camión")
    assert not is_right(start("MAÑANA", language="es", is_pack=False), "manana")


def test_a_right_attempt_takes_its_letters_back_from_unsolved_rows():
    taken_back = 0
    for seed in range(40):
        dice, state = random.Random(seed), start("BANANA", "CABANA", "BANDANA", seed=str(seed))
        state, _ = RULES.play(state, Spell(1, "x"), 0)
        state, _ = RULES.play(state, Spell(2, "cabana"), 0)
        for slot in state.rows()[0]:
            fits = [
                cell
                for cell in state.homes
                if cell not in state.filled and code_of(cell) == code_of(state.homes[slot])
            ]
            state, _ = RULES.play(state, Place(Spot(1, slot + 1), dice.choice(fits)), 0)
        after, _ = RULES.play(state, Spell(3, "bandana"), 0)
        assert after.solved() == (state.solved()[0], True, True)
        held = [cell for cell in after.filled if cell is not None]
        assert len(held) == len(set(held))
        taken_back += after.filled[:6] != state.filled[:6]
    assert taken_back


@pytest.mark.parametrize(
    ("clue", "sentence"),
    [
        ("I ____ the ball.", "I caught the ball."),
        ("She caught a cold.", "She caught a cold."),
        ("Past tense of catch", None),
    ],
)
def test_only_a_clue_with_a_gap_is_a_sentence(clue, sentence):
    assert sentence_of(Entry("CAUGHT", clue), None) == sentence


def test_words_that_sound_or_read_alike_need_a_sentence():
    listed = {"THEIR": "", "WHERE": "___ is it?", "WIND": "", "WERE": "", "WE'RE": "", "CAT": ""}
    entries = [Entry(*each) for each in listed.items()]
    assert list(needing_sentences(entries, "en-GB")) == [
        ("THEIR", "sound", ["there", "they're"]),
        ("WIND", "read", []),
        ("WERE", "sound", ["we're"]),
        ("WE'RE", "sound", ["were"]),
    ]
    assert list(needing_sentences([Entry("VACA", ""), entries[0]], "es")) == [
        ("VACA", "sound", ["baca"])
    ]
