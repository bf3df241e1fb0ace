"""The base classes and field types that the models of every feature use."""

import re
import unicodedata
from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError, PydanticKnownError

from sixgrid.games.grid import CELLS, SIDE, index_of, position_of
from sixgrid.words.blocklist import is_blank

MAX_NAME = 40
HIDDEN_NAME = "A player"
# The form of BCP 47 that browsers accept: language, script, region, variants and extensions.
LANGUAGE_TAG = (
    r"[A-Za-z]{2,3}(-[A-Za-z]{4})?(-([A-Za-z]{2}|[0-9]{3}))?"
    r"(-([A-Za-z0-9]{5,8}|[0-9][A-Za-z0-9]{3}))*(-[A-Za-z0-9](-[A-Za-z0-9]{2,8})+)*"
)


class Body(BaseModel):
    """A request body. Its types are strict, and unknown fields are refused."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class View(BaseModel):
    """A response body. Views are frozen, so that the common ones can be made once and shared.

    A view is built field by field, never by copying a state and blanking parts of it, so a new
    secret in a state stays secret until somebody shows it on purpose.
    """

    model_config = ConfigDict(frozen=True)


def _iso_date(value: object) -> date:
    # pydantic alone would also take a count of seconds, or a date with a time.
    if isinstance(value, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", value):
        return date.fromisoformat(value)
    raise ValueError("Give a date as YYYY-MM-DD")


def _not_blank(value: object) -> object:
    # This runs before the checks of length and pattern, whose messages suit only programmers.
    if isinstance(value, str) and is_blank(value):
        raise PydanticCustomError(
            "blank_name", "Type a name with at least one letter, digit or symbol"
        )
    return value


def _label(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) > MAX_NAME:  # Normalising makes a few characters longer.
        raise PydanticKnownError("string_too_long", {"max_length": MAX_NAME})
    return text


Text = Annotated[str, Field(pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
"""Text without control characters. PostgreSQL cannot store NUL, and logs should not get ESC."""

Name = Annotated[
    str,
    # The pattern also refuses the marks that would reverse the direction of the nearby text.
    Field(
        min_length=1,
        max_length=MAX_NAME,
        pattern=r"^[^\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]*$",
    ),
    BeforeValidator(_not_blank),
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


class Page(View):
    """Part of a list."""

    next_cursor: str | None = Field(
        description="Send this as `cursor` to get the next page. Null on the last page."
    )


def shown_name(name: str, *, hidden: bool) -> str:
    """The name that others see, which is a placeholder if an operator has hidden the player."""
    return HIDDEN_NAME if hidden else name


class PublicPlayer(View):
    """What others may know of a player."""

    name: str = Field(description="Their name. It is their own text: escape it.")
    kind: PlayerKind = Field(description="What they said they are.")
