"""Queries that delete much, a little at a time."""

from collections.abc import Callable
from functools import partial

from sqlalchemy import ColumnElement, Connection, Table, delete, select, tuple_

from sixgrid.store import tables
from sixgrid.store.tables import dealt_words, games, moves, packs

Step = Callable[[Connection, str], int]
"""Given its owner's id, it deletes a few milliseconds' worth of rows, and says how many."""

_ROWS = 500
_MOVES = 1_000
_GAMES = 50
# Each can be as long as its pack.
_DEALT_WORDS = 20


def _some(connection: Connection, table: Table, which: ColumnElement[bool], limit: int) -> int:
    key = list(table.primary_key)
    some = select(*key).where(which).limit(limit)
    return connection.execute(delete(table).where(tuple_(*key).in_(some))).rowcount


def _owned(table: Table, limit: int, connection: Connection, player_id: str) -> int:
    return _some(connection, table, table.c.player_id == player_id, limit)


def _games(connection: Connection, player_id: str) -> int:
    """Short games go several at once, and a long one's log first."""
    query = select(games.c.number, games.c.version).filter_by(player_id=player_id).limit(_GAMES)
    numbers, logged = list[int](), 0
    for number, version in connection.execute(query).all():
        logged += version + 1
        if numbers and logged > _MOVES:
            break
        numbers.append(number)
    if _some(connection, moves, moves.c.game_number.in_(numbers), _MOVES) == _MOVES:
        return _MOVES
    return connection.execute(delete(games).where(games.c.number.in_(numbers))).rowcount


def words_dealt_from(connection: Connection, pack_id: str) -> int:
    return _some(connection, dealt_words, dealt_words.c.pack_id == pack_id, _DEALT_WORDS)


def _pack(connection: Connection, player_id: str) -> int:
    pack_id = connection.scalar(select(packs.c.id).filter_by(player_id=player_id).limit(1))
    if pack_id is None:
        return 0
    return words_dealt_from(connection, pack_id) or _some(
        connection, packs, packs.c.id == pack_id, 1
    )


def attempts_of(connection: Connection, contest_id: str) -> int:
    """Not their games, which stay with their players."""
    return _some(connection, tables.attempts, tables.attempts.c.contest_id == contest_id, _ROWS)


_SMALL = (tables.attempts, tables.entrants, tables.bests, tables.receipts)
_OF_PLAYER: list[Step] = [
    _games,
    _pack,
    partial(_owned, dealt_words, _DEALT_WORDS),
    *(partial(_owned, table, _ROWS) for table in _SMALL),
]


def belongings_of(connection: Connection, player_id: str) -> int:
    """A player's rows in the tables that can hold many. The foreign keys see to the others."""
    return next(filter(None, (step(connection, player_id) for step in _OF_PLAYER)), 0)
