"""Connecting to SQLite or PostgreSQL, and the few things that the two spell differently."""

import sqlite3
import stat
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

IDLE_SECONDS = 5
LOCK_WAIT_SECONDS = 8
POOL_SIZE = 8
OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""

_URL_FORMS = "Use sqlite:///path/to/sixgrid.db or postgresql://user:password@host/database."


class SetupError(Exception):
    """The database cannot be used. The message is one line, and holds no password."""


def open_engine(address: str, *, create: bool = True) -> Engine:
    """An engine for a database URL, not yet connected. `create` allows a new SQLite file."""
    try:
        url = make_url(address)
        if url.drivername in ("sqlite", "sqlite+pysqlite"):
            return _sqlite_engine(url, create)
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return _postgres_engine(url)
    except (ArgumentError, ValueError):
        raise SetupError(f"The database URL cannot be read. {_URL_FORMS}") from None
    raise SetupError(f"The database URL begins with {url.drivername}://. {_URL_FORMS}")


def describe(engine: Engine) -> str:
    """The database's address without its password, which may also be in the query."""
    return engine.url.database or "" if is_sqlite(engine) else str(engine.url.set(query={}))


@contextmanager
def explaining(what: str) -> Iterator[None]:
    """Turn a database's error into a `SetupError` that begins with `what`."""
    try:
        yield
    except DBAPIError as error:
        reason = str(error.orig).partition("\n")[0]
        raise SetupError(f"{what}: {reason}") from None


def is_sqlite(bind: Engine | Connection) -> bool:
    return bind.dialect.name == "sqlite"


def begin_writing(connection: Connection) -> None:
    """Start a transaction that may write.

    SQLite has no row locks, so it takes its one write lock before the first read. On PostgreSQL
    the queries lock the rows that they mean to change.
    """
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    elif limits := connection.info.get("limits"):
        connection.exec_driver_sql(limits)


def execute_many(connection: Connection, sql: str, rows: Sequence[tuple[Any, ...]]) -> None:
    """Run a statement with `?` for each value, once for each row of plain values.

    It is for what every move writes: SQLAlchemy's work on each row costs as much as SQLite's.
    """
    connection.exec_driver_sql(sql if is_sqlite(connection) else sql.replace("?", "%s"), list(rows))


def upsert(dialect: str, table: Table) -> "sqlite.Insert | postgresql.Insert":
    """An INSERT that offers `on_conflict_do_*`."""
    if dialect == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


def _sqlite_engine(url: URL, create: bool) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise SetupError(f"An SQLite database in memory would lose its games. {_URL_FORMS}")
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise SetupError(
            f"Sixgrid needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or newer, and this Python "
            f"has {sqlite3.sqlite_version}. Use another Python, or PostgreSQL."
        )
    path = Path(url.database or "").expanduser()
    try:
        if not (create or path.is_file()):
            raise SetupError(f"There is no database at {path}. SIXGRID_DATABASE_URL picks one.")
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot use the folder {path.parent}: {error.strerror}.") from None
    engine = create_engine(
        url.set(database=str(path)),
        # isolation_level=None stops the driver from starting transactions of its own.
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        pool_size=POOL_SIZE,
        hide_parameters=True,
    )
    event.listen(engine, "connect", _configure_sqlite)
    if create:
        # Only a new file is opened here: closing one would drop this process's locks on it.
        with suppress(OSError):
            path.resolve().touch(0o600, exist_ok=False)
        event.listen(engine, "connect", lambda *_: _keep_private(path.resolve()), once=True)
    return engine


def _keep_private(path: Path) -> None:
    """The files hold the secret behind the dailies. SQLite gives new ones the database's mode."""
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        with suppress(OSError):  # It is not there yet, or it is somebody else's.
            file.chmod(file.stat().st_mode & stat.S_IRWXU)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Switching a new file to WAL does not wait for its lock, so servers starting together retry.
    give_up = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.02)
    # FULL syncs the log at every commit, so that an answered move survives a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the disk's cache.
    # Pages. Games in play rewrite the same ones, and a checkpoint copies each only once.
    connection.execute("PRAGMA wal_autocheckpoint = 8000")
    connection.execute("PRAGMA foreign_keys = ON")
    # By default, one row's bytes that are not UTF-8 fail the whole query, as if in an outage.
    connection.text_factory = lambda text: text.decode("utf-8", "replace")


def _postgres_engine(url: URL) -> Engine:
    patience = {"connect_timeout": "3", "tcp_user_timeout": f"{LOCK_WAIT_SECONDS * 1000}"}
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**patience, **url.query}),
            pool_size=POOL_SIZE,
            hide_parameters=True,
            use_native_hstore=False,
        )
    except ImportError:
        raise SetupError(
            'PostgreSQL needs its driver. In the Sixgrid folder, run: pip install ".[postgres]"'
        ) from None
    event.listen(engine, "connect", _notice_pooler, insert=True)
    return engine


def _notice_pooler(connection: Any, record: ConnectionPoolEntry) -> None:
    """A pooler may give each transaction another session, so nothing can be left in one.

    It shows by greeting its client with a process id of its own making.
    """
    (process,) = connection.execute("SELECT pg_backend_pid()").fetchone()
    connection.rollback()
    record.info["pooled"] = process != connection.info.backend_pid
    if record.info["pooled"]:
        connection.prepare_threshold = None


def limit_locks(engine: Engine) -> None:
    """Have PostgreSQL end a transaction that stands still, and a wait for a lock that drags on.

    Otherwise a server that freezes or loses its host would keep its games locked for hours, and
    other servers' moves would queue behind them. Migrations and copies may take their time.
    """

    def configure(connection: Any, record: ConnectionPoolEntry) -> None:
        scope = "LOCAL" if record.info["pooled"] else "SESSION"
        limits = (
            f"SET {scope} idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'; "
            f"SET {scope} lock_timeout = '{LOCK_WAIT_SECONDS}s'"
        )
        if record.info["pooled"]:
            record.info["limits"] = limits  # For `begin_writing`.
        else:
            connection.execute(limits)
            connection.commit()

    if not is_sqlite(engine):
        engine.dispose()
        event.listen(engine, "connect", configure)
