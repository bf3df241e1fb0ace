"""Leaderboards."""

from typing import Annotated, Any

from fastapi import Query

from sixgrid.api import context
from sixgrid.api.context import TOKEN_OPTIONAL, WITH_TOKEN, Sixgrid, Visitor
from sixgrid.api.models.common import Day, PlayerKind
from sixgrid.api.models.results import (
    GallimaufryLeaderboard,
    GallimaufryStanding,
    WordSwapLeaderboard,
    WordSwapStanding,
)
from sixgrid.api.paging import DEFAULT_PAGE, Limit
from sixgrid.api.problems import documented
from sixgrid.games.wordswap import ClockMode
from sixgrid.service import Service
from sixgrid.service.clock import is_embargoed, moment
from sixgrid.service.kinds import gallimaufry_board, wordswap_board
from sixgrid.store.players import PlayerRow
from sixgrid.store.results import BestRow

router = context.router("", "Leaderboards")

Kind = Annotated[PlayerKind, Query(description="Humans and bots are ranked apart.")]

_ROUTE: dict[str, Any] = {
    "responses": documented(*WITH_TOKEN, "invalid_request"),
    "openapi_extra": TOKEN_OPTIONAL,
}


@router.get(
    "/gallimaufry/leaderboard",
    operation_id="rankGallimaufry",
    summary="Gallimaufry Words leaderboard",
    **_ROUTE,
)
async def gallimaufry_leaderboard(
    sixgrid: Sixgrid,
    visitor: Visitor,
    kind: Kind = "human",
    daily: Annotated[Day | None, Query(description="The date. Today in UTC if left out.")] = None,
    limit: Limit = DEFAULT_PAGE,
) -> GallimaufryLeaderboard:
    """The ranked wins of one daily puzzle, by fewest reveals and then time. No token is needed."""
    daily = daily or moment(sixgrid.clock()).date()
    rows = await _standings(sixgrid, gallimaufry_board(str(daily)), kind, limit, visitor)
    items = [
        GallimaufryStanding(**fields, reveals=best.first, elapsed_ms=best.second)
        for best, fields in rows
    ]
    return GallimaufryLeaderboard(daily=daily, items=items)


@router.get(
    "/wordswap/leaderboard", operation_id="rankWordSwap", summary="WordSwap leaderboard", **_ROUTE
)
async def wordswap_leaderboard(
    sixgrid: Sixgrid,
    visitor: Visitor,
    kind: Kind = "human",
    clock: Annotated[ClockMode, Query(description="The two clocks are ranked apart.")] = "live",
    daily: Annotated[Day | None, Query(description="The date. All time if left out.")] = None,
    limit: Limit = DEFAULT_PAGE,
) -> WordSwapLeaderboard:
    """Each player's best ranked score, in one daily puzzle or ever. No token is needed."""
    board = wordswap_board(clock, str(daily) if daily else None)
    rows = await _standings(sixgrid, board, kind, limit, visitor)
    items = [WordSwapStanding(**fields, score=-best.first) for best, fields in rows]
    return WordSwapLeaderboard(daily=daily, items=items)


async def _standings(
    service: Service, board: str, kind: str, limit: int, visitor: PlayerRow | None
) -> list[tuple[BestRow, dict[str, Any]]]:
    """The top of a board, each row with the fields that every `Standing` has."""
    leaders, now = await service.results.leaders(board, kind, limit), service.clock()
    return [
        (
            best,
            {
                "rank": rank,
                "name": name,
                "you": visitor is not None and visitor.id == best.player_id,
                "ended_at": moment(best.ended_at),
                "replay": None if is_embargoed(best.daily, now) else best.game_id,
            },
        )
        for rank, (name, best) in enumerate(leaders, 1)
    ]
