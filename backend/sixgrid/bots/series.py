"""Plays a series of games, behind a progress bar."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypedDict, TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from sixgrid.bots.errors import BotError
from sixgrid.bots.loading import Contender
from sixgrid.bots.rounds import Scored, Solved, gallimaufry_round, wordswap_round
from sixgrid.bots.simulator import Host
from sixgrid.bots.watching import Audience
from sixgrid.bots.workers import Workers

R = TypeVar("R")


# These are the format of `--json`: add fields freely, and rename none.
class StrategyResult(TypedDict):
    strategy: str
    games: list[Scored]


class CategoryResult(TypedDict):
    category: str
    games: list[Solved]


def seeds_from(first: str | None, games: int) -> list[str | None]:
    """7 goes on with 8, and "oak" with "oak-2". None leaves each seed to chance."""
    if first is None:
        return [None] * games
    if re.fullmatch(r"[0-9]{1,18}", first):
        return [first, *(str(int(first) + step) for step in range(1, games))]
    return [first, *(f"{first}-{number}" for number in range(2, games + 1))]


class Series:
    """With `workers`, games are played side by side. The results keep the order of the seeds."""

    def __init__(
        self,
        host: Host,
        games: int,
        first_seed: str | None,
        audience: Audience | None,
        workers: Workers | None = None,
    ) -> None:
        self._host = host
        self._seeds = seeds_from(first_seed, games)
        self._audience = audience
        self._workers = workers

    def wordswap(
        self, contenders: Sequence[Contender], clock: str, *, keep_going: bool = False
    ) -> list[StrategyResult]:
        """A strategy that fails raises `BotError`, or with `keep_going` forfeits that game."""
        results: list[StrategyResult] = []
        seeds = self._seeds
        for contender in contenders:
            name = contender.name
            games: list[Scored] = []
            for game in self._rounds(name, partial(wordswap_round, contender, clock), seeds):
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
        """With no categories named, all the built-in ones."""
        results: list[CategoryResult] = []
        for category in categories or [each.id for each in self._host.gallimaufry.categories()]:
            games = self._rounds(category, partial(gallimaufry_round, category), self._seeds)
            results.append({"category": category, "games": list(games)})
        return results

    def _rounds(
        self, label: str, play: Callable[..., R], seeds: Sequence[str | None]
    ) -> Iterator[R]:
        """Each seed's result. A watched game comes before the bar, which hides prompts."""
        watched = 0
        if self._audience:
            yield play(self._host, seeds[0], self._audience)
            watched = 1
        if not (rest := seeds[watched:]):
            return
        with _progress() as progress:
            task = progress.add_task(label, total=len(seeds), completed=watched)
            if self._workers:
                results = self._workers.map(play, rest)
            else:
                results = (play(self._host, seed) for seed in rest)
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
