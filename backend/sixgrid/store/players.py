"""Queries on players, their tokens and their transfer codes."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from sixgrid.store.tables import players, tokens, transfers


class PlayerRow(NamedTuple):
    """A row of `players`, in column order."""

    id: str
    name: str
    kind: str
    hidden: bool
    created_at: int
    recent_words: str


_BY_TOKEN = select(players).join(tokens).where(tokens.c.hash == bindparam("hash"))
_BY_ID = select(players).where(players.c.id == bindparam("id"))
_LOCK = _BY_ID.with_for_update(key_share=True)
_CHANGE = update(players).where(players.c.id == bindparam("which"))


def add(connection: Connection, player: PlayerRow, token_hash: str) -> None:
    connection.execute(insert(players), player._asdict())
    add_token(connection, player.id, token_hash)


def add_token(connection: Connection, player_id: str, token_hash: str) -> None:
    connection.execute(insert(tokens), {"hash": token_hash, "player_id": player_id})


def by_token(connection: Connection, token_hash: str) -> PlayerRow | None:
    row = connection.execute(_BY_TOKEN, {"hash": token_hash}).first()
    return None if row is None else PlayerRow._make(row)


def find(connection: Connection, player_id: str, *, lock: bool = False) -> PlayerRow | None:
    row = connection.execute(_LOCK if lock else _BY_ID, {"id": player_id}).first()
    return None if row is None else PlayerRow._make(row)


def change(connection: Connection, /, player_id: str, **columns: str | bool) -> bool:
    """Set some of a player's columns, and say whether the player exists."""
    return connection.execute(_CHANGE, {"which": player_id, **columns}).rowcount == 1


def remove(connection: Connection, player_id: str) -> None:
    """Delete a player and, by the foreign keys, all that is theirs."""
    connection.execute(delete(players).where(players.c.id == player_id))


def offer_transfer(connection: Connection, player_id: str, code_hash: str, expires_at: int) -> None:
    """Store a player's transfer code in place of any earlier one."""
    connection.execute(delete(transfers).where(transfers.c.player_id == player_id))
    values = {"player_id": player_id, "hash": code_hash, "expires_at": expires_at}
    connection.execute(insert(transfers), values)


def take_transfer(connection: Connection, code_hash: str, now: int) -> str | None:
    """Use up a transfer code that has not expired, and give its player's id."""
    query = delete(transfers).where(transfers.c.hash == code_hash, transfers.c.expires_at > now)
    player_id: str | None = connection.scalar(query.returning(transfers.c.player_id))
    return player_id
