"""Checks the options `--url` and `--token` of the commands that play."""

import re
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from sixgrid.client import Client


def check_token_option(url: str | None, token: str | None) -> None:
    if token is None:
        return
    if url is None:
        raise typer.BadParameter("Name the token's server with --url.", param_hint="--token")
    if not re.fullmatch(r"[!-~]+", token.strip()):
        raise typer.BadParameter("A token is one word that starts with sg_.", param_hint="--token")


def client_at(url: str, token: str | None) -> "Client":
    from sixgrid.client import Client

    try:
        return Client(url, token=token)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--url") from None
