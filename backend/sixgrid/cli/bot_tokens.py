"""Keeps a token for each server and name, so that a bot is the same player at every run."""

import os
import re
from hashlib import sha256
from pathlib import Path

import httpx
import typer
from platformdirs import user_config_path

from sixgrid.bots.errors import BotError
from sixgrid.client import ApiError, Client

_TOKEN = re.compile(r"sg_[0-9a-f]+")


def token_file(url: str, name: str) -> Path:
    """The file's name begins with words for people, and ends with a hash that makes it unique."""
    server = httpx.URL(url)
    words = re.sub(r"[^a-z0-9.]+", "-", f"{name[:40]} at {server.netloc.decode()[:80]}".lower())
    digest = sha256(f"{server}\n{name}".encode(errors="replace")).hexdigest()[:16]
    return user_config_path("sixgrid", appauthor=False) / "bots" / f"{words.strip('-.')}-{digest}"


def sign_in(client: Client, name: str) -> None:
    """Make the client the player who is kept for its server and this name, or else a new one.

    Tokens are only ever added to the file, one a line. One that the server does not know may
    belong to another database that is sometimes served at the same address.
    """
    path = token_file(client._http.url, name)
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        # The file is opened first, so that no player is made whose token cannot be kept.
        with open(path, "a+", encoding="ascii", errors="replace", opener=_for_owner) as file:
            file.seek(0)
            kept = _TOKEN.findall(file.read())
            if _use_first_known(client, kept):
                return
            client.register(name)
            print(client.token, file=file, flush=True)
            os.fsync(file.fileno())
            file.seek(0)
            # If two commands have registered at once, both take the token that was written first.
            _use_first_known(client, _TOKEN.findall(file.read())[len(kept) :])
    except OSError as error:
        advice = "Set XDG_CONFIG_HOME to a folder that you can write to, or give --token."
        raise BotError(f"Cannot keep a token in {path}: {error.strerror}. {advice}") from None
    if kept:
        typer.echo(f"The server no longer knows the player who was kept as {name!r}.", err=True)
    typer.echo(f"Made the player {name!r}. Its token is kept in {path}", err=True)


def _for_owner(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _use_first_known(client: Client, tokens: list[str]) -> bool:
    for token in tokens:
        client._http.token = token
        try:
            client.me()
        except ApiError as error:
            if error.code != "unauthorized":
                raise
        else:
            return True
    client._http.token = None
    return False
