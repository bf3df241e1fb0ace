"""The examples that open the README and the guides work as shown."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_game_with_curl_prints_what_the_readme_shows(server):
    if not (shutil.which("curl") and shutil.which("jq")):
        pytest.skip("curl or jq is not installed")
    script, output = re.search(r"```sh\n(API=.*?)```\s*```text\n(.*?)```", README, re.S).groups()
    script = script.replace("http://127.0.0.1:8000", server.url)
    done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, check=True)
    assert done.stdout == output


def first_example(page, language, start):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n({start}.*?)```", text, re.S)[1]


def test_the_api_guides_first_requests_play_a_move(server):
    if not (shutil.which("curl") and shutil.which("jq")):
        pytest.skip("curl or jq is not installed")
    script = first_example("api.md", "sh", "API=").replace("http://127.0.0.1:8000", server.url)
    done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["reveals"] == 1


def test_the_python_clients_example_prints_a_clue_and_a_letter(server, capsys):
    code = first_example("bots.md", "python", "from sixgrid.client import Client")
    exec(code.replace("http://127.0.0.1:8000", server.url), {})
    assert re.fullmatch(r".+ [A-Z]\n", capsys.readouterr().out)


def test_the_readme_shows_the_starter_bot_as_it_is():
    assert (ROOT / "examples/bot.py").read_text(encoding="utf-8") in README


def test_every_link_to_a_file_leads_to_one():
    links = [
        page.parent / link
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', page.read_text(encoding="utf-8"))
    ]
    assert ROOT / "docs/api.md" in links
    assert [link for link in links if not link.exists()] == []
