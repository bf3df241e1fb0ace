"""The models of a league's days, tables and winners."""

from datetime import date
from typing import Any

from pydantic import Field, create_model

from sixgrid.api.contests.models import FIGURES
from sixgrid.api.groups.models import USERS_TEXT, CountedDaily
from sixgrid.api.http.describing import KNOWN
from sixgrid.api.http.models import View

_WEEK = "An ISO week, such as `2027-W03`."


class _Named(View):
    member: str = Field(description="Their id in this league.")
    name: str = Field(description=USERS_TEXT)
    you: bool = Field(description="Whether this is the caller.")


class LeagueRow(_Named):
    """A member's week."""

    rank: int = Field(description="From 1. Equal points share one.")
    points: int = Field(description="One for each daily played, and one for each member beaten.")
    days: int = Field(description="On how many dates they played.")
    points_by_day: list[int] = Field(description="Seven numbers, from Monday to Sunday.")


class LeagueTable(View):
    """A league's table for one week, from Monday to Sunday by the dailies' dates."""

    week: str = Field(description=_WEEK)
    monday: date = Field(description="Its first date.")
    final: bool = Field(description="Whether it has ended everywhere. It then never changes.")
    withheld: int = Field(
        description="How many dailies that others have played are left out, until the caller "
        "finishes them or their date has ended everywhere."
    )
    items: list[LeagueRow] = Field(
        description="Best first. A final table has only those who played."
    )


class WeekWinners(View):
    """Who won one week."""

    week: str = Field(description=_WEEK)
    monday: date = Field(description="Its first date.")
    winners: list[LeagueRow] = Field(description="Several, if they tied.")


class LeagueWinners(View):
    """A league's past winners."""

    items: list[WeekWinners] = Field(description="Each final week that had a result, newest first.")


class OwnWeek(View):
    """A player's row of one final week of a league."""

    group: str = Field(description="The league's id.")
    week: str = Field(description=_WEEK)
    row: LeagueRow = Field(description="Their row.")


class _DailyResult(View):
    rank: int = Field(description="From 1. Equal results share one.")
    points: int = Field(description="One for playing, and one for each member beaten.")
    status: str = Field(description="The game's status.", json_schema_extra={KNOWN: "GameStatus"})
    grades: list[str] = Field(
        description="A grade for each square: `great`, `good`, `weak` or `miss` for each of Ten "
        "Swaps, and `unaided`, `clue`, `reveal` or `unsolved` for each hidden word."
    )


DailyResult: Any = create_model(
    "DailyResult", __doc__="A member's ranked game of a daily.", __base__=_DailyResult, **FIGURES
)


class DailyRow(_Named):
    """How one member did at one daily."""

    played: bool = Field(description="Whether they have finished a ranked game of it.")
    result: DailyResult | None = Field(description="Null if they have not, or while `withheld`.")


class LeagueDaily(CountedDaily):
    """One daily of one date, with every member side by side."""

    withheld: bool = Field(
        description="True until the caller has finished it, or its date has ended everywhere."
    )
    items: list[DailyRow] = Field(
        description="Best first, and last those who have not played. While it is `withheld`, in "
        "the order in which they joined."
    )


class LeagueDay(View):
    """A league's dailies of one date."""

    daily: date = Field(description="The date.")
    items: list[LeagueDaily] = Field(description="One for each daily that counts.")
