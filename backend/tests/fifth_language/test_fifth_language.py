"""docs/languages.md's steps for a new language, followed on a copy of the package."""

import shutil
import subprocess
import sys
from pathlib import Path

import sixgrid
from support.player import Player, ok, refused

PACKAGE = Path(sixgrid.__file__).parent


def test_a_folder_of_data_adds_a_language(new_server, tmp_path, monkeypatch):
    copy = shutil.copytree(PACKAGE, tmp_path / "sixgrid")
    shutil.copytree(Path(__file__).parent / "tok", copy / "words/data/tok")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    player = Player(new_server(fork=False).start())

    assert ok(player.get("/languages"))["items"][-1]["name"] == "toki pona"
    refused(player.post("/players", json={"name": "jakimute"}), 422, "invalid_request")
    for variant in ("classic", "puzzle"):
        daily = player.new("gallimaufry", language="tok", variant=variant, daily="2020-01-01")
        assert player.win(daily)["jubilation"] == "pona!"
        state = player.new("wordswap", language="tok", variant=variant, seed="1")
        assert {tile["letter"] for row in state["board"] for tile in row} <= set("AEIJKLMNOPSTUW")


def test_a_language_is_read_only_when_it_is_used():
    program = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from sixgrid.words import stock
stock.built_in().edition
print(*opened, sep="\\n")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    lists = [Path(line) for line in done.stdout.splitlines() if line.endswith("dictionary.txt")]
    assert [path.parent.name for path in lists] == ["en"]
