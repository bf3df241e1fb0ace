"""A typed client for Sixgrid's HTTP API.

docs/bots.md is the guide, and `sixgrid.client.models` has the types of the responses.
"""

from datetime import date
from typing import Self

from sixgrid.client._connection import Connection, given
from sixgrid.client._contests import Contests
from sixgrid.client._errors import ApiError
from sixgrid.client._games import Gallimaufry, WordSwap
from sixgrid.client._groups import Groups
from sixgrid.client._ladder import Ladder
from sixgrid.client._many import Play
from sixgrid.client.models import (
    Cell,
    Export,
    GallimaufryGame,
    Language,
    Model,
    Page,
    Player,
    Refused,
    Stats,
    TransferCode,
    WordSwapGame,
)

__all__ = ["ApiError", "Cell", "Client", "GallimaufryGame", "Play", "Refused", "WordSwapGame"]


class _NewPlayer(Player):
    token: str


class _RecoveryCode(Model):
    code: str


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
        self.ladder = Ladder(self._http)
        self.groups = Groups(self._http)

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

    def languages(self) -> list[Language]:
        """The languages that the server plays in."""
        return self._http.get(Page[Language], "/languages").items

    def me(self) -> Player:
        return self._http.get(Player, "/players/me")

    def rename(self, name: str) -> Player:
        return self._http.send(Player, "PATCH", "/players/me", repeatable=True, json={"name": name})

    def stats(self, *, today: date | str | None = None) -> Stats:
        """Your records. `today` is your own date, which decides whether a streak is alive."""
        return self._http.get(Stats, "/players/me/stats", today=today)

    def export(self) -> Export:
        """All the data that the server has stored about you."""
        return self._http.get(Export, "/players/me/export")

    def delete_me(self) -> None:
        """Delete your player, with all their games, packs and contests, for good."""
        self._http.request("DELETE", "/players/me")

    def new_transfer_code(self) -> TransferCode:
        """A code for `transfer` on another device. It works once, for ten minutes."""
        return self._http.send(TransferCode, "POST", "/players/me/transfer", repeatable=True)

    def new_recovery_code(self, *, replace: bool = False) -> str:
        """A lasting code for `recover`. If you have one, it is refused without `replace`."""
        return self._http.make(
            _RecoveryCode, "/players/me/recovery", params={"replace": replace}
        ).code

    def recover(self, code: str) -> Player:
        """From now on, be the player whose recovery code this is."""
        path, body = "/players/recover", {"code": code}
        return self._become(self._http.send(_NewPlayer, "POST", path, repeatable=True, json=body))

    def sign_in(self, card: str, *, code: str | None = None) -> Player:
        """From now on, be the pupil whose card this is. `code` is their class's, if you know it."""
        path, body = "/groups/sign-in", given({"card": card, "code": code})
        return self._become(self._http.send(_NewPlayer, "POST", path, repeatable=True, json=body))

    def sign_out(self) -> None:
        """Revoke this token alone."""
        self._http.request("POST", "/players/me/sign-out")
        self._http.token = None

    def sign_out_others(self) -> None:
        """Revoke all your tokens except this one."""
        self._http.request("POST", "/players/me/sign-out-others", repeatable=True)

    def set_cookie(self) -> None:
        """Take the cookie for `restore`, as a browser does. It lasts as long as this client."""
        self._http.request("PUT", "/players/me/cookie", repeatable=True)

    def restore(self) -> Player | None:
        """From now on, be the player who last called `set_cookie` here. None if nobody has."""
        new = self._http.send_optional(_NewPlayer, "POST", "/players/restore", repeatable=True)
        return new and self._become(new)

    def _become(self, new: _NewPlayer) -> Player:
        self._http.token = new.token
        # The token is left out, so that printing a player does not reveal it.
        return Player(**new.model_dump(exclude={"token"}))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
