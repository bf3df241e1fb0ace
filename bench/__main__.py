"""The command line."""

import argparse
import os
import platform
import signal
import sqlite3
import sys
from collections.abc import Callable
from contextlib import ExitStack

import psutil

from bench.lab import DATABASES, Lab, Options
from bench.scripts import GAMES
from bench.sections import (
    analysis,
    bots,
    ceiling,
    contest,
    costly,
    deals,
    groups,
    many,
    moves,
    references,
    rules,
    scale,
    school,
    soak,
    start,
)

SECTIONS: dict[str, Callable[[Lab], None]] = {
    "rules": rules.report,
    "start": start.report,
    "deals": deals.report,
    "moves": moves.report,
    "references": references.report,
    "many": many.report,
    "ceiling": ceiling.report,
    "scale": scale.report,
    "analysis": analysis.report,
    "contest": contest.report,
    "school": school.report,
    "groups": groups.report,
    "costly": costly.report,
    "soak": soak.report,
    "bots": bots.report,
    "gym": bots.report_gym,
}
DEFAULT_SECTIONS = ["rules", "start", "deals", "moves", "references", "many", "ceiling"]


def _at_least(least: float, convert: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := convert(text)) < float("inf"):
            raise argparse.ArgumentTypeError(f"give a number from {least} up")
        return value

    return number


def _parse() -> tuple[list[str], Options]:
    parser = argparse.ArgumentParser(
        "make bench ARGS=",
        description="Measures Sixgrid and prints Markdown tables.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add, count, time = parser.add_argument, _at_least(1, int), _at_least(0.01, float)
    add("sections", nargs="*", default=DEFAULT_SECTIONS, help=f"any of {', '.join(SECTIONS)}")
    add("--seconds", type=time, default=3, help="the length of each measurement under load")
    add("--connections", type=count, nargs="+", default=[1, 32, 128], help="the loads to try")
    add("--databases", choices=DATABASES, nargs="+", default=list(DATABASES), help="which to use")
    add("--games", choices=GAMES, nargs="+", default=list(GAMES), help="which to play")
    add("--samples", type=count, default=300, help="how often a single request is timed")
    add("--starts", type=count, default=3, help="start: how often each start is timed")
    add("--stored", type=_at_least(1000, int), default=1_000_000, help="scale: the stored games")
    add("--minutes", type=time, default=10, help="soak: its length")
    add("--bot-games", type=count, default=50, help="bots: the games of each command")
    add("--baseline", help="bots: the backend folder of another checkout, to compare with")
    options = vars(parser.parse_args())
    sections = options.pop("sections")
    if unknown := [name for name in sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}: choose from {', '.join(SECTIONS)}")
    return sections, Options(**options)


def main() -> None:
    sections, options = _parse()
    # As an exception, a signal unwinds the stack, and so ends the servers.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}. Other work took {psutil.cpu_percent(0.5):.0f}% of the "
        f"CPU at the start. Each measurement under load lasts {options.seconds:g} s."
    )
    try:
        with ExitStack() as stack:
            lab = Lab(options, stack)
            for name in sections:
                SECTIONS[name](lab)
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    if lab.errors:
        sys.exit(f"{len(lab.errors)} wrong answers. The first: {lab.errors[0]}")


if __name__ == "__main__":
    main()
