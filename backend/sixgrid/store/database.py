"""Runs queries off the event loop, with each whole transaction in one call to a thread.

A connection is never held across an `await`. Holding one, as a session per request does, stalls
the server once the requests outnumber the pool.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from sixgrid.store import schema
from sixgrid.store.engine import (
    LOCK_WAIT_SECONDS,
    POOL_SIZE,
    begin_writing,
    configure_for_server,
    is_read_only_error,
    is_sqlite,
)

P = ParamSpec("P")
T = TypeVar("T")

_ATTEMPTS = 3
_DEADLOCK = "40P01"
_TIMEOUT_SECONDS = LOCK_WAIT_SECONDS + 2


class Unavailable(Exception):
    """The database did not answer. A write may or may not have been committed."""


class Database:
    """Runs jobs, which are functions that take a connection.

    A job may be retried, so whatever it does outside the database must be safe to repeat.
    """

    def __init__(self, engine: Engine) -> None:
        configure_for_server(engine)
        self._engine = engine
        sqlite = is_sqlite(engine)
        self._reading = engine if sqlite else engine.execution_options(isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(POOL_SIZE // 2, "reader")
        # SQLite allows one writer, and a queue is fairer than its sleep-and-retry lock.
        self._writers = ThreadPoolExecutor(1 if sqlite else POOL_SIZE // 2, "writer")
        self._writes_failed = False
        self._bulk_reads = asyncio.Semaphore(1)
        self._bulk_writes = asyncio.Semaphore(1)

    async def read(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a job that only reads. Each of its queries sees the latest commit."""
        return await self._run_in_thread(
            lambda connection: job(connection, *args, **kwargs), writing=False
        )

    async def write(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a job in a transaction, and return once it is committed."""
        try:
            return await self._run_in_thread(lambda each: job(each, *args, **kwargs), writing=True)
        except Unavailable:
            self._writes_failed = True
            raise

    async def bulk_read(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`read`, for one chunk of long work. Only one runs at a time, so moves get through."""
        async with self._bulk_reads:
            return await self.read(job, *args, **kwargs)

    async def bulk_write(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`write`, for one chunk of long work. On SQLite, a move waits for one such at most."""
        async with self._bulk_writes:
            return await self.write(job, *args, **kwargs)

    async def delete_in_chunks(self, step: Callable[[Connection, str], int], owner_id: str) -> None:
        """Repeat `step`, each time in a transaction of its own, until it deletes no row."""
        while await self.bulk_write(step, owner_id):
            pass

    async def check(self) -> None:
        """Raise `Unavailable` unless the database works.

        A full disk still answers reads, so after a failed write, the check writes until it can.
        """
        if self._writes_failed:
            await self.write(schema.try_writing)
            self._writes_failed = False
        else:
            await self.read(schema.ping)

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writers.shutdown(cancel_futures=True)
        self._engine.dispose()

    async def _run_in_thread(self, job: Callable[[Connection], T], *, writing: bool) -> T:
        threads = self._writers if writing else self._readers
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(threads, self._run, job, writing)
        except TimeoutError:
            raise Unavailable(f"no response in {_TIMEOUT_SECONDS} s") from None
        except DBAPIError as error:
            if isinstance(error, OperationalError | InterfaceError) or error.connection_invalidated:
                raise Unavailable(str(error.orig).partition("\n")[0]) from error
            raise

    def _run(self, job: Callable[[Connection], T], writing: bool, attempt: int = 1) -> T:
        with (self._engine if writing else self._reading).connect() as connection:
            try:
                if writing:
                    begin_writing(connection)
                result = job(connection)
            except DBAPIError as error:
                # Nothing is committed yet, so a connection that died in the pool, or a
                # transaction that lost a deadlock, can safely start again.
                deadlock = getattr(error.orig, "sqlstate", None) == _DEADLOCK
                # If a new connection is read-only too, a third would be no different.
                is_last = attempt == _ATTEMPTS or (attempt > 1 and is_read_only_error(error.orig))
                if is_last or not (error.connection_invalidated or deadlock):
                    raise
            else:
                connection.commit()
                return result
        return self._run(job, writing, attempt + 1)
