"""What `make contract` shares: the tools that the spec is held to, and a server for each."""

import os
import subprocess
from pathlib import Path

import pytest

from support.clock import FileClock
from support.server import Server

ROOT = Path(__file__).parents[1]


@pytest.fixture
def server(tmp_path):
    """Its date is fixed, so that the same dates are daily puzzles in every run."""
    clock = FileClock(tmp_path / "clock")
    clock.set("2026-03-15T09:30:00Z")
    server = Server(tmp_path / "server.log", f"sqlite:///{tmp_path / 'sixgrid.db'}", clock)
    try:
        yield server.start()
    finally:
        server.stop()


@pytest.fixture
def run():
    """Runs a program at the top of the repository, and gives its output if it succeeds."""

    def run(*command, **environment):
        done = subprocess.run(
            command,
            cwd=ROOT,
            env={**os.environ, "NO_PROXY": "127.0.0.1", **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=1800,
        )
        if done.returncode:
            pytest.fail(f"{command[0]} failed:\n{done.stdout}", pytrace=False)
        return done.stdout

    return run
