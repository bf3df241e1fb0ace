"""A full contest: every entrant moves every two seconds, and follows the standings."""

import asyncio
import json
import re
import time
from collections import deque
from contextlib import closing
from dataclasses import dataclass, field
from itertools import product

from sqlalchemy import select

from bench import load, tables
from bench.lab import DATABASES, Database, Lab
from bench.processes import Server, stolen_seconds
from bench.scripts import Step, wordswap_script
from bench.wire import API, HOST, Connection, WrongAnswer, connect
from sixgrid.service.contests.entering import MAX_ENTRANTS
from sixgrid.store import tables as stored
from sixgrid.store.engine import open_engine

PACE_SECONDS = 2
LEAST_SECONDS = 2 * PACE_SECONDS

_PATIENCE_SECONDS = 30
_SCORE = re.compile(rb'"score":(\d+)')


@dataclass
class Figures:
    """Times are in seconds."""

    latencies: list[float] = field(default_factory=list)
    lags: list[float] = field(default_factory=list)
    """From the answer to each scoring move until its player's stream shows that score."""
    event_bytes: int = 0
    stream_bytes: int = 0
    cpu_share: float = 0
    stolen_share: float = 0


class Entrant:
    def __init__(self, token: str, game_id: str, figures: Figures) -> None:
        self.token = token
        self.game_id = game_id
        self._figures = figures
        self._unshown: deque[tuple[int, float]] = deque()
        self._shown = 0
        self.following = asyncio.Event()

    async def follow(self, port: int, contest_id: str, rows: str = "all") -> None:
        reader, writer = await asyncio.open_connection(HOST, port, limit=2**20)
        with closing(writer):
            connection = Connection(reader, writer)
            connection.token = self.token
            writer.write(connection.request(f"{API}/contests/{contest_id}/events?rows={rows}"))
            while True:
                event = await reader.readuntil(b"\n\n")
                self._figures.stream_bytes += len(event)
                own = event.find(b'"you":true')
                if own >= 0 and (score := _SCORE.search(event, own)):
                    self._figures.event_bytes = len(event)
                    self._shown = int(score[1])
                    self._note_shown()
                    self.following.set()

    def _note_shown(self) -> None:
        while self._unshown and self._unshown[0][0] <= self._shown:
            self._figures.lags.append(time.perf_counter() - self._unshown.popleft()[1])

    async def play(self, port: int, steps: tuple[Step, ...], first_at: float) -> None:
        """A move's time counts from when it was due, so a late one hides no wait."""
        score = 0
        async with connect(port) as connection:
            connection.token = self.token
            for number, step in enumerate(steps):
                request = connection.request(f"{API}/wordswap/games/{self.game_id}/swap", step.body)
                due = first_at + number * PACE_SECONDS
                await asyncio.sleep(due - time.perf_counter())
                began = min(due, time.perf_counter())
                answer = await connection.send(request)
                self._figures.latencies.append(time.perf_counter() - began)
                found = _SCORE.search(answer)
                if not (found and all(piece in answer for piece in step.expected)):
                    raise WrongAnswer("The answer to a swap in a contest differs from its script")
                if int(found[1]) > score:
                    score = int(found[1])
                    self._unshown.append((score, time.perf_counter()))
                    self._note_shown()
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while self._unshown:
                await asyncio.sleep(0.1)


def report(lab: Lab) -> None:
    tables.heading(
        f"A contest of {MAX_ENTRANTS}, all following its standings",
        *("Database", "Workers", "Moves", "p50 ms", "p99 ms"),
        *("Behind p50 ms", "Behind most ms", "Event bytes", "Server CPU", "Stolen"),
    )
    seconds = max(lab.options.seconds, LEAST_SECONDS)
    for name, workers in product(lab.databases, (1, 2)):
        serve = ("sixgrid", "serve", "--port", "0", "--workers", str(workers))
        with lab.database(name) as database, lab.python_server(database, *serve) as server:
            figures = load.run(_measure(server, database, seconds), seconds)
        tables.row(
            *(DATABASES[name], workers, len(figures.latencies), *tables.p50_p99(figures.latencies)),
            f"{tables.percentile(figures.lags, 0.5) * 1000:.0f}",
            f"{tables.percentile(figures.lags, 1) * 1000:.0f}",
            f"{figures.event_bytes:,}",
            f"{figures.cpu_share:.0%}",
            f"{figures.stolen_share:.1%}",
        )


async def _measure(server: Server, database: Database, seconds: float) -> Figures:
    figures = Figures()
    contest_id, entrants = await _fill(server.port, figures)
    steps = wordswap_script(seed_of(database, contest_id)).steps[: int(seconds / PACE_SECONDS)]
    async with asyncio.TaskGroup() as group:
        streams = []
        for entrant in entrants:
            streams.append(group.create_task(entrant.follow(server.port, contest_id)))
            await asyncio.sleep(0.01)  # The kernel hands a burst of connections to one worker.
        await asyncio.gather(*(entrant.following.wait() for entrant in entrants))
        cpu, stolen, began = server.cpu_seconds(), stolen_seconds(), time.perf_counter()
        await asyncio.gather(
            *(
                entrant.play(
                    server.port, steps, began + PACE_SECONDS * (0.5 + number / len(entrants))
                )
                for number, entrant in enumerate(entrants)
            )
        )
        lasted = time.perf_counter() - began
        figures.cpu_share = (server.cpu_seconds() - cpu) / lasted
        figures.stolen_share = (stolen_seconds() - stolen) / lasted
        for stream in streams:
            stream.cancel()
    return figures


async def post(connection: Connection, path: str, status: bytes, **body: object) -> dict[str, str]:
    request = connection.request(API + path, json.dumps(body).encode())
    return dict(json.loads(await connection.send(request, status)))


async def _fill(port: int, figures: Figures) -> tuple[str, list[Entrant]]:
    """Make a full contest, and return its id and its entrants, who have each begun its round."""
    async with connect(port) as connection:
        await connection.become_new_player()
        contest, entrants = (
            await post(connection, "/contests", b"201", game="wordswap", clock="turn"),
            [],
        )
        for _ in range(MAX_ENTRANTS):
            await connection.become_new_player()
            await post(connection, "/contests/join", b"200", code=contest["code"])
            game = await post(connection, "/wordswap/games", b"201", contest=contest["id"], round=1)
            entrants.append(Entrant(connection.token, game["id"], figures))
    return contest["id"], entrants


def seed_of(database: Database, contest_id: str) -> str:
    """The round's secret seed, from which the swaps are worked out beforehand."""
    engine = open_engine(database.url)
    try:
        with engine.connect() as connection:
            query = select(stored.rounds.c.seed).filter_by(contest_id=contest_id)
            return str(connection.execute(query).scalar_one())
    finally:
        engine.dispose()
