"""Making, reading, moving and deleting players."""

from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import StreamingResponse

from sixgrid.api import context
from sixgrid.api.context import WITH_BODY, WITH_TOKEN, App, Caller, Sixgrid
from sixgrid.api.export import export_json
from sixgrid.api.limits import NEW_PLAYERS, address_of
from sixgrid.api.models.common import Day
from sixgrid.api.models.players import (
    Export,
    NewName,
    NewPlayer,
    Player,
    PlayerWithToken,
    Transfer,
    TransferCode,
)
from sixgrid.api.models.results import Stats
from sixgrid.api.problems import documented
from sixgrid.api.views import players as views
from sixgrid.service.clock import earliest_date, moment

router = context.router("/players", "Players")


@router.post(
    "",
    operation_id="newPlayer",
    summary="Make a player",
    status_code=201,
    responses=documented(*WITH_BODY, "rate_limited", "unavailable"),
)
async def new_player(app: App, request: Request, body: NewPlayer | None = None) -> PlayerWithToken:
    """There is no sign-up: whoever holds the token is the player. Keep it."""
    app.limiter.count(NEW_PLAYERS, address_of(request))
    body = body or NewPlayer()
    player, token = await app.service.players.create(body.name, body.kind)
    return PlayerWithToken(**dict(views.player(player)), token=token)


@router.get("/me", operation_id="getMe", summary="Read yourself", responses=documented(*WITH_TOKEN))
async def read_me(caller: Caller) -> Player:
    """The player whose token this is."""
    return views.player(caller)


@router.patch(
    "/me",
    operation_id="rename",
    summary="Change your name",
    responses=documented(*WITH_TOKEN, *WITH_BODY),
)
async def rename(body: NewName, sixgrid: Sixgrid, caller: Caller) -> Player:
    """The new name also shows on past results."""
    return views.player(await sixgrid.players.rename(caller, body.name))


@router.delete(
    "/me",
    operation_id="deleteMe",
    summary="Delete yourself",
    status_code=204,
    responses=documented(*WITH_TOKEN),
)
async def delete_me(sixgrid: Sixgrid, caller: Caller) -> None:
    """Deletes the player with all their tokens, games, results and packs, for good."""
    await sixgrid.players.delete(caller.id)


@router.get(
    "/me/stats",
    operation_id="getStats",
    summary="Read your records",
    responses=documented(*WITH_TOKEN, "invalid_request"),
)
async def read_stats(
    sixgrid: Sixgrid,
    caller: Caller,
    today: Annotated[
        Day | None,
        Query(
            description="The player's own calendar date, which decides whether a streak is "
            "alive. If left out, the oldest date that is still today somewhere."
        ),
    ] = None,
) -> Stats:
    """Totals, bests and daily streaks. The lists of games give the history."""
    records = await sixgrid.results.records(caller.id)
    return views.stats(records, today or earliest_date(sixgrid.clock()))


@router.get(
    "/me/export",
    operation_id="exportMe",
    summary="Export your data",
    response_model=Export,
    responses=documented(*WITH_TOKEN),
)
async def export_me(sixgrid: Sixgrid, caller: Caller) -> StreamingResponse:
    """The player with every pack, game and move, as one JSON file."""
    stats = views.stats(await sixgrid.results.records(caller.id), earliest_date(sixgrid.clock()))
    return StreamingResponse(
        export_json(sixgrid, views.player(caller), stats),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="sixgrid.json"'},
    )


@router.post(
    "/me/transfer",
    operation_id="newTransferCode",
    summary="Get a transfer code",
    status_code=201,
    responses=documented(*WITH_TOKEN),
)
async def new_transfer_code(sixgrid: Sixgrid, caller: Caller) -> TransferCode:
    """A short code that makes another device this player too. It works once, for ten minutes."""
    code, expires_at = await sixgrid.players.offer_transfer(caller.id)
    return TransferCode(code=code, expires_at=moment(expires_at))


@router.post(
    "/transfer",
    operation_id="transfer",
    summary="Use a transfer code",
    responses=documented(*WITH_BODY, "not_found", "rate_limited", "unavailable"),
)
async def transfer(body: Transfer, app: App, request: Request) -> PlayerWithToken:
    """Gives a new token for the code's player. Their other tokens go on working."""
    app.limiter.count(NEW_PLAYERS, address_of(request))
    player, token = await app.service.players.redeem_transfer(body.code)
    return PlayerWithToken(**dict(views.player(player)), token=token)
