"""What the sections of one run share: options, scratch files, databases and results."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from bench import load, tables
from bench.load import Result, Seating
from bench.processes import Server, serving
from support.postgres import Postgres, find_programs  # type: ignore[import-not-found]
from support.server import clean_environment  # type: ignore[import-not-found]

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}


@dataclass(frozen=True)
class Options:
    seconds: float
    connections: list[int]
    databases: list[str]
    games: list[str]
    samples: int
    starts: int
    stored: int
    minutes: float
    bot_games: int
    baseline: str | None

    @property
    def usual_connections(self) -> int:
        """For a section that tries one load: the middle one."""
        return sorted(self.connections)[len(self.connections) // 2]


class Database(NamedTuple):
    url: str
    process: psutil.Process | None = None


class Lab:
    def __init__(self, options: Options, stack: ExitStack) -> None:
        self.options = options
        self.errors: list[str] = []
        self.moves: dict[tuple[str, str, int], Result] = {}
        """By database, game and connections."""
        self._folder = Path(stack.enter_context(TemporaryDirectory(prefix="sixgrid-bench-")))
        self._numbers = count()

    @cached_property
    def databases(self) -> list[str]:
        """Those that were asked for and are installed."""
        if "postgresql" in self.options.databases and not find_programs():
            tables.note("PostgreSQL is left out: initdb was not found.")
            return [name for name in self.options.databases if name != "postgresql"]
        return self.options.databases

    def scratch(self, name: str) -> Path:
        return self._folder / f"{next(self._numbers)}-{name}"

    @contextmanager
    def database(self, name: str) -> Iterator[Database]:
        """An empty database. Each has its own cluster, so none pays for another's upkeep."""
        if name == "sqlite":
            with TemporaryDirectory(dir=self._folder) as folder:
                yield Database(f"sqlite:///{folder}/sixgrid.db")
            return
        cluster = Postgres(find_programs())
        try:
            cluster.start()
            pid = (cluster.folder / "data" / "postmaster.pid").read_text().split()[0]
            yield Database(cluster.new_database(), psutil.Process(int(pid)))
        finally:
            cluster.remove()

    def sixgrid(
        self, database: Database, *, rate_limits: bool = False
    ) -> AbstractContextManager[Server]:
        return self.python_server(
            database, "sixgrid", "serve", "--port", "0", rate_limits=rate_limits
        )

    @contextmanager
    def new_sixgrid(self, database_name: str) -> Iterator[Server]:
        with self.database(database_name) as database, self.sixgrid(database) as server:
            yield server

    def ceiling(self, game: str, answer: Path, mode: str) -> AbstractContextManager[Server]:
        # What starts the ceiling opens a database first. The routes never see it.
        unused = Database(f"sqlite:///{self.scratch('unused.db')}")
        return self.python_server(unused, "bench.ceiling", game, str(answer), mode)

    def python_server(
        self, database: Database, *module_and_arguments: str, rate_limits: bool = False
    ) -> AbstractContextManager[Server]:
        environment = clean_environment(
            database_url=database.url, rate_limits="on" if rate_limits else "off"
        )
        command = [sys.executable, "-m", *module_and_arguments]
        return serving(command, environment, self.scratch("log"), database.process)

    def measure(self, server: Server, seat: Seating, game: str, connections: int) -> Result:
        return self.checked(load.measure(server, seat, game, connections, self.options.seconds))

    def checked(self, result: Result) -> Result:
        """Keep a result's errors, which make the run fail at its end."""
        self.errors += result.errors
        return result
