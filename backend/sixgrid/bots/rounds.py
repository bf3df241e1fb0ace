"""One game of a series, from its seed to its result."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NotRequired, TypedDict, TypeVar

from sixgrid.bots.errors import BotError
from sixgrid.bots.gallimaufry import play_gallimaufry
from sixgrid.bots.loading import Contender
from sixgrid.bots.simulator import Host
from sixgrid.bots.turn import Scorer
from sixgrid.bots.watching import Audience
from sixgrid.bots.wordswap import play_wordswap
from sixgrid.client import Client
from sixgrid.games.gallimaufry import WordIndex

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


def wordswap_round(
    contender: Contender, clock: str, host: Host, seed: str | None, audience: Audience | None = None
) -> Scored:
    api = host.wordswap
    scorer = scorer_for(host)  # First, since a live clock starts at the deal.
    start = api.new(clock=clock, seed=seed)
    moves = play_wordswap(host, start, contender.choose, scorer)
    if audience and isinstance(host, Client):
        link = host.wordswap.watch(start.id).url
        moves = audience.follow(link, moves, can_wait=clock == "turn")
    try:
        with contender.imports:
            end = _last(moves)
    except BotError as error:
        # Resigning shows a secret seed, so the fault can be repeated.
        end = api.get(start.id)
        end = end if end.ended_at else api.resign(end)
        return Scored(seed=end.seed, score=0, forfeit=str(error))
    return Scored(seed=end.seed, score=end.score)


def gallimaufry_round(
    category: str, host: Host, seed: str | None, audience: Audience | None = None
) -> Solved:
    index = index_for(host)
    start = host.gallimaufry.new(category=category, seed=seed)
    moves = play_gallimaufry(host, start, index)
    if audience and isinstance(host, Client):
        moves = audience.follow(host.gallimaufry.watch(start.id).url, moves, can_wait=True)
    end = _last(moves)
    return Solved(seed=end.seed, won=end.status == "won", moves=end.version, reveals=end.reveals)


@lru_cache(maxsize=1)
def scorer_for(host: Host) -> Scorer:
    return Scorer(host if isinstance(host, Client) else None)


@lru_cache(maxsize=1)
def index_for(host: Host) -> WordIndex:
    # The rows of a pack may be shorter than six letters.
    return WordIndex(host.gallimaufry.words() | host.wordswap.dictionary())


def _last(states: Iterator[G]) -> G:
    return deque(states, maxlen=1).pop()
