"""Processes that play games side by side, and end with the command however that ends."""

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
from sixgrid.bots.simulator import Host, Simulator
from sixgrid.client import Client

R = TypeVar("R")

_host: Host
"""In a worker, where it plays."""


class Workers:
    """Each plays where `host` does, as the same player."""

    def __init__(self, host: Host, jobs: int) -> None:
        # A fork would copy the progress bar's thread and the client's connections.
        context = multiprocessing.get_context("spawn")
        self._listening, self._lifeline = context.Pipe(duplex=False)
        server = (host._http.url, host.token) if isinstance(host, Client) else None
        arguments = self._listening, server, sys.stdout is sys.stderr, gc.get_threshold()[0]
        self._pool = ProcessPoolExecutor(jobs, context, _start, arguments)

    def map(
        self, play: Callable[[Host, str | None], R], seeds: Iterable[str | None]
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
            self._lifeline.close()  # A game in play may never end by itself.
        self._pool.shutdown()
        self._lifeline.close()
        self._listening.close()


def _start(
    lifeline: Connection, server: tuple[str, str | None] | None, quiet: bool, gc_threshold: int
) -> None:
    global _host
    gc.set_threshold(gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with, args=[lifeline], daemon=True).start()
    if quiet:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    _host = Client(server[0], token=server[1]) if server else Simulator()


def _end_with(lifeline: Connection) -> None:
    """Nothing is ever sent. The pipe closes when the command does, `kill -9` included."""
    lifeline.poll(None)
    os._exit(1)


def _play(play: Callable[[Host, str | None], R], seed: str | None) -> R:
    try:
        return play(_host, seed)
    finally:
        sys.stdout.flush()
