"""`sixgrid bot` and the Gymnasium environments, in CPU time."""

import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

import gymnasium

from bench import tables
from bench.lab import Lab

ROUNDS = 3
COMMANDS = {
    "WordSwap, `greedy`": "wordswap --strategy greedy",
    "WordSwap, `turn.swaps[0]`": "wordswap --strategy bench/first_swap.py",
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
        line = f"-m sixgrid bot {command} --games {games} --seed 1 --json"
        # Side by side, so that a change in the machine's speed falls on both.
        with ThreadPoolExecutor() as pool:
            theirs = pool.submit(_run, line, baseline) if baseline else None
            ours = [_run(line, None)]
            while not theirs.done() if theirs else len(ours) < ROUNDS:
                ours.append(_run(line, None))
        rates = [games / mean(seconds for seconds, _ in ours)]
        if theirs:
            seconds, results = theirs.result()
            rates += [games / seconds, rates[0] * seconds / games]
            if results != ours[0][1]:
                differing.add(name)
        tables.row(name, *(f"{rate:.1f}" for rate in rates))
    for name in sorted(differing):
        tables.note(f"{name}: the baseline's results differ, as they do if it has other words.")


def report_gym(lab: Lab) -> None:
    tables.heading("Gymnasium", "Environment", "Random steps per CPU second")
    for name, (env_id, arguments, masked) in ENVIRONMENTS.items():
        env = gymnasium.make(f"sixgrid.gym:sixgrid/{env_id}", **arguments)
        rates = [_step_rate(env, masked, lab.options.seconds) for _ in range(ROUNDS)]
        tables.row(name, f"{median(rates):,.0f}")


def _run(line: str, package_folder: str | None) -> tuple[float, object]:
    """A whole command's CPU seconds, with every child that it waits for, and its results."""
    env = os.environ | ({"PYTHONPATH": package_folder} if package_folder else {})
    with Popen([sys.executable, *line.split()], env=env, stdout=PIPE, stderr=DEVNULL) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: python {line}")
    return usage.ru_utime + usage.ru_stime, json.loads(output)["results"]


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
