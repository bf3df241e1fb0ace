"""`sixgrid bot` with --ladder and --daily, and the tokens that it keeps."""

import json
import re
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sixgrid.bots import Scorer, planner
from sixgrid.bots.side_by_side import play_side_by_side
from sixgrid.cli.bot import app
from sixgrid.client import Client
from sixgrid.service.clock import system_clock

MINE = """
def choose(turn):
    return turn.best if turn.game.version < 2 else "resign"

def timid(turn):
    return "resign"

def broken(turn):
    return turn.best if turn.game.version < 1 else 1 / 0

def held(turn):
    if turn.game.version == 1:
        print("playing", flush=True)
        input()
    return choose(turn)
"""


@pytest.fixture(autouse=True)
def _beside_my_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(MINE)


def bot(server, line, **options):
    return CliRunner().invoke(app, [*line.split(), "--url", server.url], **options)


def climb(server, options="", **more):
    done = bot(server, f"wordswap --ladder --json --strategy mine.py{options}", **more)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def kept_client(server, config_folder):
    [file] = config_folder.glob("sixgrid/bots/*")
    return Client(server.url, token=file.read_text().split()[-1])


def test_a_run_prints_the_mean_the_rank_and_the_change_since_the_last(own_server):
    first = climb(own_server, ":timid --label v1")
    assert (first["run"]["mean"], first["rank"], first["change"]) == (0, 1, None)
    assert climb(own_server, ":timid --name rival")["rank"] == 2
    printed = bot(own_server, "wordswap --ladder --strategy mine.py").stdout
    with Client(own_server.url) as visitor:
        top, _ = visitor.ladder.standings().items
    assert printed.splitlines() == [
        f"Mean    {top.mean:,.0f} (95% interval {top.low:,.0f} to {top.high:,.0f})",
        "Rank    1",
        f"Change  +{top.mean:,.0f} since the last run (v1)",
        f"Ladder  {own_server.url}/#/wordswap/ladder",
    ]


def test_a_failed_strategy_leaves_the_run_open_and_the_next_command_finishes_it(server):
    failed = bot(server, "wordswap --ladder --strategy mine.py:broken --label first")
    assert failed.exit_code == 1
    assert re.search(r"(?s)ZeroDivisionError.*still open", failed.stderr)
    run = climb(server, ":broken --keep-going --label second")["run"]
    assert (run["label"], run["status"], min(run["scores"]) > 0) == ("first", "finished", True)


def test_jobs_play_a_run_of_ten_swaps(server):
    run = climb(server, " --jobs 2 --variant puzzle")["run"]
    assert (run["variant"], run["status"], min(run["scores"]) > 0) == ("puzzle", "finished", True)


def test_a_killed_server_and_a_killed_bot_lose_nothing(own_server, config_folder):
    line = f"bot wordswap --ladder --strategy mine.py:held --url {own_server.url}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "sixgrid", *line.split()], **pipes) as process:
        assert process.stdout.readline() == b"playing\n"
        with kept_client(own_server, config_folder) as client:
            [run] = client.ladder.runs()
            client.wordswap.resign(client.wordswap.get(run.games[0]))
            before = [client.wordswap.get(each).score for each in run.games]
        own_server.kill()
        process.kill()
    finished = climb(own_server.start())["run"]
    assert (finished["id"], finished["scores"][0]) == (run.id, before[0])
    assert all(0 < a < b for a, b in zip(before[1:], finished["scores"][1:], strict=True))


@pytest.mark.parametrize("options", [{"clock": "turn"}, {"variant": "puzzle"}])
def test_side_by_side_a_strategy_sees_exactly_the_servers_state(client, options):
    api, seen = client.wordswap, []
    ids = [api.new(**options).id for _ in range(2)]
    scorer = Scorer(client, variant=options.get("variant", "classic"))

    def choose(turn):
        game = turn.game
        assert game == api.get(game.id)
        assert turn.memory.setdefault("id", game.id) == game.id
        seen.append(game)
        return "resign" if game.version == 20 else "scramble" if game.unlocked else planner(turn)

    def fail(_, error):
        raise error

    list(play_side_by_side(client, ids, choose, scorer, fail))
    assert [game.id for game in seen[:4]] == ids * 2
    assert any(game.misses and game.words for game in seen)


def test_a_name_is_the_same_player_and_its_token_is_private(server, config_folder):
    for _ in range(2):
        done = bot(server, "wordswap --strategy mine.py --name ../ada")
        assert (done.exit_code, "sg_" in done.output) == (0, False)
    with kept_client(server, config_folder) as client:
        assert (client.me().name, client.stats().wordswap.played) == ("../ada", 2)
    [file] = config_folder.glob("sixgrid/bots/*")
    assert [stat.S_IMODE(each.stat().st_mode) for each in (file, file.parent)] == [0o600, 0o700]


def test_a_given_token_overrides_the_kept_one(server, client, config_folder):
    line, environment = "wordswap --strategy mine.py", {"SIXGRID_TOKEN": client.token}
    bot(server, line, env=environment)
    bot(server, f"{line} --token {client.token}", env={"SIXGRID_TOKEN": "sg_0"})
    assert CliRunner().invoke(app, line.split(), env=environment).exit_code == 0
    assert (client.stats().wordswap.played, config_folder.exists()) == (2, False)


def test_a_token_that_the_server_has_forgotten_is_kept_beside_the_new_one(server, config_folder):
    climb(server, ":timid")
    with kept_client(server, config_folder) as client:
        client.delete_me()
    assert "no longer knows" in bot(server, "wordswap --ladder --strategy mine.py:timid").stderr
    assert climb(server, ":timid")["change"] == 0
    assert client.token in next(config_folder.glob("sixgrid/bots/*")).read_text()


def test_a_config_folder_that_cannot_be_written_is_one_line(server):
    done = bot(server, "wordswap", env={"XDG_CONFIG_HOME": str(Path("mine.py").resolve())})
    assert (done.exit_code, done.stderr.count("\n"), "--token" in done.stderr) == (1, 1, True)


def test_only_a_bots_first_daily_is_ranked(own_server):
    own_server.clock.set(system_clock())
    for line in ("wordswap --strategy mine.py", "wordswap --variant puzzle", "gallimaufry"):
        first, second = (bot(own_server, f"{line} --daily --json").stdout for _ in range(2))
        first, second = json.loads(first), json.loads(second)
        assert (first["ranked"], first["rank"], second["ranked"]) == (True, 1, False)
        assert first.get("score") or first["won"]
    assert "unranked" in bot(own_server, "gallimaufry --daily").stdout


@pytest.mark.parametrize(
    "options",
    [
        "--ladder --seed 1",
        "--ladder --games 2",
        "--ladder --clock live",
        "--ladder --daily",
        "--ladder --strategy greedy --strategy random",
        "--contest X --ladder",
        "--daily --watch",
        "--label v1",
    ],
)
def test_options_that_do_not_go_together_make_no_player(server, config_folder, options):
    assert (bot(server, f"wordswap {options}").exit_code, config_folder.exists()) == (2, False)
