"""Queries on the receipts of requests that came with an idempotency key."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from sixgrid.store.tables import receipts


class ReceiptRow(NamedTuple):
    """A row of `receipts`, in column order."""

    key_hash: str
    player_id: str
    request_hash: str
    made_id: str | None
    is_new: bool
    expires_at: int


def find(connection: Connection, key_hash: str, now: int) -> ReceiptRow | None:
    query = select(receipts).where(receipts.c.key_hash == key_hash, receipts.c.expires_at > now)
    row = connection.execute(query).first()
    return None if row is None else ReceiptRow._make(row)


def add(connection: Connection, receipt: ReceiptRow, now: int) -> None:
    """Store a receipt, and drop those of its player that have expired."""
    own = delete(receipts).where(receipts.c.player_id == receipt.player_id)
    connection.execute(own.where(receipts.c.expires_at <= now))
    connection.execute(insert(receipts), receipt._asdict())


def remove_transfers(connection: Connection, player_id: str) -> None:
    own = delete(receipts).where(receipts.c.player_id == player_id)
    connection.execute(own.where(receipts.c.made_id.is_(None)))
