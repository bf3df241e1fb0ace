"""One connection that plays many WordSwap games side by side, a swap of each in every request."""

import json
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle

from bench.scripts import Step, mean_length, scripts
from bench.wire import API, Connection, WrongAnswer, connect

AT_ONCE = 100

_Move = tuple[bytes, Step]


class ManyPlayer:
    """Its `move` is one request. No game is in it twice, since a bot cannot know the refills."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._scripts = cycle(scripts("wordswap"))
        self._lanes: list[deque[_Move]] = [deque() for _ in range(AT_ONCE)]

    async def stock_up(self, moves: int) -> None:
        for lane in self._lanes:
            while len(lane) < moves:
                lane.extend(await self._deal())

    async def move(self) -> bytes:
        return await self._send(self._lanes)

    async def spread_out(self) -> None:
        """Take the games to every stage, so that each request ends its share of them."""
        length = mean_length("wordswap")
        for step in range(1, length):
            await self.stock_up(1)
            await self._send(self._lanes[: AT_ONCE * step // length])

    async def _send(self, lanes: Sequence[deque[_Move]]) -> bytes:
        moves, connection = [lane.popleft() for lane in lanes], self._connection
        body = b'{"moves":[%b]}' % b",".join(item for item, _ in moves)
        answer = await connection.send(connection.request(f"{API}/wordswap/moves", body))
        results = answer.split(b'{"id"')[1:]
        if len(results) != len(moves):
            raise WrongAnswer(f"{len(moves)} moves got {len(results)} results")
        for (_, step), result in zip(moves, results, strict=True):
            for piece in step.expected:
                if piece not in result:
                    raise WrongAnswer(f"The result of a swap lacks {piece.decode()}")
        return answer

    async def _deal(self) -> list[_Move]:
        script, connection = next(self._scripts), self._connection
        request = connection.request(f"{API}/wordswap/games", script.deal)
        game_id = json.loads(await connection.send(request, b"201"))["id"]
        head = b'{"id":"%b","move":"swap",' % game_id.encode()
        return [(head + step.body[1:], step) for step in script.steps]


@asynccontextmanager
async def many_player(port: int, game: str, number: int) -> AsyncIterator[ManyPlayer]:
    async with connect(port) as connection:
        await connection.become_new_player()
        player = ManyPlayer(connection)
        await player.spread_out()
        yield player
