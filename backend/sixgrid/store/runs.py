"""Queries on the ladder's runs."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, func, insert, select, tuple_, update

from sixgrid.games.rules import Ruleset
from sixgrid.store.tables import players, runs


class RunRow(NamedTuple):
    """A row of `runs`, in column order."""

    number: int
    id: str
    player_id: str
    variant: str
    language: str
    label: str | None
    created_at: int
    scores: str
    finished_at: int | None = None
    total: int | None = None
    stands: bool = False
    best_game: str | None = None
    worst_game: str | None = None

    @property
    def ruleset(self) -> Ruleset:
        return Ruleset(self.variant, self.language)


_ORDER = (-runs.c.total, runs.c.finished_at, runs.c.number)


def _under(ruleset: Ruleset) -> ColumnElement[bool]:
    return (runs.c.variant == ruleset.variant) & (runs.c.language == ruleset.language)


def add(connection: Connection, row: RunRow) -> RunRow:
    """Store a new run. The database numbers it."""
    values = row._asdict()
    del values["number"]
    number = connection.execute(insert(runs).returning(runs.c.number), values).scalar_one()
    return row._replace(number=number)


def find(connection: Connection, run_id: str, *, lock: bool = False) -> RunRow | None:
    query = select(runs).where(runs.c.id == run_id)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return None if row is None else RunRow._make(row)


def save_scores(connection: Connection, run_id: str, scores: str) -> None:
    connection.execute(update(runs).where(runs.c.id == run_id).values(scores=scores))


def save_finished(connection: Connection, run: RunRow) -> None:
    """Store a run that has just finished, and put it on the ladder in place of its bot's last."""
    earlier = update(runs).where(runs.c.player_id == run.player_id, _under(run.ruleset))
    connection.execute(earlier.where(runs.c.stands).values(stands=False))
    names = ("scores", "finished_at", "total", "best_game", "worst_game")
    values = {name: getattr(run, name) for name in names}
    connection.execute(update(runs).where(runs.c.id == run.id).values(stands=True, **values))


def page(
    connection: Connection,
    player_id: str,
    limit: int,
    before: int | None = None,
    *,
    variant: str | None = None,
    language: str | None = None,
    only_finished: bool = False,
) -> list[RunRow]:
    """A player's runs, newest first."""
    query = select(runs).where(runs.c.player_id == player_id)
    if before is not None:
        query = query.where(runs.c.number < before)
    if variant is not None:
        query = query.where(runs.c.variant == variant)
    if language is not None:
        query = query.where(runs.c.language == language)
    if only_finished:
        query = query.where(runs.c.finished_at.is_not(None))
    rows = connection.execute(query.order_by(runs.c.number.desc()).limit(limit))
    return list(map(RunRow._make, rows))


def _on_ladder(ruleset: Ruleset) -> Select[Any]:
    """The runs that stand on a ladder, leaving out those of hidden players."""
    return select(runs).join(players).where(runs.c.stands, _under(ruleset), ~players.c.hidden)


def leaders(connection: Connection, ruleset: Ruleset, limit: int) -> list[tuple[str, RunRow]]:
    """The top of a ladder, with the players' names."""
    query = _on_ladder(ruleset).add_columns(players.c.name).order_by(*_ORDER).limit(limit)
    return [(row.name, RunRow._make(row[:-1])) for row in connection.execute(query)]


def place(connection: Connection, ruleset: Ruleset, player_id: str) -> tuple[int, RunRow] | None:
    """A player's rank on a ladder, and the run that earned it."""
    row = connection.execute(_on_ladder(ruleset).where(runs.c.player_id == player_id)).first()
    if row is None:
        return None
    ahead = _on_ladder(ruleset).where(tuple_(*_ORDER) < (-row.total, row.finished_at, row.number))
    count = connection.execute(select(func.count()).select_from(ahead.subquery())).scalar_one()
    return count + 1, RunRow._make(row)
