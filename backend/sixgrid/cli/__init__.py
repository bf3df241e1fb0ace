"""The `sixgrid` command. Its modules import lazily, so that each command loads only its own."""

from typing import Annotated

import typer

from sixgrid.cli import bot, contest, db, mcp, pack, player, serve, site

app = typer.Typer(
    help="Two 6×6 word games: Gallimaufry Words and WordSwap.",
    no_args_is_help=True,
    add_completion=False,
    # Locals in a traceback could hold a token or the database's password.
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(site.site)
app.command()(mcp.mcp)
app.add_typer(bot.app, name="bot")
app.add_typer(pack.app, name="pack")
app.add_typer(db.app, name="db")
app.add_typer(player.app, name="player")
app.add_typer(contest.app, name="contest")


def _say_version(asked: bool) -> None:
    if asked:
        from sixgrid.version import VERSION

        typer.echo(f"sixgrid {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_say_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    app(prog_name="sixgrid")
