"""Plays a series of games on one server, behind a progress bar."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import TypedDict, TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from sixgrid.bots.errors import BotError
from sixgrid.bots.gallimaufry import play_gallimaufry
from sixgrid.bots.turn import Scorer, Strategy
from sixgrid.bots.watching import Audience
from sixgrid.bots.wordswap import play_wordswap
from sixgrid.client import Client
from sixgrid.games.gallimaufry import WordIndex

G = TypeVar("G")


# These four are the format of `--json`: add fields freely, and rename none.
class Scored(TypedDict):
    seed: str | None
    score: int


class StrategyResult(TypedDict):
    strategy: str
    games: list[Scored]


class Solved(TypedDict):
    seed: str | None
    won: bool
    moves: int
    reveals: int


class CategoryResult(TypedDict):
    category: str
    games: list[Solved]


def seeds_from(first: str | None, games: int) -> list[str | None]:
    """7 goes on with 8, and "oak" with "oak-2". None leaves each seed to the server."""
    if first is None:
        return [None] * games
    if re.fullmatch(r"[0-9]{1,18}", first):
        return [first, *(str(int(first) + step) for step in range(1, games))]
    return [first, *(f"{first}-{number}" for number in range(2, games + 1))]


class Series:
    def __init__(
        self, client: Client, games: int, first_seed: str | None, audience: Audience | None
    ) -> None:
        self._client = client
        self._seeds = seeds_from(first_seed, games)
        self._audience = audience

    def wordswap(
        self, strategies: Sequence[tuple[str, Strategy]], clock: str
    ) -> list[StrategyResult]:
        api, scorer = self._client.wordswap, Scorer(self._client)
        results: list[StrategyResult] = []
        seeds = self._seeds
        for name, strategy in strategies:
            games: list[Scored] = []
            for seed, audience in self._rounds(name, seeds):
                start = api.new(clock=clock, seed=seed)
                moves = play_wordswap(self._client, start, strategy, scorer)
                if audience:
                    moves = audience.follow(
                        api.watch(start.id).url, moves, can_wait=clock == "turn"
                    )
                try:
                    end = _last(moves)
                except BotError as error:
                    # Resigning shows a seed that the server chose, so the fault can be repeated.
                    seed = seed or self._resign(start.id)
                    error.add_note(f"{name} failed in the game with --seed={seed}")
                    raise
                games.append({"seed": end.seed, "score": end.score})
            results.append({"strategy": name, "games": games})
            seeds = [game["seed"] for game in games]
        return results

    def gallimaufry(self, categories: Sequence[str]) -> list[CategoryResult]:
        """With no categories named, all the built-in ones."""
        api = self._client.gallimaufry
        # The rows of a pack may be shorter than six letters.
        index = WordIndex(api.words() | self._client.wordswap.dictionary())
        results: list[CategoryResult] = []
        for category in categories or [each.id for each in api.categories()]:
            games: list[Solved] = []
            for seed, audience in self._rounds(category, self._seeds):
                start = api.new(category=category, seed=seed)
                moves = play_gallimaufry(self._client, start, index)
                if audience:
                    moves = audience.follow(api.watch(start.id).url, moves, can_wait=True)
                end = _last(moves)
                won = end.status == "won"
                games.append(Solved(seed=end.seed, won=won, moves=end.version, reveals=end.reveals))
            results.append({"category": category, "games": games})
        return results

    def _resign(self, game_id: str) -> str | None:
        game = self._client.wordswap.get(game_id)
        return game.seed if game.ended_at else self._client.wordswap.resign(game).seed

    def _rounds(
        self, label: str, seeds: Sequence[str | None]
    ) -> Iterator[tuple[str | None, Audience | None]]:
        """Each seed and its audience. A watched game comes before the bar, which hides prompts."""
        watched = 0
        if self._audience:
            yield seeds[0], self._audience
            watched = 1
        if watched == len(seeds):
            return
        with _progress() as progress:
            task = progress.add_task(label, total=len(seeds), completed=watched)
            for seed in seeds[watched:]:
                yield seed, None
                progress.advance(task)


def _last(states: Iterator[G]) -> G:
    return deque(states, maxlen=1).pop()


def _progress() -> Progress:
    return Progress(
        TextColumn("{task.description:14}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
    )
