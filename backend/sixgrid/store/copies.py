"""Copies of a whole SQLite database: to a file, and to PostgreSQL. Both read one snapshot."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, Table, delete, func, inspect, select

from sixgrid.store.engine import SetupError, describe, explaining, is_sqlite
from sixgrid.store.schema import open_migrated, require_current
from sixgrid.store.tables import metadata, packs, secrets

_ROWS_AT_ONCE = 2_000
_PACKS_AT_ONCE = 10  # One pack can be a megabyte.


def back_up(source: Engine, target: Path) -> None:
    """Write a new file that only its owner can read. It appears whole or not at all.

    Any release's schema will do, and none is migrated: a backup comes before an upgrade.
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
            with explaining(f"Cannot write {target}"), source.connect() as connection:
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

    `progress` hears a table's name and how many more of its rows have gone.
    """
    if not is_sqlite(source):
        raise SetupError("This copies from SQLite, and SIXGRID_DATABASE_URL names PostgreSQL.")
    if not address.startswith("postgres"):
        raise SetupError("Give the URL to copy to, as postgresql://user:password@host/database.")
    require_current(source)
    target = open_migrated(address)
    try:
        with explaining("The copy failed"), source.connect() as reading, target.begin() as writing:
            reading.exec_driver_sql("BEGIN")
            _claim(writing)
            for table in metadata.sorted_tables:
                _copy_table(reading, writing, table, progress)
                _continue_numbers(writing, table)
            # Without statistics, the planner would take the tables to be empty still.
            writing.exec_driver_sql(f"ANALYZE {', '.join(metadata.tables)}")
    finally:
        target.dispose()


def _claim(target: Connection) -> None:
    """Keep other writers out of the target, and refuse it if anybody has played there."""
    target.exec_driver_sql(f"LOCK {', '.join(metadata.tables)} IN EXCLUSIVE MODE")
    # A server that has merely started there has left a secret, which nothing depends on yet.
    target.execute(delete(secrets))
    for table in metadata.sorted_tables:
        if target.execute(select(table).limit(1)).first():
            raise SetupError(
                f"The database {describe(target.engine)} is not empty: it has {table.name}. "
                "Nothing was copied."
            )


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


def _continue_numbers(target: Connection, table: Table) -> None:
    """Make the next new row's number follow the copied ones."""
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        target.execute(select(func.setval(sequence, func.max(column))))
