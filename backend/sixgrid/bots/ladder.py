"""Plays a run on a server's ladder, or carries on with the open one, and reports the result."""

import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict
from functools import partial
from math import fsum
from typing import NamedTuple

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from sixgrid.bots.errors import BotError
from sixgrid.bots.loading import LoadedStrategy
from sixgrid.bots.one_game import scorer_for
from sixgrid.bots.side_by_side import play_side_by_side
from sixgrid.bots.simulator import Backend
from sixgrid.bots.workers import Workers
from sixgrid.client import ApiError, Client, WordSwapGame
from sixgrid.client.models import Run
from sixgrid.games.rules import CLASSIC, Ruleset
from sixgrid.games.wordswap.state import START_MS, SWAPS

_STILL_OPEN = "The run is still open. The same command carries it on."


class Climb(NamedTuple):
    """A finished run, and where it has put its bot."""

    run: Run
    rank: int | None
    """None if an operator has hidden the bot."""
    previous: Run | None
    url: str


def climb(
    client: Client,
    loaded: LoadedStrategy,
    ruleset: Ruleset,
    label: str | None,
    *,
    jobs: int,
    keep_going: bool,
) -> Climb:
    """A strategy that fails raises `BotError`, or with `keep_going` resigns that game."""
    run = _new_or_open_run(client, ruleset, label)
    try:
        _play_run(client, run, loaded, jobs, keep_going)
    except (ApiError, BotError) as error:
        raise BotError(f"{error}\n{_STILL_OPEN}") from error
    except KeyboardInterrupt:
        _say(_STILL_OPEN)
        raise
    own = client.ladder.standings(limit=1, **asdict(ruleset)).own
    runs = client.ladder.runs(**asdict(ruleset))
    finished = next(each for each in runs if each.id == run.id)
    suffix = "" if ruleset == CLASSIC else f"/{ruleset.variant}/{ruleset.language}"
    url = f"{client._http.url}/#/wordswap/ladder{suffix}"
    return Climb(finished, own.rank if own else None, next(runs, None), url)


def _new_or_open_run(client: Client, ruleset: Ruleset, label: str | None) -> Run:
    try:
        return client.ladder.new_run(label=label, **asdict(ruleset))
    except ApiError as error:
        if error.code != "run_open":
            raise
    run = next(client.ladder.runs(**asdict(ruleset)))
    over = len(run.games) - run.scores.count(None)
    named = f" {run.label!r}" if run.label else ""
    _say(f"Carrying on with the open run{named}: {over} of its {len(run.games)} games are over.")
    return run


def _play_run(
    client: Client, run: Run, loaded: LoadedStrategy, jobs: int, keep_going: bool
) -> None:
    ids = [each for each, score in zip(run.games, run.scores, strict=True) if score is None]
    shares = dict.fromkeys(ids, 0.0)
    over = len(run.games) - len(ids)
    ruleset = Ruleset(run.variant, run.language)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with (
        Workers(client, jobs) if jobs > 1 else nullcontext() as workers,
        Progress(*columns, TimeElapsedColumn(), console=Console(stderr=True)) as progress,
    ):
        task = progress.add_task(loaded.name, total=len(run.games), completed=over)
        if workers:
            states = workers.map(partial(_play_one, loaded, ruleset, keep_going), ids)
        else:
            states = _play_games(loaded, ruleset, keep_going, client, ids)
        for game in states:
            shares[game.id] = _share_played(game)
            progress.update(task, completed=over + fsum(shares.values()))


def _play_games(
    loaded: LoadedStrategy, ruleset: Ruleset, keep_going: bool, client: Client, ids: list[str]
) -> Iterator[WordSwapGame]:
    def on_failure(game: WordSwapGame, error: BotError) -> None:
        if not keep_going:
            advice = "Mend the strategy, or add --keep-going to resign the games in which it fails."
            raise BotError(f"{loaded.name} failed.\n{error}\n{advice}") from error
        _say(f"{loaded.name} resigns a game with {game.score:,} points.\n{error}")

    scorer = scorer_for(client, ruleset)
    with loaded.imports:
        yield from play_side_by_side(client, ids, loaded.choose, scorer, on_failure)


def _play_one(
    loaded: LoadedStrategy,
    ruleset: Ruleset,
    keep_going: bool,
    client: Backend,
    game_id: str | None,
) -> WordSwapGame:
    """A worker process's task. Returns the game as it ended."""
    assert isinstance(client, Client)
    assert game_id
    *_, end = _play_games(loaded, ruleset, keep_going, client, [game_id])
    return end


def _share_played(game: WordSwapGame) -> float:
    """How far a game has got, from 0 to 1, if it lasts as long as it can."""
    if game.status == "over":
        return 1
    if game.clock:
        return 1 - game.clock.capacity_ms / START_MS
    return len(game.grades or ()) / SWAPS


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def show(result: Climb, *, as_json: bool) -> None:
    run, rank, previous, url = result
    assert run.mean is not None
    change = None if previous is None or previous.mean is None else run.mean - previous.mean
    if as_json:
        print(json.dumps({"run": run.model_dump(mode="json"), "rank": rank, "change": change}))
        return
    print(f"Mean    {run.mean:,.0f} (95% interval {run.low:,.0f} to {run.high:,.0f})")
    print(f"Rank    {rank or 'none, because the operator has hidden this bot'}")
    if previous is None or change is None:
        print("Change  none yet: this is the bot's first run on this ladder")
    else:
        named = f" ({previous.label})" if previous.label else ""
        chance = "" if _differ(run, previous) else ", which may be chance"
        print(f"Change  {change:+,.0f} since the last run{named}{chance}")
    print(f"Ladder  {url}")


def _differ(one: Run, other: Run) -> bool:
    """Whether two means lie outside the 95% interval of their difference."""
    (a, high_a), (b, high_b) = ((run.mean or 0, run.high or 0) for run in (one, other))
    return (a - b) ** 2 > (high_a - a) ** 2 + (high_b - b) ** 2
