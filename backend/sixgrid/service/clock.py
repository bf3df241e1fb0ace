"""Time, and when a calendar date is today somewhere on Earth."""

import time
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

Clock = Callable[[], int]
"""Gives the whole milliseconds since 1970. Tests pass their own."""

NOISE_MS = 100
"""Two readings' `booted_at` may differ by this much with no step between them."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_FIRST_ZONE = timedelta(hours=14)
_LAST_ZONE = timedelta(hours=-12)


class Reading(NamedTuple):
    """The time, and what shows a step of the clock: within one boot, `booted_at` moves with it."""

    now: int
    boot: str | None = None
    booted_at: int | None = None


def system_clock() -> int:
    return time.time_ns() // 1_000_000


def reading_of(clock: Clock) -> Reading:
    """A clock other than the system's can show its steps with a method `reading`."""
    if clock is not system_clock:
        return clock.reading() if hasattr(clock, "reading") else Reading(clock())
    if (boot := _boot()) is None:
        return Reading(clock())
    while True:
        before, now, after = _uptime(), clock(), _uptime()
        if after - before < NOISE_MS // 4:  # Otherwise the process was held up in between.
            return Reading(now, boot, now - after)


def _uptime() -> int:
    """Unlike `time.monotonic`, this runs on while a laptop sleeps."""
    return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000


@cache
def _boot() -> str | None:
    """A name for this run of the machine. Only Linux gives one."""
    try:
        boot = Path("/proc/sys/kernel/random/boot_id").read_text()[:8]
        # A container can have an uptime of its own.
        own = Path("/proc/self/ns/time")
        return f"{boot}{own.stat().st_ino:x}" if own.exists() else boot
    except OSError:
        return None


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
