"""Moves while other players' games are being analysed."""

import asyncio
import time

from bench import load, tables
from bench.lab import DATABASES, Lab
from bench.load import Result
from bench.players import SixgridPlayer, sixgrid_player
from bench.processes import Server
from bench.wire import API, connect

ANALYSTS = 4


def report(lab: Lab) -> None:
    names, options = lab.databases, lab.options
    tables.heading(
        "Swaps during analyses",
        *("Database", "Connections", "Analyses at once", "Analyses/s", "Moves/s"),
        *("p50 ms", "p99 ms", "Slowest ms", "Errors"),
    )
    for name in names:
        with lab.new_sixgrid(name) as server:
            for connections in sorted({min(options.connections), options.usual_connections}):
                for analysts in (0, ANALYSTS):
                    work = _measure(server, connections, analysts, options.seconds)
                    result, analyses = load.run(work, options.seconds)
                    tables.row(
                        *(DATABASES[name], connections, analysts, f"{analyses:.1f}"),
                        f"{result.rate:,.0f}",
                        *tables.p50_p99(result.latencies),
                        f"{tables.percentile(result.latencies, 1) * 1000:.1f}",
                        len(lab.checked(result).errors),
                    )


async def _measure(
    server: Server, connections: int, analysts: int, seconds: float
) -> tuple[Result, float]:
    """The moves, and the analyses a second."""
    async with load.warm_crowd(server, sixgrid_player, "wordswap", connections, seconds) as crowd:
        requests = [await _analysis_request(server.port, number) for number in range(analysts)]
        await crowd.stock_up(seconds)
        began = time.perf_counter()
        asking = asyncio.gather(*(_ask(server.port, each, began + seconds) for each in requests))
        result = await crowd.play(seconds)
        return result, sum(await asking) / (time.perf_counter() - began)


async def _analysis_request(port: int, number: int) -> bytes:
    async with connect(port) as connection:
        await connection.become_new_player()
        game_id = await SixgridPlayer(connection, "wordswap", number).play_whole_game()
        return connection.request(f"{API}/wordswap/games/{game_id}/analysis")


async def _ask(port: int, request: bytes, until: float) -> int:
    answers = 0
    async with connect(port) as connection:
        while time.perf_counter() < until:
            await connection.send(request)
            answers += 1
    return answers
