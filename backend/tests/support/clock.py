"""A clock in a file, so that a test can move the time of another process."""

from datetime import datetime
from pathlib import Path

from sixgrid.service.clock import system_clock


class FileClock:
    def __init__(self, path):
        self.path = Path(path)
        if not self.path.exists():
            self.set(system_clock())

    def __call__(self):
        return int(self.path.read_text())

    def set(self, when):
        """Go to a time, given in milliseconds or as ISO text with a zone."""
        if isinstance(when, str):
            when = round(datetime.fromisoformat(when).timestamp() * 1000)
        draft = self.path.with_suffix(".new")
        draft.write_text(str(when))
        draft.replace(self.path)

    def advance(self, ms):
        self.set(self() + ms)
