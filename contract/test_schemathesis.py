"""Schemathesis finds nothing, in runs that reach real games."""

import sys
from pathlib import Path

import pytest

from support.contest import Contest
from support.player import Player, ok, path

# Chance seldom finds a letter's slot, or passes on a player's code before the next replaces it.
# backend/tests/spec holds the answers of these operations to their schemas.
LEFT_TO_CHANCE = {"place", "remove", "transfer", "recover"}


@pytest.fixture
def fuzz(run, server, tmp_path):
    """Runs Schemathesis, which must find nothing, and gives the operations that answered 2xx."""
    # Results that fill the leaderboards, and the games that schemathesis.toml names.
    rival = Player(server, kind="human")
    won = rival.win(rival.new("gallimaufry", daily="2026-03-15"))
    ready = [rival.score(rival.new("wordswap"), 500) for _ in range(4)]
    running, closed, doomed = (Contest(rival, "gallimaufry") for _ in range(3))
    closed.do("close")
    player = Player(server)
    notes = tmp_path / "reached"
    environment = {
        "CONTRACT_TOKEN": player.token,
        "CONTRACT_SPARE_TOKEN": Player(server).token,
        "CONTRACT_RIVAL_TOKEN": rival.token,
        "CONTRACT_TO_SWAP": player.new("wordswap", clock="turn")["id"],
        "CONTRACT_WATCH_KEY": ok(rival.get(path(ready[3], "watch")))["key"],
        "CONTRACT_TO_SELECT": player.new("gallimaufry")["id"],
        "CONTRACT_TO_SCRAMBLE": ready[0]["id"],
        "CONTRACT_TO_PAUSE": ready[1]["id"],
        "CONTRACT_TO_RESUME": rival.play(ready[2], "pause")["id"],
        "CONTRACT_TO_REPLAY": rival.play(ready[3], "resign")["id"],
        "CONTRACT_WON": won["id"],
        "CONTRACT_CONTEST": running.id,
        "CONTRACT_CODE": running.code,
        "CONTRACT_ENTRANT": running.enter().entrant,
        "CONTRACT_CLOSED": closed.id,
        "CONTRACT_TO_DELETE": doomed.id,
        "CONTRACT_REACHED": str(notes),
    }

    def fuzz(*options, **more):
        program = Path(sys.executable).with_name("schemathesis")
        print(run(program, "run", f"{server.url}/openapi.json", *options, **environment, **more))
        assert "Traceback" not in server.log.read_text()
        return set(notes.read_text().split())

    return fuzz


def test_every_operation_stands_up_to_generated_requests(fuzz, server):
    paths = ok(Player(server).get(f"{server.url}/openapi.json"))["paths"]
    everything = {each["operationId"] for methods in paths.values() for each in methods.values()}
    assert everything - fuzz("--max-examples", "20") <= LEFT_TO_CHANCE


def test_the_specs_links_alone_lead_into_both_games(fuzz):
    reached = fuzz(
        *("--phases", "stateful", "--max-examples", "150", "--mode", "positive"),
        *("--include-path-regex", "/games", "--exclude-operation-id-regex", "^list"),
        CONTRACT_WALK="1",
    )
    assert reached >= {"getGallimaufry", "getWordSwap"}
    assert reached & {"select", "reveal", "resignGallimaufry"}
    assert reached & {"swap", "resignWordSwap"}
