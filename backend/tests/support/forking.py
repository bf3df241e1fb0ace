"""Starts a process as a fork of one that has done its imports, which are most of a start."""

import multiprocessing
import os
import subprocess
import sys
from functools import cache
from multiprocessing import forkserver
from unittest.mock import patch

_context = multiprocessing.get_context("forkserver")


@cache
def _start_the_parent():
    """Some Pythons forget this process's `sys.path` for a preload, and say nothing."""
    _context.set_forkserver_preload(["support.warm"])
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
        os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)  # It is read at import.
        forkserver.ensure_running()


class Fork:
    """Runs `function(*arguments)`, with as much of `Popen` as the tests use."""

    def __init__(self, function, arguments, environment, log):
        _start_the_parent()
        reader, writer = _context.Pipe(duplex=False)
        with reader, writer:
            everything = function, arguments, environment, log, writer
            self._process = _context.Process(target=_run, args=everything)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired("the fork", timeout)
        return self._process.exitcode


def _run(function, arguments, environment, log, output):
    os.setsid()
    sys.stdin = os.fdopen(0)  # uvicorn hands its number on to workers.
    os.environ.clear()
    os.environ.update(environment)
    with output, log.open("a") as errors:
        os.dup2(output.fileno(), sys.stdout.fileno())
        os.dup2(errors.fileno(), sys.stderr.fileno())
    function(*arguments)
