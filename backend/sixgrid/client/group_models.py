"""The types of what a league or a class reports. `Group` and `Member` are in `models`."""

from datetime import date, datetime
from typing import Any

from sixgrid.client.models import Contest, CountedDaily, Figures, Model


class GroupInvitation(Model):
    """Of a class, only `kind` is told to somebody who is not in it."""

    kind: str
    id: str | None
    name: str | None
    host_name: str | None
    members: int | None


class Due(Model):
    items: list[Contest]
    planned: list[Contest]


class RegisterName(Model):
    name: str
    line: int


class RegisterSkip(Model):
    code: str
    line: int
    text: str


class RegisterWarning(Model):
    code: str
    values: dict[str, Any]


class Register(Model):
    items: list[RegisterName]
    columns: str | None
    skipped: list[RegisterSkip]
    warnings: list[RegisterWarning]

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.items]


class MarkbookContest(Model):
    id: str
    name: str
    game: str
    variant: str
    status: str
    rounds: int
    words: int | None
    figure: str
    opens_at: datetime
    closes_at: datetime | None
    not_begun: list[str]


class MarkbookResult(Figures):
    mark: int
    finished: bool
    rounds_finished: int
    rounds_cut_short: int


class MarkbookRow(Model):
    member: str
    name: str
    results: list[MarkbookResult | None]


class Markbook(Model):
    contests: list[MarkbookContest]
    items: list[MarkbookRow]


class WordTry(Model):
    contest: str
    round: int
    outcome: str
    attempt: str | None
    """In `spelling`, what they wrote."""


class PupilWord(Model):
    word: str
    clue: str
    unaided: int
    revealed: int
    misspelled: int
    unsolved: int
    missed: int
    missed_in_a_row: int
    tries: list[WordTry]


class LeagueMember(Model):
    member: str
    name: str
    you: bool


class LeagueRow(LeagueMember):
    rank: int
    points: int
    days: int
    points_by_day: list[int]


class LeagueTable(Model):
    week: str
    monday: date
    final: bool
    withheld: int
    items: list[LeagueRow]


class WeekWinners(Model):
    week: str
    monday: date
    winners: list[LeagueRow]


class DailyResult(Figures):
    rank: int
    points: int
    status: str
    grades: list[str]


class DailyRow(LeagueMember):
    played: bool
    result: DailyResult | None


class LeagueDaily(CountedDaily):
    withheld: bool
    items: list[DailyRow]
