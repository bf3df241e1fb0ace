"""What the models of both games share."""

import re
import unicodedata
from datetime import date, datetime
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)

from sixgrid.games.grid import CELLS, SIDE, index_of, position_of
from sixgrid.games.rules import EndReason
from sixgrid.service.dealer import Source

MAX_VERSION = 2**31 - 1
MAX_NAME = 40
MAX_SEED = 100


class Body(BaseModel):
    """A request: strict about types, and about fields that it does not know."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class View(BaseModel):
    """An answer. Views are frozen, so that the common ones can be made once and shared."""

    model_config = ConfigDict(frozen=True)


def _iso_date(value: object) -> date:
    # pydantic alone would also take a count of seconds, or a date with a time.
    if isinstance(value, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", value):
        return date.fromisoformat(value)
    raise ValueError("Give a date as YYYY-MM-DD")


def _label(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not any(unicodedata.category(character)[0] in "LNPS" for character in text):
        raise ValueError("Give at least one visible character")
    if len(text) > MAX_NAME:  # Normalising makes a few characters longer.
        raise ValueError(f"Give at most {MAX_NAME} characters")
    return text


Text = Annotated[str, Field(pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
"""Text without control characters. PostgreSQL cannot store NUL, and logs should not get ESC."""

Name = Annotated[
    str,
    # Also without the marks that would turn the text around a name right to left.
    Field(
        min_length=1,
        max_length=MAX_NAME,
        pattern=r"^[^\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]*$",
    ),
    AfterValidator(_label),
]
Day = Annotated[date, BeforeValidator(_iso_date)]
OneToSix = Annotated[int, Field(ge=1, le=SIDE)]
PlayerKind = Literal["human", "bot"]


class Cell(Body):
    """A place in a 6×6 grid."""

    row: OneToSix = Field(description="From 1 at the top.")
    col: OneToSix = Field(description="From 1 at the left.")

    @property
    def index(self) -> int:
        return index_of(self.row, self.col)


CELL = [Cell(row=row, col=col) for row, col in map(position_of, range(CELLS))]


def cell_or_none(index: int | None) -> Cell | None:
    return None if index is None else CELL[index]


class MoveBody(Body):
    """What any move may carry."""

    version: int | None = Field(
        None,
        ge=0,
        le=MAX_VERSION,
        description="The version that you last saw. With it, a retry is played once, and a move "
        "on a game that has moved on is refused with `stale_version`.",
    )


class NewGame(Body):
    """Where a game comes from: at most one of `seed`, `daily` and `challenge`."""

    SOURCES: ClassVar = ("seed", "daily", "challenge")

    seed: Text | None = Field(
        None,
        max_length=MAX_SEED,
        description="Any text. The same seed gives the same game, unranked. Without one, the "
        "server chooses a seed and keeps it secret until the game ends.",
    )
    daily: Day | None = Field(
        None,
        description="Play this date's puzzle. Send the player's own calendar date. Dates run from "
        "2000-01-01 to the latest that has begun anywhere on Earth.",
    )
    challenge: Text | None = Field(
        None, max_length=100, description="The id of a finished game: play its start, unranked."
    )

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        given = [name for name in self.SOURCES if getattr(self, name) is not None]
        if len(given) > 1:
            raise ValueError(f"Give only one of {', '.join(given[:-1])} and {given[-1]}")
        return self

    @property
    def source(self) -> Source:
        return Source(self.seed, self.daily, self.challenge)


class GameHead(View):
    """The fields of every state and every summary."""

    id: str = Field(description="The game's id. It is unguessable.")
    version: int = Field(description="0 when new, and one more for each entry in the log.")
    ranked: bool = Field(description="Whether the result can count on a leaderboard.")
    edition: str = Field(description="The edition of the rules and words that dealt the game.")
    seed: str | None = Field(description="Null while it is secret, and always for a daily puzzle.")
    daily: date | None = Field(description="The date, if this is a daily puzzle.")
    challenge: str | None = Field(description="The game whose start this one repeats, if any.")
    created_at: datetime = Field(description="When the game was dealt.")
    ended_at: datetime | None = Field(description="When it ended, by its clock if time ran out.")
    end_reason: EndReason | None = Field(description="Why it ended; null until then.")


class LogEntry(View):
    """One entry in a game's log."""

    version: int = Field(description="The version that this move produced.")
    input: dict[str, Any] = Field(description="The move's body, without `version`.")


class Page(View):
    """Part of a list."""

    next_cursor: str | None = Field(
        description="Send this as `cursor` to get the next page. Null on the last page."
    )


class PublicPlayer(View):
    """What others may know of a player."""

    name: str = Field(description="Their name. It is their own text: escape it.")
    kind: PlayerKind = Field(description="What they said they are.")


class Replay(View):
    """A finished game, for anyone."""

    player: PublicPlayer = Field(description="Who played it.")


class WatchLink(View):
    """A read-only way to follow one game. Anyone who has the key can use it."""

    key: str = Field(description="The `key` for the game's event stream.")
    url: str = Field(description="A page that shows the game live.")
    events_url: str = Field(description="The event stream with the key, for an `EventSource`.")


class Share(View):
    """A finished game's result, in a form that spoils nothing."""

    text: str = Field(description="A few lines to paste anywhere. The last one is `url`.")
    url: str = Field(description="The daily puzzle's page if this was one, else `challenge_url`.")
    challenge_url: str | None = Field(
        description="A page that deals the same start. Null until a daily has ended everywhere."
    )
    replay_url: str | None = Field(
        description="A page that replays the game. Null until a daily has ended everywhere."
    )
