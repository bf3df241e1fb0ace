"""Time, and when a calendar date is today somewhere on Earth."""

import time
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

Clock = Callable[[], int]
"""Gives the whole milliseconds since 1970. Tests pass their own."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_FIRST_ZONE = timedelta(hours=14)
_LAST_ZONE = timedelta(hours=-12)


def system_clock() -> int:
    return time.time_ns() // 1_000_000


def moment(ms: int) -> datetime:
    return _EPOCH + timedelta(milliseconds=ms)


def milliseconds(when: datetime) -> int:
    return (when - _EPOCH) // timedelta(milliseconds=1)


def latest_date(now: int) -> date:
    """The newest date that has begun anywhere."""
    return (moment(now) + _FIRST_ZONE).date()


def earliest_date(now: int) -> date:
    """The oldest date that has not yet ended everywhere."""
    return (moment(now) + _LAST_ZONE).date()


def is_embargoed(daily: str | None, now: int) -> bool:
    """Whether showing a game would spoil a daily puzzle that is still being played for rank."""
    return daily is not None and date.fromisoformat(daily) >= earliest_date(now)
