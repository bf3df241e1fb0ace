"""`sixgrid bot`: play games with a bot, and report how they went.

The bots are imported by the commands that use them, so that `sixgrid serve` starts quickly.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from sixgrid.cli.failing import fail

if TYPE_CHECKING:
    from sixgrid.bots.series import Series

app = typer.Typer(no_args_is_help=True, help="Play games with a bot: a built-in one, or your own.")


class Clock(StrEnum):
    TURN = "turn"
    LIVE = "live"


Games = Annotated[int, typer.Option(min=1, metavar="N", help="How many games each one plays.")]
Seed = Annotated[
    str | None,
    typer.Option(
        help="The first game's seed; 1 goes on with 2, 3 and so on. "
        "Without it the server picks the seeds, and games are ranked."
    ),
]
Url = Annotated[
    str | None, typer.Option(help="The server to play on. Without it, a private one is run.")
]
Name = Annotated[str, typer.Option(help="The bot's name on the server's leaderboards.")]
Watch = Annotated[
    bool, typer.Option("--watch", help="Print a link to each one's first game, and play it slowly.")
]
Pace = Annotated[
    int, typer.Option(min=0, max=60_000, metavar="MS", help="The time between watched moves.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print every game's result as JSON.")]

NAME = "sixgrid bot"
PACE_MS = 700


@app.command()
def wordswap(
    strategy: Annotated[
        list[str] | None,
        typer.Option(
            help="random, greedy, planner, or your own as my_bot.py:choose. "
            "Repeat it to compare several on the same seeds.",
            show_default="greedy",
        ),
    ] = None,
    games: Games = 1,
    seed: Seed = None,
    clock: Annotated[
        Clock, typer.Option(help="Under the turn clock, results are the same on any machine.")
    ] = Clock.TURN,
    url: Url = None,
    name: Name = NAME,
    watch: Watch = False,
    pace: Pace = PACE_MS,
    as_json: AsJson = False,
) -> None:
    """Play WordSwap with one strategy, or compare several."""
    from sixgrid.bots import report
    from sixgrid.bots.loading import load_strategy

    with _messages(as_json):
        strategies = [(each, load_strategy(each)) for each in strategy or ["greedy"]]
        with _series(url, name, games, seed, pace if watch else None) as series:
            results = series.wordswap(strategies, clock.value)
    (report.as_json if as_json else report.wordswap)(results)


@app.command()
def gallimaufry(
    category: Annotated[
        list[str] | None,
        typer.Option(help="A category's or a pack's id. Repeatable.", show_default="all built-in"),
    ] = None,
    games: Games = 1,
    seed: Seed = None,
    url: Url = None,
    name: Name = NAME,
    watch: Watch = False,
    pace: Pace = PACE_MS,
    as_json: AsJson = False,
) -> None:
    """Solve Gallimaufry Words from the codes and the public word list, with no reveal."""
    from sixgrid.bots import report

    with _messages(as_json), _series(url, name, games, seed, pace if watch else None) as series:
        results = series.gallimaufry(category or (["easy"] if watch else []))
    (report.as_json if as_json else report.gallimaufry)(results)


@contextmanager
def _messages(as_json: bool) -> Iterator[None]:
    """Turn an expected failure into a message, and keep a strategy's prints out of the JSON."""
    from sixgrid.bots.errors import BotError
    from sixgrid.client import ApiError

    try:
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            yield
    except (ApiError, BotError) as error:
        fail("\n".join([*getattr(error, "__notes__", ()), str(error)]))


@contextmanager
def _series(
    url: str | None, name: str, games: int, seed: str | None, pace_ms: int | None
) -> Iterator["Series"]:
    from contextlib import nullcontext

    from sixgrid.bots.private_server import private_server
    from sixgrid.bots.series import Series
    from sixgrid.bots.watching import Audience
    from sixgrid.client import Client

    with private_server() if url is None else nullcontext(url) as address:
        try:
            client = Client(address)
        except ValueError as error:
            raise typer.BadParameter(str(error), param_hint="--url") from None
        with client:
            client.register(name)
            audience = None if pace_ms is None else Audience(pace_ms)
            yield Series(client, games, seed, audience)
            if audience and url is None:
                audience.see_out()
