"""`sixgrid bot` with --contest, --ladder or --daily, where a server decides what is played."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime
from functools import partial
from typing import Any

import typer

from sixgrid.bots import contest, daily, ladder
from sixgrid.bots.loading import LoadedStrategy, load_strategy
from sixgrid.client import Client
from sixgrid.games.rules import Ruleset

Options = dict[str, Any]
Show = Callable[..., None]
"""Prints a result. It takes `as_json`."""

_OF_A_SERIES = ("games", "seed", "category", "watch")
_UNSUITED = {
    "contest": (*_OF_A_SERIES, "ladder", "daily", "clock", "jobs", "variant", "language"),
    "ladder": (*_OF_A_SERIES, "daily", "clock"),
    "daily": (*_OF_A_SERIES, "jobs"),
}


def play(
    context: typer.Context,
    messages: AbstractContextManager[None],
    backend: AbstractContextManager[object],
) -> None:
    """`backend` is entered only after the options are checked, as it may register a player."""
    given = context.params
    mode = next(name for name in _UNSUITED if given.get(name) not in (None, False))
    for option in context.command.params:
        if option.name in _UNSUITED[mode] and given[option.name] not in (option.default, ()):
            raise typer.BadParameter(f"It does not go with --{mode}.", param_hint=option.opts[0])
    if given["url"] is None:
        raise typer.BadParameter("Name the server with --url.", param_hint=f"--{mode}")
    strategy, *others = given.get("strategy") or ["greedy"]
    if others:
        raise typer.BadParameter(f"Give only one with --{mode}.", param_hint="--strategy")
    with messages:
        loaded = load_strategy(strategy) if "strategy" in given else None
        with backend as client:
            assert isinstance(client, Client)
            show = _PLAY[mode](client, loaded, given)
    show(as_json=given["as_json"])


def _contest(client: Client, loaded: LoadedStrategy | None, given: Options) -> Show:
    if loaded:
        rows = contest.wordswap(client, given["contest"], loaded, given["keep_going"])
    else:
        rows = contest.gallimaufry(client, given["contest"])
    return partial(contest.show, rows)


def _ladder(client: Client, loaded: LoadedStrategy | None, given: Options) -> Show:
    assert loaded
    result = ladder.climb(
        client,
        loaded,
        _ruleset(given),
        given["label"],
        jobs=given["jobs"],
        keep_going=given["keep_going"],
    )
    return partial(ladder.show, result)


def _daily(client: Client, loaded: LoadedStrategy | None, given: Options) -> Show:
    today, ruleset = datetime.now().astimezone().date(), _ruleset(given)
    if loaded:
        clock = str(given["clock"]) if ruleset.variant == "classic" else None
        result = daily.wordswap(client, today, ruleset, clock, loaded, given["keep_going"])
    else:
        result = daily.gallimaufry(client, today, ruleset)
    return partial(daily.show, result)


def _ruleset(given: Options) -> Ruleset:
    return Ruleset(str(given["variant"]), given["language"])


_PLAY = {"contest": _contest, "ladder": _ladder, "daily": _daily}
