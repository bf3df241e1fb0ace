"""Queries that delete much, a little at a time."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, Select, Table, delete, select, tuple_

from sixgrid.store import tables
from sixgrid.store.tables import dealt_words, games, moves, packs

T = TypeVar("T")

Step = Callable[[Connection, str], int]
"""Given its owner's id, it deletes a few milliseconds' worth of rows, and says how many."""

_ROWS = 500
_MOVES = 1_000
_AT_ONCE = 50
_PACK_BYTES = 500_000
# Each can be as long as its pack.
_DEALT_WORDS = 20


def _some(connection: Connection, table: Table, which: ColumnElement[bool], limit: int) -> int:
    key = list(table.primary_key)
    some = select(*key).where(which).limit(limit)
    return connection.execute(delete(table).where(tuple_(*key).in_(some))).rowcount


def _owned(table: Table, limit: int, connection: Connection, player_id: str) -> int:
    return _some(connection, table, table.c.player_id == player_id, limit)


def _first(connection: Connection, query: Select[T, int], most: int) -> list[T]:
    """Of some keys with their weights, the first, and the next while all weigh at most `most`."""
    keys, total = list[T](), 0
    for key, weight in connection.execute(query.limit(_AT_ONCE)).all():
        total += weight
        if keys and total > most:
            break
        keys.append(key)
    return keys


def _games(connection: Connection, player_id: str) -> int:
    """Short games go several at once, and a long one's log first."""
    query = select(games.c.number, games.c.version + 1).where(games.c.player_id == player_id)
    numbers = _first(connection, query, _MOVES)
    if _some(connection, moves, moves.c.game_number.in_(numbers), _MOVES) == _MOVES:
        return _MOVES
    return connection.execute(delete(games).where(games.c.number.in_(numbers))).rowcount


def words_dealt_from(connection: Connection, pack_id: str) -> int:
    return _some(connection, dealt_words, dealt_words.c.pack_id == pack_id, _DEALT_WORDS)


def _packs(connection: Connection, player_id: str) -> int:
    # A sum is a number, whatever a damaged row holds.
    query = select(packs.c.id, packs.c.size + 0).where(packs.c.player_id == player_id)
    ids = _first(connection, query, _PACK_BYTES)
    dealt = _some(connection, dealt_words, dealt_words.c.pack_id.in_(ids), _DEALT_WORDS)
    return dealt or connection.execute(delete(packs).where(packs.c.id.in_(ids))).rowcount


def attempts_of(connection: Connection, contest_id: str) -> int:
    """Not their games, which stay with their players."""
    return _some(connection, tables.attempts, tables.attempts.c.contest_id == contest_id, _ROWS)


_SMALL = (tables.attempts, tables.entrants, tables.bests, tables.receipts)
_OF_PLAYER: list[Step] = [
    _games,
    _packs,
    partial(_owned, dealt_words, _DEALT_WORDS),
    *(partial(_owned, table, _ROWS) for table in _SMALL),
]


def belongings_of(connection: Connection, player_id: str) -> int:
    """A player's rows in the tables that can hold many. The foreign keys see to the others."""
    return next(filter(None, (step(connection, player_id) for step in _OF_PLAYER)), 0)
