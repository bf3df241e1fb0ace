"""The requests and responses of the ladder."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from sixgrid.api.http.describing import KNOWN
from sixgrid.api.http.models import Body, Name, Page, View
from sixgrid.api.play.models import LANGUAGE, LanguageId
from sixgrid.games.rules import CLASSIC
from sixgrid.service.ladder.scores import GAMES

VariantId = Literal["classic", "puzzle"]

VARIANT = "`classic`, or `puzzle` for Ten Swaps."
_LABEL = "What the bot's author called the run. It is their own text: escape it."
_LOW = "The lower end of the mean's 95% interval."
_HIGH = "The upper end of that interval."


class NewRun(Body):
    """A run to start. Each variant has a ladder in each language."""

    label: Name | None = Field(None, description="A public note, such as your bot's version.")
    variant: VariantId | None = Field(None, description=f"{VARIANT} `classic` if left out.")
    language: LanguageId | None = Field(
        None, description=f"{LANGUAGE} `{CLASSIC.language}` if left out."
    )


class Run(View):
    """One of your runs."""

    id: str = Field(description="The run's id.")
    label: str | None = Field(description=_LABEL)
    variant: str = Field(description=VARIANT, json_schema_extra={KNOWN: "Variant"})
    language: str = Field(description=LANGUAGE)
    status: Literal["playing", "finished"] = Field(
        description="`finished` once every game is over."
    )
    games: list[str] = Field(
        description=f"The ids of its {GAMES} games, which you play like any others. An operator "
        "may delete the games of an old run."
    )
    scores: list[int | None] = Field(
        description="The score of each of `games`, or null while that game is in play."
    )
    mean: float | None = Field(description="The mean score. Null until the run has finished.")
    low: float | None = Field(description=f"{_LOW} Null whenever `mean` is.")
    high: float | None = Field(description=f"{_HIGH} Null whenever `mean` is.")
    created_at: datetime = Field(description="When it was dealt.")
    ends_at: datetime = Field(description="When its unfinished games end with what they have.")
    finished_at: datetime | None = Field(description="When its last game ended; null until then.")


class RunPage(Page):
    """A page of your runs."""

    items: list[Run] = Field(description="Newest first.")


class RunGame(View):
    """The best or the worst game of a run."""

    score: int = Field(description="Its score.")
    replay: str | None = Field(
        description="The game's id, for its replay. Null if an operator has deleted it."
    )


class RunResult(View):
    """What anybody may know of a finished run."""

    run: str = Field(description="The run's id.")
    label: str | None = Field(description=_LABEL)
    mean: float = Field(description=f"The mean score of its {GAMES} games.")
    low: float = Field(description=_LOW)
    high: float = Field(description=_HIGH)
    finished_at: datetime = Field(description="When its last game ended.")
    best: RunGame = Field(description="Its best game.")
    worst: RunGame = Field(description="Its worst game.")


class LadderPlace(RunResult):
    """A bot on the ladder, with its latest finished run."""

    rank: int = Field(description="From 1. Of equal means, the earlier ranks higher.")
    name: str = Field(description="The bot's name. It is its author's own text: escape it.")
    you: bool = Field(description="Whether this is the player whose token came with the request.")


class Ladder(View):
    """The bots of one variant and language."""

    items: list[LadderPlace] = Field(description="Best first, one for each bot.")
    own: LadderPlace | None = Field(
        description="The caller's row, also when it is below `limit`. Null if they are not on it."
    )


class RunHistory(Page):
    """A page of one bot's finished runs on one ladder."""

    name: str = Field(description="The bot's name. It is its author's own text: escape it.")
    variant: str = Field(description=VARIANT, json_schema_extra={KNOWN: "Variant"})
    language: str = Field(description=LANGUAGE)
    items: list[RunResult] = Field(description="Newest first.")
