"""Plays a game of WordSwap with a strategy."""

import reprlib
from collections.abc import Iterator
from typing import Any, Literal

from sixgrid.bots.errors import BotError
from sixgrid.bots.loading import users_traceback
from sixgrid.bots.simulator import Backend
from sixgrid.bots.turn import Scorer, Strategy, Turn
from sixgrid.client import ApiError, Cell, WordSwapGame
from sixgrid.sim import Swap
from sixgrid.sim.inputs import CELL_AT

CheckedMove = tuple[Cell, Cell] | Literal["scramble", "resign"]


def play_wordswap(
    client: Backend, game: WordSwapGame, strategy: Strategy, scorer: Scorer
) -> Iterator[WordSwapGame]:
    """Yields the state after each move until the end. Raises `BotError` if the strategy fails."""
    memory: dict[str, Any] = {}
    while game.status == "playing":
        move = next_move(game, strategy, scorer, memory)
        try:
            game = _send(client, game, move)
        except ApiError as error:
            if error.code != "game_over":
                raise
            # The live clock ran out while the strategy was thinking.
            game = client.wordswap.get(game.id)
        yield game


def next_move(
    game: WordSwapGame, strategy: Strategy, scorer: Scorer, memory: dict[str, Any]
) -> CheckedMove:
    """Asks the strategy. Raises `BotError` if it fails, or gives a move that the rules refuse."""
    # A strategy could work out the letters to come from the seed, even from a chosen one.
    shown = game if game.seed is None else game.model_copy(update={"seed": None})
    try:
        move = strategy(Turn(shown, scorer, memory))
    except (Exception, SystemExit) as error:
        raise _fault(game, f"raised an exception:\n{users_traceback(error)}") from error
    return _checked(game, move)


def _send(client: Backend, game: WordSwapGame, move: CheckedMove) -> WordSwapGame:
    if move == "scramble":
        return client.wordswap.scramble(game)
    if move == "resign":
        return client.wordswap.resign(game)
    return client.wordswap.swap(game, *move)


def _checked(game: WordSwapGame, move: object) -> CheckedMove:
    match move:
        case "scramble" if game.clock is None:
            raise _fault(game, "scrambled. Ten Swaps has no Pause or Scramble.")
        case "scramble" if not game.unlocked:
            opens = (
                f"Scramble opens at {game.unlock_at} points: {game.unlock_at - game.score} to go."
            )
            raise _fault(game, f"scrambled too early. {opens} Check turn.game.unlocked first.")
        case "scramble":
            return "scramble"
        case "resign":
            return "resign"
        case Swap(a, b) | [a, b]:
            first, second = _cell(game, a), _cell(game, b)
            if first == second:
                raise _fault(game, f"swapped the cell {tuple(first)} with itself.")
            return first, second
    raise _fault(
        game,
        f"returned {reprlib.repr(move)}. A move is one of turn.swaps, "
        'two cells such as ((1, 1), (6, 6)), "scramble" or "resign".',
    )


def _cell(game: WordSwapGame, named: object) -> Cell:
    match named:
        case [row, col]:
            for cell in CELL_AT:
                if cell == (row, col):
                    return cell
    what = f"named the cell {reprlib.repr(named)}. A cell is (row, col), each from 1 to 6."
    raise _fault(game, what)


def _fault(game: WordSwapGame, what: str) -> BotError:
    board = " ".join(game.rows)
    return BotError(f"At move {game.version + 1}, on the board {board}, the strategy {what}")
