"""The requests of leagues and classes. A group's contest is made with `contests.new(group=...)`."""

from collections.abc import Iterable, Sequence
from datetime import date
from os import PathLike
from pathlib import Path

from sixgrid.client import group_models as models
from sixgrid.client._connection import Connection, given, path_of
from sixgrid.client._contests import XLSX, QrCode
from sixgrid.client.models import Group, Member, Page

Dailies = Iterable[tuple[str, str]]
"""Each is a game and a variant."""


class Groups:
    """`Client.groups`. A pupil signs in with `Client.sign_in`."""

    def __init__(self, connection: Connection) -> None:
        self._http = connection

    def new_league(
        self,
        name: str,
        *,
        language: str | None = None,
        dailies: Dailies | None = None,
        member_name: str | None = None,
    ) -> Group:
        """Host a league, with yourself as its first member."""
        body = {"name": name, "kind": "league", "language": language, "member_name": member_name}
        return self._http.make(Group, _path(), json=given({**body, "dailies": _choices(dailies)}))

    def new_class(self, name: str, pupils: Sequence[str], *, language: str | None = None) -> Group:
        """Host a class. Keep each member's `card`, because the server does not show it again."""
        body = {"name": name, "kind": "class", "members": pupils, "language": language}
        return self._http.make(Group, _path(), json=given(body))

    def read_register(
        self, file: bytes | str | PathLike[str], *, columns: str | None = None
    ) -> models.Register:
        """Find the names in a register. `file` is a `Path`, or else the file's contents."""
        content = Path(file).read_bytes() if isinstance(file, PathLike) else file
        path, query = _path("preview"), given({"columns": columns})
        return self._http.send(
            models.Register, "POST", path, repeatable=True, content=content, params=query
        )

    def invitation(self, code: str) -> models.GroupInvitation:
        """Describes the group that has this code. It needs no token."""
        return self._http.get(models.GroupInvitation, path_of("group-invitations", code))

    def join(self, code: str, *, name: str | None = None) -> Group:
        """Join a league. `name` is for this league only, and joining again changes it."""
        body = given({"code": code, "name": name})
        return self._http.send(Group, "POST", _path("join"), repeatable=True, json=body)

    def get(self, group_id: str) -> Group:
        return self._http.get(Group, _path(group_id))

    def mine(self) -> list[Group]:
        """The groups that you host or are in, newest first."""
        return self._http.get(Page[Group], _path()).items

    def due(self) -> models.Due:
        """Your groups' open contests, the most urgent first, and the next that will open."""
        return self._http.get(models.Due, _path("due"))

    def change(
        self, group_id: str, *, name: str | None = None, dailies: Dailies | None = None
    ) -> Group:
        body = given({"name": name, "dailies": _choices(dailies)})
        return self._http.send(Group, "PATCH", _path(group_id), repeatable=True, json=body)

    def qr(self, group_id: str) -> list[str]:
        """The rows of the QR code of its `url`, with "1" for a dark module."""
        return self._http.get(QrCode, _path(group_id, "qr")).rows

    def delete(self, group_id: str) -> None:
        """Delete a group with its contests. A class's pupils are deleted with all their games."""
        self._http.request("DELETE", _path(group_id))

    def add_pupil(self, group_id: str, name: str) -> Member:
        return self._http.make(Member, _path(group_id, "members"), json={"name": name})

    def new_card(self, group_id: str, member: str) -> Member:
        """End a pupil's card and its sign-ins, and give them another. Their results stay."""
        return self._http.make(Member, _path(group_id, "members", member, "card"))

    def new_cards(self, group_id: str) -> list[Member]:
        """Do what `new_card` does for every pupil."""
        return self._http.make(Page[Member], _path(group_id, "cards")).items

    def rename(self, group_id: str, member: str, name: str) -> Member:
        """Rename a pupil as their teacher, or yourself in a league."""
        path = _path(group_id, "members", member)
        return self._http.send(Member, "PATCH", path, repeatable=True, json={"name": name})

    def remove(self, group_id: str, member: str) -> None:
        """Remove a member, or with your own `Group.member`, leave. A pupil is deleted for good."""
        self._http.request("DELETE", _path(group_id, "members", member))

    def markbook(self, group_id: str) -> models.Markbook:
        """For the host: each member's totals in each of the group's contests."""
        return self._http.get(models.Markbook, _path(group_id, "results"))

    def xlsx(self, group_id: str) -> bytes:
        """For the host: the markbook as an Excel workbook."""
        return self._http.file(f"{_path(group_id)}/results.xlsx", XLSX)

    def words(self, group_id: str, member: str) -> list[models.PupilWord]:
        """A pupil's words, with those that they keep missing first."""
        path = _path(group_id, "members", member, "words")
        return self._http.get(Page[models.PupilWord], path).items

    def day(self, group_id: str, daily: date | str | None = None) -> list[models.LeagueDaily]:
        """A league's results at each daily of a date, which is today in UTC by default."""
        return self._http.get(Page[models.LeagueDaily], _path(group_id, "day"), daily=daily).items

    def table(self, group_id: str, week: str | None = None) -> models.LeagueTable:
        """A league's table for a week such as "2027-W03", which is this week by default."""
        return self._http.get(models.LeagueTable, _path(group_id, "table"), week=week)

    def winners(self, group_id: str) -> list[models.WeekWinners]:
        """The winners of a league's finished weeks, newest first."""
        return self._http.get(Page[models.WeekWinners], _path(group_id, "winners")).items


def _choices(dailies: Dailies | None) -> list[dict[str, str]] | None:
    if dailies is None:
        return None
    return [{"game": game, "variant": variant} for game, variant in dailies]


def _path(*parts: str) -> str:
    return path_of("groups", *parts)
