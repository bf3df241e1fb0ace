"""The README's examples work as shown."""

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
