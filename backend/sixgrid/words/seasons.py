"""When each occasion falls, and the days around it on which its category is in season."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from sixgrid.words.folders import DATA

_DAYS_AROUND = {
    "christmas": (24, 6),
    "diwali": (14, 3),
    "easter": (21, 1),
    "eid": (10, 3),
    "halloween": (30, 0),
    "hanukkah": (7, 7),
    "lunar-new-year": (14, 14),
    "new-year": (6, 6),
    "thanksgiving": (21, 3),
    "valentines": (13, 0),
}
"""How long before its day a season starts, and how long after it the season ends."""

_FIXED = {"christmas": (12, 25), "halloween": (10, 31), "new-year": (1, 1), "valentines": (2, 14)}


@dataclass(frozen=True)
class Season:
    starts: date
    day: date
    ends: date


def next_season(category_id: str, today: date) -> Season | None:
    """The season that is on, or else the coming one. None for a category without a date."""
    if category_id not in _DAYS_AROUND:
        return None
    before, after = map(timedelta, _DAYS_AROUND[category_id])
    day = next((day for day in _days(category_id, today.year) if day + after >= today), None)
    return Season(day - before, day, day + after) if day else None


def _days(category_id: str, year: int) -> Iterable[date]:
    if fixed := _FIXED.get(category_id):
        return [date(each, *fixed) for each in (year, year + 1)]
    return _moving_feasts()[category_id]


@cache
def _moving_feasts() -> dict[str, list[date]]:
    lines = (DATA / "feasts.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {name: [date.fromisoformat(day) for day in days] for name, *days in rows}
