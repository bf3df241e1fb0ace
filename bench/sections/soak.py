"""Memory over a long run of both games, dealt as they are needed."""

import asyncio
from contextlib import AsyncExitStack

from bench import load, tables
from bench.lab import DATABASES, Lab
from bench.players import sixgrid_player
from bench.processes import Server

READINGS = 10


def report(lab: Lab) -> None:
    for name in lab.databases:
        columns = "Minute", "Memory MB", "Moves/s", "p50 ms", "p99 ms", "Errors"
        tables.heading(f"Soak on {DATABASES[name]}", *columns)
        with lab.new_sixgrid(name) as server:
            load.run(_soak(lab, server), lab.options.minutes * 60)


async def _soak(lab: Lab, server: Server) -> None:
    games, seconds = lab.options.games, lab.options.minutes * 60 / READINGS
    each = max(1, lab.options.usual_connections // len(games))
    async with AsyncExitStack() as stack:
        warming = (load.warm_crowd(server, sixgrid_player, game, each, seconds) for game in games)
        crowds = [await stack.enter_async_context(crowd) for crowd in warming]
        for reading in range(1, READINGS + 1):
            results = await asyncio.gather(*(crowd.play(seconds) for crowd in crowds))
            tables.row(
                f"{reading * seconds / 60:.3g}",
                f"{server.megabytes():.1f}",
                f"{sum(result.rate for result in results):,.0f}",
                *tables.p50_p99([latency for result in results for latency in result.latencies]),
                sum(len(lab.checked(result).errors) for result in results),
            )
