import os
import re
import shutil
import subprocess
import sys
from itertools import islice, pairwise
from pathlib import Path

import pytest

from sixgrid.bots import Scorer, greedy, planner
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


def test_the_javascript_starter_carries_on_with_a_run(server, client):
    if not shutil.which("node"):
        pytest.skip("node is not installed")
    run = client.ladder.new_run()
    for game_id in run.games[1:]:
        client.wordswap.resign(client.wordswap.get(game_id))
    command = ["node", ROOT / "examples/bot.mjs", server.url, "--ladder"]
    env = os.environ | {"SIXGRID_TOKEN": client.token}
    printed = subprocess.check_output(command, env=env, text=True, timeout=300)
    own = client.ladder.standings().own
    assert (own.run, own.mean > 0) == (run.id, True)
    assert printed == f"Rank {own.rank} with a mean of {int(own.mean + 0.5)}\n"


def test_each_step_of_the_lesson_is_its_examples_code_and_scores_more_for_each_swap(simulator):
    code, names = (ROOT / "examples/climber.py").read_text(encoding="utf-8"), {}
    exec(code, names)
    lesson = (ROOT / "docs/lesson.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", lesson, re.DOTALL)
    assert [block in code for block in blocks] == [True] * 3
    scores = []
    for strategy in (greedy, *map(names.get, ("scramble_poor_boards", "one_miss", "choose"))):
        states = play_wordswap(simulator, simulator.wordswap.new(seed="1"), strategy, Scorer())
        # The capacity shrinks with each scoring swap, so this is the score after 15 of them.
        scores.append(next(x.score for x in states if x.clock.capacity_ms <= 51_000))
    assert scores == sorted(set(scores))


def test_the_planner_plans_in_ten_swaps_and_beats_greedy(simulator):
    def play(strategy, seed):
        start = simulator.wordswap.new(seed=seed, variant="puzzle")
        return [*play_wordswap(simulator, start, strategy, Scorer(variant="puzzle"))][-1]

    planned, taken = ([play(each, seed) for seed in "123456"] for each in (planner, greedy))
    assert any(game.misses for game in planned)
    assert sum(game.score for game in planned) > sum(game.score for game in taken)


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
