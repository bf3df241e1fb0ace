"""A run's scores, which are stored as its games end, and the mean that they give."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import Connection

from sixgrid.service import damage
from sixgrid.service.game_types.base import StoredGame
from sixgrid.store import runs
from sixgrid.store.runs import RunRow

GAMES = 30
RUN_MS = 24 * 60 * 60 * 1000
_STUDENTS_T = 2.0452
"""For a two-sided 95% interval with `GAMES - 1` degrees of freedom."""
_SCORES = TypeAdapter(dict[str, int | None])


class Estimate(NamedTuple):
    """A mean, with its 95% interval."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Run:
    """A run's row, with its scores decoded."""

    row: RunRow
    scores: Mapping[str, int | None]
    """By the games' ids, in the order of the deal. None for a game in play."""

    @property
    def ends_at(self) -> int:
        return self.row.created_at + RUN_MS

    @property
    def estimate(self) -> Estimate | None:
        """None until the run has finished."""
        if self.row.finished_at is None:
            return None
        scores = [score or 0 for score in self.scores.values()]
        mean, margin = fmean(scores), _STUDENTS_T * stdev(scores) / sqrt(GAMES)
        return Estimate(mean, max(0, mean - margin), mean + margin)


def load_run(row: RunRow) -> Run:
    with damage.decoding("run", row.id):
        damage.require_times(row.created_at, row.finished_at)
        scores = _SCORES.validate_json(row.scores)
        damage.require(len(scores) == GAMES, f"it does not have {GAMES} games")
        if row.finished_at is not None:
            damage.require(scores.keys() >= {row.best_game, row.worst_game}, "it has no best game")
    return Run(row, scores)


def count_in_run(connection: Connection, game: StoredGame[Any]) -> None:
    """Store the score of a run's game that has just ended. The last one finishes the run."""
    if not (run := _lock_open(connection, game.row.run or "")):
        return
    scores = {**run.scores, game.row.id: game.type.measure(game.state)[0]}
    if None in scores.values():
        runs.save_scores(connection, run.row.id, to_json(scores).decode())
    else:
        _finish(connection, run.row, scores, game.row.updated_at)


def finish_overdue(connection: Connection, run_id: str) -> None:
    """Finish a run that damaged games keep open past its time. Those games score nothing."""
    if run := _lock_open(connection, run_id):
        _finish(connection, run.row, run.scores, run.ends_at)


def _lock_open(connection: Connection, run_id: str) -> Run | None:
    row = runs.find(connection, run_id, lock=True)
    found = damage.undamaged(load_run, [row]) if row and row.finished_at is None else []
    return found[0] if found else None


def _finish(connection: Connection, row: RunRow, known: Mapping[str, int | None], now: int) -> None:
    scores = {game_id: score or 0 for game_id, score in known.items()}
    finished = row._replace(
        scores=to_json(scores).decode(),
        finished_at=now,
        total=sum(scores.values()),
        best_game=max(scores, key=scores.__getitem__),
        worst_game=min(scores, key=scores.__getitem__),
    )
    runs.save_finished(connection, finished)
