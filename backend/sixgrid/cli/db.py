"""`sixgrid db`: back up, copy and prune the database."""

from collections import Counter
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer

from sixgrid.cli.failing import database_or_fail

app = typer.Typer(
    help="Back up, copy or prune the database that SIXGRID_DATABASE_URL names.",
    no_args_is_help=True,
)

_DAY_MS = 24 * 60 * 60 * 1000


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that does not exist yet.")],
) -> None:
    """Write a consistent copy of an SQLite database to FILE. The server may keep running."""
    from sixgrid.store.copies import back_up

    with database_or_fail() as engine:
        back_up(engine, file)
    typer.echo(f"Wrote {typer.format_filename(file)} ({file.stat().st_size:,} bytes).")


@app.command()
def copy(
    url: Annotated[
        str, typer.Argument(metavar="URL", help="postgresql://user:password@host/database")
    ],
) -> None:
    """Copy everything from SQLite to an empty PostgreSQL database. Stop the server first."""
    from rich.console import Console

    from sixgrid.store.copies import copy_to_postgres

    copied: Counter[str] = Counter()
    with database_or_fail() as engine, Console().status("Copying") as status:

        def progress(table: str, rows: int) -> None:
            copied[table] += rows
            status.update(f"Copying {table}: {copied[table]:,}")

        copy_to_postgres(engine, url, progress)
    for table, rows in copied.items():
        typer.echo(f"{rows:>12,} {table}")
    typer.echo("Copied. Set SIXGRID_DATABASE_URL to the new database, and start the server.")


@app.command()
def prune(
    days: Annotated[
        int, typer.Option(min=1, max=36_500, help="How many days something must have gone unused.")
    ] = 90,
    paused: Annotated[
        bool, typer.Option("--include-paused", help="Delete paused games too.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only count, and change nothing.")
    ] = False,
) -> None:
    """Delete abandoned games, contests and players, and the games of the ladder's old runs.

    Runs keep their scores and means. The server may keep running.
    """
    from rich.console import Console

    from sixgrid.service.clock import earliest_date, system_clock
    from sixgrid.store import maintenance
    from sixgrid.store.schema import require_current

    now = system_clock()
    cutoffs = maintenance.Cutoffs(
        now=now,
        untouched_since=now - days * _DAY_MS,
        # The extra day allows for a server whose clock is behind this one.
        dailies_before=str(earliest_date(now) - timedelta(days=1)),
        include_paused=paused,
    )
    with database_or_fail() as engine, Console().status("Pruning"):
        require_current(engine)
        if dry_run:
            with engine.connect() as connection:
                pruned = maintenance.count_prunable(connection, cutoffs)
        else:
            pruned = maintenance.prune(engine, cutoffs)
    deleted, closed = ("Would delete", "Would close") if dry_run else ("Deleted", "Closed")
    _report(deleted, pruned.games, "abandoned game")
    _report(deleted, pruned.run_games, "game", " of old ladder runs")
    _report(deleted, pruned.players, "unused player")
    _report(deleted, pruned.keys, "expired key")
    _report(deleted, pruned.deleted_contests, "idle contest", " without results")
    _report(closed, pruned.closed_contests, "idle contest", " with results")


def _report(verb: str, count: int, noun: str, detail: str = "") -> None:
    typer.echo(f"{verb} {count:,} {noun}{'' if count == 1 else 's'}{detail}.")
