"""The pure rules, timed in this process."""

import time
from collections.abc import Callable, Iterable
from functools import partial

from bench import tables
from bench.lab import Lab
from bench.scripts import SCRIPTS, swaps
from sixgrid.games import gallimaufry, wordswap
from sixgrid.words import stock


def report(lab: Lab) -> None:
    english, easy, index = stock.english(), stock.categories()["easy"], stock.word_index()
    rules = wordswap.WordSwapRules(english)
    seeds = [f"bench-{number}" for number in range(lab.options.samples)]
    played = [swap for seed in seeds[:SCRIPTS] for swap in swaps(seed)]
    tables.heading("Rules", "Work", "Calls", "p50 µs", "p99 µs")
    _time("A swap", (partial(rules.play, state, move, 0) for state, move, _ in played))
    _time(
        "All scoring swaps of a board",
        (partial(wordswap.scoring_swaps, state.board, english) for state, _, _ in played),
    )
    _time("A WordSwap deal", (partial(rules.deal, seed, "turn", 0) for seed in seeds))
    _time("A Gallimaufry deal", (partial(gallimaufry.deal, easy, seed, index, 0) for seed in seeds))


def _time(name: str, calls: Iterable[Callable[[], object]]) -> None:
    micros = []
    for call in calls:
        began = time.perf_counter()
        call()
        micros.append((time.perf_counter() - began) * 1e6)
    middle, tail = (f"{tables.percentile(micros, share):,.0f}" for share in (0.5, 0.99))
    tables.row(name, len(micros), middle, tail)
