"""The words of a contest's rounds, its code, and names in its spreadsheet."""

from random import Random

import pytest

from sixgrid.api.contests.spreadsheet import as_text
from sixgrid.games.gallimaufry import Entry
from sixgrid.jobs.gallimaufry import WordSource, deal_round
from sixgrid.jobs.packs import encode_entries
from sixgrid.service.contests.codes import ALPHABET, new_code, read_code
from sixgrid.service.game_types.gallimaufry import TYPE
from sixgrid.words import stock

PACK_ID = "a" * 24


def rounds_that_cover(words):
    entries = encode_entries([Entry(word, "") for word in words])
    source = WordSource(stock.built_in(), PACK_ID, "Pack", entries)
    rounds, covered = [], False
    while not covered:
        start, _, covered = deal_round(source, [word for each in rounds[::-1] for word in each])
        rounds.append(TYPE.answers(start))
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
