"""Many moves in one request, in short turns with lone moves and with the peer in memory."""

import asyncio
from contextlib import AsyncExitStack, nullcontext
from statistics import median, quantiles
from typing import NamedTuple

from bench import load, tables
from bench.lab import DATABASES, Lab
from bench.load import Crowd, Result, Seating, warm_crowd
from bench.many_player import AT_ONCE, many_player
from bench.peer_player import peer_player
from bench.players import sixgrid_player
from bench.processes import Server
from bench.sections.references import find_node, peer

TURNS = 12
CONNECTIONS = 3

_COLUMNS = (
    *("Database", "Load", "Swaps/s", "Over the peer's (middle half)", "p50 ms", "p99 ms"),
    *("Server CPU µs/swap", "PostgreSQL CPU µs/swap"),
)


class _Load(NamedTuple):
    name: str
    swaps_per_request: int
    turns: list[Result]

    @property
    def rates(self) -> list[float]:
        return [turn.rate * self.swaps_per_request for turn in self.turns]


def report(lab: Lab) -> None:
    node, names = find_node(), lab.databases
    tables.heading("Many moves in one request, in turns", *_COLUMNS)
    for name in names:
        with lab.new_sixgrid(name) as sixgrid:
            answer = lab.scratch("answer.json")
            first = lab.measure(sixgrid, sixgrid_player, "wordswap", lab.options.usual_connections)
            answer.write_bytes(first.typical_answer())
            with peer(lab, node, answer) if node else nullcontext() as other:
                if other:  # Node compiles hot code as it runs.
                    lab.measure(other, peer_player, "wordswap", lab.options.usual_connections)
                loads = load.run(_take_turns(lab, sixgrid, other), 4 * TURNS * _seconds(lab))
        for each in loads:
            _print_row(
                DATABASES[name], each, loads[-1] if node else None, alone=each is not loads[2]
            )


def _seconds(lab: Lab) -> float:
    return lab.options.seconds / 3


async def _take_turns(lab: Lab, sixgrid: Server, other: Server | None) -> list[_Load]:
    connections, seconds = lab.options.usual_connections, _seconds(lab)
    loads = [
        _Load(f"{AT_ONCE} swaps a request, {CONNECTIONS} connections", AT_ONCE, []),
        _Load(f"Lone swaps, {connections} connections", 1, []),
        _Load("One lone player, beside the first load", 1, []),
        *([_Load(f"The peer in memory, {connections} connections", 1, [])] if other else []),
    ]
    async with AsyncExitStack() as stack:

        async def seat(server: Server, player: Seating, count: int) -> Crowd:
            crowd = warm_crowd(server, player, "wordswap", count, seconds)
            return await stack.enter_async_context(crowd)

        many = await seat(sixgrid, many_player, CONNECTIONS)
        lone = await seat(sixgrid, sixgrid_player, connections)
        neighbour = await seat(sixgrid, sixgrid_player, 1)
        peers = [await seat(other, peer_player, connections)] if other else []
        for _ in range(TURNS):
            for each, crowds in zip(
                loads, [[many], [lone], [neighbour, many], peers], strict=False
            ):
                for crowd in crowds:
                    await crowd.stock_up(seconds)
                results = await asyncio.gather(*(crowd.play(seconds) for crowd in crowds))
                first, *_ = [lab.checked(result) for result in results]
                each.turns.append(first)
    return loads


def _print_row(database: str, ours: _Load, theirs: _Load | None, *, alone: bool) -> None:
    """A load that shared the server with another has no CPU time or ratio of its own."""
    latencies = [each for turn in ours.turns for each in turn.latencies]
    ratio = "–"
    if alone and theirs and theirs is not ours:
        ratios = [a / b for a, b in zip(ours.rates, theirs.rates, strict=True)]
        low, middle, high = quantiles(ratios, n=4)
        ratio = f"{middle:.2f} ({low:.2f} to {high:.2f})"
    times = (
        sum(turn.server_cpu for turn in ours.turns),
        sum(turn.database_cpu for turn in ours.turns),
    )
    swaps = len(latencies) * ours.swaps_per_request
    cpu = [f"{each / swaps * 1e6:,.0f}" if alone and each else "–" for each in times]
    rate = f"{median(ours.rates):,.0f}"
    tables.row(database, ours.name, rate, ratio, *tables.p50_p99(latencies), *cpu)
