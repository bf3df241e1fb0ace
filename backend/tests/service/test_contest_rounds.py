"""The words of a contest's rounds, its code, and names in its spreadsheet."""

from random import Random

import pytest

from sixgrid.api.contests.spreadsheet import as_text
from sixgrid.games.gallimaufry import Category, Entry, share_out
from sixgrid.jobs.gallimaufry import NewSeed, WordSource, deal_round
from sixgrid.jobs.packs import encode_entries
from sixgrid.service.contests.codes import ALPHABET, new_code, read_code
from sixgrid.service.game_types.gallimaufry import TYPE
from sixgrid.words import stock

PACK_ID = "a" * 24


def rounds_that_cover(words):
    entries = encode_entries([Entry(word, "") for word in words])
    source = WordSource(stock.built_in(), PACK_ID, "Pack", entries)
    rounds, used = [], []
    while set(used) != set(words):
        rounds.append(TYPE.answers(deal_round(source, NewSeed(str(len(rounds))), used)[0]))
        used[:0] = rounds[-1]
    return rounds


@pytest.mark.parametrize("lengths", [[6] * 20, [2, 15, 15, 14, 3, 13, 12, 15, 9, 4] * 2])
def test_no_word_comes_again_while_another_is_unused(lengths):
    random = Random(1)
    words = {"".join(random.choices("ABCDEFGHIJKLMNOP", k=length)) for length in lengths}
    rounds = rounds_that_cover(sorted(words))
    dealt = [word for each in rounds for word in each]
    assert set(dealt[: len(words)]) == words
    assert len(dealt) - len(words) < len(rounds[-1])
    if set(lengths) == {6}:
        assert list(map(len, rounds)) == [6] * 4


def shares(lengths, seed="a"):
    random = Random(1)
    entries = tuple(Entry("".join(random.choices("ABCDEFGH", k=each)), "") for each in lengths)
    return entries, share_out(Category(PACK_ID, "Pack", entries), seed, 100)


@pytest.mark.parametrize("seed", range(30))
def test_a_list_is_shared_out_evenly_with_each_word_once(seed):
    random = Random(seed)
    lengths = random.choices(range(2, random.choice([4, 9, 16])), k=random.randint(3, 60))
    entries, rounds = shares(lengths)
    assert sorted(entry.word for each in rounds for entry in each) == sorted(
        e.word for e in entries
    )
    sizes = list(map(len, rounds))
    assert max(sizes) <= min(6, min(sizes) + 1)
    assert all(sum(len(entry.faces) for entry in each) <= 36 for each in rounds)
    assert len(shares(lengths, "another seed")[1]) == len(rounds)


@pytest.mark.parametrize(("length", "size"), [(6, 6), (15, 2)])
def test_a_list_too_long_for_a_contest_fills_every_round(length, size):
    assert list(map(len, shares([length] * 700)[1])) == [size] * 100


def test_a_code_is_short_has_no_look_alikes_and_is_read_however_it_is_typed():
    code = new_code()
    assert len(code) <= 8
    assert not set(ALPHABET) & set("0OQ1IL2Z5S6G8BUV")
    assert read_code(f" {code[:3].lower()} - {code[3:]}\n") == code
    assert read_code(code[1:]) is None


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+1", "-1", "@SUM(A1)", "＝1", "007", "1/2")),
        ("a;=1+1", "a;'=1+1"),
        *((name, name) for name in ("Zoë", "Mary-Jane", "a=b", "3rd table", "O'Neil")),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    assert as_text(name) == cell
