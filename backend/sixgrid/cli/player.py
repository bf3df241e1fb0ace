"""`sixgrid player`: find a player, and hide their name, packs and contests from others."""

from heapq import nsmallest
from typing import Annotated

import typer

from sixgrid.cli.failing import database_or_fail, fail

app = typer.Typer(help="Find a player, and hide or show them in public.", no_args_is_help=True)

MAX_FOUND = 50

PlayerId = Annotated[str, typer.Argument(metavar="ID", help="From `sixgrid player find`.")]


@app.command()
def find(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A name or a part of one.")],
) -> None:
    """List the players whose name, or whose name in a contest or group, contains NAME.

    Each row has the player's best WordSwap score, to tell apart players with the same name.
    """
    from sixgrid.service.clock import moment
    from sixgrid.service.game_types.wordswap import BEST_SCORE
    from sixgrid.store import leaderboards, maintenance, players
    from sixgrid.store.schema import require_current

    with database_or_fail() as engine, engine.connect() as connection:
        require_current(engine)
        named = maintenance.names_containing(connection, name)
        # The shortest names are the closest matches.
        found = nsmallest(MAX_FOUND + 1, named, key=lambda each: (len(each.name), each.name))
        if not found:
            fail(f"No player's name contains {name!r}.")
        _print_row("ID", "KIND", "JOINED", "SCORE", "PUBLIC", "NAME")
        for match in found[:MAX_FOUND]:
            if player := players.find(connection, match.player_id):
                best = leaderboards.bests_of(connection, player.id, [BEST_SCORE]).get(BEST_SCORE)
                joined, score = moment(player.created_at).date(), -best.first if best else "-"
                public = "hidden" if player.hidden else "pupil" if player.is_pupil else "shown"
                label = repr(match.name)
                if match.place:
                    label += f" in the {match.place} {match.place_name!r} ({match.place_code})"
                _print_row(player.id, player.kind, str(joined), str(score), public, label)
    if len(found) > MAX_FOUND:
        typer.echo(f"These are the closest {MAX_FOUND}. Give more of the name to see others.")


def _print_row(player_id: str, kind: str, joined: str, score: str, public: str, name: str) -> None:
    typer.echo(f"{player_id:24}  {kind:5}  {joined:10}  {score:>7}  {public:6}  {name}")


@app.command()
def hide(player_id: PlayerId) -> None:
    """Hide a player's name, ranks, packs, contests and groups from others. They can still play."""
    typer.echo(f"{_set_hidden(player_id, hidden=True)!r} is hidden.")


@app.command()
def show(player_id: PlayerId) -> None:
    """Undo `hide`."""
    typer.echo(f"{_set_hidden(player_id, hidden=False)!r} is shown.")


def _set_hidden(player_id: str, *, hidden: bool) -> str:
    """Hide or show a player, and return their name."""
    from sixgrid.service.ids import is_id
    from sixgrid.store import players
    from sixgrid.store.engine import write_transaction
    from sixgrid.store.schema import require_current

    with database_or_fail() as engine:
        require_current(engine)
        with write_transaction(engine) as connection:
            player = players.find(connection, player_id) if is_id(player_id) else None
            if player is None or player.is_deleted:
                fail(f"No player has the id {player_id!r}. `sixgrid player find NAME` gives ids.")
            players.change(connection, player_id, hidden=hidden)
    return player.name
