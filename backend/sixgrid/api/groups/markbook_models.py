"""The models of the markbook, and of a pupil's words."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field, create_model

from sixgrid.api.contests.models import FIGURES, GameName
from sixgrid.api.groups.models import USERS_TEXT
from sixgrid.api.http.describing import KNOWN
from sixgrid.api.http.models import View
from sixgrid.api.play.models import VARIANT
from sixgrid.service.contests.access import Status

Outcome = Literal["unaided", "revealed", "misspelled", "unsolved"]


class MarkbookContest(View):
    """A column of the markbook."""

    id: str = Field(description="The contest's id.")
    name: str = Field(description=USERS_TEXT)
    game: GameName = Field(description="The game that is played.")
    variant: str = Field(description=VARIANT, json_schema_extra={KNOWN: "Variant"})
    status: Status = Field(description="Once it is `closed`, its results are final.")
    rounds: int = Field(description="How many rounds it has.")
    words: int | None = Field(description="How many hidden words it has, if its game hides any.")
    figure: str = Field(description="The figure that is a result's `mark`, such as `unaided`.")
    opens_at: datetime = Field(description="When it started or will start, or else was made.")
    closes_at: datetime | None = Field(description="When it closed or will close, if ever.")
    not_begun: list[str] = Field(
        description="The ids of the members who are in it and have not begun. It was not set for "
        "any other member whose result is null, such as one who came after its close."
    )


class _Mark(View):
    mark: int = Field(description="The figure that counts most. See the contest's `figure`.")
    finished: bool = Field(description="Whether they played every round to its end.")
    rounds_finished: int = Field(description="How many of their games have ended.")
    rounds_cut_short: int = Field(description="How many of those were ended by the close.")


MarkbookResult: Any = create_model(
    "MarkbookResult",
    __doc__="A member's totals in one contest. Games in play count with what they have so far.",
    __base__=_Mark,
    **FIGURES,
)


class MarkbookRow(View):
    """A member's results."""

    member: str = Field(description="Their id in this group.")
    name: str = Field(description=USERS_TEXT)
    results: list[MarkbookResult | None] = Field(
        description="One for each of `contests`. Null if they have not begun it."
    )


class Markbook(View):
    """A group's results, with members down and contests across."""

    contests: list[MarkbookContest] = Field(description="In the order in which they open.")
    items: list[MarkbookRow] = Field(description="In the order in which they were added.")


class WordTry(View):
    """One time that a pupil had a word."""

    contest: str = Field(description="The contest's id.")
    round: int = Field(description="From 1.")
    outcome: Outcome = Field(description="How it went. In `spelling`, by the first attempt.")
    attempt: str | None = Field(description="In `spelling`, what they wrote: escape it.")


class PupilWord(View):
    """How a pupil has done with one word."""

    word: str = Field(description="In upper case.")
    clue: str = Field(description="Plain text: escape it.")
    unaided: int = Field(description="How often they solved it without help.")
    revealed: int = Field(description="How often they solved it with help.")
    misspelled: int = Field(description="How often their attempt in `spelling` was wrong.")
    unsolved: int = Field(description="How often its round ended without their solving it.")
    missed: int = Field(description="`revealed`, `misspelled` and `unsolved` together.")
    missed_in_a_row: int = Field(description="How often since they last solved it unaided.")
    tries: list[WordTry] = Field(description="Oldest first.")


class PupilWords(View):
    """The words of a pupil's rounds that have ended."""

    member: str = Field(description="Their id in this class.")
    name: str = Field(description=USERS_TEXT)
    items: list[PupilWord] = Field(description="By `missed_in_a_row`, then `missed`, most first.")
    withheld: int = Field(
        description="How many contests are left out, because the teacher does not own their pack."
    )
