"""Making, reading, renaming and deleting players."""

from datetime import datetime
from typing import Annotated

from fastapi import Request
from pydantic import Field

from sixgrid.api.http import context
from sixgrid.api.http.context import App, Caller, Sixgrid
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import WITH_BODY, WITH_TOKEN, described
from sixgrid.api.http.limits import NEW_PLAYERS, address_of
from sixgrid.api.http.models import LANGUAGE_TAG, Body, Name, PlayerKind, PublicPlayer
from sixgrid.service.clock import moment
from sixgrid.store.players import PlayerRow

TAG = "Players"

router = context.router("/players", TAG)

NameLanguage = Annotated[
    str | None,
    Field(
        max_length=35,
        pattern=f"^{LANGUAGE_TAG}$",
        description="The player's language, as a BCP 47 tag like `es` or `fr-CA`. It decides the "
        "names that are rude in one language and ordinary in another. It is not stored.",
    ),
]


class NewPlayer(Body):
    """Who is playing."""

    name: Name | None = Field(
        None, description="Shown on leaderboards. It need not be unique. Made up if left out."
    )
    kind: PlayerKind = Field("bot", description="Humans and bots have separate leaderboards.")
    language: NameLanguage = None


class NewName(Body):
    """A player's new name."""

    name: Name = Field(description="Shown on leaderboards. Offensive names are refused.")
    language: NameLanguage = None


class Player(PublicPlayer):
    """A player, as they see themselves."""

    id: str = Field(description="The player's id.")
    created_at: datetime = Field(description="When the player was made.")
    has_recovery_code: bool = Field(description="Whether they have made a recovery code.")
    pupil_of: str | None = Field(description="The id of their class, if they are a pupil.")


class PlayerWithToken(Player):
    """A player and a new token for them."""

    token: str = Field(description="Send it as `Authorization: Bearer`. It is shown only once.")


def view(row: PlayerRow) -> Player:
    return Player(
        id=row.id,
        name=row.name,
        kind=row.kind,
        created_at=moment(row.created_at),
        has_recovery_code=row.recovery_hash is not None,
        pupil_of=row.class_id,
    )


def with_token(row: PlayerRow, token: str) -> PlayerWithToken:
    return PlayerWithToken(**dict(view(row)), token=token)


@router.post(
    "",
    **described("newPlayer", "Make a player", *WITH_BODY, "rate_limited", "unavailable"),
    status_code=201,
)
async def new_player(app: App, request: Request, body: NewPlayer | None = None) -> PlayerWithToken:
    """There is no sign-up: whoever holds the token is the player. Keep it."""
    app.limiter.count(NEW_PLAYERS, address_of(request))
    body = body or NewPlayer()
    return with_token(*await app.service.players.create(body.name, body.kind, body.language))


@router.get("/me", **described("getMe", "Read yourself", *WITH_TOKEN))
async def read_me(caller: Caller) -> Player:
    """The player whose token this is."""
    return view(caller)


@router.patch(
    "/me", **described("rename", "Change your name", *WITH_TOKEN, *WITH_BODY, "not_for_pupils")
)
async def rename(body: NewName, sixgrid: Sixgrid, caller: Caller) -> Player:
    """The new name also shows on past results."""
    return view(await sixgrid.players.rename(caller, body.name, body.language))


@router.delete(
    "/me",
    **costly(described("deleteMe", "Delete yourself", *WITH_TOKEN, "not_for_pupils")),
    status_code=204,
)
async def delete_me(sixgrid: Sixgrid, caller: Caller) -> None:
    """Deletes the player with all their tokens, games, results and packs, for good. They leave
    every contest and league. The contests and groups that they host are deleted, and so are the
    pupils of their classes."""
    await sixgrid.deletions.delete_player(caller.id)
