"""The checks that `make lint` runs on the client can fail. Each runs on a spoiled copy."""

import re
import shutil
import subprocess
import sys

import pytest

from support.server import TESTS

PROJECT = TESTS.parents[1]
BIOME = PROJECT / "node_modules" / ".bin" / "biome"

WRONG_WAYS = [
    ("lib", "../ui/dom.js"),
    ("net", "../ui/shell.js"),
    ("net", "./../ui/shell.js"),
    ("net", "../play/result.js"),
    ("ui", "../net/api.js"),
    ("ui", "../games/list.js"),
    ("play", "../games/list.js"),
    ("play", "../screens/page.js"),
    ("games", "../screens/page.js"),
    ("games/wordswap", "../gallimaufry/board.js"),
    ("games/wordswap", "../list.js"),
    ("games/wordswap", "../../screens/page.js"),
    ("screens", "../games/wordswap/board.js"),
    ("screens", "../routes.js"),
    ("screens/me", "../../games/wordswap/descriptor.js"),
    (".", "./games/wordswap/play.js"),
]


@pytest.fixture
def client(tmp_path):
    return shutil.copytree(PROJECT / "frontend", tmp_path / "frontend")


def plant(client, files):
    for name, text in files.items():
        (client / name).write_text(text)


def biome_faults(client, rule):
    """The names of the files that break a rule."""
    if not BIOME.exists():
        pytest.skip("Biome is not installed: `make lint` installs it")
    shutil.copy(PROJECT / "biome.json", client.parent)
    command = [BIOME, "lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"]
    done = subprocess.run(command, cwd=client.parent, capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    return set(re.findall(rf"::error title=\S+/{rule},file=\S*?([\w-]+\.js),", done.stdout))


@pytest.mark.parametrize("form", ['import "{}";', 'export const load = () => import("{}");'])
def test_an_import_in_the_wrong_direction_is_found(client, form):
    for number, (folder, target) in enumerate(WRONG_WAYS):
        plant(client, {f"js/{folder}/wrong-{number}.js": form.format(target)})
    planted = {f"wrong-{number}.js" for number in range(len(WRONG_WAYS))}
    assert biome_faults(client, "noRestrictedImports") == planted


def test_a_cycle_is_found(client):
    plant(client, {"js/ui/hen.js": 'import "./egg.js";', "js/ui/egg.js": 'import "./hen.js";'})
    assert biome_faults(client, "noImportCycles") == {"hen.js", "egg.js"}


def test_a_request_from_outside_net_is_found(client):
    plant(client, {"js/ui/asking.js": 'fetch("api/v1/players");'})
    assert biome_faults(client, "noRestrictedGlobals") == {"asking.js"}


def test_a_games_name_in_other_code_and_a_computed_import_are_found(client):
    (client / "js/games/gridhunt").mkdir()
    spoiled = {
        "js/screens/compares.js": 'name === "wordswap";',
        "js/games/gridhunt/borrows.js": "// As in Gallimaufry Words.",
        "css/ui/styles.css": ".wordswap {}",
        "js/ui/computes.js": 'import("../net/" + name);',
    }
    plant(client, spoiled)
    command = [sys.executable, PROJECT / "scripts" / "check_client.py", client]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    blamed = {line.partition(":1: ")[0] for line in done.stderr.splitlines()}
    assert blamed == {str(client / name) for name in spoiled}
