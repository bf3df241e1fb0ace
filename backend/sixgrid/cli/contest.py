"""`sixgrid contest`: take a contest down."""

from typing import Annotated

import typer

from sixgrid.cli.failing import database_or_fail, fail
from sixgrid.links import end_of_link

app = typer.Typer(help="Take a contest down.", no_args_is_help=True)


@app.command()
def remove(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The contest's code, id or link.")],
) -> None:
    """Delete anybody's contest for good. Its games stay with their players."""
    from sixgrid.service.clock import system_clock
    from sixgrid.service.contests.lifecycle import take_down
    from sixgrid.store.engine import begin_writing
    from sixgrid.store.schema import require_current

    with database_or_fail() as engine, engine.begin() as connection:
        require_current(engine)
        begin_writing(connection)
        gone = take_down(connection, end_of_link(code), system_clock())
    if gone is None:
        fail(f"No contest has the code, id or link {code!r}.")
    contest, host = gone
    typer.echo(f"Removed the contest {contest.name!r} of {host.name!r} ({host.id}).")
