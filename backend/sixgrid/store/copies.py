"""Copying a whole SQLite database, either to a backup file or to PostgreSQL."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, Table, delete, func, inspect, select
from sqlalchemy.exc import OperationalError

from sixgrid.store.engine import SERVER_LOCK, SetupError, as_setup_error, describe, is_sqlite
from sixgrid.store.schema import open_migrated, require_current
from sixgrid.store.tables import metadata, packs, secrets

_ROWS_AT_ONCE = 2_000
_PACKS_AT_ONCE = 10  # One pack can be a megabyte.


def back_up(source: Engine, target: Path) -> None:
    """Write a new file that only its owner can read. It appears whole or not at all.

    The schema may be any release's, and is not migrated, since a backup comes before an upgrade.
    """
    if not is_sqlite(source):
        raise SetupError("This backs up SQLite. For PostgreSQL, use pg_dump.")
    if not inspect(source).has_table("alembic_version"):
        raise SetupError(f"The database {describe(source)} has no Sixgrid tables.")
    try:
        _require_unused(target)
        with TemporaryDirectory(prefix=".sixgrid-backup-", dir=target.parent.absolute()) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            with as_setup_error(f"Cannot write {target}"), source.connect() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            _require_unused(target)
            draft.rename(target)
    except OSError as error:
        raise SetupError(f"Cannot write {target}: {error.strerror}.") from None


def _require_unused(target: Path) -> None:
    if os.path.lexists(target):
        raise SetupError(f"{target} exists already. Give the name of a new file.")


def copy_to_postgres(source: Engine, address: str, progress: Callable[[str, int], None]) -> None:
    """Fill an empty PostgreSQL database in one transaction.

    After each batch of rows, `progress` is called with the table's name and the batch's size.
    """
    if not is_sqlite(source):
        raise SetupError("This copies from SQLite, and SIXGRID_DATABASE_URL names PostgreSQL.")
    if not address.startswith("postgres"):
        raise SetupError("Give the URL to copy to, as postgresql://user:password@host/database.")
    require_current(source)
    with _exclusive_connection(source) as reading:
        target = open_migrated(address)
        try:
            with as_setup_error("The copy failed"), target.begin() as writing:
                _lock_empty_target(writing)
                for table in metadata.sorted_tables:
                    _copy_table(reading, writing, table, progress)
                    _advance_sequence(writing, table)
                # Without statistics, the planner would take the tables to be empty still.
                writing.exec_driver_sql(f"ANALYZE {', '.join(metadata.tables)}")
        finally:
            target.dispose()


@contextmanager
def _exclusive_connection(source: Engine) -> Iterator[Connection]:
    """The only connection to an SQLite database, so that no later move can be left behind.

    SQLite refuses this lock while any other connection is open, even one that is idle.
    """
    with source.connect() as connection:
        try:
            connection.exec_driver_sql("PRAGMA busy_timeout = 0")
            connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
            try:
                connection.exec_driver_sql("BEGIN EXCLUSIVE")
            except OperationalError as error:
                if getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    raise _in_use(source) from None
                raise
            yield connection
        finally:
            connection.invalidate()  # Only closing the connection releases the lock.


def _in_use(engine: Engine) -> SetupError:
    return SetupError(
        f"The database {describe(engine)} is in use. Nothing was copied. "
        "Stop its server, and run this command again."
    )


def _lock_empty_target(target: Connection) -> None:
    """Keep other writers out of the target, and refuse it if it has data or a server."""
    target.exec_driver_sql(f"LOCK {', '.join(metadata.tables)} IN EXCLUSIVE MODE")
    # A server that once started there has left a secret, which nothing depends on yet.
    target.execute(delete(secrets))
    for table in metadata.sorted_tables:
        if target.execute(select(table).limit(1)).first():
            raise SetupError(
                f"The database {describe(target.engine)} is not empty: it has {table.name}. "
                "Nothing was copied."
            )
    # A running server would go on using its own secret, and not the copied one.
    if not target.scalar(select(func.pg_try_advisory_xact_lock(SERVER_LOCK))):
        raise _in_use(target.engine)


def _copy_table(
    source: Connection, target: Connection, table: Table, progress: Callable[[str, int], None]
) -> None:
    import psycopg

    driver = target.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    size = _PACKS_AT_ONCE if table is packs else _ROWS_AT_ONCE
    # One COPY for each batch: in a single long one, the driver buffers all that the server lags.
    for rows in source.execute(select(table)).partitions(size):
        try:
            with driver.cursor().copy(f"COPY {table.name} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        except psycopg.Error as error:
            reason = str(error).partition("\n")[0]
            raise SetupError(f"Nothing was copied. In {table.name}: {reason}") from None
        progress(table.name, len(rows))


def _advance_sequence(target: Connection, table: Table) -> None:
    """Make the next new row's number follow the copied ones."""
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        target.execute(select(func.setval(sequence, func.max(column))))
