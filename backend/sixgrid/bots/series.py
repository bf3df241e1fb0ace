"""Plays a series of games, and shows a progress bar."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypedDict, TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from sixgrid.bots.errors import BotError
from sixgrid.bots.loading import LoadedStrategy
from sixgrid.bots.one_game import Scored, Solved, play_one_gallimaufry, play_one_wordswap
from sixgrid.bots.simulator import Backend
from sixgrid.bots.watching import Spectator
from sixgrid.bots.workers import Workers
from sixgrid.games.rules import CLASSIC, Ruleset

R = TypeVar("R")


# These are the format of `--json`: add fields freely, and rename none.
class StrategyResult(TypedDict):
    strategy: str
    games: list[Scored]


class CategoryResult(TypedDict):
    category: str
    games: list[Solved]


def seeds_from(first: str | None, games: int) -> list[str | None]:
    """The seeds of a series: "7" is followed by "8", and "oak" by "oak-2". None means random."""
    if first is None:
        return [None] * games
    if re.fullmatch(r"[0-9]{1,18}", first):
        return [first, *(str(int(first) + step) for step in range(1, games))]
    return [first, *(f"{first}-{number}" for number in range(2, games + 1))]


class Series:
    """With `workers`, games are played side by side. The results keep the order of the seeds."""

    def __init__(
        self,
        backend: Backend,
        games: int,
        first_seed: str | None,
        spectator: Spectator | None,
        workers: Workers | None = None,
        ruleset: Ruleset = CLASSIC,
    ) -> None:
        self._backend = backend
        self._seeds = seeds_from(first_seed, games)
        self._spectator = spectator
        self._workers = workers
        self._ruleset = ruleset

    def wordswap(
        self, strategies: Sequence[LoadedStrategy], clock: str | None, *, keep_going: bool = False
    ) -> list[StrategyResult]:
        """A strategy that fails raises `BotError`, or with `keep_going` forfeits that game."""
        results: list[StrategyResult] = []
        seeds = self._seeds
        for loaded in strategies:
            name = loaded.name
            games: list[Scored] = []
            play = partial(play_one_wordswap, loaded, clock, self._ruleset)
            for game in self._play_all(name, play, seeds):
                if "forfeit" in game:
                    where = f"the game with --seed={game['seed']}\n{game['forfeit']}"
                    if not keep_going:
                        raise BotError(f"{name} failed in {where}")
                    print(f"{name} forfeits {where}", file=sys.stderr)
                games.append(game)
            results.append({"strategy": name, "games": games})
            seeds = [game["seed"] for game in games]
        return results

    def gallimaufry(self, categories: Sequence[str]) -> list[CategoryResult]:
        """Plays the named categories, or all the built-in ones if none are named."""
        results: list[CategoryResult] = []
        api, language = self._backend.gallimaufry, self._ruleset.language
        for category in categories or [each.id for each in api.categories(language=language)]:
            play = partial(play_one_gallimaufry, category, self._ruleset)
            games = self._play_all(category, play, self._seeds)
            results.append({"category": category, "games": list(games)})
        return results

    def _play_all(
        self, label: str, play: Callable[..., R], seeds: Sequence[str | None]
    ) -> Iterator[R]:
        """Yields each seed's result. A watched game runs first, as the bar would hide prompts."""
        watched = 0
        if self._spectator:
            yield play(self._backend, seeds[0], self._spectator)
            watched = 1
        if not (rest := seeds[watched:]):
            return
        with _progress() as progress:
            task = progress.add_task(label, total=len(seeds), completed=watched)
            if self._workers:
                results = self._workers.map(play, rest)
            else:
                results = (play(self._backend, seed) for seed in rest)
            for result in results:
                progress.advance(task)
                yield result


def _progress() -> Progress:
    return Progress(
        TextColumn("{task.description:14}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
    )
