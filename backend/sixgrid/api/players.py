"""Making, reading, moving and deleting players."""

from datetime import datetime

from fastapi import Request
from pydantic import Field

from sixgrid.api import context
from sixgrid.api.context import App, Caller, Sixgrid
from sixgrid.api.describing import WITH_BODY, WITH_TOKEN, described
from sixgrid.api.limits import NEW_PLAYERS, address_of
from sixgrid.api.models import Body, Name, PlayerKind, PublicPlayer, Text, View
from sixgrid.service.clock import moment
from sixgrid.store.players import PlayerRow

TAG = "Players"

router = context.router("/players", TAG)


class NewPlayer(Body):
    """Who is playing."""

    name: Name | None = Field(
        None, description="Shown on leaderboards. It need not be unique. Made up if left out."
    )
    kind: PlayerKind = Field("bot", description="Humans and bots have separate leaderboards.")


class NewName(Body):
    """A player's new name."""

    name: Name = Field(description="Shown on leaderboards. Offensive names are refused.")


class Player(PublicPlayer):
    """A player, as they see themselves."""

    id: str = Field(description="The player's id.")
    created_at: datetime = Field(description="When the player was made.")


class PlayerWithToken(Player):
    """A player and a new token for them."""

    token: str = Field(description="Send it as `Authorization: Bearer`. It is shown only once.")


class TransferCode(View):
    """A code that carries a player to another device."""

    code: str = Field(description="It works once. A newer code replaces it.")
    expires_at: datetime = Field(description="Ten minutes from now.")


class Transfer(Body):
    """A code from another device."""

    code: Text = Field(max_length=40, description="Letter case, spaces and dashes do not matter.")


def view(row: PlayerRow) -> Player:
    return Player(id=row.id, name=row.name, kind=row.kind, created_at=moment(row.created_at))


@router.post(
    "",
    **described("newPlayer", "Make a player", *WITH_BODY, "rate_limited", "unavailable"),
    status_code=201,
)
async def new_player(app: App, request: Request, body: NewPlayer | None = None) -> PlayerWithToken:
    """There is no sign-up: whoever holds the token is the player. Keep it."""
    app.limiter.count(NEW_PLAYERS, address_of(request))
    body = body or NewPlayer()
    player, token = await app.service.players.create(body.name, body.kind)
    return PlayerWithToken(**dict(view(player)), token=token)


@router.get("/me", **described("getMe", "Read yourself", *WITH_TOKEN))
async def read_me(caller: Caller) -> Player:
    """The player whose token this is."""
    return view(caller)


@router.patch("/me", **described("rename", "Change your name", *WITH_TOKEN, *WITH_BODY))
async def rename(body: NewName, sixgrid: Sixgrid, caller: Caller) -> Player:
    """The new name also shows on past results."""
    return view(await sixgrid.players.rename(caller, body.name))


@router.delete("/me", **described("deleteMe", "Delete yourself", *WITH_TOKEN), status_code=204)
async def delete_me(sixgrid: Sixgrid, caller: Caller) -> None:
    """Deletes the player with all their tokens, games, results and packs, for good."""
    await sixgrid.players.delete(caller.id)


@router.post(
    "/me/transfer",
    **described("newTransferCode", "Get a transfer code", *WITH_TOKEN),
    status_code=201,
)
async def new_transfer_code(sixgrid: Sixgrid, caller: Caller) -> TransferCode:
    """A short code that makes another device this player too. It works once, for ten minutes."""
    code, expires_at = await sixgrid.players.offer_transfer(caller.id)
    return TransferCode(code=code, expires_at=moment(expires_at))


@router.post(
    "/transfer",
    **described(
        "transfer",
        "Use a transfer code",
        *WITH_BODY,
        "not_found",
        "rate_limited",
        "unavailable",
        follows={"newTransferCode": {"requestBody": {"code": "$response.body#/code"}}},
    ),
)
async def transfer(body: Transfer, app: App, request: Request) -> PlayerWithToken:
    """Gives a new token for the code's player. Their other tokens go on working."""
    app.limiter.count(NEW_PLAYERS, address_of(request))
    player, token = await app.service.players.redeem_transfer(body.code)
    return PlayerWithToken(**dict(view(player)), token=token)
