"""The models of players."""

from datetime import datetime

from pydantic import Field

from sixgrid.api.models.common import Body, Name, PlayerKind, PublicPlayer, Text, View
from sixgrid.api.models.gallimaufry import GallimaufryMove, GallimaufryState
from sixgrid.api.models.packs import Pack
from sixgrid.api.models.results import Stats
from sixgrid.api.models.wordswap import WordSwapMove, WordSwapState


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


class ExportedGallimaufry(View):
    """A game of Gallimaufry Words in an export."""

    state: GallimaufryState = Field(description="The game as it stands.")
    start: GallimaufryState | None = Field(description="The game as it was dealt.")
    moves: list[GallimaufryMove] | None = Field(description="Its log.")


class ExportedWordSwap(View):
    """A game of WordSwap in an export."""

    state: WordSwapState = Field(description="The game as it stands.")
    start: WordSwapState | None = Field(description="The game as it was dealt. Null while paused.")
    moves: list[WordSwapMove] | None = Field(description="Its log. Null while paused.")


class Export(View):
    """All that the server keeps about a player, short of what would spoil an unfinished game."""

    player: Player = Field(description="The player.")
    stats: Stats = Field(description="Their records.")
    packs: list[Pack] = Field(description="Their packs, newest first.")
    gallimaufry: list[ExportedGallimaufry] = Field(description="Their games, newest first.")
    wordswap: list[ExportedWordSwap] = Field(description="Their games, newest first.")
