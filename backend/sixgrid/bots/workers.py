"""Worker processes that play games in parallel. They stop even if the command is killed."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import partial
from multiprocessing.connection import Connection
from threading import Thread
from typing import Self, TypeVar

from sixgrid.bots.errors import BotError
from sixgrid.bots.simulator import Backend, Simulator
from sixgrid.client import Client

R = TypeVar("R")

_backend: Backend
"""In a worker process, the server or simulator on which it plays."""


class Workers:
    """Each worker plays on the same backend as the command, and as the same player."""

    def __init__(self, backend: Backend, jobs: int) -> None:
        # A fork would copy the progress bar's thread and the client's connections.
        context = multiprocessing.get_context("spawn")
        self._worker_end, self._parent_end = context.Pipe(duplex=False)
        server = (backend._http.url, backend.token) if isinstance(backend, Client) else None
        arguments = self._worker_end, server, sys.stdout is sys.stderr, gc.get_threshold()[0]
        self._pool = ProcessPoolExecutor(jobs, context, _start, arguments)

    def map(
        self, play: Callable[[Backend, str | None], R], seeds: Iterable[str | None]
    ) -> Iterator[R]:
        """The results, in the order of the seeds."""
        try:
            games = [self._pool.submit(partial(_play, play), seed) for seed in seeds]
            for game in games:
                yield game.result()
        except BrokenProcessPool:
            raise BotError(
                "A process died in the middle of a game. Run it without --jobs to see which."
            ) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure:
            self._parent_end.close()  # A game in play may never end by itself.
        self._pool.shutdown()
        self._parent_end.close()
        self._worker_end.close()


def _start(
    parent: Connection, server: tuple[str, str | None] | None, quiet: bool, gc_threshold: int
) -> None:
    global _backend
    gc.set_threshold(gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, args=[parent], daemon=True).start()
    if quiet:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    _backend = Client(server[0], token=server[1]) if server else Simulator()


def _exit_with_parent(parent: Connection) -> None:
    """Nothing is sent on this pipe. It closes when the command ends, even by `kill -9`."""
    parent.poll(None)
    os._exit(1)


def _play(play: Callable[[Backend, str | None], R], seed: str | None) -> R:
    try:
        return play(_backend, seed)
    finally:
        sys.stdout.flush()
