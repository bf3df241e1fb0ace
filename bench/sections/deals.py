"""New games over HTTP: one player, no seed."""

from bench import load, tables
from bench.lab import DATABASES, Lab
from bench.scripts import GAMES
from bench.wire import API, connect


def report(lab: Lab) -> None:
    names = lab.databases
    tables.heading("New games", "Database", "Game", "p50 ms", "p99 ms")
    for name in names:
        with lab.new_sixgrid(name) as server:
            for game in lab.options.games:
                seconds = load.run(_deal(server.port, game, lab.options.samples))
                tables.row(DATABASES[name], GAMES[game], *tables.p50_p99(seconds))


async def _deal(port: int, game: str, samples: int) -> list[float]:
    async with connect(port) as connection:
        await connection.become_new_player()
        request = connection.request(f"{API}/{game}/games", b"{}")
        return await connection.time(request, samples, b"201")
