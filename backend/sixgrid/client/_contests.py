"""The requests of contests. A round is begun with its game's `new(contest=..., round=...)`."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from sixgrid.client import models
from sixgrid.client._connection import Connection, given, path_of
from sixgrid.client.models import Contest, Page

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Contests:
    """`Client.contests`."""

    def __init__(self, connection: Connection) -> None:
        self._http = connection

    def new(
        self,
        game: str,
        *,
        name: str | None = None,
        rounds: int | None = None,
        start: str | None = None,
        group: str | None = None,
        opens_at: datetime | str | None = None,
        closes_at: datetime | str | None = None,
        closes_when_done: bool | None = None,
        standings: str | None = None,
        clock: str | None = None,
        category: str | None = None,
        ask: str | None = None,
        variant: str | None = None,
        language: str | None = None,
    ) -> Contest:
        """Host a contest. `start` is "now" or "host", and `standings` is "all" or "host"."""
        closes = _timestamp(closes_at)
        body = {"game": game, "name": name, "rounds": rounds, "start": start, "closes_at": closes}
        body |= {"standings": standings, "clock": clock, "category": category}
        body |= {"closes_when_done": closes_when_done}
        body |= {"variant": variant, "language": language, "ask": ask}
        body |= {"group": group, "opens_at": _timestamp(opens_at)}
        return self._http.make(Contest, _path(), json=given(body))

    def invitation(self, code: str) -> models.Invitation:
        """Describes the contest that has this code. It needs no token."""
        return self._http.get(models.Invitation, path_of("invitations", code))

    def join(self, code: str, *, name: str | None = None) -> Contest:
        """Join a contest. `name` is for this contest only, and joining again changes it."""
        return self._send("POST", _path("join"), json=given({"code": code, "name": name}))

    def get(self, contest_id: str) -> Contest:
        return self._http.get(Contest, _path(contest_id))

    def mine(self, *, group: str | None = None) -> Iterator[Contest]:
        """The contests that you host or have joined, newest first."""
        return self._http.pages(Page[Contest], _path(), group=group)

    def standings(self, contest_id: str) -> list[models.Entrant]:
        """The entrants, best first, each with the results of their rounds."""
        return self._http.get(Page[models.Entrant], _path(contest_id, "standings")).items

    def events(self, contest_id: str, *, rows: str | None = None) -> Iterator[models.ContestNews]:
        """Yields the contest's state, then each change. It does not stop at the close."""
        return self._http.events(models.ContestNews, _path(contest_id, "events"), rows=rows)

    def qr(self, contest_id: str) -> list[str]:
        """The rows of the QR code of its `url`, with "1" for a dark module."""
        return self._http.get(QrCode, _path(contest_id, "qr")).rows

    def start(self, contest_id: str) -> Contest:
        return self._send("POST", _path(contest_id, "start"))

    def lock(self, contest_id: str) -> Contest:
        return self._send("POST", _path(contest_id, "lock"))

    def unlock(self, contest_id: str) -> Contest:
        return self._send("DELETE", _path(contest_id, "lock"))

    def set_closes_at(self, contest_id: str, closes_at: datetime | str | None) -> Contest:
        """Move the time at which the contest closes by itself, or remove it with None."""
        return self._send("PATCH", _path(contest_id), json={"closes_at": _timestamp(closes_at)})

    def set_opens_at(self, contest_id: str, opens_at: datetime | str | None) -> Contest:
        """Move the time at which a waiting contest starts by itself, or remove it with None."""
        return self._send("PATCH", _path(contest_id), json={"opens_at": _timestamp(opens_at)})

    def set_standings(self, contest_id: str, standings: str) -> Contest:
        """Show everybody's results to "all", or only to the "host"."""
        return self._send("PATCH", _path(contest_id), json={"standings": standings})

    def close(self, contest_id: str) -> Contest:
        """End the games in play with what they have."""
        return self._send("POST", _path(contest_id, "close"))

    def rematch(self, contest_id: str) -> Contest:
        """The contest that follows a closed one, with the same entrants. It waits for `start`."""
        return self._send("POST", _path(contest_id, "rematch"))

    def remove(self, contest_id: str, entrant: str) -> None:
        """Remove an entrant as the host, or with your own `Contest.entrant`, leave."""
        self._http.request("DELETE", _path(contest_id, "entrants", entrant))

    def readmit(self, contest_id: str, entrant: str) -> Contest:
        """As the host, let one of the contest's `removed` back in."""
        return self._send("PUT", _path(contest_id, "entrants", entrant))

    def delete(self, contest_id: str) -> None:
        self._http.request("DELETE", _path(contest_id))

    def csv(self, contest_id: str) -> bytes:
        """For the host: the results, as a file for a spreadsheet."""
        return self._http.file(f"{_path(contest_id)}/results.csv", "text/csv")

    def xlsx(self, contest_id: str) -> bytes:
        """For the host: the results and the words, as an Excel workbook. It counts as `words`."""
        return self._http.file(f"{_path(contest_id)}/results.xlsx", XLSX)

    def words(self, contest_id: str) -> list[models.ContestWord]:
        """For the host: the hidden words, hardest first. After this the host cannot join."""
        return self._http.get(Page[models.ContestWord], _path(contest_id, "words")).items

    def spellings(self, contest_id: str) -> list[models.EntrantSpellings]:
        """What was written in a spelling contest: everybody's for the host, or else your own."""
        return self._http.get(Page[models.EntrantSpellings], _path(contest_id, "spellings")).items

    def _send(self, method: str, path: str, **options: Any) -> Contest:
        return self._http.send(Contest, method, path, repeatable=True, **options)


class QrCode(models.Model):
    rows: list[str]


def _timestamp(time: datetime | str | None) -> str | None:
    return time.isoformat() if isinstance(time, datetime) else time


def _path(*parts: str) -> str:
    return path_of("contests", *parts)
