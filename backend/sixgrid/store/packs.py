"""Queries on word packs."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from sixgrid.store.tables import packs


class PackRow(NamedTuple):
    """A row of `packs` without its entries, which can be a megabyte."""

    number: int
    id: str
    player_id: str
    name: str
    word_count: int
    updated_at: int


_HEAD = packs.c[PackRow._fields]


def add(connection: Connection, **columns: str | int) -> PackRow:
    return PackRow._make(connection.execute(insert(packs).returning(*_HEAD), columns).one())


def change(
    connection: Connection, /, pack_id: str, player_id: str, **columns: str | int
) -> PackRow | None:
    query = update(packs).where(packs.c.id == pack_id, packs.c.player_id == player_id)
    row = connection.execute(query.values(columns).returning(*_HEAD)).first()
    return None if row is None else PackRow._make(row)


def find(connection: Connection, pack_id: str) -> tuple[PackRow, str] | None:
    """A pack and its entries."""
    row = connection.execute(select(*_HEAD, packs.c.entries).where(packs.c.id == pack_id)).first()
    return None if row is None else (PackRow._make(row[:-1]), row.entries)


def page(connection: Connection, player_id: str, limit: int, before: int | None) -> list[PackRow]:
    """A player's packs, newest first."""
    query = select(*_HEAD).where(packs.c.player_id == player_id)
    if before is not None:
        query = query.where(packs.c.number < before)
    rows = connection.execute(query.order_by(packs.c.number.desc()).limit(limit))
    return [PackRow._make(row) for row in rows]


def remove(connection: Connection, pack_id: str, player_id: str) -> bool:
    query = delete(packs).where(packs.c.id == pack_id, packs.c.player_id == player_id)
    return connection.execute(query).rowcount == 1
