"""The part of a view that both games share."""

from datetime import date, datetime
from typing import Any, TypedDict

from sixgrid.games.rules import EndReason
from sixgrid.service.clock import moment
from sixgrid.service.kinds import Game


class Head(TypedDict):
    id: str
    version: int
    ranked: bool
    edition: str
    seed: str | None
    daily: date | None
    challenge: str | None
    created_at: datetime
    ended_at: datetime | None
    end_reason: EndReason | None


def head(game: Game[Any]) -> Head:
    row, ending = game.row, game.state.ending
    return {
        "id": row.id,
        "version": row.version,
        "ranked": row.ranked,
        "edition": row.edition,
        "seed": None if row.seed_is_secret and not ending else row.seed,
        "daily": date.fromisoformat(row.daily) if row.daily else None,
        "challenge": row.challenge,
        "created_at": moment(row.created_at),
        "ended_at": moment(ending.at) if ending else None,
        "end_reason": ending.reason if ending else None,
    }


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
