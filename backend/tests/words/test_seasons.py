from datetime import date

import pytest

from sixgrid.words import stock
from sixgrid.words.seasons import next_season

UNDATED = {"easy", "all", "birthday", "wedding"}


@pytest.mark.parametrize(
    ("category", "today", "day"),
    [
        ("christmas", "2026-12-31", "2026-12-25"),
        ("christmas", "2027-01-01", "2027-12-25"),
        ("new-year", "2026-12-28", "2027-01-01"),
        ("easter", "2027-01-01", "2027-03-28"),
        ("easter", "2027-04-01", "2028-04-16"),
        ("thanksgiving", "2027-01-01", "2027-11-25"),
        ("hanukkah", "2025-12-20", "2025-12-15"),
        ("lunar-new-year", "2026-01-01", "2026-02-17"),
        ("diwali", "2026-01-01", "2026-11-08"),
        ("eid", "2025-01-01", "2025-03-31"),
        ("eid", "2025-05-01", "2025-06-07"),
    ],
)
def test_an_occasion_falls_on_its_day(category, today, day):
    season = next_season(category, date.fromisoformat(today))
    assert season.starts < season.day == date.fromisoformat(day) <= season.ends


def test_every_dated_category_has_a_season_in_each_year_of_the_table():
    for category in stock.categories():
        for year in range(2025, 2060):
            today = date(year, 6, 1)
            season = next_season(category, today)
            if category in UNDATED:
                assert season is None
            else:
                assert 0 <= (season.ends - today).days < 390, (category, year)


def test_past_the_table_a_moving_feast_has_no_season_and_a_fixed_one_has():
    assert next_season("easter", date(2200, 1, 1)) is None
    assert next_season("halloween", date(2200, 1, 1)).day == date(2200, 10, 31)
