"""A worker reuses a game that it wrote, and only while the stored row is the same."""

from dataclasses import replace

import pytest

from sixgrid.games.rules import Ending
from sixgrid.service.damage import Damaged
from sixgrid.service.game_types.base import StoredGame
from sixgrid.service.game_types.wordswap import TYPE
from sixgrid.service.play.recent_games import MAX_RECENT, RecentGames
from sixgrid.store.game_rows import GameRow
from sixgrid.words import stock

DEAL = TYPE.rules(stock.built_in()).deal("recent", "turn", now=0)


def stored(number, state=DEAL):
    head = number, f"id{number}", "player", TYPE.name, True, "1", None, True, None, None
    row = GameRow(*head, 0, 0, state.status, 0, None, TYPE.dump(state), False)
    return StoredGame(TYPE, row, state)


def test_a_row_that_another_worker_or_a_rollback_left_different_is_decoded():
    recent, game, other = RecentGames(), stored(1), stored(1, replace(DEAL, score=30))
    recent.keep([game])
    assert recent.load(stored(1).row) is game
    assert recent.load(other.row) == other
    with pytest.raises(Damaged):
        recent.load(game.row._replace(created_at="x"))


def test_the_longest_unplayed_games_and_the_ended_ones_are_forgotten():
    recent, games = RecentGames(), list(map(stored, range(MAX_RECENT + 1)))
    ended = stored(MAX_RECENT + 1, replace(DEAL, ending=Ending("resigned", 0)))
    recent.keep([*games[:-1], games[0], games[-1], ended])
    assert [game for game in (*games, ended) if recent.load(game.row) is not game] == [
        games[1],
        ended,
    ]
