"""Stores a game's results when it ends, and gives its figures for a contest's standings."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection

from sixgrid.games.rules import Ruleset
from sixgrid.service.game_types.base import AnyGameType, Result, StoredGame
from sixgrid.store import leaderboards, players
from sixgrid.store.attempts import CLOSED, FIGURES, AttemptRow
from sixgrid.store.leaderboards import BestRow

_PUPIL = "pupil"
"""The kind under which a pupil's results are stored. No leaderboard lists it."""


def ranking_name(game_type: AnyGameType, ruleset: Ruleset, division: str, daily: str | None) -> str:
    """The stored name of a public ranking: its game, ruleset, division, and date or "all"."""
    return "/".join(filter(None, [ruleset.qualify(game_type.name), division, daily or "all"]))


def results_of(game: StoredGame[Any]) -> Iterator[tuple[str, Result]]:
    """Each personal record and leaderboard that a finished game enters, with its result."""
    ruleset = game.state.ruleset
    for name, record in game.type.records(game.state):
        yield ruleset.qualify(name), record
    result = game.type.result(game.state)
    # A daily can be previewed as another player, so it never counts for all time.
    if game.row.ranked and result and (game.row.daily or game.type.ranks_all_time):
        yield (
            ranking_name(game.type, ruleset, game.type.division(game.state), game.row.daily),
            result,
        )


def keep_results(connection: Connection, game: StoredGame[Any]) -> None:
    row = game.row
    player = players.find(connection, row.player_id)
    assert player, "a locked game keeps its player from being deleted"
    name = game.state.ruleset.qualify(row.game)
    leaderboards.count_game(connection, player.id, name, won=row.status == "won")
    kind = _PUPIL if player.is_pupil else player.kind
    for ranking, (first, second, note) in results_of(game):
        best = BestRow(
            player.id, ranking, kind, first, second, row.updated_at, row.id, row.daily, note
        )
        leaderboards.keep_if_better(connection, best)


def attempt_of(game: StoredGame[Any]) -> AttemptRow:
    """How a game of a contest stands."""
    row, state = game.row, game.state
    assert row.contest
    assert row.round
    since = None if state.ending else game.type.timed_since(state) or row.created_at
    marks, figures = game.type.marks(state), game.type.measure(state)
    status = CLOSED if state.ending and state.ending.reason == "closed" else row.status
    columns: dict[str, Any] = dict(zip(FIGURES, figures, strict=False))
    columns["written"] = "\n".join(game.type.written(state))
    return AttemptRow(
        row.contest, row.player_id, row.round, row.id, status, since, marks, **columns
    )
