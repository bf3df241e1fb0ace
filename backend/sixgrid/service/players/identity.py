"""Players and their tokens. There are no accounts: whoever holds a token is that player."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection

from sixgrid.games.rules import Invalid, Refusal
from sixgrid.service.clock import Clock
from sixgrid.service.contests import names
from sixgrid.service.ids import digest, new_id, new_token
from sixgrid.service.refusals import unauthorized
from sixgrid.store import players
from sixgrid.store.database import Database
from sixgrid.store.players import PlayerRow
from sixgrid.words.blocklist import is_offensive

_REMEMBERED_TOKENS = 10_000


class Recalled(NamedTuple):
    player_id: str
    sign_outs: int


def lock_player(connection: Connection, player_id: str) -> PlayerRow:
    """Make a player's other transactions wait for this one. They may just have been deleted."""
    player = players.find(connection, player_id, lock=True)
    if player is None or player.is_deleted:
        raise unauthorized()
    return player


def refuse_pupil(player: PlayerRow) -> PlayerRow:
    """Refuse what would show a pupil to others, or take them out of their teacher's care."""
    if player.is_pupil:
        raise pupils_cannot()
    return player


def pupils_cannot() -> Refusal:
    return Refusal("not_for_pupils", "A pupil cannot do that. Ask your teacher.")


class Players:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._recalled: dict[str, Recalled] = {}

    async def create(
        self, name: str | None, kind: str, language: str | None
    ) -> tuple[PlayerRow, str]:
        """A new player, and their token."""
        name = decent(name, language) if name else f"Player {secrets.randbelow(9000) + 1000}"
        player, token = PlayerRow(new_id(), name, kind, False, self._clock(), ""), new_token()
        await self._database.write(players.add, player, digest(token))
        return player, token

    async def identify(self, token: str) -> PlayerRow:
        key = digest(token)
        player = await self._database.read(players.by_token, key)
        if player is None:
            self._recalled.pop(key, None)
            raise unauthorized()
        if len(self._recalled) >= _REMEMBERED_TOKENS:
            self._recalled.clear()
        self._recalled[key] = Recalled(player.id, player.sign_outs)
        return player

    async def recall(self, token: str) -> Recalled:
        """Whose a token is, without a query if it was seen lately.

        The token may have ended since. That is safe for moves alone: the referee refuses a count of
        sign-outs that is out of date, and a deletion counts as one.
        """
        if recalled := self._recalled.get(digest(token)):
            return recalled
        player = await self.identify(token)
        return Recalled(player.id, player.sign_outs)

    async def find(self, player_id: str) -> PlayerRow | None:
        return await self._database.read(players.find, player_id)

    async def rename(self, player: PlayerRow, name: str, language: str | None) -> PlayerRow:
        refuse_pupil(player)
        await self._database.bulk_write(_rename, player.id, decent(name, language))
        return player._replace(name=name)


def _rename(connection: Connection, player_id: str, name: str) -> None:
    names.keep_where_taken(connection, lock_player(connection, player_id), name)
    players.change(connection, player_id, name=name)


def decent(name: str, language: str | None = None) -> str:
    if is_offensive(name, language):
        message = "Other players will see that name. Please choose another."
        raise Invalid("name", message, reason="offensive_name")
    return name
