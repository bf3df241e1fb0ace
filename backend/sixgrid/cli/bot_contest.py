"""`sixgrid bot GAME --contest CODE`: checks the options, and enters the bot in the contest."""

from contextlib import AbstractContextManager

import typer

from sixgrid.bots import contest
from sixgrid.bots.loading import load_strategy
from sixgrid.client import Client

_NOT_FOR_CONTESTS = ("games", "seed", "clock", "category", "watch", "jobs", "variant", "language")


def enter(
    context: typer.Context,
    messages: AbstractContextManager[None],
    backend: AbstractContextManager[object],
) -> None:
    """`backend` is entered only after the options are checked, because it registers a player."""
    given = context.params
    for option in context.command.params:
        if option.name in _NOT_FOR_CONTESTS and given[option.name] not in (option.default, ()):
            raise typer.BadParameter("It does not go with --contest.", param_hint=option.opts[0])
    if given["url"] is None:
        raise typer.BadParameter("Name the contest's server with --url.", param_hint="--contest")
    strategy, *others = given.get("strategy") or ["greedy"]
    if others:
        raise typer.BadParameter("An entrant in a contest has only one.", param_hint="--strategy")
    with messages:
        loaded = load_strategy(strategy) if "strategy" in given else None
        with backend as client:
            assert isinstance(client, Client)
            if loaded:
                rows = contest.wordswap(client, given["contest"], loaded, given["keep_going"])
            else:
                rows = contest.gallimaufry(client, given["contest"])
    contest.show(rows, as_json=given["as_json"])
