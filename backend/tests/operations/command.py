"""Running the `sixgrid` command."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest
from typer.testing import CliRunner

from sixgrid.cli import app
from support import launch
from support.forking import Fork
from support.server import clean_environment

SIXGRID = [sys.executable, "-m", "sixgrid"]

on_both = pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
on_postgres = pytest.mark.parametrize("backend", ["postgresql"])


def in_a_process(arguments, environment):
    """For a command that prints no more than a pipe holds."""
    with TemporaryDirectory() as folder:
        log = Path(folder) / "errors"
        process = Fork(launch.command, arguments, environment, log)
        try:
            with process.stdout:
                return process.wait(120), process.stdout.read(), log.read_text()
        finally:
            process.kill()


def in_a_new_interpreter(arguments, environment):
    """For what happens during the imports."""
    done = subprocess.run(
        [*SIXGRID, *arguments], env=environment, capture_output=True, text=True, timeout=120
    )
    return done.returncode, done.stdout, done.stderr


def in_this_process(arguments, environment):
    """For a command that neither serves nor races with a server."""
    environment = dict.fromkeys(os.environ) | environment
    done = CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False)
    return done.exit_code, done.stdout, done.stderr


def output(database_url, *arguments, run=in_this_process):
    """What a command that succeeds prints."""
    environment = clean_environment(database_url=database_url)
    status, printed, errors = run(list(map(str, arguments)), environment)
    assert (status, errors) == (0, "")
    return printed


def complaint(database_url, *arguments, run=None, **settings):
    """The one line with which a command gives up."""
    run = run or (in_a_process if arguments[0] == "serve" else in_this_process)
    environment = clean_environment(database_url=database_url, **settings)
    status, printed, errors = run(list(map(str, arguments)), environment)
    assert (status, printed) == (1, ""), errors
    assert errors.startswith("sixgrid: ")
    assert errors.count("\n") == 1, errors
    return errors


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
