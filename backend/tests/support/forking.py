"""Starts a server as a fork of a process that has done its imports, which are most of a start."""

import multiprocessing
import os
import subprocess
import sys

# Only a head start: whatever is missing here, each server imports by itself.
_IMPORTS = [
    "alembic.command",
    "alembic.config",
    "psycopg",
    "sixgrid.api.app",
    "sixgrid.cli",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "uvicorn.lifespan.on",
    "uvicorn.protocols.http.auto",
    "uvloop",
]

_context = multiprocessing.get_context("forkserver")


class ForkedServer:
    """`python -m support.launch PORT 1`, with as much of `Popen` as the tests use."""

    def __init__(self, port, environment, log):
        _context.set_forkserver_preload(_IMPORTS)
        reader, writer = _context.Pipe(duplex=False)
        with reader, writer:
            self._process = _context.Process(target=_serve, args=(port, environment, log, writer))
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired("the server", timeout)
        return self._process.exitcode


def _serve(port, environment, log, output):
    os.setsid()
    os.environ.clear()
    os.environ.update(environment)
    with output, log.open("a") as errors:
        os.dup2(output.fileno(), sys.stdout.fileno())
        os.dup2(errors.fileno(), sys.stderr.fileno())

    from support import launch

    launch.main(port, workers=1)
