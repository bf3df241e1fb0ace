from datetime import date, timedelta

import pytest

from sixgrid.service.game_types.gallimaufry import REST_DAYS, daily_words
from sixgrid.service.ids import Signer
from sixgrid.words import stock

EASY = stock.categories()["easy"].entries
SIGNER = Signer("secret")
DAYS = [date(2027, 1, 1) + timedelta(n) for n in range(240)]


def shortest_rest(words_by_day):
    last, rests = {}, []
    for day, entries in words_by_day.items():
        assert len(set(entries)) == 6
        rests += [(day - last[entry]).days for entry in entries if entry in last]
        last |= dict.fromkeys(entries, day)
    return min(rests)


@pytest.mark.parametrize("size", [600, len(EASY)])
def test_no_word_comes_back_within_three_months_whatever_order_dates_are_dealt_in(size):
    assert (
        shortest_rest({day: daily_words(EASY[:size], day, SIGNER, {}) for day in DAYS}) > REST_DAYS
    )


def test_nor_after_an_upgrade_that_changes_the_stock():
    dealt = {}
    for number, day in enumerate(DAYS):
        gaps = {entry.word: (day - then).days for then, six in dealt.items() for entry in six}
        used = {word: gap for word, gap in gaps.items() if gap <= REST_DAYS}
        dealt[day] = daily_words(EASY[:650] if number < 100 else EASY, day, SIGNER, used)
    assert shortest_rest(dealt) > REST_DAYS


def test_another_secret_gives_other_words():
    assert daily_words(EASY, DAYS[0], SIGNER, {}) != daily_words(EASY, DAYS[0], Signer("other"), {})
