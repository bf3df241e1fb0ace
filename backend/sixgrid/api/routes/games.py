"""The routes that read games, written once for both."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel

from sixgrid.api.context import WITH_TOKEN, Caller, Sixgrid
from sixgrid.api.models.common import MAX_VERSION, Day
from sixgrid.api.paging import DEFAULT_PAGE, Cursor, Limit, next_cursor, number_in
from sixgrid.api.problems import documented
from sixgrid.api.surface import GameId, Surface


def add_routes(router: APIRouter, surface: Surface[Any, Any, Any]) -> None:
    kind, title = surface.kind, surface.title

    @router.get(
        "/games/{id}",
        operation_id=f"get{title}",
        summary="Read a game",
        response_model=surface.state_model,
        responses=documented(*WITH_TOKEN, "not_found"),
    )
    async def read_game(id: GameId, sixgrid: Sixgrid, caller: Caller) -> BaseModel:
        """The state of one of your games, as of this answer."""
        return surface.state(await sixgrid.games.own(kind, id, caller.id), sixgrid.clock())

    @router.get(
        "/games",
        operation_id=f"list{title}",
        summary="List your games",
        response_model=surface.page_model,
        responses=documented(*WITH_TOKEN, "invalid_request"),
    )
    async def list_games(
        sixgrid: Sixgrid,
        caller: Caller,
        status: Annotated[
            surface.statuses | None,  # type: ignore[name-defined]
            Query(description="Only games with this status."),
        ] = None,
        daily: Annotated[
            Day | None, Query(description="Only attempts at this date's puzzle.")
        ] = None,
        limit: Limit = DEFAULT_PAGE,
        cursor: Cursor = None,
    ) -> BaseModel:
        """Summaries of your games, newest first."""
        games = await sixgrid.games.page(
            kind, caller.id, limit + 1, number_in(cursor), status, daily
        )
        now = sixgrid.clock()
        return surface.page_model(
            items=[surface.summary(game, now) for game in games[:limit]],
            next_cursor=next_cursor([game.row.number for game in games], limit),
        )

    @router.get(
        "/games/{id}/moves",
        operation_id=f"get{title}Moves",
        summary="Read a game's log",
        response_model=surface.log_model,
        responses=documented(*WITH_TOKEN, "not_found", "invalid_request", *surface.log_codes),
    )
    async def read_log(
        id: GameId,
        sixgrid: Sixgrid,
        caller: Caller,
        after: Annotated[
            int, Query(ge=0, le=MAX_VERSION, description="Leave out moves up to this version.")
        ] = 0,
    ) -> BaseModel:
        """Each move with its input, its outcome and the version that it produced."""
        game = await sixgrid.games.own(kind, id, caller.id)
        return surface.log_model(items=await surface.moves(sixgrid, game, after))
