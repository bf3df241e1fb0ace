"""`sixgrid bot` and the Gymnasium environments, in CPU time."""

import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

import gymnasium

from bench import tables
from bench.lab import Lab

ROUNDS = 3
COMMANDS = {
    "WordSwap, `greedy`": "wordswap --strategy greedy",
    "Gallimaufry, Easy": "gallimaufry --category easy",
}
# The id, its arguments, and whether actions are sampled from the mask.
ENVIRONMENTS: dict[str, tuple[str, dict[str, Any], bool]] = {
    "WordSwap, any action": ("WordSwap-v0", {}, False),
    "WordSwap, from the mask": ("WordSwap-v0", {}, True),
    "WordSwap, from the scoring mask": ("WordSwap-v0", {"mask": "scoring"}, True),
    "Gallimaufry, from the mask": ("Gallimaufry-v0", {}, True),
}


def report(lab: Lab) -> None:
    games, baseline = lab.options.bot_games, lab.options.baseline
    if baseline and not Path(baseline, "sixgrid").is_dir():
        sys.exit(f"There is no sixgrid package in {baseline}.")
    columns = ["Baseline", "Ratio"] if baseline else []
    tables.heading(f"`sixgrid bot`, {games} games", "Game", "Games per CPU second", *columns)
    differing = set()
    for name, command in COMMANDS.items():
        ours, theirs = [], []
        for _ in range(ROUNDS):
            rate, results = _run(command, games, None)
            ours.append(rate)
            if baseline:
                rate, their_results = _run(command, games, baseline)
                theirs.append(rate)
                if results != their_results:
                    differing.add(name)
        ratios = [a / b for a, b in zip(ours, theirs, strict=False)]
        tables.row(name, *(f"{median(each):.1f}" for each in (ours, theirs, ratios) if each))
    for name in sorted(differing):
        tables.note(f"{name}: the baseline's results differ, as they do if it has other words.")


def report_gym(lab: Lab) -> None:
    tables.heading("Gymnasium", "Environment", "Random steps per CPU second")
    for name, (env_id, arguments, masked) in ENVIRONMENTS.items():
        env = gymnasium.make(f"sixgrid.gym:sixgrid/{env_id}", **arguments)
        rates = [_step_rate(env, masked, lab.options.seconds) for _ in range(ROUNDS)]
        tables.row(name, f"{median(rates):,.0f}")


def _run(command: str, games: int, package_folder: str | None) -> tuple[float, object]:
    """The games per CPU second of a whole command, with its start and every child it waits for."""
    env = os.environ | ({"PYTHONPATH": package_folder} if package_folder else {})
    line = f"-m sixgrid bot {command} --games {games} --seed 1 --json"
    before = _childrens_seconds()
    done = subprocess.run([sys.executable, *line.split()], env=env, capture_output=True, check=True)
    return games / (_childrens_seconds() - before), json.loads(done.stdout)["results"]


def _childrens_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _step_rate(env: gymnasium.Env[object, int], masked: bool, seconds: float) -> float:
    """With the sampling, the resets, and the wrappers that `make` adds."""
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        for _ in range(100):
            action = env.action_space.sample(info["action_mask"] if masked else None)
            *_, terminated, truncated, info = env.step(action)
            if terminated or truncated:
                _, info = env.reset()
        steps += 100
    return steps / spent
