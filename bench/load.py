"""The load: each connection sends its next move as soon as it has the answer to the last."""

import asyncio
import time
from array import array
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

import uvloop

from bench.processes import Server
from bench.scripts import mean_length
from bench.wire import WrongAnswer

T = TypeVar("T")

_PATIENCE_SECONDS = 300
_WARM_UP_SECONDS = 0.5
_SPARE = 1.5


class Player(Protocol):
    async def stock_up(self, moves: int) -> None:
        """Have games dealt for at least this many more moves."""

    async def move(self) -> bytes:
        """Play one move and give its answer. May raise `WrongAnswer`."""


Seating = Callable[[int, str, int], AbstractAsyncContextManager[Player]]
"""Connects a player, given the port, the game and the connection's number."""


@dataclass
class Result:
    """One measurement. Times are in seconds."""

    latencies: "array[float]" = field(default_factory=lambda: array("d"))
    moves_by_connection: list[int] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    answer_bytes: int = 0
    answers_by_size: dict[int, bytes] = field(default_factory=dict)
    elapsed: float = 0
    server_cpu: float = 0
    database_cpu: float = 0
    generator_cpu: float = 0
    megabytes: float = 0

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.elapsed

    def per_move(self, total: float) -> float:
        return total / len(self.latencies) if self.latencies else float("nan")

    def typical_answer(self) -> bytes:
        """The answer whose size is nearest to the mean."""
        mean = self.per_move(self.answer_bytes)
        return min(self.answers_by_size.values(), key=lambda answer: abs(len(answer) - mean))


def run(work: Coroutine[Any, Any, T], seconds: float = 0) -> T:
    """Run work that should take about `seconds`. A server that hangs ends it with an error."""
    return uvloop.run(asyncio.wait_for(work, 2 * seconds + _PATIENCE_SECONDS))


class Crowd:
    """Players on one server, one for each connection."""

    def __init__(self, server: Server, players: Sequence[Player]) -> None:
        self._server = server
        self._players = players
        self._rate = 0.0

    async def warm_up(self, game: str, seconds: float) -> None:
        """Spread the players evenly over the course of a game, whose answers grow as it goes."""

        async def advance(player: Player, moves: int) -> None:
            for _ in range(moves):
                await player.stock_up(1)
                await player.move()

        length, count = mean_length(game), len(self._players)
        await _together(
            advance(player, length * number // count) for number, player in enumerate(self._players)
        )
        result = await self.play(min(seconds, _WARM_UP_SECONDS))
        if result.errors:
            raise WrongAnswer(result.errors[0])
        self._rate = result.rate

    async def stock_up(self, seconds: float) -> None:
        """Deal games beforehand, so that the next `seconds` hold nothing but moves."""
        moves = int(_SPARE * self._rate * seconds / len(self._players)) + 1
        await _together(player.stock_up(moves) for player in self._players)

    async def play(self, seconds: float) -> Result:
        """A player who runs out of games is dealt one, at the cost of the rate."""
        result, server = Result(), self._server
        server_cpu, database_cpu = server.cpu_seconds(), server.database_cpu_seconds()
        generator_cpu, began = time.process_time(), time.perf_counter()
        await _together(_play(player, began + seconds, result) for player in self._players)
        result.elapsed = time.perf_counter() - began
        result.generator_cpu = time.process_time() - generator_cpu
        result.server_cpu = server.cpu_seconds() - server_cpu
        result.database_cpu = server.database_cpu_seconds() - database_cpu
        result.megabytes = server.megabytes()
        return result


@asynccontextmanager
async def warm_crowd(
    server: Server, seat: Seating, game: str, connections: int, seconds: float
) -> AsyncIterator[Crowd]:
    async with AsyncExitStack() as stack:
        seats = (seat(server.port, game, number) for number in range(connections))
        crowd = Crowd(server, [await stack.enter_async_context(each) for each in seats])
        await crowd.warm_up(game, seconds)
        yield crowd


def measure(server: Server, seat: Seating, game: str, connections: int, seconds: float) -> Result:
    async def work() -> Result:
        async with warm_crowd(server, seat, game, connections, seconds) as crowd:
            await crowd.stock_up(seconds)
            return await crowd.play(seconds)

    return run(work(), seconds)


async def _play(player: Player, until: float, result: Result) -> None:
    moves = 0
    while time.perf_counter() < until:
        try:
            await player.stock_up(1)
            began = time.perf_counter()
            answer = await player.move()
        except WrongAnswer as error:
            result.errors.append(str(error))
            continue
        result.latencies.append(time.perf_counter() - began)
        result.answer_bytes += len(answer)
        result.answers_by_size[len(answer)] = answer
        moves += 1
    result.moves_by_connection.append(moves)


async def _together(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    async with asyncio.TaskGroup() as group:
        for job in jobs:
            group.create_task(job)
