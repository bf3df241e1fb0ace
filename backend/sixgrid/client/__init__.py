"""A typed client for Sixgrid's HTTP API.

The names here and in `sixgrid.client.models` stay compatible in every release.
"""

from typing import Self

from sixgrid.client._connection import Connection, given
from sixgrid.client._contests import Contests
from sixgrid.client._errors import ApiError
from sixgrid.client._games import Gallimaufry, WordSwap
from sixgrid.client.models import Cell, GallimaufryGame, Player, WordSwapGame

__all__ = ["ApiError", "Cell", "Client", "GallimaufryGame", "WordSwapGame"]


class _NewPlayer(Player):
    token: str


class Client:
    """One player's connection to one server. Every failed request raises `ApiError`.

    `timeout` is in seconds, for each attempt. A request is sent again up to `retries` times,
    after the server's `Retry-After` or a growing wait, and only where that cannot play a move,
    or make a game, a pack or a contest, twice.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        *,
        token: str | None = None,
        timeout: float = 10,
        retries: int = 4,
    ) -> None:
        self._http = Connection(url, token, timeout, retries)
        self.wordswap = WordSwap(self._http)
        self.gallimaufry = Gallimaufry(self._http)
        self.contests = Contests(self._http)

    @property
    def token(self) -> str | None:
        """Keep this to be the same player next time: the server does not show it again."""
        return self._http.token

    def register(self, name: str | None = None, *, kind: str = "bot") -> Player:
        """Make a new player, and be that player from now on."""
        body = given({"name": name, "kind": kind})
        return self._become(self._http.send(_NewPlayer, "POST", "/players", json=body))

    def transfer(self, code: str) -> Player:
        """From now on, be the player who made this transfer code on another device."""
        return self._become(self._http.make(_NewPlayer, "/players/transfer", json={"code": code}))

    def me(self) -> Player:
        return self._http.get(Player, "/players/me")

    def _become(self, new: _NewPlayer) -> Player:
        self._http.token = new.token
        # Without the token, so that printing a player gives nothing away.
        return Player(**new.model_dump(exclude={"token"}))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
