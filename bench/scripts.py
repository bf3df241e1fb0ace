"""Whole legal games, worked out beforehand with the pure rules, so that the load is cheap."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

from sixgrid.games import gallimaufry, wordswap
from sixgrid.games.grid import CELLS, position_of
from sixgrid.words import stock

GAMES = {"wordswap": "WordSwap", "gallimaufry": "Gallimaufry"}
SCRIPTS = 16
MISS_SHARE = 0.1
CHOICES = 5
"""A scripted player picks any of this many best swaps."""

_MAX_SWAPS = 1000


class Step(NamedTuple):
    """A move, and the pieces of JSON that its answer must hold."""

    verb: str
    body: bytes
    expected: tuple[bytes, ...]


@dataclass(frozen=True)
class Script:
    game: str
    deal: bytes
    steps: tuple[Step, ...]


@cache
def scripts(game: str) -> list[Script]:
    write = wordswap_script if game == "wordswap" else _gallimaufry
    return [write(f"bench-{number}") for number in range(SCRIPTS)]


def mean_length(game: str) -> int:
    return sum(len(script.steps) for script in scripts(game)) // SCRIPTS


def swaps(seed: str) -> Iterator[tuple[wordswap.State, wordswap.Swap, wordswap.State]]:
    """Each swap of a game on the turn clock, between the states before and after it."""
    rules, random = wordswap.WordSwapRules(stock.english()), Random(seed)
    state = rules.deal(seed, "turn", now=0)
    for _ in range(_MAX_SWAPS):
        scoring = wordswap.scoring_swaps(state.board, rules.language)
        if scoring and random.random() >= MISS_SHARE:
            a, b, _ = random.choice(sorted(scoring, key=lambda swap: -swap.points)[:CHOICES])
        else:
            a, b = random.sample(range(CELLS), 2)
        before, move = state, wordswap.Swap(a, b)
        state, _ = rules.play(before, move, now=0)
        yield before, move, state
        if state.ending:
            return


def wordswap_script(seed: str) -> Script:
    steps = [
        Step(
            "swap",
            _json(a=_cell(move.a), b=_cell(move.b), version=version),
            _pieces(version=version + 1, status=after.status, score=after.score),
        )
        for version, (_, move, after) in enumerate(swaps(seed))
    ]
    return Script("wordswap", _json(seed=seed, clock="turn"), tuple(steps))


def _gallimaufry(seed: str) -> Script:
    """Fills the slots in turn. Now and then it first tries another letter and takes it back."""
    rules, random = gallimaufry.GallimaufryRules(), Random(seed)
    state = gallimaufry.deal(stock.categories()["easy"], seed, stock.word_index(), now=0)
    steps: list[Step] = []

    def play(move: gallimaufry.Place | gallimaufry.Remove, **fields: object) -> None:
        nonlocal state
        state, _ = rules.play(state, move, now=0)
        word, slot = move.slot
        body = _json(word=word, slot=slot, **fields, version=len(steps))
        expected = _pieces(version=len(steps) + 1, status=state.status)
        steps.append(Step(type(move).__name__.lower(), body, expected))

    for slot, home in enumerate(state.homes):
        spot, code = state.spot_of(slot), gallimaufry.code_of(home)
        others = [cell for cell in state.homes[slot + 1 :] if gallimaufry.code_of(cell) == code]
        if others and random.random() < 2 * MISS_SHARE:
            play(gallimaufry.Place(spot, others[0]), cell=_cell(others[0]))
            play(gallimaufry.Remove(spot))
        play(gallimaufry.Place(spot, home), cell=_cell(home))
    return Script("gallimaufry", _json(seed=seed), tuple(steps))


def _cell(index: int) -> dict[str, int]:
    return dict(zip(("row", "col"), position_of(index), strict=True))


def _json(**fields: object) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode()


def _pieces(**fields: object) -> tuple[bytes, ...]:
    return tuple(_json(**{name: value})[1:-1] + b"," for name, value in fields.items())
