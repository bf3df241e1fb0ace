"""Queries on players, and on the tokens, cookies and codes that lead to them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from sixgrid.store.tables import players, tokens, transfers

_DELETED = "gone"
"""A player whose `recovery_hash` begins with this is deleted, but their rows are not yet gone."""


class PlayerRow(NamedTuple):
    """A row of `players`, in column order."""

    id: str
    name: str
    kind: str
    hidden: bool
    created_at: int
    recent_words: str
    sign_outs: int = 0
    recovery_hash: str | None = None
    class_id: str | None = None

    @property
    def is_pupil(self) -> bool:
        return self.class_id is not None

    @property
    def is_deleted(self) -> bool:
        return (self.recovery_hash or "").startswith(_DELETED)


_BY_TOKEN = select(players).join(tokens).where(tokens.c.hash == bindparam("hash"))
_BY_ID = select(players).where(players.c.id == bindparam("id"))
_LOCK = _BY_ID.with_for_update(key_share=True)
_CHANGE = update(players).where(players.c.id == bindparam("which"))


def add(connection: Connection, player: PlayerRow, token_hash: str) -> None:
    connection.execute(insert(players), player._asdict())
    add_token(connection, player.id, token_hash)


def add_without_tokens(connection: Connection, rows: Collection[PlayerRow]) -> None:
    if rows:
        connection.execute(insert(players), [row._asdict() for row in rows])


def add_token(connection: Connection, player_id: str, token_hash: str) -> None:
    connection.execute(insert(tokens), {"hash": token_hash, "player_id": player_id})


def by_token(connection: Connection, token_hash: str) -> PlayerRow | None:
    row = connection.execute(_BY_TOKEN, {"hash": token_hash}).first()
    return None if row is None else PlayerRow._make(row)


def find(connection: Connection, player_id: str, *, lock: bool = False) -> PlayerRow | None:
    row = connection.execute(_LOCK if lock else _BY_ID, {"id": player_id}).first()
    return None if row is None else PlayerRow._make(row)


def change(connection: Connection, /, player_id: str, **columns: str | int | bool) -> bool:
    """Set some of a player's columns, and say whether the player exists."""
    return connection.execute(_CHANGE, {"which": player_id, **columns}).rowcount == 1


def mark_deleted(connection: Connection, player: PlayerRow) -> None:
    """Hide a player whom the caller has locked, and end their tokens and codes."""
    connection.execute(delete(tokens).where(tokens.c.player_id == player.id))
    remove_transfer(connection, player.id)
    mark, sign_outs = _DELETED + player.id, player.sign_outs + 1
    change(connection, player.id, recovery_hash=mark, hidden=True, sign_outs=sign_outs)


def _is_deletion_mark(recovery_hash: ColumnElement[str]) -> ColumnElement[bool]:
    """Whether a `recovery_hash` marks its player as deleted.

    The comparison lets the database use its index. LIKE is needed too, because a Danish collation
    sorts a hash that begins with "aa" after "gone".
    """
    return (recovery_hash > _DELETED) & recovery_hash.like(f"{_DELETED}%")


def deleted(connection: Connection, limit: int) -> list[str]:
    """The ids of deleted players whose rows have yet to be removed."""
    query = select(players.c.id).where(_is_deletion_mark(players.c.recovery_hash)).limit(limit)
    return list(connection.scalars(query))


def is_not_deleted(player_id: ColumnElement[str]) -> ColumnElement[bool]:
    owner = players.alias()
    marked = select(owner.c.id).where(
        owner.c.id == player_id, _is_deletion_mark(owner.c.recovery_hash)
    )
    return ~marked.exists()


def is_not_pupil(player_id: ColumnElement[str]) -> ColumnElement[bool]:
    owner = players.alias()
    return (
        ~select(owner.c.id).where(owner.c.id == player_id, owner.c.class_id.is_not(None)).exists()
    )


def remove(connection: Connection, player_id: str) -> None:
    """Delete a player and, by the foreign keys, all that is theirs."""
    connection.execute(delete(players).where(players.c.id == player_id))


def offer_transfer(connection: Connection, player_id: str, code_hash: str, expires_at: int) -> None:
    """Store a player's transfer code in place of any earlier one."""
    remove_transfer(connection, player_id)
    values = {"player_id": player_id, "hash": code_hash, "expires_at": expires_at}
    connection.execute(insert(transfers), values)


def find_transfer(connection: Connection, code_hash: str, now: int) -> tuple[str, int] | None:
    """The player of a transfer code that is still valid, and when it expires."""
    query = select(transfers).where(transfers.c.hash == code_hash, transfers.c.expires_at > now)
    row = connection.execute(query).first()
    return None if row is None else (row.player_id, row.expires_at)


def remove_transfer(connection: Connection, player_id: str) -> None:
    connection.execute(delete(transfers).where(transfers.c.player_id == player_id))


def set_cookie(connection: Connection, token_hash: str, cookie_hash: str) -> None:
    query = update(tokens).where(tokens.c.hash == token_hash)
    connection.execute(query.values(cookie_hash=cookie_hash))


def id_by_cookie(connection: Connection, cookie_hash: str) -> str | None:
    query = select(tokens.c.player_id).where(tokens.c.cookie_hash == cookie_hash)
    player_id: str | None = connection.scalar(query)
    return player_id


def id_by_recovery_code(connection: Connection, code_hash: str) -> str | None:
    query = select(players.c.id).where(players.c.recovery_hash == code_hash)
    player_id: str | None = connection.scalar(query)
    return player_id


def remove_other_tokens(connection: Connection, player_id: str, kept_hash: str) -> None:
    own = delete(tokens).where(tokens.c.player_id == player_id)
    connection.execute(own.where(tokens.c.hash != kept_hash))


def remove_tokens(connection: Connection, player: PlayerRow, only_hash: str | None = None) -> None:
    """End all the tokens of a player whom the caller has locked, or only one of them."""
    query = delete(tokens).where(tokens.c.player_id == player.id)
    connection.execute(query if only_hash is None else query.where(tokens.c.hash == only_hash))
    change(connection, player.id, sign_outs=player.sign_outs + 1)


def known_tokens(connection: Connection, hashes: Collection[str]) -> set[str]:
    return set(connection.scalars(select(tokens.c.hash).where(tokens.c.hash.in_(hashes))))
