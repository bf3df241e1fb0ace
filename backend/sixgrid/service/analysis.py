"""For each swap of a finished WordSwap game, the best one that was on the board."""

import asyncio
import time
from dataclasses import dataclass

from sixgrid.games.wordswap import State, Word, best_swap, score_swap
from sixgrid.service.games import Games
from sixgrid.service.kinds import WORDSWAP, Game
from sixgrid.words import stock


@dataclass(frozen=True)
class Chance:
    """The swap that produced `version`, beside the best swap on its board."""

    version: int
    played: tuple[Word, ...]
    cells: tuple[int, int] | None
    best: tuple[Word, ...]


class Analyst:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._turn = asyncio.Lock()

    async def analyse(self, game: Game[State]) -> list[Chance]:
        async with self._turn:
            # The first search builds a large table, which would stop every move for a moment.
            await asyncio.to_thread(lambda: stock.english().fillers)
        board = (await self._games.start(WORDSWAP, game)).state.board
        chances = []
        async for logged in self._games.log(WORDSWAP, game):
            if logged.move == "swap":
                cells, best = await self._best(board)
                chances.append(Chance(logged.version, logged.outcome.words, cells, best))
            board = logged.outcome.board
        return chances

    async def _best(self, board: str) -> tuple[tuple[int, int] | None, tuple[Word, ...]]:
        """Search one board, then rest as long as that took.

        However many analyses are asked for, they take half of the worker at most, in slices of
        a millisecond or two. A thread would hold the interpreter lock for longer than that.
        """
        async with self._turn:
            began, language = time.perf_counter(), stock.english()
            swap = best_swap(board, language)
            await asyncio.sleep(max(0.001, time.perf_counter() - began))
        if swap is None:
            return None, ()
        return (swap.a, swap.b), score_swap(board, swap.a, swap.b, language)
