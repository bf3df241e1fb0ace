"""The models of contests. The games' options and figures are gathered from `GAME_APIS`."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, create_model, model_validator

from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http.describing import KNOWN, Json
from sixgrid.api.http.models import Body, Name, Page, PlayerKind, Text, View
from sixgrid.api.play.models import LANGUAGE, VARIANT, LanguageId
from sixgrid.games.rules import CLASSIC
from sixgrid.service.contests.access import Status
from sixgrid.service.game_types.base import MAX_ROUNDS

APIS = {api.game_type.name: api for api in GAME_APIS}

GameName: Any = Literal[tuple(APIS)]
VariantName: Any = Literal[tuple(name for api in GAME_APIS for name in api.game_type.variants)]
Audience = Literal["all", "host"]

NOT_BEGUN = "not_begun"

_MOMENT = re.compile(r"\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d(:\d\d(\.\d+)?)?([Zz]|[+-]\d\d:\d\d)", re.ASCII)


def _iso_moment(value: object) -> datetime:
    # pydantic alone would also take a count of seconds, or a time with no zone.
    if not (isinstance(value, str) and _MOMENT.fullmatch(value)):
        raise ValueError("Give a time with its zone, such as 2026-03-20T16:00:00Z")
    try:
        return datetime.fromisoformat(value.upper()).astimezone(UTC)
    except OverflowError:
        raise ValueError("Give a time within the years 1 to 9999") from None


Moment = Annotated[datetime, BeforeValidator(_iso_moment)]


def _options(about: str) -> Json:
    """A field for each option of each game."""
    return {
        name: (
            Annotated[field.annotation, *field.metadata] if field.metadata else field.annotation,
            Field(None, description=about.format(game=api.title)),
        )
        for api in GAME_APIS
        for name, field in api.new_game.own_fields().items()
    }


FIGURES: Json = {
    figure.name: (int | None, Field(None, description=f"Only in {api.title}. {figure.about}"))
    for api in GAME_APIS
    for variant in api.game_type.variants.values()
    for figure in variant.figures
}


class _NewContest(Body):
    game: GameName = Field(description="The game to play.")
    variant: VariantName = Field(CLASSIC.variant, description="As for a new game of that `game`.")
    language: LanguageId = Field(CLASSIC.language, description=LANGUAGE)
    name: Name | None = Field(None, description="Shown to entrants. The game's title if left out.")
    rounds: int | None = Field(
        None,
        ge=1,
        le=MAX_ROUNDS,
        description="If left out, one; or with a pack, as many as it takes to use each word once.",
    )
    start: Literal["now", "host"] = Field("now", description="With `host` it waits for its start.")
    group: Text | None = Field(
        None,
        max_length=40,
        description="The id of a group that you host. Its members are then the only entrants.",
    )
    opens_at: Moment | None = Field(
        None, description="When it starts by itself. If this is given, `start` does not count."
    )
    closes_at: Moment | None = Field(None, description="When it closes by itself, if ever.")
    closes_when_done: bool = Field(
        False, description="Whether it closes once two or more are in it and all have finished."
    )
    standings: Audience | None = Field(
        None,
        description="With `host`, an entrant sees only their own row, and no rank. If left "
        "out, it is `host` for a class and `all` for any other contest.",
    )

    @model_validator(mode="after")
    def _options_are_the_games(self) -> Self:
        api = APIS[self.game]
        for name in sorted(self.given_options.keys() - api.new_game.own_fields().keys()):
            raise ValueError(f"{api.title} has no {name}: leave it out")
        return self

    @property
    def given_options(self) -> Json:
        return self.model_dump(exclude=set(_NewContest.model_fields), exclude_none=True)


NewContest = create_model(
    "NewContest",
    __doc__="A contest to host. Only `game` is needed.",
    __base__=_NewContest,
    **_options("Only for {game}: as for a new game."),
)


class ContestChange(Body):
    """A change to a contest. A field that is left out stays as it is."""

    opens_at: Moment | None = Field(
        None, description="When it starts by itself, or null to wait for its host."
    )
    closes_at: Moment | None = Field(
        None, description="When it closes by itself, or null for never."
    )
    standings: Audience | None = Field(None, description="Who sees everybody's results.")


class Join(Body):
    """A contest to join."""

    code: Text = Field(max_length=40, description="Letter case, spaces and dashes do not matter.")
    name: Name | None = Field(None, description="For this contest only, in place of the player's.")


class _Front(View):
    name: str = Field(description="Its host's text: escape it.")
    game: GameName = Field(description="The game that is played.")
    variant: str = Field(description=VARIANT, json_schema_extra={KNOWN: "Variant"})
    language: str = Field(description=LANGUAGE)
    host_name: str = Field(description="The host's name. It is their own text: escape it.")
    rounds: int = Field(description="How many rounds it has.")
    status: Status = Field(description="Once it is `closed`, its standings are final.")
    locked: bool = Field(description="Whether newcomers are refused.")
    opens_at: datetime | None = Field(description="When it starts by itself, if ever.")
    closes_at: datetime | None = Field(description="When it closes by itself, if ever.")


class Invitation(_Front):
    """What anybody who has a contest's code may know of it."""

    id: str | None = Field(description="Null unless the caller hosts it or has joined it.")


class OwnAttempt(View):
    """The caller's game of one round."""

    round: int = Field(description="From 1.")
    id: str = Field(description="The game's id.")
    status: str = Field(
        description="The game's status, or `closed` if the contest's close ended it.",
        json_schema_extra={KNOWN: "GameStatus"},
    )


class RemovedEntrant(View):
    """Somebody whom the host has removed, and may let back in."""

    entrant: str = Field(description="Their id in this contest.")
    name: str = Field(description="Their own text: escape it.")


class _Contest(_Front):
    id: str = Field(description="The contest's id.")
    code: str = Field(description="What people type to join.")
    url: str = Field(description="A page on which to join.")
    host: bool = Field(description="Whether the caller hosts it.")
    entrant: str | None = Field(description="The caller's id as an entrant, if they have joined.")
    entrant_name: str | None = Field(description="The name that the caller has in it, if another.")
    group: str | None = Field(description="The id of the group that it is set for, if any.")
    for_class: bool = Field(description="Whether that group is a class.")
    entrants: int = Field(description="How many are in it.")
    standings: Audience = Field(description="Who sees everybody's results.")
    created_at: datetime = Field(description="When it was made.")
    started_at: datetime | None = Field(description="When it began to run.")
    closes_when_done: bool = Field(description="Whether it closes once everybody has finished.")
    removed: list[RemovedEntrant] = Field(description="Empty for everybody but the host.")
    closed_at: datetime | None = Field(description="When it was closed.")
    words: int | None = Field(
        description="How many hidden words its rounds have in all. Null if its game hides none, or "
        "if it was made with Sixgrid 1.2 or earlier."
    )
    attempts: list[OwnAttempt] = Field(description="The rounds that the caller has begun.")
    rematch: str | None = Field(description="The code of the contest that follows it, if any.")


Contest: Any = create_model(
    "Contest",
    __doc__="A contest, as its host or an entrant sees it.",
    __base__=_Contest,
    **_options("Null unless the game is {game}. Entrants get `pack` in place of a pack's id."),
)


class ContestPage(Page):
    """A page of a player's contests."""

    items: list[Contest] = Field(description="Newest first.")


class QrCode(View):
    """The QR code of a `url`. Draw it with a light margin of four modules."""

    rows: list[str] = Field(description="Top to bottom, with `1` for a dark module, else `0`.")


class _RoundResult(View):
    round: int = Field(description="From 1.")
    status: str = Field(
        description=f"The game's status, or `{NOT_BEGUN}`. A game that was in play is `closed` if "
        "the contest's close ended it, and `abandoned` if its player was deleted.",
        json_schema_extra={KNOWN: "RoundStatus"},
    )
    game: str | None = Field(
        description="The game's id, where the caller may open it: their own; for the host any, "
        "short of rounds that they have joined and not finished; and any after the close, "
        "except in a class."
    )
    watch: str | None = Field(description="Its watch key, for a host who gets its id.")


RoundResult: Any = create_model(
    "RoundResult", __doc__="How an entrant stands in one round.", __base__=_RoundResult, **FIGURES
)


class _Totals(View):
    entrant: str = Field(description="Their id in this contest.")
    rank: int | None = Field(
        description="From 1; equal results share one. Null for an entrant under `standings: host`."
    )
    name: str = Field(description="Their own text: escape it.")
    kind: PlayerKind = Field(description="What they said they are.")
    you: bool = Field(description="Whether this is the caller.")
    begun: bool = Field(description="Whether they have begun any round.")
    left: bool = Field(description="Whether they have left. One who had begun keeps their row.")
    rounds_finished: int = Field(description="How many of their games have ended.")
    rounds_cut_short: int = Field(description="How many of those were ended by the close.")


_WithFigures: Any = create_model("_WithFigures", __base__=_Totals, **FIGURES)


class EntrantResult(_WithFigures):
    """An entrant's totals and rounds. Games in play count with what they have so far."""

    rounds: list[RoundResult] = Field(description="Every round, in order.")


class Standings(View):
    """A contest's standings. They show no letter, word or clue."""

    status: Status = Field(description="The contest's. Once it is `closed`, these are final.")
    items: list[EntrantResult] = Field(description="Best first; last, those who have not begun.")


class EntrantTotals(_WithFigures):
    """An entrant's totals. Games in play count with what they have so far."""

    here: bool | None = Field(
        None,
        description="Only before the start: whether they joined, or had this stream open, within "
        "the last ten seconds.",
    )


class ContestNews(View):
    """A contest and its standings, with totals only."""

    status: Status = Field(description="Once it is `closed`, the standings are final.")
    locked: bool = Field(description="Whether newcomers are refused.")
    rematch: str | None = Field(description="The code of the contest that follows it, if any.")
    entrants: int = Field(description="How many are in it.")
    here: int | None = Field(description="Before the start, how many of them are `here`.")
    finished: int = Field(
        description="How many of them have finished every round. "
        "A pupil who may not see the standings is told only of themselves."
    )
    closes_at: datetime | None = Field(description="When it closes by itself, if ever.")
    items: list[EntrantTotals] = Field(description="Best first; last, those who have not begun.")


class ContestEvent(View):
    """One event of `followContest`, with its `data` line parsed as JSON."""

    data: ContestNews = Field(description="How the contest stands.")


class Misspelling(View):
    """A wrong way to write a word."""

    text: str = Field(description="In lower case. It is entrants' own text: escape it.")
    count: int = Field(description="How many wrote it.")


class ContestWord(View):
    """How the entrants who met a word did with it. Each counts once, by its first round."""

    word: str = Field(description="In upper case.")
    clue: str = Field(description="Plain text: escape it.")
    unaided: int = Field(
        description="How many solved it without a reveal, or in `spelling` wrote it rightly."
    )
    revealed: int = Field(description="How many solved it with one.")
    unsolved: int = Field(description="How many ended its round without solving or writing it.")
    in_play: int = Field(description="How many have not solved it, but are still playing it.")
    misspelled: int = Field(description="In `spelling`, how many wrote it wrongly.")
    misspellings: list[Misspelling] = Field(description="The commonest five, commonest first.")


class ContestWords(View):
    """A contest's hidden words."""

    items: list[ContestWord] = Field(description="Hardest first. Empty if the game hides none.")


class WrittenWord(View):
    """An entrant's one attempt at a word."""

    round: int = Field(description="From 1.")
    word: str = Field(description="In upper case.")
    attempt: str = Field(description="As they wrote it: escape it.")
    correct: bool = Field(description="Whether it was right.")


class EntrantSpellings(View):
    """What one entrant wrote."""

    entrant: str = Field(description="Their id in this contest.")
    name: str = Field(description="Their own text: escape it.")
    you: bool = Field(description="Whether this is the caller.")
    words: list[WrittenWord] = Field(description="The words that they have written so far.")


class ContestSpellings(View):
    """What was written in a spelling contest."""

    items: list[EntrantSpellings] = Field(
        description="Best first. For anybody but the host, only their own row."
    )
