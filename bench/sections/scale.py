"""A thousand stored games against a million."""

import json
import shutil
from contextlib import ExitStack
from statistics import median
from tempfile import gettempdir
from typing import NamedTuple

from bench import load, tables
from bench.fill import fill
from bench.lab import DATABASES, Lab
from bench.players import SixgridPlayer, sixgrid_player
from bench.processes import Server
from bench.scripts import GAMES, SCRIPTS
from bench.wire import API, WrongAnswer, connect

FEW = 1000
ROUNDS = 3

_BYTES_PER_GAME = 7000


class _Site(NamedTuple):
    """A server on a filled database, with the token of its keenest player."""

    server: Server
    token: str
    rows: dict[str, int]
    busiest_day: str


def report(lab: Lab) -> None:
    sizes = FEW, lab.options.stored
    needed = lab.options.stored * _BYTES_PER_GAME
    if shutil.disk_usage(gettempdir()).free < needed:
        raise SystemExit(f"scale needs {needed / 1e9:.1f} GB free in {gettempdir()}. Set TMPDIR.")
    for name in lab.databases:
        with ExitStack() as stack:
            sites = [_open_site(lab, stack, name, size) for size in sizes]
            columns = [f"{size:,} games" for size in sizes]
            tables.heading(f"Scale on {DATABASES[name]}", "Measure", *columns, "Ratio")
            for table in sites[0].rows:
                tables.row(f"Rows of `{table}`", *(f"{s.rows[table]:,}" for s in sites), "")
            few, many = (load.run(_time_reads(site, lab.options.samples)) for site in sites)
            for read in few:
                cells = (" / ".join(tables.p50_p99(each[read])) for each in (few, many))
                ratio = median(many[read]) / median(few[read])
                tables.row(f"{read}, p50 / p99 ms", *cells, f"{ratio:.2f}")
            for game in lab.options.games:
                _compare_rates(lab, sites, game)


def _open_site(lab: Lab, stack: ExitStack, name: str, games: int) -> _Site:
    database = stack.enter_context(lab.database(name))
    with lab.sixgrid(database) as server:
        player_id, token = load.run(_play_originals(server.port))
    rows, day = fill(database.url, games, player_id)
    return _Site(stack.enter_context(lab.sixgrid(database)), token, rows, day)


async def _play_originals(port: int) -> tuple[str, str]:
    """Play every script once. Gives the id and token of another player, who has no game yet."""
    async with connect(port) as connection:
        await connection.become_new_player()
        for game in GAMES:
            player = SixgridPlayer(connection, game, 0)
            for _ in range(SCRIPTS):
                await player.play_whole_game()
        return await connection.become_new_player(), connection.token


async def _time_reads(site: _Site, samples: int) -> dict[str, list[float]]:
    paths = {
        "All-time leaderboard": "wordswap/leaderboard?clock=turn",
        "Daily leaderboard": f"gallimaufry/leaderboard?daily={site.busiest_day}",
        "Player's stats": "players/me/stats",
        "History, first page": "wordswap/games",
        "History, middle page": f"wordswap/games?cursor=c{site.rows['games'] // 2:x}",
        "History, won games": "gallimaufry/games?status=won",
    }
    seconds = {}
    async with connect(site.server.port) as connection:
        connection.token = site.token
        for name, path in paths.items():
            request = connection.request(f"{API}/{path}")
            answer = json.loads(await connection.send(request))
            if not (answer["items"] if "items" in answer else answer["wordswap"]["played"]):
                raise WrongAnswer(f"{path} finds none of the stored games")
            seconds[name] = await connection.time(request, samples)
    return seconds


def _compare_rates(lab: Lab, sites: list[_Site], game: str) -> None:
    """The two take turns, so that a change in the machine's speed falls on both."""
    connections = lab.options.usual_connections
    rounds = [
        [lab.measure(site.server, sixgrid_player, game, connections).rate for site in sites]
        for _ in range(ROUNDS)
    ]
    few, many = map(median, zip(*rounds, strict=True))
    measure = f"{GAMES[game]} moves/s at {connections} connections"
    tables.row(measure, f"{few:,.0f}", f"{many:,.0f}", f"{many / few:.2f}")
