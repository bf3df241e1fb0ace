"""Connecting to SQLite or PostgreSQL, and the few operations in which the two differ."""

import re
import sqlite3
import stat
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry

from sixgrid.store import write_lock

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

IDLE_SECONDS = 5
LOCK_WAIT_SECONDS = 8
POOL_SIZE = 8
OLDEST_SQLITE = (3, 35)
"""The first version that has RETURNING."""
SERVER_LOCK = int.from_bytes(b"sixserve")
"""A PostgreSQL advisory lock that all running servers share, so that a command can detect them."""

_READ_ONLY = "25006"
_SEVERAL_HOSTS = re.compile(r"postgres(?:ql)?://(?:[^@]*@)?+[^/?]*,")
_URL_FORMS = "Use sqlite:///path/to/sixgrid.db or postgresql://user:password@host/database."


class SetupError(Exception):
    """The database cannot be used. The message is one line, and contains no password."""


def open_engine(address: str, *, create: bool = True) -> Engine:
    """Make an engine for a database URL, without connecting. `create` allows a new SQLite file."""
    try:
        url = _parse_with_libpq(address) if _SEVERAL_HOSTS.match(address) else make_url(address)
        if url.drivername in ("sqlite", "sqlite+pysqlite"):
            return _sqlite_engine(url, create)
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return _postgres_engine(url)
    except (ArgumentError, ValueError):
        raise SetupError(f"The database URL cannot be read. {_URL_FORMS}") from None
    except ImportError:
        raise SetupError(
            'PostgreSQL needs its driver. In the Sixgrid folder, run: pip install ".[postgres]"'
        ) from None
    raise SetupError(f"The database URL begins with {url.drivername}://. {_URL_FORMS}")


def _parse_with_libpq(address: str) -> URL:
    """Read a URL with several hosts, which SQLAlchemy accepts only in the query."""
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    try:
        options = {name: str(value) for name, value in conninfo_to_dict(address).items()}
    except ProgrammingError:
        raise ValueError from None  # The driver's message may quote the password.
    user, password, database = (options.pop(name, None) for name in ("user", "password", "dbname"))
    return URL.create("postgresql", user, password, database=database, query=options)


def _hosts(url: URL) -> str:
    """The hosts of a PostgreSQL URL, with commas between them."""
    return ",".join(url.normalized_query.get("host", [url.host or ""]))


def describe(engine: Engine) -> str:
    """The database's address without its password, which may also be in the query."""
    url = engine.url
    if is_sqlite(engine):
        return url.database or ""
    public = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
    query = "&".join(
        f"{name}={','.join(url.normalized_query[name])}"
        for name in ("host", "port")
        if name in url.query
    )
    return f"{public}?{query}" if query else str(public)


@contextmanager
def as_setup_error(prefix: str) -> Iterator[None]:
    """Turn a database's error into a `SetupError` whose message begins with `prefix`."""
    try:
        yield
    except DBAPIError as error:
        reason = str(error.orig).partition("\n")[0]
        raise SetupError(f"{prefix}: {reason}") from None


def is_read_only_error(error: BaseException | None) -> bool:
    """Whether a driver's error says that PostgreSQL accepts no writes at the moment."""
    return getattr(error, "sqlstate", None) == _READ_ONLY


def is_sqlite(bind: Engine | Connection) -> bool:
    return bind.dialect.name == "sqlite"


def begin_writing(connection: Connection) -> None:
    """Start a transaction that may write. Every write must begin with this.

    SQLite has no row locks, so it takes its one write lock before the first read. On PostgreSQL
    the queries lock the rows that they mean to change.
    """
    if is_sqlite(connection):
        write_lock.acquire(connection, LOCK_WAIT_SECONDS)
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    elif limits := connection.info.get("limits"):
        connection.exec_driver_sql(limits)


@contextmanager
def write_transaction(engine: Engine) -> Iterator[Connection]:
    """A transaction that may write. It is committed unless the block raises."""
    with engine.begin() as connection:
        begin_writing(connection)
        yield connection


def execute_many(connection: Connection, sql: str, rows: Sequence[tuple[Any, ...]]) -> None:
    """Run a statement with `?` for each value, once for each row of plain values.

    The statements that every move runs use this, because SQLAlchemy's usual work on each row
    takes as long as SQLite takes to store it.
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
    write_lock.install(engine)
    if create:
        # An existing file is not opened here, since closing it would drop this process's locks.
        with suppress(OSError):
            path.resolve().touch(0o600, exist_ok=False)
        event.listen(engine, "connect", lambda *_: _keep_private(path.resolve()), once=True)
    return engine


def _keep_private(path: Path) -> None:
    """Let only the owner read the files, which hold the secret behind the daily puzzles."""
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm"), Path(f"{path}-lock")):
        with suppress(OSError):  # The file does not exist yet, or another user owns it.
            file.chmod(file.stat().st_mode & stat.S_IRWXU)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Switching a new file to WAL does not wait for its lock, so servers starting together retry.
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    # FULL syncs the log at every commit, so that an answered move survives a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the disk's cache.
    # Games in play rewrite the same pages, and a checkpoint copies each page only once, so it
    # pays to let many pages gather.
    connection.execute("PRAGMA wal_autocheckpoint = 8000")
    connection.execute("PRAGMA foreign_keys = ON")
    # By default, invalid UTF-8 in one row fails the whole query, which would look like an outage.
    connection.text_factory = lambda text: text.decode("utf-8", "replace")


def _postgres_engine(url: URL) -> Engine:
    if "@" in _hosts(url).lstrip("@"):
        # The rest of the password would be taken for the host, and printed in messages.
        raise SetupError("The database URL cannot be read. Write an @ in its password as %40.")
    defaults = {"connect_timeout": "3", "tcp_user_timeout": f"{LOCK_WAIT_SECONDS * 1000}"}
    if "," in _hosts(url):
        # By default libpq takes the first host that answers, even if that is a standby.
        defaults["target_session_attrs"] = "primary"
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**defaults, **url.query}),
        pool_size=POOL_SIZE,
        hide_parameters=True,
        use_native_hstore=False,
    )
    event.listen(engine, "connect", _detect_pooler, insert=True)
    event.listen(engine, "handle_error", _reconnect_if_read_only)
    return engine


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """Replace the pool's connections, since a session that began read-only can stay so for good."""
    if is_read_only_error(context.original_exception):
        context.is_disconnect = True


def _detect_pooler(connection: Any, record: ConnectionPoolEntry) -> None:
    """Prepare no statements behind a pooler, which may give each transaction another session.

    A pooler gives its client a made-up process id, which differs from the one PostgreSQL reports.
    """
    (process,) = connection.execute("SELECT pg_backend_pid()").fetchone()
    connection.rollback()
    record.info["pooled"] = process != connection.info.backend_pid
    if record.info["pooled"]:
        connection.prepare_threshold = None


def configure_for_server(engine: Engine) -> None:
    """Give a server's PostgreSQL connections their timeouts, and a share of `SERVER_LOCK`.

    Without timeouts, a server that freezes or loses its host would keep its games locked for
    hours, and other servers' moves would queue behind them. Migrations and copies have none.
    """

    def configure(connection: Any, record: ConnectionPoolEntry) -> None:
        scope = "LOCAL" if record.info["pooled"] else "SESSION"
        limits = (
            f"SET {scope} idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'; "
            f"SET {scope} lock_timeout = '{LOCK_WAIT_SECONDS}s'"
        )
        if record.info["pooled"]:
            record.info["limits"] = limits  # `begin_writing` sets them in each transaction.
        else:
            connection.execute(f"{limits}; SELECT pg_advisory_lock_shared({SERVER_LOCK})")
            connection.commit()

    if not is_sqlite(engine):
        engine.dispose()
        event.listen(engine, "connect", configure)
