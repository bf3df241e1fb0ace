import re

import pytest

from sixgrid.words.blocklist import blocked_words, is_offensive


def test_the_list_is_words_in_capitals():
    assert [word for word in blocked_words() if not re.fullmatch("[A-Z]{3,}", word)] == []


def test_the_list_holds_inflections_and_long_words():
    assert {"GYP", "GYPS", "GYPPED", "GYPPING", "WOPS", "WETBACKS"} <= blocked_words()


@pytest.mark.parametrize("form", ["{}", "You {}!", "the_{}_99"])
def test_every_blocked_word_is_found_in_text(form):
    assert [word for word in blocked_words() if not is_offensive(form.format(word.lower()))] == []


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("sHiT", id="mixed-case"),
        pytest.param("shít", id="accent"),
        pytest.param("shi\u0301t", id="combining-accent"),
        pytest.param("wøp", id="stroke"),
        pytest.param("ｓｈｉｔ", id="full-width"),
        pytest.param("sh\u200bit", id="zero-width-space"),
        pytest.param("sh\u3164it", id="hangul-filler"),
        pytest.param("w\u043ep", id="cyrillic"),
        pytest.param("5H1T", id="digits"),
        pytest.param("sh1t2000", id="digit-and-number"),
        pytest.param("s1ut", id="one-for-l"),
        pytest.param("sh!t", id="symbol"),
        pytest.param("s h i t", id="spaces"),
        pytest.param("S.H.I.T.", id="dots"),
        pytest.param("what a s-h-1-t", id="spelled-out-with-digit"),
        pytest.param("fu ck", id="broken-root"),
        pytest.param("shiiiit", id="stretched"),
        pytest.param("TotalShitShow", id="camel-case"),
        pytest.param("xxfuckyouxx", id="root-inside-a-word"),
        pytest.param("Scunthorpe cunt", id="beside-an-innocent-word"),
    ],
)
def test_simple_disguises_are_seen_through(text):
    assert is_offensive(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "Penistone", "Essex", "Hancock", "Dickens", "Cassandra", "Yamashita"),
        *("Kshitij", "Nigel", "Nigeria", "Japan", "Pakistan", "Phúc", "Analía", "Cummings"),
        *("Dick Van Dyke", "Mick", "Fanny", "Marc Unter", "Ana L", "Wan K", "Ana1", "Sp1cy"),
        *("P155", "Pupil P155", "Gato negro", "El Dragón Negro", "ojos_negros"),
        *("Player 7175", "J. R. R. Tolkien", "李明", "Наташа", "", "   ", "\ud800", "a\x00b"),
    ],
    ids=ascii,
)
def test_ordinary_names_pass(text):
    assert not is_offensive(text)


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    "name",
    [
        *("De Cock", "Jan DeCock", "McCoon", "Ann MacDicks", "Vinny Del Negro", "van der Dyke"),
        *("Dick Van Dyke", "Dick_van_Dyke", "Dick O’Neill", "Dick McDonald", "Dick de Vries"),
    ],
)
def test_a_particle_marks_a_name_in_any_case(name, case):
    assert not is_offensive(case(name))


@pytest.mark.parametrize(
    "text",
    ["McShit", "van wanker", "rude cock", "caravan dyke", "dick destroyer", "De Cock the coon"],
)
def test_a_particle_excuses_nothing_else(text):
    assert is_offensive(text)


@pytest.mark.parametrize(
    "text",
    [
        "Fruit with red skin",
        "A pen is one",
        "Therapist's grapes",
        "Snigger at a raccoon",
        "People who’re late",
        "Spick-and-span",
        "Homo sapiens",
        "rock & roll #1?",
        "<img src=x onerror=alert(1)>",
    ],
)
def test_ordinary_clues_pass(text):
    assert not is_offensive(text)
