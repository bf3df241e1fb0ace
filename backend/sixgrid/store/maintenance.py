"""An operator's queries. They run beside a server, so none holds a lock for long."""

import time
from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, Engine, delete, func, or_, select

from sixgrid.store.engine import begin_writing
from sixgrid.store.players import is_not_deleted
from sixgrid.store.tables import contests, games, players

_GAMES_AT_ONCE = 100
_PLAYERS_AT_ONCE = 1_000
_REST_SECONDS = 0.01


def abandoned(*, untouched_since: int, dailies_before: str, paused: bool) -> ColumnElement[bool]:
    """Which games may be pruned."""
    return (
        games.c.status.in_(["playing", "paused"] if paused else ["playing"])
        & (games.c.updated_at < untouched_since)
        # A running clock ends its game by itself, with a result that counts.
        & games.c.deadline.is_(None)
        # The game is the only record that its player has had their ranked attempt at a daily.
        & or_(games.c.daily.is_(None), games.c.daily < dailies_before)
        # A contest's close ends its games, with results that count.
        & ~select(contests.c.id).where(contests.c.id == games.c.contest).exists()
    )


def count_games(connection: Connection, which: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(games).where(which)).scalar_one()


def delete_games(engine: Engine, which: ColumnElement[bool]) -> Iterator[int]:
    """Delete games and their logs a few at a time, and yield how many each commit took."""
    query = select(games.c.number).where(which)
    in_order, last = query.order_by(games.c.number).limit(_GAMES_AT_ONCE), 0
    while True:
        with engine.connect() as connection:
            numbers = connection.scalars(in_order.where(games.c.number > last)).all()
        if not numbers:
            return
        began, last = time.monotonic(), numbers[-1]
        # Asked again under the lock, because a player may have come back in between.
        still = query.where(games.c.number.in_(numbers)).with_for_update(skip_locked=True)
        with engine.begin() as connection:
            begin_writing(connection)
            deleted = connection.execute(delete(games).where(games.c.number.in_(still))).rowcount
        yield deleted
        # SQLite's lock has no queue: a waiting server gets it only if it finds it free.
        time.sleep(_REST_SECONDS + time.monotonic() - began)


def players_named(connection: Connection, text: str) -> Iterator[tuple[str, str]]:
    """Each id and name where the name holds `text`, in any case. SQLite folds only A to Z."""
    wanted = text.casefold()
    query = select(players.c.id, players.c.name).where(is_not_deleted(players.c.id))
    for player_id, name in connection.execute(query.execution_options(yield_per=_PLAYERS_AT_ONCE)):
        if wanted in name.casefold():
            yield player_id, name
