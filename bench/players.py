"""What one connection of the load does, against Sixgrid and against the ceiling."""

import json
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle

from bench.scripts import SCRIPTS, Step, scripts
from bench.wire import API, Connection, WrongAnswer, connect


class SixgridPlayer:
    """Plays the scripts in turn, and checks every answer against them."""

    def __init__(self, connection: Connection, game: str, number: int) -> None:
        first = number % SCRIPTS
        self._connection = connection
        self._scripts = cycle(scripts(game)[first:] + scripts(game)[:first])
        self._moves: deque[tuple[bytes, Step]] = deque()

    async def stock_up(self, moves: int) -> None:
        while len(self._moves) < moves:
            await self._deal()

    async def move(self) -> bytes:
        request, step = self._moves.popleft()
        try:
            answer = await self._connection.send(request)
            for piece in step.expected:
                if piece not in answer:
                    raise WrongAnswer(f"The answer to a {step.verb} lacks {piece.decode()}")
        except WrongAnswer:
            # The rest of the script no longer fits the game.
            self._moves.clear()
            raise
        return answer

    async def play_whole_game(self) -> str:
        """The id of a game that is now finished."""
        game_id = await self._deal()
        while self._moves:
            await self.move()
        return game_id

    async def _deal(self) -> str:
        script, connection = next(self._scripts), self._connection
        path = f"{API}/{script.game}/games"
        dealt = await connection.send(connection.request(path, script.deal), b"201")
        game_id: str = json.loads(dealt)["id"]
        self._moves.extend(
            (connection.request(f"{path}/{game_id}/{step.verb}", step.body), step)
            for step in script.steps
        )
        return game_id


class CeilingPlayer:
    """Sends the requests of a real game, over and over."""

    def __init__(self, connection: Connection, game: str, number: int) -> None:
        connection.token = f"sg_{'0' * 48}"
        self._connection = connection
        self._requests = cycle(
            connection.request(f"{API}/{game}/games/{number:024x}/{step.verb}", step.body)
            for step in scripts(game)[number % SCRIPTS].steps
        )

    async def stock_up(self, moves: int) -> None:
        """The ceiling has no games to deal."""

    async def move(self) -> bytes:
        return await self._connection.send(next(self._requests))


@asynccontextmanager
async def sixgrid_player(port: int, game: str, number: int) -> AsyncIterator[SixgridPlayer]:
    async with connect(port) as connection:
        await connection.become_new_player()
        yield SixgridPlayer(connection, game, number)


@asynccontextmanager
async def ceiling_player(port: int, game: str, number: int) -> AsyncIterator[CeilingPlayer]:
    async with connect(port) as connection:
        yield CeilingPlayer(connection, game, number)
