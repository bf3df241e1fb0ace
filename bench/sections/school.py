"""A school behind one address: its classes join, start together and play with standings open."""

import asyncio
import time
from dataclasses import dataclass, field

from bench import load, tables
from bench.lab import DATABASES, Database, Lab
from bench.processes import Server
from bench.scripts import Step, wordswap_script
from bench.sections import contest
from bench.sections.contest import Entrant, Figures, post
from bench.wire import API, WrongAnswer, connect
from sixgrid.cli.serve import allow_many_connections

PUPILS = 1_000
CLASS_SIZE = 30
JOIN_SECONDS = 20
"""The pupils arrive evenly over this time, so all count against the same minute's limits."""
SETTLE_SECONDS = 1


@dataclass
class Lesson:
    """One class's contest."""

    id: str
    code: str
    teacher_token: str
    steps: tuple[Step, ...] = ()


@dataclass
class SchoolFigures(Figures):
    """Times are in seconds."""

    refusals: list[str] = field(default_factory=list)
    joins: list[float] = field(default_factory=list)
    all_dealt: float = 0
    megabits_per_second: float = 0


class School:
    def __init__(self, server: Server, lessons: list[Lesson], streams: asyncio.TaskGroup) -> None:
        self._server = server
        self._lessons = lessons
        self._group = streams
        self._streams: list[asyncio.Task[None]] = []
        self._pupils: list[tuple[Entrant, Lesson]] = []
        self.figures = SchoolFigures()

    def _follow(self, token: str, lesson: Lesson, rows: str) -> Entrant:
        follower = Entrant(token, "", self.figures)
        stream = follower.follow(self._server.port, lesson.id, rows)
        self._streams.append(self._group.create_task(stream))
        return follower

    async def arrive(self) -> None:
        for lesson in self._lessons:
            self._follow(lesson.teacher_token, lesson, "all")
        await asyncio.gather(*map(self._join, range(PUPILS)))

    async def _join(self, number: int) -> None:
        lesson = self._lessons[number % len(self._lessons)]
        await asyncio.sleep(JOIN_SECONDS * number / PUPILS)
        began = time.perf_counter()
        try:
            async with connect(self._server.port) as connection:
                await connection.send(connection.request(f"{API}/invitations/{lesson.code}"))
                await connection.become_new_player()
                name = f"Pupil {chr(ord('A') + number % 26)}-{number % 31}"
                await post(connection, "/contests/join", b"200", code=lesson.code, name=name)
        except WrongAnswer as refusal:
            self.figures.refusals.append(str(refusal))
            return
        pupil = self._follow(connection.token, lesson, "near")
        await pupil.following.wait()
        self.figures.joins.append(time.perf_counter() - began)
        self._pupils.append((pupil, lesson))

    async def start(self) -> None:
        for lesson in self._lessons:
            async with connect(self._server.port) as connection:
                connection.token = lesson.teacher_token
                await post(connection, f"/contests/{lesson.id}/start", b"200")
        began = time.perf_counter()
        await asyncio.gather(*(self._deal(*each) for each in self._pupils))
        self.figures.all_dealt = time.perf_counter() - began

    async def _deal(self, pupil: Entrant, lesson: Lesson) -> None:
        try:
            async with connect(self._server.port) as connection:
                connection.token = pupil.token
                game = await post(connection, "/wordswap/games", b"201", contest=lesson.id, round=1)
                pupil.game_id = game["id"]
        except WrongAnswer as refusal:
            self.figures.refusals.append(str(refusal))

    async def play(self) -> None:
        server, figures = self._server, self.figures
        playing = [each for each in self._pupils if each[0].game_id]
        first_at = time.perf_counter() + SETTLE_SECONDS
        moves = asyncio.gather(
            *(
                pupil.play(server.port, lesson.steps, first_at + contest.PACE_SECONDS * n / PUPILS)
                for n, (pupil, lesson) in enumerate(playing)
            )
        )
        await asyncio.sleep(SETTLE_SECONDS)
        cpu, received = server.cpu_seconds(), figures.stream_bytes
        lasts = contest.PACE_SECONDS * len(self._lessons[0].steps)
        await asyncio.sleep(lasts)
        figures.cpu_share = (server.cpu_seconds() - cpu) / lasts
        figures.megabits_per_second = (figures.stream_bytes - received) * 8 / lasts / 1e6
        await moves

    def close(self) -> None:
        for stream in self._streams:
            stream.cancel()


def report(lab: Lab) -> None:
    allow_many_connections()
    tables.heading(
        f"A school of {PUPILS:,} behind one address, in classes of {CLASS_SIZE}",
        *("Database", "Joined", "Refused", "Join p99 ms", "All dealt s", "Moves", "p50 ms"),
        *("p99 ms", "Behind most ms", "Standings Mbit/s", "Server CPU"),
    )
    seconds = max(lab.options.seconds, contest.LEAST_SECONDS)
    for name in lab.databases:
        with lab.database(name) as database, lab.sixgrid(database, rate_limits=True) as server:
            figures = load.run(_measure(server, database, seconds), JOIN_SECONDS + seconds)
        lab.errors += figures.refusals
        tables.row(
            *(DATABASES[name], len(figures.joins), len(figures.refusals)),
            f"{tables.percentile(figures.joins, 0.99) * 1000:.0f}",
            f"{figures.all_dealt:.1f}",
            len(figures.latencies),
            *tables.p50_p99(figures.latencies),
            f"{tables.percentile(figures.lags, 1) * 1000:.0f}",
            f"{figures.megabits_per_second:.1f}",
            f"{figures.cpu_share:.0%}",
        )


async def _measure(server: Server, database: Database, seconds: float) -> SchoolFigures:
    lessons = [await _host(server.port) for _ in range(0, PUPILS, CLASS_SIZE)]
    for lesson in lessons:
        script = wordswap_script(contest.seed_of(database, lesson.id))
        lesson.steps = script.steps[: int(seconds / contest.PACE_SECONDS)]
    async with asyncio.TaskGroup() as streams:
        school = School(server, lessons, streams)
        await school.arrive()
        await school.start()
        await school.play()
        school.close()
    return school.figures


async def _host(port: int) -> Lesson:
    async with connect(port) as connection:
        await connection.become_new_player()
        body = {"game": "wordswap", "clock": "turn", "start": "host", "closes_when_done": True}
        made = await post(connection, "/contests", b"201", **body)
    return Lesson(made["id"], made["code"], connection.token)
