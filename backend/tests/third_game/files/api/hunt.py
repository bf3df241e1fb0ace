"""Hunt over HTTP: its models, views and one move."""

from typing import Literal

from fastapi import Depends, Response
from pydantic import Field
from sixgrid.games.hunt import GiveUp, Guess, Status, distance

from sixgrid.api.http.models import Cell
from sixgrid.api.play.game_api import GameApi, Texts
from sixgrid.api.play.models import (
    GameHead,
    GameStats,
    LogEntry,
    MoveBody,
    NewGame,
    Standing,
    counted,
    head,
)
from sixgrid.service.game_types import hunt


class GuessBody(MoveBody):
    """A cell to look in."""

    cell: Cell = Field(description="One that you have not tried.")


class HuntState(GameHead):
    """A game of Hunt."""

    game: Literal["hunt"] = Field(description="Which game this is.")
    status: Status = Field(description="How it stands.")
    distances: list[int] = Field(description="How far each guess was from the hidden cell.")


class HuntMove(LogEntry):
    """A move in the log of Hunt."""

    move: str = Field(description="`guess`, `resign` or `timeout`.")
    distance: int | None = Field(description="How far off a guess was.")


class HuntStanding(Standing):
    """A player's best win."""

    guesses: int = Field(description="Fewer ranks higher.")


class HuntStats(GameStats):
    """A player's records in Hunt."""

    wins: int = Field(description="Games won.")


def state(game, now) -> HuntState:
    distances = [distance(cell, game.state.hidden) for cell in game.state.tried]
    return HuntState(**head(game), game="hunt", status=game.state.status, distances=distances)


def move(game, logged) -> HuntMove:
    given, away = logged.input, logged.outcome.distance
    return HuntMove(version=logged.version, move=logged.move, input=given, distance=away)


def standing(shared, result) -> HuntStanding:
    return HuntStanding(**shared, guesses=result.first)


def stats(shared, records) -> HuntStats:
    return HuntStats(**shared, wins=records.wins)


API = GameApi(
    game_type=hunt.TYPE,
    label="Hunt",
    title="Hunt",
    texts=Texts(
        about="Find the hidden cell.",
        rules="Each guess is told how many steps it is from the hidden cell.",
        deal="Hides a cell, and starts a minute's clock.",
        resign="Ends the game.",
        leaderboard="Wins, by fewest guesses.",
    ),
    refusals={"already_tried": "The cell was guessed before."},
    new_game=NewGame,
    resign=GiveUp(),
    state=state,
    summary=state,
    move=move,
    standing=standing,
    stats=stats,
    share_lines=lambda game: [f"Hunt · {counted(len(game.state.tried), 'look')}"],
)


async def wish_luck(response: Response):
    response.headers["X-Wish"] = "luck"


@API.add_move("Guess a cell", "already_tried", dependencies=[Depends(wish_luck)])
def guess(body: GuessBody) -> Guess:
    """Looks in one cell."""
    return Guess(body.cell.index)
