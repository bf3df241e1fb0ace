"""Servers in processes of their own, and what they use."""

import select
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from bench import ROOT

_START_SECONDS = 60
_STOP_SECONDS = 10


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process
    database: psutil.Process | None

    def cpu_seconds(self) -> float:
        return _family_cpu(self.process)

    def database_cpu_seconds(self) -> float:
        return _family_cpu(self.database) if self.database else 0

    def megabytes(self) -> float:
        """The resident memory of the server and of its helper processes."""
        total = 0
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6


@contextmanager
def serving(
    command: Sequence[str | Path],
    environment: Mapping[str, str],
    log: Path,
    database: psutil.Process | None = None,
) -> Iterator[Server]:
    """Run a server whose first line of output ends with its port."""
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as process,
    ):
        try:
            assert process.stdout
            spoke = select.select([process.stdout], [], [], _START_SECONDS)[0]
            if not (spoke and (line := process.stdout.readline())):
                raise RuntimeError(f"The server did not start:\n{log.read_text()}")
            yield Server(int(line.rpartition(":")[2]), psutil.Process(process.pid), database)
        finally:
            process.terminate()
            try:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_STOP_SECONDS)
            finally:
                process.kill()


def _family_cpu(parent: psutil.Process) -> float:
    """User and system time of a process and of its children, living or ended."""
    total = 0.0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def stolen_seconds() -> float:
    """How long a virtual machine's host has kept a core from it, on average over the cores."""
    return float(getattr(psutil.cpu_times(), "steal", 0)) / (psutil.cpu_count() or 1)
