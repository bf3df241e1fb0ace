"""One player's moves while another caller asks for each kind of costly work."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from bench import load, tables
from bench.costly import stock
from bench.costly.hog import Ask, pester
from bench.costly.stock import Owner
from bench.lab import DATABASES, Lab
from bench.players import sixgrid_player
from bench.processes import Server
from bench.wire import WrongAnswer
from sixgrid.service.contests.entering import MAX_ENTRANTS
from sixgrid.service.game_types.base import MAX_ROUNDS

CONNECTIONS = 40
PACKS_DELETED = 300
GAMES_DELETED = 100
PACE_SECONDS = 0.01
WATCH_SECONDS = 0.1

_PACKS = "/gallimaufry/packs"


@dataclass
class Figures:
    latencies: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    megabytes: float = 0


def report(lab: Lab) -> None:
    names = lab.databases
    tables.heading(
        "Another player's moves during costly work",
        *("Database", "Work", "Seconds", "Answers", "429s"),
        *("Moves", "p50 ms", "p99 ms", "Slowest ms", "Peak MB", "Errors"),
    )
    for name in names:
        with lab.database(name) as database, lab.sixgrid(database) as server:
            for work, asks in _kinds(server.port, database.url):
                began, seconds = time.perf_counter(), lab.options.seconds
                figures = load.run(_measure(server, asks, seconds), seconds)
                lab.errors += figures.errors
                refused = figures.statuses.pop(429, 0)
                tables.row(
                    *(DATABASES[name], work, f"{time.perf_counter() - began:.1f}"),
                    *(figures.statuses.total(), refused, len(figures.latencies)),
                    *tables.p50_p99(figures.latencies),
                    f"{tables.percentile(figures.latencies, 1) * 1000:.1f}",
                    *(f"{figures.megabytes:.0f}", len(figures.errors)),
                )


def _kinds(port: int, database_url: str) -> Iterator[tuple[str, list[Ask]]]:
    """Each kind of work, with what each connection asks. One server takes them all in turn."""
    owner = Owner(port, database_url)
    tokens = [Owner(port, database_url).token for _ in range(CONNECTIONS)]

    def many(method: str, path: str, body: bytes = b"") -> list[Ask]:
        return [Ask(method, path, owner.token, body)] * CONNECTIONS

    def once(method: str, path: str) -> list[Ask]:
        return [Ask(method, path, owner.token, once=True)]

    yield "None", []
    game = owner.longest_gallimaufry(copies=GAMES_DELETED - 1)
    replay = Ask("GET", f"/gallimaufry/replays/{game}")
    yield "Replays, no token", [replay] * CONNECTIONS
    yield "Replays, unread", [replay._replace(token=each, reads=False) for each in tokens]
    yield "Logs", many("GET", f"/gallimaufry/games/{game}/moves")
    yield "Analyses", many("GET", f"/wordswap/games/{owner.longest_wordswap()}/analysis")

    yield "Uploads", many("POST", _PACKS, stock.FULL_PACK)
    yield "Uploads of open brackets", many("POST", _PACKS, stock.OPEN_BRACKETS)
    preview = Ask("POST", f"{_PACKS}/preview?lengths=any", body=stock.FULL_GRID)
    yield "Previews, a token each", [preview._replace(token=each) for each in tokens]
    abc, full = owner.pack(stock.ABC_PACK), owner.pack(stock.FULL_PACK, copies=PACKS_DELETED - 1)
    yield "Reading a pack", many("GET", f"{_PACKS}/{full}")
    yield "Deals", many("POST", "/gallimaufry/games")
    yield "Deals of a, b and c", many("POST", "/gallimaufry/games", _json(category=abc))
    yield "Worksheets", many("GET", f"/gallimaufry/categories/{full}/worksheets")
    yield "Exports", many("GET", "/players/me/export")

    plan = _json(game="gallimaufry", category=full, rounds=MAX_ROUNDS)
    yield "Making contests", many("POST", "/contests", plan)
    contest = f"/contests/{owner.contest(MAX_ENTRANTS, MAX_ROUNDS)}"
    parts = ("standings", "results.csv", "results.xlsx", "words")
    reports = [many("GET", f"{contest}/{each}") for each in parts]
    yield "Standings and reports", [reports[n % len(reports)][0] for n in range(CONNECTIONS)]
    yield "Closing a contest", once("POST", f"{contest}/close")
    yield "Rematches", many("POST", f"{contest}/rematch")
    yield (
        "Deleting a contest and a pack",
        once("DELETE", contest) + once("DELETE", f"{_PACKS}/{full}"),
    )
    yield "Deleting the player", once("DELETE", "/players/me")


async def _measure(server: Server, asks: list[Ask], seconds: float) -> Figures:
    """For `seconds`, or until what is asked only once is done, if that is later."""
    figures = Figures()
    async with sixgrid_player(server.port, "wordswap", 0) as player:
        await player.stock_up(int(seconds / PACE_SECONDS))
        start = asyncio.Barrier(len(asks) + 1)
        hogs = [
            asyncio.create_task(pester(server.port, ask, figures.statuses, start)) for ask in asks
        ]
        await start.wait()
        await asyncio.sleep(0)  # They write first, so that no move is timed with this process busy.
        awaited = [hog for hog, ask in zip(hogs, asks, strict=True) if ask.once]
        watch, until = asyncio.create_task(_watch(server, figures)), time.perf_counter() + seconds
        while time.perf_counter() < until or not all(hog.done() for hog in awaited):
            try:
                await player.stock_up(1)
                began = time.perf_counter()
                await player.move()
                figures.latencies.append(time.perf_counter() - began)
            except WrongAnswer as error:
                figures.errors.append(str(error))
            await asyncio.sleep(PACE_SECONDS)
        for task in (*hogs, watch):
            task.cancel()
        ends = await asyncio.gather(*hogs, watch, return_exceptions=True)
    figures.errors += [repr(end) for end in ends if isinstance(end, Exception)]
    # A file of open brackets holds no words, which is a 422.
    wrong = [status for status in figures.statuses if status > 299 and status not in (422, 429)]
    figures.errors += [f"Costly work was answered with {status}" for status in wrong]
    return figures


async def _watch(server: Server, figures: Figures) -> None:
    while True:
        figures.megabytes = max(figures.megabytes, server.megabytes())
        await asyncio.sleep(WATCH_SECONDS)


def _json(**fields: object) -> bytes:
    return json.dumps(fields).encode()
