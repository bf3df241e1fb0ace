"""Stock generators make clients from the committed spec, and each plays both games to the end."""

import json
import os
from pathlib import Path
from shutil import rmtree

from support.player import connect, ok

SPEC = "openapi/openapi.json"
BUILD = Path(__file__).parents[1] / "build" / "contract"


def assert_both_games_ended(server, output):
    ids = json.loads(output.splitlines()[-1])
    with connect(server) as http:
        wordswap, gallimaufry = (
            ok(http.get(f"/{game}/replays/{ids[game]}"))["end"]
            for game in ("wordswap", "gallimaufry")
        )
    assert wordswap["end_reason"] == "time"
    assert len(wordswap["words"]) > 10
    assert (gallimaufry["end_reason"], gallimaufry["reveals"]) == ("solved", 0)


def test_a_typescript_client_plays_both_games(run, server):
    run("node_modules/.bin/openapi-typescript", SPEC, "--output", BUILD / "typescript/api.d.ts")
    run("node_modules/.bin/tsc", "--project", "contract/typescript")
    assert_both_games_ended(server, run("node", BUILD / "typescript/play.js", server.url))


def test_a_python_client_plays_both_games(run, server):
    programs = BUILD / "generator" / "bin"
    run(
        *(programs / "openapi-python-client", "generate", "--path", SPEC, "--meta", "none"),
        *("--output-path", BUILD / "sixgrid_api", "--overwrite", "--fail-on-warning"),
        PATH=f"{programs}{os.pathsep}{os.environ['PATH']}",  # It formats with its own ruff.
    )
    output = run(programs / "python", "contract/python/play.py", server.url, PYTHONPATH=str(BUILD))
    assert_both_games_ended(server, output)


def test_openapi_generators_client_plays_both_games(run, server):
    rmtree(BUILD / "fetch", ignore_errors=True)
    run(
        *(BUILD / "generator/bin/openapi-generator-cli", "generate", "--input-spec", SPEC),
        *("--generator-name", "typescript-fetch", "--output", BUILD / "fetch"),
        *("--additional-properties", "importFileExtension=.js"),
        JAVA_OPTS="-XX:TieredStopAtLevel=1",  # For so short a run, it halves the time.
    )
    run("node_modules/.bin/tsc", "--project", "contract/fetch")
    program = BUILD / "fetch/out/contract/fetch/play.js"
    assert_both_games_ended(server, run("node", program, server.url))
