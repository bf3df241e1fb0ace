"""The data of every language."""

import pytest

from sixgrid.games.gallimaufry import Category, Entry, deal
from sixgrid.games.rules import Ruleset
from sixgrid.games.wordswap.ten_swaps import has_familiar_swap
from sixgrid.service.game_types.gallimaufry import (
    FEWEST_POSSIBLE,
    OTHER_VARIANT_DAYS,
    REST_DAYS,
    daily_pool,
)
from sixgrid.words import stock
from sixgrid.words.blocklist import blocked_words, is_offensive
from sixgrid.words.check import faults, stock_faults
from sixgrid.words.folders import fold, folders

OTHERS = ["es", "fr", "de"]


@pytest.mark.parametrize("language", OTHERS)
def test_the_dictionary_agrees_with_its_tiles_and_lists(language):
    folder, words = folders()[language], stock.built_in(language)
    assert set("".join(words.dictionary)) <= words.tiles.keys()
    assert set(map(len, words.dictionary)) == {3, 4, 5, 6}
    assert folder.words("supplement.txt") - words.familiar == set()
    assert folder.words("familiar.txt") == words.familiar
    assert words.dictionary & (folder.words("excluded.txt") | blocked_words(language)) == set()
    assert [word for word in words.familiar if is_offensive(word, language)] == []
    assert "CC BY-SA 4.0" in (folder.path / "NOTICE.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("language", "scoring", "refused"),
    [
        ("es", "niño año camión fue irse kilo negro cono", "carlos madrid etc coño puta sudaca"),
        ("fr", "cœur été noël retard râpé suffi infos", "denis lyon mme con merde youpin"),
        ("de", "heiß größe über bär café dick kraut", "berlin laura usw dvd arsch neger"),
    ],
)
def test_ordinary_words_score_and_names_abbreviations_and_slurs_do_not(language, scoring, refused):
    words = stock.built_in(language)
    assert set(fold(scoring, words.tiles).split()) - words.dictionary == set()
    assert set(fold(refused, words.tiles).split()) & words.dictionary == set()


@pytest.mark.parametrize(
    ("language", "folded"),
    [("en", "NANDU AOSS OE"), ("es", "ÑANDU AOSS OE"), ("de", "NANDU ÄÖSS OE")],
)
def test_a_letter_keeps_its_accent_only_if_it_has_a_tile(language, folded):
    assert fold("n\u0303andú äöß œ", folders()[language].tiles) == folded


@pytest.mark.parametrize("language", OTHERS)
def test_the_clues_pass_the_check(language):
    assert stock_faults(stock.categories(language), language) == []


@pytest.mark.parametrize(
    ("language", "word", "clue"),
    [
        ("es", "CANTAR", "Lo que se hace cantando"),
        ("fr", "DANSER", "Faire une danse"),
        ("de", "BÜCHER", "Mehr als ein Buch"),
    ],
)
def test_the_check_uses_the_languages_stemmer(language, word, clue):
    [fault] = faults(Category("test", "Test", (Entry(word, clue),)), language)
    assert "its stem" in fault


@pytest.mark.parametrize("variant", ["classic", "puzzle"])
@pytest.mark.parametrize("language", folders())
def test_there_are_enough_words_for_dailies_to_rest(language, variant):
    days_in_use = REST_DAYS + 2 + 2 * OTHER_VARIANT_DAYS + 1
    pool = daily_pool(stock.built_in(language), Ruleset(variant, language))
    assert len(pool.entries) >= 6 * days_in_use + FEWEST_POSSIBLE


@pytest.mark.parametrize("language", OTHERS)
def test_ten_swaps_deals_a_familiar_swap(language):
    rules = stock.built_in(language).wordswap_rules(Ruleset("puzzle", language))
    boards = [rules.deal(str(seed), None, 0).board for seed in range(20)]
    assert all(has_familiar_swap(board, rules.language) for board in boards)


def test_a_grid_spells_no_blocked_word_of_its_own_language():
    words = stock.built_in("fr")
    for seed in range(200):
        grid = "".join(deal(words.categories["easy"], str(seed), words.word_index, 0).letters)
        lines = [*(grid[n : n + 6] for n in range(0, 36, 6)), *(grid[n::6] for n in range(6))]
        assert [line for line in lines if "CON" in line or "CUL" in line] == []


@pytest.mark.parametrize(
    "name",
    [
        *("connard", "Gros C0nnard", "ENCULÉ", "FilsDePute", "nique ta mère", "Hijo de puta"),
        *("coño", "con\u0303o", "Maricón", "Scheiße", "xxHurensohnxx", "Möse", "Arschlöcher"),
        *("putitos", "TuPutaMadre", "enculées", "bâtardes", "verfickter", "Zigeunerinnen"),
    ],
)
def test_a_name_is_refused_in_any_language(name):
    assert is_offensive(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Con O'Brien", "Love Bite", "Café con leche", "Cono Sur", "Mose", "Concepción", "Año"),
        *("Gato Negro", "Couche-Tard", "Conrad", "Barsch", "Computadora", "FDP Köln", "Marika"),
        *("Pato Negro", "Pique-niquer", "Tischlampe", "Conard", "MariConchi"),
    ],
)
def test_an_ordinary_name_passes(name):
    assert not is_offensive(name)


@pytest.mark.parametrize(
    ("word", "rude_in", "ordinary_in"),
    [
        *(("con", "fr-CA", "es"), ("retard", "en", "fr"), ("negro", "fr", "es")),
        *(("Pute", "fr", "de"), ("Kike", "en", "es")),
    ],
)
def test_the_language_of_a_text_decides_a_word_with_two_meanings(word, rude_in, ordinary_in):
    assert is_offensive(word, rude_in)
    assert not is_offensive(word, ordinary_in)
