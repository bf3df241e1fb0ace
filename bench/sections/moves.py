"""Whole games against `sixgrid serve`."""

from itertools import product

from bench import tables
from bench.lab import DATABASES, Lab
from bench.load import Result
from bench.players import sixgrid_player
from bench.scripts import GAMES

COLUMNS = (
    *("Game", "Connections", "Moves/s", "p50 ms", "p99 ms", "Errors", "Fewest moves (mean)"),
    *("Server CPU µs/move", "PostgreSQL CPU µs/move", "Memory MB", "Answer bytes", "Generator CPU"),
)


def report(lab: Lab) -> None:
    if lab.moves:
        return
    names = lab.databases
    tables.heading("Moves", "Database", *COLUMNS)
    for name in names:
        with lab.new_sixgrid(name) as server:
            for game, connections in product(lab.options.games, lab.options.connections):
                result = lab.measure(server, sixgrid_player, game, connections)
                lab.moves[name, game, connections] = result
                print_row(DATABASES[name], game, result)


def print_row(server: str, game: str, result: Result) -> None:
    counts = result.moves_by_connection
    tables.row(
        server,
        GAMES[game],
        len(counts),
        f"{result.rate:,.0f}",
        *tables.p50_p99(result.latencies),
        len(result.errors),
        f"{min(counts)} ({sum(counts) // len(counts)})",
        f"{result.per_move(result.server_cpu) * 1e6:,.0f}",
        f"{result.per_move(result.database_cpu) * 1e6:,.0f}" if result.database_cpu else "–",
        f"{result.megabytes:.0f}",
        f"{result.per_move(result.answer_bytes):,.0f}",
        f"{result.generator_cpu / result.elapsed:.0%}",
    )
