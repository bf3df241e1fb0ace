"""The benchmark plays legal games and notices wrong answers. No speed is asserted."""

import os
import subprocess
import sys

from support.player import Player, best, ok
from support.server import TESTS

SHORT = ["--seconds", "0.05", "--connections", "2", "--databases", "sqlite"]

# Every script claims that the first move leaves the game at a version that it cannot have.
WRONG_SCRIPTS = """
from dataclasses import replace
from bench import __main__, scripts
games = scripts.scripts("gallimaufry")
games[:] = [replace(g, steps=(g.steps[0]._replace(expected=(b'"version":7,',)),)) for g in games]
__main__.main()
"""

SMALL_CONTEST = """
from bench import __main__
from bench.sections import contest
contest.MAX_ENTRANTS, contest.PACE_SECONDS, contest.LEAST_SECONDS = 3, 0.0625, 0.25
__main__.main()
"""

SMALL_SCHOOL = """
from bench import __main__
from bench.sections import contest, groups, school
groups.CLASSES, groups.LEAGUES, groups.REQUESTS = [(3, 2)], [4], 1
contest.PACE_SECONDS, contest.LEAST_SECONDS = 0.0625, 0.25
school.PUPILS, school.CLASS_SIZE, school.JOIN_SECONDS, school.SETTLE_SECONDS = 12, 10, 0.1, 0.1
__main__.main()
"""


def python(tmp_path, *arguments):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=TESTS.parents[1],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )


def test_the_server_agrees_with_every_scripted_move_and_nothing_is_left_behind(tmp_path):
    done = python(tmp_path, "-m", "bench", "moves", *SHORT)

    assert done.returncode == 0, done.stderr
    header, _, *rows = (
        line.strip("| ").split(" | ") for line in done.stdout.splitlines() if line.startswith("|")
    )
    rows = [dict(zip(header, row, strict=True)) for row in rows]
    assert [(row["Game"], row["Errors"]) for row in rows] == [
        ("WordSwap", "0"),
        ("Gallimaufry", "0"),
    ]
    assert list(tmp_path.iterdir()) == []


def test_an_answer_that_differs_from_the_script_fails_the_run(tmp_path):
    done = python(tmp_path, "-c", WRONG_SCRIPTS, "moves", "--games", "gallimaufry", *SHORT)

    assert done.returncode == 1
    assert 'lacks "version":7' in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_every_scoring_move_of_a_contest_reaches_the_standings_on_one_worker_and_two(tmp_path):
    done = python(tmp_path, "-c", SMALL_CONTEST, "contest", *SHORT)

    assert done.returncode == 0, done.stderr
    rows = [line.split(" | ") for line in done.stdout.splitlines() if line.startswith("| SQLite")]
    assert [(row[1], row[2]) for row in rows] == [("1", "12"), ("2", "12")]


def test_the_markbook_and_the_table_that_are_timed_hold_every_result(tmp_path):
    done = python(tmp_path, "-c", SMALL_SCHOOL, "groups", *SHORT)

    assert done.returncode == 0, done.stderr
    rows = [line.split(" | ") for line in done.stdout.splitlines() if line.startswith("| SQLite")]
    assert [(row[1], row[3]) for row in rows] == [("Markbook", "6"), ("League table", "56")]


def test_every_pupil_of_a_school_gets_in_and_sees_their_score(tmp_path):
    done = python(tmp_path, "-c", SMALL_SCHOOL, "school", *SHORT)

    assert done.returncode == 0, done.stderr
    [row] = [line.split(" | ") for line in done.stdout.splitlines() if line.startswith("| SQLite")]
    joined, refused, moves = row[1], row[2], row[5]
    assert (joined, refused, moves) == ("12", "0", "48")


def test_a_filled_database_has_games_that_the_server_can_read_and_rank(tmp_path, own_server):
    player, keen = Player(own_server), Player(own_server)
    keen_id = ok(keen.get("/players/me"))["id"]
    for _ in range(2):
        player.win(player.new("gallimaufry"))
    state = player.new("wordswap", clock="turn")
    player.play(player.play(state, "swap", **best(state)), "resign")
    own_server.stop()

    fill = "import sys, bench.fill; print(bench.fill.fill(sys.argv[1], 1000, sys.argv[2])[1])"
    done = python(tmp_path, "-c", fill, own_server.database_url, keen_id)

    assert done.returncode == 0, done.stderr
    own_server.start()
    assert ok(keen.get(f"/gallimaufry/leaderboard?daily={done.stdout.strip()}"))["items"]
    assert len(ok(keen.get("/wordswap/games"))["items"]) == 20
