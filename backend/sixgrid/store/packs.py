"""Queries on word packs."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from sixgrid.store.players import is_not_deleted
from sixgrid.store.tables import dealt_words, packs, players


class PackRow(NamedTuple):
    """A row of `packs` without its entries, which can be a megabyte."""

    number: int
    id: str
    player_id: str
    name: str
    word_count: int
    updated_at: int
    lengths: str
    language: str | None


_SUMMARY = packs.c[PackRow._fields]


def add(connection: Connection, **columns: str | int | None) -> PackRow:
    return PackRow._make(connection.execute(insert(packs).returning(*_SUMMARY), columns).one())


def change(
    connection: Connection, /, pack_id: str, player_id: str, **columns: str | int | None
) -> PackRow | None:
    query = update(packs).where(packs.c.id == pack_id, packs.c.player_id == player_id)
    row = connection.execute(query.values(columns).returning(*_SUMMARY)).first()
    return None if row is None else PackRow._make(row)


def head(connection: Connection, pack_id: str, owner_id: str | None = None) -> PackRow | None:
    """A pack without its entries. Its owner must be `owner_id` if given, or else not hidden."""
    whose = ~players.c.hidden if owner_id is None else players.c.id == owner_id
    query = select(*_SUMMARY).join(players).where(packs.c.id == pack_id, whose)
    row = connection.execute(query.where(is_not_deleted(packs.c.player_id))).first()
    return None if row is None else PackRow._make(row)


def find(connection: Connection, pack_id: str) -> tuple[PackRow, str] | None:
    """A pack and its entries."""
    row = connection.execute(
        select(*_SUMMARY, packs.c.entries).where(packs.c.id == pack_id)
    ).first()
    return None if row is None else (PackRow._make(row[:-1]), row.entries)


def page(connection: Connection, player_id: str, limit: int, before: int | None) -> list[PackRow]:
    """A player's packs, newest first."""
    query = select(*_SUMMARY).where(packs.c.player_id == player_id)
    if before is not None:
        query = query.where(packs.c.number < before)
    rows = connection.execute(query.order_by(packs.c.number.desc()).limit(limit))
    return [PackRow._make(row) for row in rows]


def usage(connection: Connection, player_id: str) -> tuple[int, int]:
    """How many packs a player has, and their bytes in all."""
    query = select(func.count(), func.sum(packs.c.size)).where(packs.c.player_id == player_id)
    count, size = connection.execute(query).one()
    return count, size or 0


def owner_of(connection: Connection, pack_id: str) -> str | None:
    player_id: str | None = connection.scalar(select(packs.c.player_id).filter_by(id=pack_id))
    return player_id


def remove(connection: Connection, pack_id: str, player_id: str) -> bool:
    query = delete(packs).where(packs.c.id == pack_id, packs.c.player_id == player_id)
    return connection.execute(query).rowcount == 1


def dealt(connection: Connection, pack_id: str, player_id: str) -> list[str]:
    """The words of a pack that a player was dealt, newest first."""
    query = select(dealt_words.c.words).filter_by(pack_id=pack_id, player_id=player_id)
    words: str | None = connection.scalar(query)
    return words.split("\n") if words else []


def add_dealt(connection: Connection, pack_id: str, player_id: str, words: Sequence[str]) -> None:
    """Record dealt words, unless the pack is gone. The caller holds the player's lock."""
    size = select(packs.c.word_count).where(packs.c.id == pack_id)
    if count := connection.scalar(size.with_for_update(read=True, key_share=True)):
        # The list may be twice the pack's size, since it still has words that an edit removed.
        kept = list(dict.fromkeys([*words, *dealt(connection, pack_id, player_id)]))[: 2 * count]
        key = {"pack_id": pack_id, "player_id": player_id}
        connection.execute(delete(dealt_words).filter_by(**key))
        connection.execute(insert(dealt_words), {**key, "words": "\n".join(kept)})
