"""One player on several devices: transfer codes, a recovery code, and signing out."""

from datetime import datetime
from typing import Annotated

from fastapi import Query, Request
from pydantic import Field

from sixgrid.api.http import context
from sixgrid.api.http.context import App, IdempotencyKey, Sixgrid, Token
from sixgrid.api.http.describing import WITH_BODY, WITH_TOKEN, described
from sixgrid.api.http.limits import NEW_PLAYERS, address_of
from sixgrid.api.http.models import Body, Text, View
from sixgrid.api.players import routes as players
from sixgrid.api.players.routes import PlayerWithToken, with_token
from sixgrid.service.clock import moment

router = context.router("/players", players.TAG)

_WITH_CODE = (*WITH_BODY, "not_found", "rate_limited", "unavailable")
_ITS_CODE = {"requestBody": {"code": "$response.body#/code"}}


class TransferCode(View):
    """A code that carries a player to another device."""

    code: str = Field(description="It works once. A newer code replaces it.")
    expires_at: datetime = Field(description="Ten minutes from now.")


class RecoveryCode(View):
    """A code that brings a player back on any device."""

    code: str = Field(description="Shown only once. It works until a newer one replaces it.")


class Transfer(Body):
    """A code from another device."""

    code: Text = Field(max_length=40, description="Letter case, spaces and dashes do not matter.")


class Recovery(Transfer):
    """A recovery code."""


@router.post(
    "/me/transfer",
    **described("newTransferCode", "Get a transfer code", *WITH_TOKEN, "not_for_pupils"),
    status_code=201,
)
async def new_transfer_code(sixgrid: Sixgrid, token: Token) -> TransferCode:
    """A short code that makes another device this player too. It works once, for ten minutes."""
    code, expires_at = await sixgrid.devices.offer_transfer(token)
    return TransferCode(code=code, expires_at=moment(expires_at))


@router.post(
    "/transfer",
    **described(
        "transfer", "Use a transfer code", *_WITH_CODE, follows={"newTransferCode": _ITS_CODE}
    ),
)
async def transfer(
    body: Transfer, app: App, request: Request, key: IdempotencyKey = None
) -> PlayerWithToken:
    """Gives a new token for the code's player. Their other tokens go on working. With the same
    `Idempotency-Key`, the code works again until its ten minutes end or the player signs out."""
    app.limiter.count(NEW_PLAYERS, address_of(request))
    return with_token(*await app.service.devices.redeem_transfer(body.code, key))


@router.post(
    "/me/recovery",
    **described(
        "newRecoveryCode",
        "Get a recovery code",
        *WITH_TOKEN,
        "invalid_request",
        "recovery_code_exists",
        "not_for_pupils",
    ),
    status_code=201,
)
async def new_recovery_code(
    sixgrid: Sixgrid,
    token: Token,
    replace: Annotated[
        bool,
        Query(
            description="Replace the code that you have, which then stops working.", examples=[True]
        ),
    ] = False,
    key: IdempotencyKey = None,
) -> RecoveryCode:
    """A lasting code to write down. Whoever has it can become this player. If you have one already,
    the request is refused unless you send `replace=true`. The same token and `Idempotency-Key` give
    the same code, until a newer one replaces it."""
    return RecoveryCode(code=await sixgrid.devices.new_recovery_code(token, key, replace=replace))


@router.post(
    "/recover",
    **described(
        "recover", "Use a recovery code", *_WITH_CODE, follows={"newRecoveryCode": _ITS_CODE}
    ),
)
async def recover(body: Recovery, app: App, request: Request) -> PlayerWithToken:
    """Gives a new token for the code's player. The code goes on working."""
    app.limiter.count(NEW_PLAYERS, address_of(request))
    return with_token(*await app.service.devices.recover(body.code))


@router.post(
    "/me/sign-out-others",
    **described("signOutOthers", "Sign out your other devices", *WITH_TOKEN),
    status_code=204,
)
async def sign_out_others(sixgrid: Sixgrid, token: Token) -> None:
    """Ends every token but this one, with its cookie and its event streams, and any transfer
    code. The recovery code stays: replace it too if somebody else may have it."""
    await sixgrid.devices.sign_out_others(token)
