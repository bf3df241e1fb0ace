"""How a command gives up: one line on standard error, and exit status 1."""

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
        fail(f"SIXGRID_{str(first['loc'][0]).upper()}: {first['msg']}.")


def database_or_fail(url: str) -> "Engine":
    from sixgrid.store.engine import SetupError
    from sixgrid.store.schema import open_migrated

    try:
        return open_migrated(url)
    except SetupError as error:
        fail(str(error))
