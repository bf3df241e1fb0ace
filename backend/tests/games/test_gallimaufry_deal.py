import re
from collections import Counter
from dataclasses import replace
from itertools import count, islice, permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixgrid.games.gallimaufry import (
    Category,
    Entry,
    GallimaufryRules,
    Place,
    WordIndex,
    code_of,
    deal,
    faces,
    seed_for,
    solutions,
)
from sixgrid.games.grid import rows_of
from sixgrid.jobs import gallimaufry as jobs
from sixgrid.jobs.packs import encode_entries
from sixgrid.words import stock

WORD_LIST = "\n".join(sorted(stock.built_in().six_letter_words))


def pack(*words):
    return Category("pack", "Pack", tuple(Entry(word, "") for word in words))


def deal_pack(category, seed="seed"):
    return deal(category, seed, WordIndex([]), now=0)


def naive_solutions(letters, codes):
    """Row by row, with regular expressions: nothing in common with the real solver."""
    pool = Counter((face, code_of(cell)) for cell, face in enumerate(letters))
    classes = {code: "".join(face for face, each in pool if each == code) for code in codes}
    partial = [((), pool)]
    for row in rows_of(codes):
        words = re.findall("".join(f"[{classes[code]}]" for code in row), WORD_LIST)
        needs = [(word, Counter(zip(word, row, strict=True))) for word in words]
        partial = [
            ((*so_far, w), left - n) for so_far, left in partial for w, n in needs if n <= left
        ]
    return sorted(words for words, _ in partial)


@given(st.sampled_from(list(stock.categories().values())), st.text(max_size=20))
def test_every_deal_has_one_solution_and_can_be_won(category, seed):
    state = deal(category, seed, stock.word_index(), now=0)
    assert state == deal(category, seed, stock.word_index(), now=0)
    answers = tuple(entry.word for entry in state.entries)
    assert len(set(answers)) == 6
    assert set(state.entries) <= set(category.entries)
    assert naive_solutions(state.letters, [code_of(home) for home in state.homes]) == [answers]
    for slot, home in enumerate(state.homes):
        state, _ = GallimaufryRules().play(state, Place(state.spot_of(slot), home), now=0)
    assert state.status == "won"


def test_the_solver_finds_every_solution_of_an_unchecked_shuffle():
    counts = set()
    for seed in range(30):
        state = deal_pack(
            pack("BATTER", "BETTER", "HOLLOW", "FELLOW", "SINGER", "LONGER"), str(seed)
        )
        codes = [code_of(home) for home in state.homes]
        found = sorted(solutions(state.letters, codes, [stock.word_index()]))
        assert found == naive_solutions(state.letters, codes)
        counts.add(min(len(found), 2))
    assert counts == {1, 2}


def test_a_seed_deals_the_same_game_in_every_release():
    words = ("ANCHOR", "BASKET", "CANDLE", "DRAGON", "ENGINE", "FOREST", "GUITAR", "HAMMER")
    state = deal_pack(pack(*words), "pinned")
    assert (
        " ".join(entry.word for entry in state.entries)
        == "ANCHOR HAMMER FOREST BASKET CANDLE DRAGON"
    )
    assert "".join(state.letters) == "MEAGNRHDENDLAOMORCSAFHAEROATETKCBSNR"


@given(st.text(max_size=5))
def test_a_packs_own_words_count_as_dictionary_words(seed):
    words = ["".join(each) for each in islice(permutations("ABCDEFGH", 6), 0, None, 200)]
    state = deal_pack(pack(*words), seed)
    found = solutions(state.letters, list(map(code_of, state.homes)), [WordIndex(words)])
    assert list(found) == [tuple(entry.word for entry in state.entries)]


def test_a_pack_that_cannot_have_one_solution_is_dealt_anyway():
    state = deal_pack(pack(*map("".join, product("AB", repeat=6))))
    assert [state.letters[home] for home in state.homes] == [
        *"".join(e.word for e in state.entries)
    ]


@pytest.mark.parametrize(
    ("word", "tiles"),
    [("FORÊTS", list("FORÊTS")), ("Ẹ́KỌ́", ["Ẹ́", "K", "Ọ́"]), ("किताब", ["कि", "ता", "ब"])],
)
def test_a_combining_mark_shares_its_letters_tile(word, tiles):
    assert list(faces(word)) == tiles


def test_a_chosen_seed_avoids_recent_words_as_far_as_the_category_allows():
    easy, parts = stock.categories()["easy"], map(str, count())
    recent = []
    for game in range(len(easy.entries) // 6 + 20):
        state = deal(easy, seed_for(easy, recent, parts), stock.word_index(), now=0)
        words = [entry.word for entry in state.entries]
        avoided = recent if game < len(easy.entries) // 6 else islice(recent, 480)
        assert set(words).isdisjoint(avoided)
        recent = words + recent


def test_a_grid_that_spells_a_blocked_word_is_shuffled_again_and_no_other_deal_changes():
    words = stock.built_in()
    blocked = re.compile("|".join(words.blocked))
    unfiltered, easy = WordIndex(words.six_letter_words), words.categories["easy"]

    def is_blocked(state):
        text = "".join(state.letters)
        lines = [text[n * 6 : n * 6 + 6] for n in range(6)] + [text[n::6] for n in range(6)]
        return any(map(blocked.search, lines))

    changed = 0
    for seed in map(str, range(120)):
        plain, dealt = deal(easy, seed, unfiltered, 0), deal(easy, seed, words.word_index, 0)
        assert not is_blocked(dealt)
        assert dealt.entries == plain.entries
        assert (dealt != plain) == is_blocked(plain)
        changed += dealt != plain
    assert changed


def test_a_packs_worksheets_spell_no_blocked_word():
    category = pack("SASSES", "ASSESS", "MASSES", "PASSES", "BASSES", "LASSES")
    words = replace(stock.built_in(), blocked=frozenset(["SSSS"]))
    source = jobs.WordSource(words, "pack", "Pack", encode_entries(category.entries))
    for seed in map(str, range(5)):
        rows = rows_of(jobs.lay_out(source, category.entries, seed).letters)
        assert not any("SSSS" in "".join(line) for line in (*rows, *zip(*rows, strict=True)))
