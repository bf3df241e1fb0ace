"""`sixgrid mcp`: let a language model play."""

from contextlib import ExitStack
from functools import cache
from importlib.util import find_spec
from typing import Annotated

import typer

from sixgrid.cli.failing import fail
from sixgrid.cli.options import check_token_option, client_at


def mcp(
    url: Annotated[
        str | None,
        typer.Option(help="The server to play on. Without it, a private one lasts for this run."),
    ] = None,
    token: Annotated[
        str | None,
        typer.Option(help="Play at --url as this token's player, and not as a new one."),
    ] = None,
    name: Annotated[
        str, typer.Option(help="The new player's name on the server's leaderboards.")
    ] = "sixgrid mcp",
) -> None:
    """Let a language model play: a Model Context Protocol server on standard input and output."""
    if find_spec("mcp") is None:
        fail('This needs the extra sixgrid[mcp]. In the Sixgrid folder, run: pip install ".[mcp]"')
    from sixgrid.bots.private_server import private_server
    from sixgrid.client import Client
    from sixgrid.mcp.server import create_server

    check_token_option(url, token)
    with ExitStack() as stack:
        # An MCP host starts this command whether or not anybody will play, so the private server
        # and the player are not made until the first game.
        @cache
        def client() -> Client:
            address = stack.enter_context(private_server()) if url is None else url
            return stack.enter_context(client_at(address, token))

        def connect() -> Client:
            if client().token is None:
                client().register(name)
            return client()

        if url is not None:
            client()  # A malformed address ends the command now.
        create_server(connect).run()
