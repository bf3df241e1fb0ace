import re
import shutil
import subprocess
import sys
from itertools import islice, pairwise
from pathlib import Path

import pytest

from sixgrid.bots import Scorer
from sixgrid.bots.wordswap import play_wordswap

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    ("file", "programs", "name"),
    [
        ("bot.py", [sys.executable], "my first bot"),
        ("bot.mjs", ["node"], "node bot"),
        ("bot.sh", ["sh", "curl", "jq"], "shell bot"),
    ],
)
def test_a_starter_bot_plays_a_whole_game(server, client, file, programs, name):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")
    command = [programs[0], ROOT / "examples" / file, server.url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    score = int(re.fullmatch(r"Scored (\d+) with \d+ words\n", done.stdout)[1])
    assert score > 0
    board = client.wordswap.leaderboard(kind="bot", clock="turn", limit=100)
    assert (name, score) in [(each.name, each.score) for each in board]


def test_the_manuals_strategy_plays_and_scrambles(simulator):
    manual, names = (ROOT / "docs/bots.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"```python\n(def choose.*?)```", manual, re.DOTALL)[1], names)
    start = simulator.wordswap.new(clock="turn", seed="1")
    states = play_wordswap(simulator, start, names["choose"], Scorer())
    assert any(game.unlock_at > start.unlock_at for game in states)


def test_the_manuals_look_ahead_plays_and_sometimes_passes_up_the_best_swap(simulator):
    manual, names = (ROOT / "docs/simulator.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"```python\n(def choose.*?)```", manual, re.DOTALL)[1], names)
    start, scorer = simulator.wordswap.new(seed="1"), Scorer()
    games = [start, *islice(play_wordswap(simulator, start, names["choose"], scorer), 10)]
    assert games[-1].misses == 0
    assert any(b.score - a.score < scorer.swaps(a.rows)[0].points for a, b in pairwise(games))


def test_the_manual_shows_the_python_starter_as_it_is():
    code = (ROOT / "examples/bot.py").read_text(encoding="utf-8")
    assert code in (ROOT / "docs/bots.md").read_text(encoding="utf-8")


def test_the_contest_example_plays_every_round_to_its_end(server, client):
    contest = client.contests.new("wordswap", rounds=3, clock="turn")
    command = [sys.executable, ROOT / "examples/contest.py", contest.code, server.url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    (bot,) = client.contests.standings(contest.id)
    assert (done.stdout, done.stderr) == (f"Scored {bot.score} in 3 rounds\n", "")
    assert all(each.score > 5_000 for each in bot.rounds)
