"""The requests of the ladder. A run's games are read and played with `Client.wordswap`."""

from collections.abc import Iterator

from sixgrid.client import models
from sixgrid.client._connection import Connection, given, path_of
from sixgrid.client.models import Page, Run, RunResult


class Ladder:
    """`Client.ladder`. Each variant has a ladder in each language."""

    def __init__(self, connection: Connection) -> None:
        self._http = connection

    def new_run(
        self, *, label: str | None = None, variant: str | None = None, language: str | None = None
    ) -> Run:
        """Deal a run. While you have an open one on that ladder, the error is `run_open`."""
        body = given({"label": label, "variant": variant, "language": language})
        return self._http.make(Run, _path("runs"), json=body)

    def run(self, run_id: str) -> Run:
        """One of your runs, as it stands."""
        return self._http.get(Run, _path("runs", run_id))

    def runs(self, *, variant: str | None = None, language: str | None = None) -> Iterator[Run]:
        """Your runs, newest first. Unless told otherwise: those on every ladder."""
        return self._http.pages(Page[Run], _path("runs"), variant=variant, language=language)

    def standings(
        self, *, variant: str | None = None, language: str | None = None, limit: int | None = None
    ) -> models.Ladder:
        """The best bots in `items`, and your own place in `own`."""
        return self._http.get(
            models.Ladder, _path(), variant=variant, language=language, limit=limit
        )

    def history(self, run_id: str) -> Iterator[RunResult]:
        """The finished runs on that ladder of whichever bot played this run, newest first."""
        return self._http.pages(Page[RunResult], _path("runs", run_id, "history"))


def _path(*parts: str) -> str:
    return path_of("wordswap", "ladder", *parts)
