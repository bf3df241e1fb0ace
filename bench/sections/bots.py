"""`sixgrid bot` and the Gymnasium environments, in CPU time."""

import json
import os
import resource
import subprocess
import sys
import time
from statistics import median

import gymnasium

from bench import tables
from bench.lab import Lab
from sixgrid.gym import WordSwapEnv  # noqa: F401 (it registers the environments)

ROUNDS = 3
COMMANDS = {
    "WordSwap, `greedy`": "wordswap --strategy greedy",
    "Gallimaufry, Easy": "gallimaufry --category easy",
}
ENVIRONMENTS = {
    "WordSwap": ("sixgrid/WordSwap-v0", {}),
    'WordSwap, `mask="scoring"`': ("sixgrid/WordSwap-v0", {"mask": "scoring"}),
    "Gallimaufry": ("sixgrid/Gallimaufry-v0", {}),
}


def report(lab: Lab) -> None:
    games, baseline = lab.options.bot_games, lab.options.baseline
    columns = ["Baseline", "Ratio"] if baseline else []
    tables.heading(f"`sixgrid bot`, {games} games", "Game", "Games per CPU second", *columns)
    for name, command in COMMANDS.items():
        ours, theirs = [], []
        for _ in range(ROUNDS):
            rate, results = _run(command, games, None)
            ours.append(rate)
            if baseline:
                rate, their_results = _run(command, games, baseline)
                theirs.append(rate)
                if results != their_results:
                    tables.note(f"{name}: the baseline's results differ. Is it another edition?")
        ratios = [a / b for a, b in zip(ours, theirs, strict=False)]
        tables.row(name, *(f"{median(each):.1f}" for each in (ours, theirs, ratios) if each))


def report_gym(lab: Lab) -> None:
    tables.heading("Gymnasium", "Environment", "Random steps per CPU second")
    for name, (env_id, arguments) in ENVIRONMENTS.items():
        env = gymnasium.make(env_id, **arguments)  # type: ignore[arg-type]
        rates = [_step_rate(env, lab.options.seconds) for _ in range(ROUNDS)]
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


def _step_rate(env: gymnasium.Env[object, int], seconds: float) -> float:
    """With sampling from the mask, the resets, and the wrappers that `make` adds."""
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        for _ in range(100):
            *_, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
            if terminated or truncated:
                _, info = env.reset()
        steps += 100
    return steps / spent
