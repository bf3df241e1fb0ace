"""`sixgrid bot`: play games with a bot, and report how they went.

The bots are imported by the commands that use them, so that `sixgrid serve` starts quickly.
"""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from sixgrid.cli.failing import fail
from sixgrid.cli.options import check_token_option, client_at
from sixgrid.games.rules import CLASSIC, Ruleset

if TYPE_CHECKING:
    from sixgrid.bots.series import Series
    from sixgrid.bots.simulator import Backend

app = typer.Typer(no_args_is_help=True, help="Play games with a bot: a built-in one, or your own.")


@app.callback()
def _collect_rarely() -> None:
    # Every turn makes hundreds of objects, which would keep starting the garbage collector.
    gc.set_threshold(20_000)


class Clock(StrEnum):
    TURN = "turn"
    LIVE = "live"


class Variant(StrEnum):
    CLASSIC = "classic"
    PUZZLE = "puzzle"


class GallimaufryVariant(StrEnum):
    CLASSIC = "classic"
    PUZZLE = "puzzle"
    SPELLING = "spelling"


Language = Annotated[str, typer.Option(metavar="ID", help="The language of the words.")]
Games = Annotated[
    int, typer.Option(min=1, metavar="N", help="How many games each strategy or category gets.")
]
Seed = Annotated[
    str | None,
    typer.Option(
        help="The first game's seed. After 1 come 2, 3 and so on. "
        "Without it the seeds are random, and a server ranks the games."
    ),
]
Url = Annotated[
    str | None,
    typer.Option(
        help="The server to play on. Without it games are simulated, "
        "or for --watch and a live clock played on a private server."
    ),
]
Token = Annotated[
    str | None,
    typer.Option(
        help="Play at --url as this token's player, and not as the one kept for --name. "
        "SIXGRID_TOKEN does the same."
    ),
]
Jobs = Annotated[
    int, typer.Option(min=1, max=256, metavar="N", help="How many processes play side by side.")
]
Name = Annotated[
    str,
    typer.Option(help="The bot's name. At --url, the same name is the same player at each run."),
]
Watch = Annotated[
    bool,
    typer.Option(
        "--watch",
        help="Print a watch link for the first game of each strategy or category, "
        "and play that game slowly.",
    ),
]
Pace = Annotated[
    int, typer.Option(min=0, max=60_000, metavar="MS", help="The time between watched moves.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print every game's result as JSON.")]
Contest = Annotated[
    str | None,
    typer.Option(
        metavar="CODE",
        help="Enter this contest at --url: wait for its start, play every round, "
        "and print the standings.",
    ),
]
Daily = Annotated[bool, typer.Option("--daily", help="Play today's daily puzzle at --url.")]

NAME = "sixgrid bot"
PACE_MS = 700


@app.command()
def wordswap(
    context: typer.Context,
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
    jobs: Jobs = 1,
    token: Token = None,
    keep_going: Annotated[
        bool,
        typer.Option("--keep-going", help="A strategy that fails scores 0, and the run goes on."),
    ] = False,
    contest: Contest = None,
    variant: Annotated[
        Variant, typer.Option(help="puzzle is Ten Swaps, which has no clock.")
    ] = Variant.CLASSIC,
    language: Language = CLASSIC.language,
    ladder: Annotated[
        bool,
        typer.Option(
            "--ladder",
            help="Play a run of 30 games on the ladder at --url, or carry on with the open one.",
        ),
    ] = False,
    label: Annotated[
        str | None, typer.Option(help="A public note on a new run, such as your bot's version.")
    ] = None,
    daily: Daily = False,
) -> None:
    """Play WordSwap with one strategy, or compare several."""
    from sixgrid.bots import report
    from sixgrid.bots.loading import load_strategy

    has_clock, ruleset = variant is Variant.CLASSIC, Ruleset(variant.value, language)
    if clock is Clock.LIVE and not has_clock:
        raise typer.BadParameter("Ten Swaps has no clock.", param_hint="--clock")
    if label is not None and not ladder:
        raise typer.BadParameter("It names a run, so add --ladder.", param_hint="--label")
    if contest is not None or ladder or daily:
        from sixgrid.cli.bot_modes import play

        play(context, _messages(as_json), _backend(url, token, name, needs_server=True))
        return
    with _messages(as_json):
        strategies = [load_strategy(each) for each in strategy or ["greedy"]]
        with (
            _backend(url, token, name, needs_server=watch or clock is Clock.LIVE) as backend,
            _series(
                backend, ruleset, games, seed, jobs, pace if watch else None, private=url is None
            ) as series,
        ):
            results = series.wordswap(
                strategies, clock.value if has_clock else None, keep_going=keep_going
            )
    (report.as_json if as_json else report.wordswap)(results)


@app.command()
def gallimaufry(
    context: typer.Context,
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
    jobs: Jobs = 1,
    token: Token = None,
    contest: Contest = None,
    variant: Annotated[
        GallimaufryVariant,
        typer.Option(
            help="puzzle is Face Down, in which the bot opens no clue. In spelling it writes "
            "the words that it is given to say."
        ),
    ] = GallimaufryVariant.CLASSIC,
    language: Language = CLASSIC.language,
    daily: Daily = False,
) -> None:
    """Solve Gallimaufry Words from the codes and the public word list, with no reveal."""
    from sixgrid.bots import report

    if contest is not None or daily:
        from sixgrid.cli.bot_modes import play

        play(context, _messages(as_json), _backend(url, token, name, needs_server=True))
        return
    ruleset = Ruleset(variant.value, language)
    with (
        _messages(as_json),
        _backend(url, token, name, needs_server=watch) as backend,
        _series(
            backend, ruleset, games, seed, jobs, pace if watch else None, private=url is None
        ) as series,
    ):
        results = series.gallimaufry(category or (["easy"] if watch else []))
    (report.as_json if as_json else report.gallimaufry)(results)


@contextmanager
def _messages(as_json: bool) -> Iterator[None]:
    """Turn an expected failure into a message, and keep a strategy's prints out of the JSON."""
    from sixgrid.bots.errors import BotError
    from sixgrid.client import ApiError
    from sixgrid.sim import Refusal

    try:
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            yield
    except (ApiError, BotError) as error:
        fail(str(error))
    except Refusal as refusal:
        fail(f"{refusal.detail} ({refusal.code})")


@contextmanager
def _backend(
    url: str | None, token: str | None, name: str, *, needs_server: bool
) -> Iterator["Backend"]:
    """Yields a client for `url`, the simulator, or a client for a private server."""
    from sixgrid.bots.private_server import private_server
    from sixgrid.bots.simulator import Simulator
    from sixgrid.cli.bot_tokens import sign_in

    if url is not None and token is None:
        token = os.environ.get("SIXGRID_TOKEN") or None
    check_token_option(url, token)
    if url is None and not needs_server:
        yield Simulator()
        return
    with (
        private_server() if url is None else nullcontext(url) as address,
        client_at(address, token) as client,
    ):
        if url is None:
            client.register(name)
        elif token is None:
            sign_in(client, name)
        else:
            player = client.me()
            typer.echo(f"Playing as {player.name} ({player.kind}).", err=True)
        yield client


@contextmanager
def _series(
    backend: "Backend",
    ruleset: Ruleset,
    games: int,
    seed: str | None,
    jobs: int,
    pace_ms: int | None,
    *,
    private: bool,
) -> Iterator["Series"]:
    from sixgrid.bots.series import Series
    from sixgrid.bots.watching import Spectator
    from sixgrid.bots.workers import Workers

    spectator = None if pace_ms is None else Spectator(pace_ms)
    with Workers(backend, jobs) if min(jobs, games) > 1 else nullcontext() as workers:
        yield Series(backend, games, seed, spectator, workers, ruleset)
    if spectator and private:
        spectator.wait_at_end()
