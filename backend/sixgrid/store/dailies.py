"""Queries on daily puzzles, and on the secret that they are made from."""

from collections.abc import Collection
from secrets import token_hex
from typing import NamedTuple

from sqlalchemy import Connection, select

from sixgrid.store.engine import upsert
from sixgrid.store.tables import dailies, secrets


class DailyRow(NamedTuple):
    """A row of `dailies`, in column order."""

    game: str
    """The game's name, qualified by the puzzle's variant and language."""
    date: str
    edition: str
    start: str


def between(
    connection: Connection, games: Collection[str], first: str, last: str
) -> list[DailyRow]:
    query = select(dailies).where(dailies.c.game.in_(games), dailies.c.date.between(first, last))
    return [DailyRow._make(row) for row in connection.execute(query)]


def add(connection: Connection, daily: DailyRow) -> DailyRow:
    """Store a puzzle unless its date has one already, and return the one that is stored."""
    connection.execute(
        upsert(connection.dialect.name, dailies).on_conflict_do_nothing(), daily._asdict()
    )
    return between(connection, [daily.game], daily.date, daily.date)[0]


def lock(connection: Connection) -> None:
    """Make others who are about to add a puzzle wait for this transaction."""
    connection.execute(select(secrets.c.name).filter_by(name="server").with_for_update())


def server_secret(connection: Connection) -> str:
    """The secret that all servers on this database share. The first call creates it."""
    add_secret = upsert(connection.dialect.name, secrets).on_conflict_do_nothing()
    connection.execute(add_secret, {"name": "server", "value": token_hex(32)})
    query = select(secrets.c.value).where(secrets.c.name == "server")
    return str(connection.execute(query).scalar_one())
