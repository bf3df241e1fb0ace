"""A file lock that lets one connection at a time write to an SQLite database.

SQLite's own write lock ends at the commit, but the checkpoint that may follow a commit writes too.
Before SQLite 3.51.3, a checkpoint that overlaps another connection's commit can damage the
database (the "WAL-reset bug"). This lock is therefore held until the connection returns to its
pool, which is after both.

The lock is an open transaction on a second SQLite file, which stays empty. That works on every
system, has a timeout, and ends by itself if the process dies.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import OperationalError
from sqlalchemy.pool import ConnectionPoolEntry

_KEY = "write_lock"


def install(engine: Engine) -> None:
    """Make the engine's connections release the lock when they return to the pool or close."""
    event.listen(engine, "checkin", _release)
    event.listen(engine, "close", _close)


def acquire(connection: Connection, timeout_seconds: float) -> None:
    """Wait for the lock. A timeout raises the same error as any other busy database."""
    try:
        if _KEY not in connection.info:
            connection.info[_KEY] = _open(_path(connection), timeout_seconds)
        lock: sqlite3.Connection = connection.info[_KEY]
        if not lock.in_transaction:
            lock.execute("BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        reason = sqlite3.OperationalError(f"{error} ({_path(connection)})")
        raise OperationalError(None, None, reason) from error


def _path(connection: Connection) -> Path:
    # Links are resolved so that every name for one database leads to the same lock.
    return Path(f"{Path(connection.engine.url.database or '').resolve()}-lock")


def _open(path: Path, timeout_seconds: float) -> sqlite3.Connection:
    with suppress(OSError):  # If the file cannot be created, connecting reports that.
        path.touch(0o600, exist_ok=False)
    lock = sqlite3.connect(
        path, timeout=timeout_seconds, isolation_level=None, check_same_thread=False
    )
    lock.execute("PRAGMA journal_mode = MEMORY")  # Taking the lock then needs no disk space.
    return lock


def _release(_driver: object, record: ConnectionPoolEntry) -> None:
    if lock := record.info.get(_KEY):
        lock.rollback()


def _close(_driver: object, record: ConnectionPoolEntry) -> None:
    if lock := record.info.pop(_KEY, None):
        lock.close()
