"""Turns runs into responses."""

from collections.abc import Container

from sixgrid.api.ladder import models
from sixgrid.service.clock import moment
from sixgrid.service.ladder.runs import Place
from sixgrid.service.ladder.scores import Run


def own_run(run: Run) -> models.Run:
    row = run.row
    mean, low, high = run.estimate or (None, None, None)
    return models.Run(
        id=row.id,
        label=row.label,
        variant=row.variant,
        language=row.language,
        status="playing" if row.finished_at is None else "finished",
        games=list(run.scores),
        scores=list(run.scores.values()),
        mean=mean,
        low=low,
        high=high,
        created_at=moment(row.created_at),
        ends_at=moment(run.ends_at),
        finished_at=None if row.finished_at is None else moment(row.finished_at),
    )


def result(run: Run, kept_games: Container[str]) -> models.RunResult:
    row, estimate = run.row, run.estimate
    assert estimate, "only a finished run has a result"

    def game(game_id: str | None) -> models.RunGame:
        assert game_id
        replay = game_id if game_id in kept_games else None
        return models.RunGame(score=run.scores[game_id] or 0, replay=replay)

    return models.RunResult(
        run=row.id,
        label=row.label,
        **estimate._asdict(),
        finished_at=moment(row.finished_at or 0),
        best=game(row.best_game),
        worst=game(row.worst_game),
    )


def place(found: Place, viewer: str | None) -> models.LadderPlace:
    rank, name, run = found
    # A prune keeps the best and the worst game of a run that stands on the ladder.
    shared = dict(result(run, kept_games=run.scores))
    return models.LadderPlace(rank=rank, name=name, you=run.row.player_id == viewer, **shared)
