"""The latest release's documented programs keep working, or the changelog says what to do."""

import json
from pathlib import Path

from . import interface
from .accepted_breaks import ACCEPTED
from .comparison import breaks

CHANGELOG = Path(__file__).parents[3] / "CHANGELOG.md"


def test_the_only_breaks_of_the_release_are_the_accepted_ones(server):
    release = {"parts": json.loads(interface.RELEASE.read_text())["parts"]}
    found = list(breaks(release, interface.describe(server.url)))
    unexpected = [line for line in found if not line.startswith(tuple(ACCEPTED))]
    assert not unexpected, "\n".join(unexpected)
    unused = [start for start in ACCEPTED if not any(line.startswith(start) for line in found)]
    assert unused == []


def test_the_changelog_lists_every_accepted_break():
    text = CHANGELOG.read_text(encoding="utf-8")
    unreleased = text.partition("\n## ")[2].partition("\n## ")[0]
    steps = unreleased.partition("### Breaks, and what to do")[2].partition("\n### ")[0]
    assert [quote for quote in ACCEPTED.values() if quote not in " ".join(steps.split())] == []
