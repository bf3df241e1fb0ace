"""The time from spawning `sixgrid serve` to its first answer."""

import time
from statistics import median

from bench import load, tables
from bench.lab import DATABASES, Database, Lab
from bench.wire import connect


def report(lab: Lab) -> None:
    names = lab.databases
    tables.heading("Start", "Database", "New database, s", "Existing database, s")
    for name in names:
        new, existing = [], []
        for _ in range(lab.options.starts):
            with lab.database(name) as database:
                new.append(_start(lab, database))
                existing.append(_start(lab, database))
        tables.row(DATABASES[name], f"{median(new):.2f}", f"{median(existing):.2f}")


def _start(lab: Lab, database: Database) -> float:
    began = time.perf_counter()
    with lab.sixgrid(database) as server:
        load.run(_ask_health(server.port))
        return time.perf_counter() - began


async def _ask_health(port: int) -> None:
    async with connect(port) as connection:
        await connection.send(connection.request("/healthz"))
