"""A wheel holds all that the server needs."""

import re
import subprocess
import sys

import httpx

from operations.command import serving
from support.player import ok
from support.server import TESTS, clean_environment

PROJECT = TESTS.parents[1]
LINK = re.compile(r'<(?:script|link)[^>]*(?:src|href)="(?!data:)(.+?)"')


def python(*arguments, **options):
    return subprocess.check_output([sys.executable, *arguments], text=True, **options).strip()


def test_an_installed_wheel_serves_everything_from_any_directory(tmp_path, new_database):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    elsewhere.mkdir()
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=PROJECT)
    (wheel,) = tmp_path.glob("*.whl")
    python("-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--target", site, wheel)
    environment = clean_environment(database_url=new_database()) | {"PYTHONPATH": str(site)}
    there = {"env": environment, "cwd": elsewhere}
    imported = python("-c", "import sixgrid; print(*sixgrid.__path__)", **there)
    assert imported == str(site / "sixgrid")

    with serving([site / "bin" / "sixgrid", "serve", "--port", "0"], **there) as process:
        url = process.stdout.readline().split()[-1]
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
            token = ok(http.post("/api/v1/players"), 201)["token"]
            http.headers["Authorization"] = f"Bearer {token}"
            for game in ("gallimaufry", "wordswap"):
                assert ok(http.post(f"/api/v1/{game}/games"), 201)["status"] == "playing"
            assert "/api/v1/players" in ok(http.get("/openapi.json"))["paths"]
            for page in ("/", "/docs"):
                response = http.get(page).raise_for_status()
                links = LINK.findall(response.text)
                assert links
                for link in links:
                    http.get(response.url.join(link)).raise_for_status()
    assert list(elsewhere.iterdir()) == []
    assert (site / "sixgrid/words/data/en/SCOWL-NOTICE.txt").exists()
