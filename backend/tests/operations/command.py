"""The `sixgrid` command in a process of its own."""

import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from support.server import clean_environment

SIXGRID = [sys.executable, "-m", "sixgrid"]

on_both = pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
on_postgres = pytest.mark.parametrize("backend", ["postgresql"])


def run(database_url, *arguments, **settings):
    return subprocess.run(
        [*SIXGRID, *map(str, arguments)],
        env=clean_environment(database_url=database_url, **settings),
        capture_output=True,
        text=True,
        timeout=120,
    )


def output(database_url, *arguments):
    """What a command that succeeds prints."""
    done = run(database_url, *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def complaint(database_url, *arguments, **settings):
    """The one line with which a command gives up."""
    done = run(database_url, *arguments, **settings)
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    assert done.stderr.startswith("sixgrid: ")
    assert done.stderr.count("\n") == 1, done.stderr
    return done.stderr


@contextmanager
def serving(command, **options):
    """A server's process, which is stopped afterwards."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.02)


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]
