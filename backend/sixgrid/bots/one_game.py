"""Plays one game of a series, from its seed to its result."""

from collections import deque
from collections.abc import Iterator
from dataclasses import asdict
from functools import lru_cache
from typing import NotRequired, TypedDict, TypeVar

from sixgrid.bots.errors import BotError
from sixgrid.bots.gallimaufry import play_gallimaufry
from sixgrid.bots.loading import LoadedStrategy
from sixgrid.bots.simulator import Backend
from sixgrid.bots.turn import Scorer
from sixgrid.bots.watching import Spectator
from sixgrid.bots.wordswap import play_wordswap
from sixgrid.client import Client
from sixgrid.games.gallimaufry import WordIndex
from sixgrid.games.rules import CLASSIC, Ruleset

G = TypeVar("G")


# These are the format of `--json`: add fields freely, and rename none.
class Scored(TypedDict):
    seed: str | None
    score: int
    forfeit: NotRequired[str]
    """How the strategy failed, if it did. The score is then 0."""


class Solved(TypedDict):
    seed: str | None
    won: bool
    moves: int
    reveals: int


def play_one_wordswap(
    loaded: LoadedStrategy,
    clock: str | None,
    ruleset: Ruleset,
    backend: Backend,
    seed: str | None,
    spectator: Spectator | None = None,
) -> Scored:
    api = backend.wordswap
    scorer = scorer_for(backend, ruleset)  # This comes first: a live clock starts at the deal.
    start = api.new(clock=clock, seed=seed, **asdict(ruleset))
    moves = play_wordswap(backend, start, loaded.choose, scorer)
    if spectator and isinstance(backend, Client):
        link = backend.wordswap.watch(start.id).url
        moves = spectator.follow(link, moves, can_wait=clock != "live")
    try:
        with loaded.imports:
            end = _last(moves)
    except BotError as error:
        # Resigning shows a secret seed, so the fault can be repeated.
        end = api.get(start.id)
        end = end if end.ended_at else api.resign(end)
        return Scored(seed=end.seed, score=0, forfeit=str(error))
    return Scored(seed=end.seed, score=end.score)


def play_one_gallimaufry(
    category: str,
    ruleset: Ruleset,
    backend: Backend,
    seed: str | None,
    spectator: Spectator | None = None,
) -> Solved:
    index = index_for(backend, ruleset.language)
    start = backend.gallimaufry.new(category=category, seed=seed, **asdict(ruleset))
    moves = play_gallimaufry(backend, start, index)
    if spectator and isinstance(backend, Client):
        moves = spectator.follow(backend.gallimaufry.watch(start.id).url, moves, can_wait=True)
    end = _last(moves)
    return Solved(seed=end.seed, won=end.status == "won", moves=end.version, reveals=end.reveals)


@lru_cache(maxsize=1)
def scorer_for(backend: Backend, ruleset: Ruleset = CLASSIC) -> Scorer:
    return Scorer(backend if isinstance(backend, Client) else None, **asdict(ruleset))


@lru_cache(maxsize=1)
def index_for(backend: Backend, language: str = CLASSIC.language) -> WordIndex:
    # The rows of a pack may be shorter than six letters.
    words = backend.gallimaufry.words(language=language)
    return WordIndex(words | backend.wordswap.dictionary(language=language))


def _last(states: Iterator[G]) -> G:
    return deque(states, maxlen=1).pop()
