import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from typer.testing import CliRunner

from sixgrid.bots import report, watching
from sixgrid.bots.series import seeds_from
from sixgrid.cli.bot import app
from sixgrid.client import Client

MINE = """
def choose(turn):
    print("thinking")
    return turn.swaps[0] if turn.game.version < 3 else "resign"

def timid(turn):
    return turn.swaps[-1] if turn.game.version < 1 else "resign"

def broken(turn):
    return 1 / 0

def held(turn):
    import sys
    print("playing", flush=True)
    sys.stdin.read()
    return "resign"

def fussy(turn):
    from sixgrid.sim import WordSwap
    is_seed_2 = turn.memory.setdefault("start", turn.game.rows) == WordSwap.deal("2").rows
    return 1 / 0 if is_seed_2 and turn.game.version == 2 else choose(turn)

def peeking(turn):
    print("sees", turn.game.seed, turn.game.model_dump()["seed"])
    return "resign"

def stuck(turn):
    import threading
    print("playing", flush=True)
    threading.Event().wait()
"""


@pytest.fixture(autouse=True)
def _beside_my_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("mine.py").write_text(MINE)


@pytest.fixture
def run(server):
    return lambda line: simulate(f"{line} --url {server.url}")


def simulate(line):
    return CliRunner().invoke(app, line.split())


def command(line):
    return [sys.executable, "-m", "sixgrid", "bot", *line.split()]


@pytest.mark.parametrize(
    ("first", "seeds"),
    [("9", ["9", "10", "11"]), ("oak", ["oak", "oak-2", "oak-3"]), (None, [None] * 3)],
)
def test_seeds_go_on_from_the_first(first, seeds):
    assert seeds_from(first, 3) == seeds


def test_json_holds_each_games_seed_and_score_and_none_of_a_strategys_prints(run):
    line = "wordswap --strategy mine.py:timid --strategy mine.py --games 2 --seed 1 --json"
    result = simulate(line)
    assert result.stdout == run(line).stdout
    timid, bold = json.loads(result.stdout)["results"]
    assert (timid["strategy"], bold["strategy"]) == ("mine.py:timid", "mine.py")
    assert [game["seed"] for game in timid["games"] + bold["games"]] == ["1", "2", "1", "2"]
    assert 0 < timid["games"][0]["score"] < bold["games"][0]["score"]
    assert "thinking" in result.stderr
    assert "2/2" in result.stderr


def test_strategies_play_the_same_seeds_when_the_server_picks_them(run):
    for play in (run, simulate):
        result = play("wordswap --strategy mine.py --strategy mine.py:choose --games 2 --json")
        first, second = json.loads(result.stdout)["results"]
        assert first["games"] == second["games"]
        assert len({game["seed"] for game in first["games"]} - {None}) == 2


@pytest.mark.parametrize("seed", ["", "--seed oak"])
def test_no_strategy_sees_the_seed_but_the_results_give_it(run, seed):
    for play in (run, simulate):
        result = play(
            f"wordswap --strategy mine.py:peeking --strategy mine.py:peeking {seed} --json"
        )
        assert re.findall("sees .*", result.stderr) == ["sees None None"] * 2
        first, second = (each["games"][0]["seed"] for each in json.loads(result.stdout)["results"])
        assert first == second is not None


def test_the_tables_give_median_spread_and_best_seed_and_compare_seed_by_seed(capsys):
    def result(name, *scores):
        seeds = ["a", "[red]", "c", "d", "e"]
        games = [{"seed": seed, "score": x} for seed, x in zip(seeds, scores, strict=True)]
        return {"strategy": name, "games": games}

    report.wordswap([result("[b]old", 10, 5000, 30, 40, 20), result("new", 11, 9, 30, 47, 25)])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "[b]old 5 30 20-40 10 5,000 [red]" in lines
    assert "Against [b]old Won Tied Lost Median lead" in lines
    assert "new 3 1 1 +1" in lines


def test_a_strategy_that_raises_is_shown_its_own_line_and_the_seed(run):
    for play in (run, simulate):
        result = play("wordswap --strategy mine.py:broken")
        assert result.exit_code == 1
        shown = r"(?s)--seed=(?!None).*line 10, in broken.*ZeroDivisionError"
        assert re.search(shown, result.stderr)
        assert result.stderr.count('File "') == 1


def test_with_keep_going_a_failure_forfeits_its_game_and_no_other():
    line = "wordswap --strategy mine.py --strategy mine.py:fussy --games 3 --seed 1 --keep-going"
    result = simulate(f"{line} --json")
    sound, fussy = (each["games"] for each in json.loads(result.stdout)["results"])
    assert (result.exit_code, fussy[0], fussy[2]) == (0, sound[0], sound[2])
    assert fussy[1]["score"] == 0
    assert re.search(r"(?s)At move 3.*ZeroDivisionError", fussy[1]["forfeit"])
    assert "mine.py:fussy forfeits the game with --seed=2" in result.stderr
    assert re.search(r"Forfeits\n.*\nmine.py .* 0\nmine.py:fussy .* 1\n", simulate(line).stdout)


def test_jobs_give_the_same_results_as_the_tokens_player_and_keep_prints_out(server, client):
    Path("random.py").write_text("")  # It must hide nothing from a worker.
    line = "wordswap --strategy mine.py:fussy --games 3 --seed 1 --keep-going --json"
    there = f"{line} --jobs 2 --url {server.url} --token {client.token}"
    program = [Path(sys.executable).with_name("sixgrid"), "bot", *there.split()]
    done = subprocess.run(program, capture_output=True, text=True, check=True)
    ours, theirs = (json.loads(x.stdout)["results"][0]["games"] for x in (simulate(line), done))
    assert [(x["seed"], x["score"]) for x in ours] == [(x["seed"], x["score"]) for x in theirs]
    assert "thinking" in done.stderr
    played = sorted((game.seed, game.status) for game in client.wordswap.games())
    assert played == [("1", "over"), ("2", "over"), ("3", "over")]


def test_a_token_needs_its_server_and_must_be_known_there(run):
    assert "--url" in simulate("wordswap --token sg_x").stderr
    assert run("wordswap --token sg_é").exit_code == 2
    assert run("gallimaufry --token sg_x").stderr.splitlines()[-1].endswith("(unauthorized)")


def test_a_refusal_is_one_line(run):
    for play in (run, simulate):
        for line in ("gallimaufry --category nonesuch", f"wordswap --seed {'x' * 101}"):
            result = play(line)
            assert result.exit_code == 1
            assert result.stderr.splitlines()[-1].endswith("(invalid_request)")


def test_the_gallimaufry_table_counts_wins(run):
    for play in (run, simulate):
        result = play("gallimaufry --category halloween --games 2")
        assert result.stdout.splitlines()[-1].split() == ["halloween", "2", "2", "0"]


def test_a_watcher_has_time_to_open_the_link_and_to_see_each_move(run, server, monkeypatch):
    seen = []

    def look(seconds):
        sys.stdout.flush()
        game_id, key = re.search(
            r"/watch/(\S+)/(\S+)", sys.stdout.buffer.getvalue().decode()
        ).groups()
        with Client(server.url) as watcher:
            seen.append((seconds, next(watcher.wordswap.events(game_id, key=key)).version))

    monkeypatch.setattr(watching, "sleep", look)
    result = run("wordswap --strategy mine.py --games 2 --watch --pace 500")
    assert f"Watch at {server.url}/#/wordswap/watch/" in result.stdout
    assert seen == [(5, 0), (0.5, 1), (0.5, 2), (0.5, 3), (0.5, 4)]


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGKILL])
def test_a_private_server_and_its_files_do_not_outlive_the_command(tmp_path, ending):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    env = os.environ | {"TMPDIR": str(temporary), "SIXGRID_DATABASE_URL": "sqlite:///real.db"}
    with subprocess.Popen(
        command("wordswap --strategy mine.py:held --clock live"),
        env=env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Tests run as a background job would pass on that they ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as bot:
        assert bot.stdout.readline() == b"playing\n"
        family = psutil.Process(bot.pid).children(recursive=True)
        assert any("serve" in each.cmdline() for each in family)
        assert list(temporary.rglob("*.db"))
        if ending:
            bot.send_signal(ending)
        bot.communicate(timeout=60)
    assert (bot.returncode == 0) == (ending is None)
    wait_for_the_end_of(family)
    assert list(temporary.iterdir()) == []
    assert not Path("real.db").exists()


def test_workers_do_not_outlive_a_killed_command():
    program = command("wordswap --strategy mine.py:stuck --games 2 --jobs 2")
    with subprocess.Popen(program, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as bot:
        assert bot.stdout.readline().startswith(b"playing")
        family = psutil.Process(bot.pid).children(recursive=True)
        bot.kill()
    assert family
    wait_for_the_end_of(family)


def wait_for_the_end_of(processes):
    deadline = time.monotonic() + 60
    while any(map(is_running, processes)):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(process):
    """An orphan stays a zombie in a container that has no init."""
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_the_command_line_loads_no_bot_until_one_is_run():
    code = "import sys, sixgrid.cli.bot; print({'httpx', 'sixgrid.bots'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
