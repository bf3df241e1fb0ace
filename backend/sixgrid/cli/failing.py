"""A command that fails prints one line on standard error, and exits with status 1."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from sixgrid.settings import Settings


def fail(message: str) -> NoReturn:
    typer.echo(f"sixgrid: {message}", err=True)
    raise typer.Exit(1)


def settings_or_fail() -> "Settings":
    from pydantic import ValidationError

    from sixgrid.settings import Settings, misspelt_settings

    for given, meant in misspelt_settings(os.environ):
        fail(f"{given} is not a setting. Did you mean {meant}?")
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        message = first["msg"].removeprefix("Value error, ")
        fail(f"SIXGRID_{str(first['loc'][0]).upper()}: {message}.")


@contextmanager
def database_or_fail(*, migrate: bool = False) -> Iterator["Engine"]:
    """Open the configured database, and end the command if it gives an error.

    The database is created or migrated only if `migrate` is true.
    """
    from sixgrid.store.engine import SetupError, as_setup_error, describe, open_engine
    from sixgrid.store.schema import open_migrated

    url = settings_or_fail().database_url
    try:
        engine = open_migrated(url) if migrate else open_engine(url, create=False)
        try:
            with as_setup_error(f"Cannot use the database {describe(engine)}"):
                yield engine
        finally:
            engine.dispose()
    except SetupError as error:
        fail(str(error))
