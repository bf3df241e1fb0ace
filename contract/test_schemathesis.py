"""Schemathesis finds nothing, in runs that reach real games."""

import sys
from pathlib import Path

import pytest

from support.contest import Contest
from support.groups import WORDS, Group
from support.ladder import Bot
from support.player import Player, ok, path

# Chance seldom finds a letter's slot, or passes on a player's code before the next replaces it.
# backend/tests/spec holds the answers of these operations to their schemas.
LEFT_TO_CHANCE = {"place", "remove", "transfer", "recover"}


def ready_games(player, rival):
    """Results that fill the leaderboards, and games at each stage."""
    won = rival.win(rival.new("gallimaufry", daily="2026-03-15"))
    ready = [rival.score(rival.new("wordswap"), 500) for _ in range(4)]
    puzzle = rival.new("gallimaufry", variant="puzzle")
    return {
        "TO_SWAP": player.new("wordswap", clock="turn")["id"],
        "WATCH_KEY": ok(rival.get(path(ready[3], "watch")))["key"],
        "TO_SELECT": player.new("gallimaufry")["id"],
        "TO_SCRAMBLE": ready[0]["id"],
        "TO_PAUSE": ready[1]["id"],
        "TO_RESUME": rival.play(ready[2], "pause")["id"],
        "TO_REPLAY": rival.play(ready[3], "resign")["id"],
        "WON": won["id"],
        "PUZZLE": puzzle["id"],
        "PUZZLE_KEY": ok(rival.get(path(puzzle, "watch")))["key"],
        "TO_SPELL": rival.new("gallimaufry", variant="spelling")["id"],
    }


def ready_pack(owner):
    pack = ok(owner.post("/gallimaufry/packs", content=WORDS), 201)["id"]
    return {"PACK": pack, "COPY_KEY": ok(owner.get(f"/gallimaufry/packs/{pack}/copy-link"))["key"]}


def ready_contests(host):
    running, closed, doomed = (Contest(host, "gallimaufry") for _ in range(3))
    closed.do("close")
    spelling = Contest(host, "gallimaufry", variant="spelling")
    ok(spelling.try_joining(host))
    host.play(spelling.begin(host), "spell", word=1, text="zzz")
    spelling.do("close")
    return {
        "CONTEST": running.id,
        "CODE": running.code,
        "ENTRANT": running.enter().entrant,
        "WAITING": Contest(host, start="host").id,
        "CLOSED": closed.id,
        "TO_DELETE": doomed.id,
        "SPELLING_TEST": spelling.id,
    }


def ready_groups(host):
    kept, changed = (Group(host, "class", members=["Ada", "Ben"]) for _ in range(2))
    kept.set()
    league, doomed = (Group(host, "league") for _ in range(2))
    return {
        "CLASS": kept.id,
        "PUPIL": kept.made["members"][0]["id"],
        "CARD": kept.made["members"][0]["card"],
        "CLASS_TO_CHANGE": changed.id,
        "PUPIL_TO_CHANGE": changed.made["members"][0]["id"],
        "PUPIL_TO_REMOVE": changed.made["members"][1]["id"],
        "LEAGUE": league.id,
        "LEAGUE_CODE": league.code,
        "GROUP_TO_DELETE": doomed.id,
    }


@pytest.fixture
def fuzz(run, server, tmp_path):
    """Runs Schemathesis, which must find nothing, and gives the operations that answered 2xx."""
    player, rival, bot = Player(server), Player(server, kind="human"), Bot(server)
    notes = tmp_path / "reached"
    # What schemathesis.toml and hooks.py name.
    ready = {
        "TOKEN": player.token,
        "TOKEN_TO_DELETE": Player(server).token,
        "TOKEN_TO_SIGN_OUT": Player(server).token,
        "RIVAL_TOKEN": rival.token,
        "BOT_TOKEN": bot.token,
        "RUN": bot.climb()["id"],
        **ready_games(player, rival),
        **ready_pack(rival),
        **ready_contests(rival),
        **ready_groups(rival),
        "REACHED": str(notes),
    }
    environment = {f"CONTRACT_{name}": value for name, value in ready.items()}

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
