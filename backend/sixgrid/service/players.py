"""Players and their tokens. There are no accounts: whoever holds a token is that player."""

import secrets

from sqlalchemy import Connection

from sixgrid.games.rules import Invalid, Refusal
from sixgrid.service.clock import Clock
from sixgrid.service.ids import digest, new_id
from sixgrid.service.refusals import unauthorized
from sixgrid.store import game_rows, players
from sixgrid.store.database import Database
from sixgrid.store.players import PlayerRow
from sixgrid.words.blocklist import is_offensive

TRANSFER_MS = 10 * 60 * 1000

_CODE_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # No look-alikes: people retype a code.
_REMEMBERED_TOKENS = 10_000
_GAMES_PER_DELETE = 100


def lock_player(connection: Connection, player_id: str) -> PlayerRow:
    """Make a player's other transactions wait for this one. They may just have been deleted."""
    player = players.find(connection, player_id, lock=True)
    if player is None:
        raise unauthorized()
    return player


class Players:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._ids: dict[str, str] = {}

    async def create(self, name: str | None, kind: str) -> tuple[PlayerRow, str]:
        """A new player, and their token."""
        name = _decent(name) if name else f"Player {secrets.randbelow(9000) + 1000}"
        player, token = PlayerRow(new_id(), name, kind, False, self._clock(), ""), _new_token()
        await self._database.write(players.add, player, digest(token))
        return player, token

    async def identify(self, token: str) -> PlayerRow:
        key = digest(token)
        player = await self._database.read(players.by_token, key)
        if player is None:
            self._ids.pop(key, None)
            raise unauthorized()
        if len(self._ids) >= _REMEMBERED_TOKENS:
            self._ids.clear()
        self._ids[key] = player.id
        return player

    async def recall(self, token: str) -> str:
        """A token's player id, without a query if the token was seen lately.

        A token never changes hands, so the answer can be wrong only for a deleted player. That
        is safe for moves alone: the player's games are gone too.
        """
        return self._ids.get(digest(token)) or (await self.identify(token)).id

    async def find(self, player_id: str) -> PlayerRow | None:
        return await self._database.read(players.find, player_id)

    async def rename(self, player: PlayerRow, name: str) -> PlayerRow:
        await self._database.write(players.change, player.id, name=_decent(name))
        return player._replace(name=name)

    async def delete(self, player_id: str) -> None:
        """Games go a few at a time, so that a bot with thousands holds up nobody's move."""
        while await self._database.write(game_rows.delete_some, player_id, _GAMES_PER_DELETE):
            pass
        await self._database.write(players.remove, player_id)

    async def offer_transfer(self, player_id: str) -> tuple[str, int]:
        """A code that gives another device a token, once, and when it expires."""
        code = "".join(secrets.choice(_CODE_ALPHABET) for _ in range(10))
        expires_at = self._clock() + TRANSFER_MS

        def offer(connection: Connection) -> None:
            lock_player(connection, player_id)
            players.offer_transfer(connection, player_id, digest(code), expires_at)

        await self._database.write(offer)
        return f"{code[:5]}-{code[5:]}", expires_at

    async def redeem_transfer(self, typed: str) -> tuple[PlayerRow, str]:
        code, token = "".join(filter(str.isalnum, typed)).upper(), _new_token()
        now = self._clock()

        def redeem(connection: Connection) -> PlayerRow:
            player_id = players.take_transfer(connection, digest(code), now)
            if player_id is None:
                raise Refusal("not_found", "That code is wrong, used or expired. Get a new one.")
            player = lock_player(connection, player_id)
            players.add_token(connection, player_id, digest(token))
            return player

        return await self._database.write(redeem), token


def _new_token() -> str:
    return f"sg_{secrets.token_hex(24)}"


def _decent(name: str) -> str:
    if is_offensive(name):
        raise Invalid("name", "Other players will see that name. Please choose another.")
    return name
