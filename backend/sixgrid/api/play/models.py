"""The fields that every game's models have. A game's own models extend these."""

from datetime import date, datetime
from typing import Annotated, Any, ClassVar, Self, TypedDict

from pydantic import Field, model_validator
from pydantic.fields import FieldInfo

from sixgrid.api.http.describing import KNOWN
from sixgrid.api.http.models import Body, Day, Text, View
from sixgrid.games.rules import CLASSIC, EndReason, Ruleset
from sixgrid.service.clock import moment
from sixgrid.service.game_types.base import MAX_ROUNDS, StoredGame
from sixgrid.service.play.dealer import Source

MAX_VERSION = 2**31 - 1
MAX_SEED = 100

VARIANT = "`classic`, or another of the variants that the game's rules describe."
LANGUAGE = "The language of the words, as an `id` from `GET /languages`."

LanguageId = Annotated[Text, Field(max_length=35)]
"""The service checks it against the languages that it has."""


class MoveBody(Body):
    """What any move may carry."""

    version: int | None = Field(
        None,
        ge=0,
        le=MAX_VERSION,
        description="The version that you last saw. With it, a retry is played once, and a move "
        "on a game that has moved on is refused with `stale_version`.",
    )


_NOT_LOGGED = {"version", "id", "move"}


def logged_input(body: MoveBody) -> str:
    """What the log keeps of a move's body: the same whether it came alone or among many."""
    return body.model_dump_json(exclude=_NOT_LOGGED, exclude_none=True)


class NewGame(Body):
    """Where a game comes from: at most one of `seed`, `daily`, `challenge` and `contest`."""

    SOURCES: ClassVar = ("seed", "daily", "challenge", "contest")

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
    contest: Text | None = Field(
        None,
        max_length=100,
        description="The id of a contest that you have joined: play its `round`, unranked. You "
        "have one attempt, and asking again gives that game.",
    )
    round: int | None = Field(None, ge=1, le=MAX_ROUNDS, description="The round of `contest`.")
    variant: str | None = Field(None, description="`classic` if left out.")
    language: LanguageId | None = Field(
        None,
        description=f"{LANGUAGE} `{CLASSIC.language}` if left out. A challenge and a contest bring "
        "their own.",
    )

    @classmethod
    def own_fields(cls) -> dict[str, FieldInfo]:
        """The game's options. They have the names of the fields of its type's `Options`."""
        return {k: field for k, field in cls.model_fields.items() if k not in NewGame.model_fields}

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        given = [name for name in self.SOURCES if getattr(self, name) is not None]
        if len(given) > 1:
            raise ValueError(f"Give only one of {', '.join(given[:-1])} and {given[-1]}")
        if (self.contest is None) != (self.round is None):
            raise ValueError("Give contest and round together")
        for name in self.own_fields() if self.contest is not None else ():
            if getattr(self, name) is not None:
                raise ValueError(f"A contest brings its own options: leave out {name}")
        if self.challenge is not None or self.contest is not None:
            for name in ("variant", "language"):
                if getattr(self, name) is not None:
                    raise ValueError(f"A {given[0]} brings its own {name}: leave it out")
        return self

    @property
    def ruleset(self) -> Ruleset:
        language = CLASSIC.language if self.language is None else self.language
        return Ruleset(self.variant or CLASSIC.variant, language)

    @property
    def source(self) -> Source:
        return Source(self.seed, self.daily, self.challenge)

    @property
    def options(self) -> Any:
        """The game's own fields, as the `Options` of its `GameType`."""
        return None


class GameHead(View):
    """The fields of every state and every summary."""

    id: str = Field(description="The game's id. It is unguessable.")
    variant: str = Field(description=VARIANT, json_schema_extra={KNOWN: "Variant"})
    language: str = Field(description=LANGUAGE)
    version: int = Field(description="0 when new, and one more for each entry in the log.")
    ranked: bool = Field(
        description="Whether the result can count on a leaderboard. It turns false if a daily's "
        "date ends everywhere before the game does, or if the game is `too_fast`."
    )
    too_fast: bool = Field(
        description="Whether the game lost its rank because a `human` played it faster than hands "
        "can. A bot's games never do."
    )
    edition: str = Field(description="The edition of the rules and words that dealt the game.")
    seed: str | None = Field(
        description="Null while it is secret, as in an open contest, and always for a daily."
    )
    daily: date | None = Field(description="The date, if this is a daily puzzle.")
    retry: bool = Field(description="Whether the player had begun that date's puzzle before.")
    challenge: str | None = Field(description="The game whose start this one repeats, if any.")
    contest: str | None = Field(description="The contest in which it was dealt, if any.")
    round: int | None = Field(description="Its round in that contest.")
    run: str | None = Field(description="The ladder's run in which it was dealt, if any.")
    created_at: datetime = Field(description="When the game was dealt.")
    ended_at: datetime | None = Field(description="When it ended, by its clock if time ran out.")
    end_reason: EndReason | None = Field(description="Why it ended; null until then.")


class Challenged(View):
    """A summary that has these fields gets them filled in."""

    attempts: int = Field(0, description="How many others have finished it as a challenge.")


class Head(TypedDict):
    id: str
    variant: str
    language: str
    version: int
    ranked: bool
    too_fast: bool
    edition: str
    seed: str | None
    daily: date | None
    retry: bool
    challenge: str | None
    contest: str | None
    round: int | None
    run: str | None
    created_at: datetime
    ended_at: datetime | None
    end_reason: EndReason | None


def head(game: StoredGame[Any]) -> Head:
    """The values for the fields of `GameHead`."""
    row, ending = game.row, game.state.ending
    return {
        "id": row.id,
        "variant": row.variant,
        "language": row.language,
        "version": row.version,
        "ranked": row.ranked,
        "too_fast": row.too_fast,
        "edition": row.edition,
        "seed": None if row.embargoed or (row.seed_is_secret and not ending) else row.seed,
        "daily": date.fromisoformat(row.daily) if row.daily else None,
        "retry": row.retry,
        "challenge": row.challenge,
        "contest": row.contest,
        "round": row.round,
        "run": row.run,
        "created_at": moment(row.created_at),
        "ended_at": moment(ending.at) if ending else None,
        "end_reason": ending.reason if ending else None,
    }


class Progress(View):
    """A game in short, after one of many moves. After a retry, it is the game as it stands."""

    id: str = Field(description="The game's id.")
    version: int = Field(description="The version to send with the next move.")
    status: str = Field(
        description="As in the game's state.", json_schema_extra={KNOWN: "GameStatus"}
    )


def progress(game: StoredGame[Any], now: int) -> Progress:
    """For a game that has nothing to add."""
    return Progress(id=game.row.id, version=game.row.version, status=game.state.status)


class LogEntry(View):
    """One entry in a game's log."""

    version: int = Field(description="The version that this move produced.")
    input: dict[str, Any] = Field(
        description="The fields that the move's body had, without `version`."
    )


class Standing(View):
    rank: int = Field(description="From 1. Of equal results, the earlier ranks higher.")
    name: str = Field(description="The player's name. It is their own text: escape it.")
    you: bool = Field(description="Whether this is the player whose token came with the request.")
    ended_at: datetime = Field(description="When the game ended.")
    replay: str | None = Field(
        description="The game's id, for its replay. Null until a daily has ended everywhere."
    )


class GameStats(View):
    played: int = Field(description="Finished games, ranked or not.")


def counted(number: int, noun: str) -> str:
    """For the lines of a share text: "1 word", "1,200 points"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
