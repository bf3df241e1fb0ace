"""A clock in a file, so that a test can move the time of another process."""

from datetime import datetime
from pathlib import Path

from sixgrid.service.clock import Reading, system_clock


class FileClock:
    def __init__(self, path):
        self.path = Path(path)
        if not self.path.exists():
            self._write(system_clock(), "boot", 10**12)

    def __call__(self):
        return self.reading().now

    def reading(self):
        now, boot, booted_at = self.path.read_text().split()
        return Reading(int(now), boot, int(booted_at))

    def set(self, when):
        """Go to a time, given in milliseconds or as ISO text with a zone."""
        if isinstance(when, str):
            when = round(datetime.fromisoformat(when).timestamp() * 1000)
        self._write(*self.reading()._replace(now=when))

    def advance(self, ms):
        self.set(self() + ms)

    def step(self, ms, *, reboot=False):
        """Set the clock, as an operator would, with no time passing."""
        now, boot, booted_at = self.reading()
        self._write(now + ms, boot + "+" * reboot, booted_at + ms)

    def _write(self, *reading):
        draft = self.path.with_suffix(".new")
        draft.write_text(" ".join(map(str, reading)))
        draft.replace(self.path)
