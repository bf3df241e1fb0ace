"""How a command gives up: one line on standard error, and exit status 1."""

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

    from sixgrid.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        message = first["msg"].removeprefix("Value error, ")
        fail(f"SIXGRID_{str(first['loc'][0]).upper()}: {message}.")


@contextmanager
def database_or_fail(*, migrate: bool = False) -> Iterator["Engine"]:
    """The configured database, whose errors end the command. Only `migrate` can create one."""
    from sixgrid.store.engine import SetupError, describe, explaining, open_engine
    from sixgrid.store.schema import open_migrated

    url = settings_or_fail().database_url
    try:
        engine = open_migrated(url) if migrate else open_engine(url, create=False)
        try:
            with explaining(f"Cannot use the database {describe(engine)}"):
                yield engine
        finally:
            engine.dispose()
    except SetupError as error:
        fail(str(error))
