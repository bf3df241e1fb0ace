"""Plays many games of WordSwap at once, with one request for the next move of them all."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sixgrid.bots.errors import BotError
from sixgrid.bots.turn import Scorer, Strategy
from sixgrid.bots.wordswap import CheckedMove, next_move
from sixgrid.client import ApiError, Client, Play, Refused, WordSwapGame, models
from sixgrid.games.wordswap.state import UNLOCK_POINTS
from sixgrid.sim import Swap

# The run ended, or another program is playing the same game.
_MOVED_ON = {"game_over", "stale_version", "paused", "not_paused"}


def play_side_by_side(
    client: Client,
    ids: Sequence[str],
    strategy: Strategy,
    scorer: Scorer,
    on_failure: Callable[[WordSwapGame, BotError], None],
) -> Iterator[WordSwapGame]:
    """Yields each game as it is found, and then after each of its moves, until all are over.

    If the strategy fails, `on_failure` is called. Unless that raises, the game is resigned.
    """
    api = client.wordswap
    memories: dict[str, dict[str, Any]] = defaultdict(dict)

    def move_for(game: WordSwapGame) -> CheckedMove:
        try:
            return next_move(game, strategy, scorer, memories[game.id])
        except BotError as error:
            on_failure(game, error)
            return "resign"

    def after(game: WordSwapGame, move: CheckedMove, result: object) -> WordSwapGame:
        if isinstance(result, Refused) and result.error.code not in _MOVED_ON:
            raise ApiError(result.error.code, result.error.detail)
        if isinstance(result, models.WordSwapProgress) and _follows(game, result):
            return _in_full(game, move, result, scorer)
        return read(game.id)

    def read(game_id: str) -> WordSwapGame:
        game = api.get(game_id)
        return api.resume(game) if game.status == "paused" else game

    games = list(map(read, ids))
    yield from games
    while games := [game for game in games if game.status == "playing"]:
        moves = list(map(move_for, games))
        results = api.play_many(map(_play, games, moves))
        games = list(map(after, games, moves, results))
        yield from games


def _play(game: WordSwapGame, move: CheckedMove) -> Play:
    return Play(game, move) if isinstance(move, str) else Play(game, "swap", a=move[0], b=move[1])


def _follows(game: WordSwapGame, progress: models.WordSwapProgress) -> bool:
    return progress.status == "playing" and progress.version == game.version + 1


def _in_full(
    before: WordSwapGame, move: CheckedMove, progress: models.WordSwapProgress, scorer: Scorer
) -> WordSwapGame:
    """The whole state after a move, from the short form that `play_many` gives and the move."""
    shared = ("version", "score", "clock", "unlocked", "swaps_left", "grades")
    changes = {name: getattr(progress, name) for name in shared}
    changes["board"] = [[scorer._tiles[letter] for letter in row] for row in progress.rows or ()]
    if isinstance(move, str):
        return before.model_copy(update={**changes, "unlock_at": before.score + UNLOCK_POINTS})
    made = Swap(*move, 0, ("".join(before.rows), scorer._language)).words
    result = {"points": progress.score - before.score, "words": made}
    scored = [models.ScoredWord(word=each.word, points=each.points) for each in made]
    candidates = [before.best_word, *scored] if before.best_word else scored
    changes |= {
        "last_swap": models.SwapResult.model_validate(result, from_attributes=True),
        "words": [*before.words, *scored],
        "best_word": max(candidates, key=lambda each: each.points, default=None),
        "misses": (before.misses or 0) + (not made),
    }
    return before.model_copy(update=changes)
