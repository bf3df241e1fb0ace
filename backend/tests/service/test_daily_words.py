from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from sixgrid.service.game_types.gallimaufry import FEWEST_POSSIBLE, REST_DAYS, daily_words
from sixgrid.service.ids import Signer
from sixgrid.words import stock

EASY = stock.categories()["easy"].entries
SIGNER = Signer("secret")
DAYS = [date(2027, 1, 1) + timedelta(n) for n in range(240)]
SMALLEST_STOCK = 6 * (REST_DAYS + 2) + FEWEST_POSSIBLE


def used_near(day, dealt):
    gaps = [(abs((day - then).days), entry.word) for then, six in dealt.items() for entry in six]
    return {word: gap for gap, word in sorted(gaps, reverse=True) if gap <= REST_DAYS}


def deal(days, entries=EASY, dealt=()):
    dealt = dict(dealt)
    for day in days:
        dealt[day] = daily_words(entries, day, SIGNER, used_near(day, dealt))
    return dealt


def shortest_rest(words_by_day):
    last, rests = {}, []
    for day, entries in sorted(words_by_day.items()):
        assert len(set(entries)) == 6
        rests += [(day - last[entry]).days for entry in entries if entry in last]
        last |= dict.fromkeys(entries, day)
    return min(rests)


def test_no_word_comes_back_within_three_months_among_dates_dealt_in_their_time():
    assert len(EASY) >= SMALLEST_STOCK
    # Up to three dates are today at once, and any of them can be asked for first.
    days = [day for first in range(0, len(DAYS), 3) for day in reversed(DAYS[first : first + 3])]
    assert shortest_rest(deal(days, EASY[:SMALLEST_STOCK])) > REST_DAYS


def test_nor_after_an_upgrade_that_changes_the_stock():
    assert shortest_rest(deal(DAYS[100:], EASY, deal(DAYS[:100], EASY[:800]))) > REST_DAYS


def test_another_secret_gives_other_words():
    assert daily_words(EASY, DAYS[0], SIGNER, {}) != daily_words(EASY, DAYS[0], Signer("other"), {})


@pytest.mark.parametrize(("later", "possible"), [(2, 500), (REST_DAYS, FEWEST_POSSIBLE)])
def test_one_who_knows_every_other_daily_and_the_code_cannot_narrow_a_coming_one(later, possible):
    """Only the secret is unknown, so what other secrets draw is what the attacker must allow for.

    More than two later dates are stored only where a server's clock was once ahead.
    """
    day = DAYS[100]
    others = DAYS[:100] + DAYS[101 : 101 + later]
    Random(1).shuffle(others)
    used = used_near(day, deal(others))
    drawn = Counter(
        entry for guess in range(250) for entry in daily_words(EASY, day, Signer(f"{guess}"), used)
    )
    assert len(drawn) >= possible
    assert max(drawn.values()) < 25


def test_far_dates_do_not_give_away_groups_of_words():
    """If the stock were cut into groups that take turns, runs of dates would show them."""
    runs = [
        {
            entry
            for six in deal(DAYS[0] + timedelta(first + n) for n in range(20)).values()
            for entry in six
        }
        for first in range(0, 1200, 150)
    ]
    shared = [len(a & b) for number, a in enumerate(runs) for b in runs[:number]]
    assert 0 < min(shared) <= max(shared) < 30  # By chance, 120 * 120 / 1172.
