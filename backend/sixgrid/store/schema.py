"""Brings a database to this release's schema."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from sixgrid.store.engine import (
    SetupError,
    as_setup_error,
    begin_writing,
    describe,
    is_sqlite,
    open_engine,
)

MIGRATIONS = Path(__file__).parent / "migrations"

_MIGRATION_LOCK = int.from_bytes(b"sixgrid")


def revisions() -> list[str]:
    """The migrations' ids, oldest first. A file's name begins with its id."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def open_migrated(address: str) -> Engine:
    """Open a database, creating or migrating it if necessary. Raises `SetupError`."""
    engine = open_engine(address)
    with (
        as_setup_error(f"Cannot open the database {describe(engine)}"),
        engine.connect() as connection,
    ):
        if _revision(connection) != revisions()[-1]:
            _upgrade(connection)
    return engine


def require_current(engine: Engine) -> None:
    """Refuse any schema but this release's. Migrating could break an older, running server."""
    with engine.connect() as connection:
        revision = _revision(connection)
    if revision != revisions()[-1]:
        fault = "is from an older release" if revision else "has no Sixgrid tables"
        raise SetupError(f"The database {describe(engine)} {fault}. Run `sixgrid serve` first.")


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
    """Migrate in one transaction. If several servers start together, a lock lets only one do it."""
    # Importing Alembic is slow, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    connection.rollback()
    begin_writing(connection)
    if not is_sqlite(connection):
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    connection.commit()


def ping(connection: Connection) -> None:
    """Read a table, which fails if the database is gone."""
    connection.execute(text("SELECT 1 FROM alembic_version")).all()


def try_writing(connection: Connection) -> None:
    """Write without changing any data. If the disk is full, the commit fails."""
    connection.execute(text("INSERT INTO secrets (name, value) VALUES ('probe', '')"))
    connection.execute(text("DELETE FROM secrets WHERE name = 'probe'"))
