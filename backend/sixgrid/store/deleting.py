"""Queries that delete many rows in small batches, so that no transaction takes long."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, Select, Table, delete, select, tuple_

from sixgrid.store import tables
from sixgrid.store.tables import dealt_words, games, moves, packs

T = TypeVar("T")

Step = Callable[[Connection, str], int]
"""Takes the id of the rows' owner, deletes one batch of them, and returns how many it deleted."""

_ROWS = 500
_MOVES = 1_000
_AT_ONCE = 50
_PACK_BYTES = 500_000
# One row of `dealt_words` can be as large as its pack.
_DEALT_WORDS = 20


def _delete_batch(
    connection: Connection, table: Table, which: ColumnElement[bool], limit: int
) -> int:
    key = list(table.primary_key)
    batch = select(*key).where(which).limit(limit)
    return connection.execute(delete(table).where(tuple_(*key).in_(batch))).rowcount


def _delete_owned(table: Table, limit: int, connection: Connection, player_id: str) -> int:
    return _delete_batch(connection, table, table.c.player_id == player_id, limit)


def _keys_within(connection: Connection, query: Select[T, int], max_weight: int) -> list[T]:
    """As many of the query's keys as fit in `max_weight`, but at least one.

    The query selects a key and its weight.
    """
    keys, total = list[T](), 0
    for key, weight in connection.execute(query.limit(_AT_ONCE)).all():
        total += weight
        if keys and total > max_weight:
            break
        keys.append(key)
    return keys


def _delete_games(connection: Connection, player_id: str) -> int:
    """Delete several short games at once. A long game's log is deleted first, in batches."""
    query = select(games.c.number, games.c.version + 1).where(games.c.player_id == player_id)
    numbers = _keys_within(connection, query, _MOVES)
    if _delete_batch(connection, moves, moves.c.game_number.in_(numbers), _MOVES) == _MOVES:
        return _MOVES
    return connection.execute(delete(games).where(games.c.number.in_(numbers))).rowcount


def delete_dealt_words(connection: Connection, pack_id: str) -> int:
    return _delete_batch(connection, dealt_words, dealt_words.c.pack_id == pack_id, _DEALT_WORDS)


def _delete_packs(connection: Connection, player_id: str) -> int:
    # Adding 0 makes SQLite return a number, even if a damaged row holds text.
    query = select(packs.c.id, packs.c.size + 0).where(packs.c.player_id == player_id)
    ids = _keys_within(connection, query, _PACK_BYTES)
    dealt = _delete_batch(connection, dealt_words, dealt_words.c.pack_id.in_(ids), _DEALT_WORDS)
    return dealt or connection.execute(delete(packs).where(packs.c.id.in_(ids))).rowcount


def delete_attempts(connection: Connection, contest_id: str) -> int:
    """Delete a batch of a contest's attempts. The games stay with their players."""
    return _delete_batch(
        connection, tables.attempts, tables.attempts.c.contest_id == contest_id, _ROWS
    )


_TABLES_OF_SMALL_ROWS = (
    tables.attempts,
    tables.entrants,
    tables.bests,
    tables.spellings,
    tables.receipts,
    tables.runs,
)
_PLAYER_STEPS: list[Step] = [
    _delete_games,
    _delete_packs,
    partial(_delete_owned, dealt_words, _DEALT_WORDS),
    *(partial(_delete_owned, table, _ROWS) for table in _TABLES_OF_SMALL_ROWS),
]


def delete_player_rows(connection: Connection, player_id: str) -> int:
    """Delete a batch of a player's rows. Tables with few rows are left to the foreign keys."""
    return next(filter(None, (step(connection, player_id) for step in _PLAYER_STEPS)), 0)
