"""Brings a database to this release's schema."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError

from sixgrid.store.engine import SetupError, begin_writing, describe, is_sqlite, open_engine

MIGRATIONS = Path(__file__).parent / "migrations"

_POSTGRES_LOCK = int.from_bytes(b"sixgrid")


def revisions() -> list[str]:
    """The migrations' ids, oldest first. A file's name begins with its id."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def open_migrated(address: str) -> Engine:
    """An engine on a database with the current schema. Raises `SetupError`."""
    engine = open_engine(address)
    try:
        with engine.connect() as connection:
            if _revision(connection) != revisions()[-1]:
                _upgrade(connection)
    except DBAPIError as error:
        reason = str(error.orig).partition("\n")[0]
        raise SetupError(f"Cannot open the database {describe(engine)}: {reason}") from None
    return engine


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in revisions():
        raise SetupError(
            f"The database {describe(connection.engine)} is from a newer release of Sixgrid "
            f"(schema {revision}; this one knows up to {revisions()[-1]}). Upgrade Sixgrid."
        )
    return revision


def _upgrade(connection: Connection) -> None:
    """Migrate in one transaction, under a lock: of servers starting together, one does it."""
    # Imported here because it adds to every start, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    connection.rollback()
    begin_writing(connection)
    if not is_sqlite(connection):
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _POSTGRES_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    connection.commit()


def ping(connection: Connection) -> None:
    """Read a table, which fails if the database is gone."""
    connection.execute(text("SELECT 1 FROM alembic_version")).all()
