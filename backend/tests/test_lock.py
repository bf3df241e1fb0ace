"""The check that constraints.txt fits pyproject.toml."""

import re
import runpy
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LOCK = (ROOT / "constraints.txt").read_text(encoding="utf-8")
PROJECT = (ROOT / "pyproject.toml").read_text(encoding="utf-8")


def faults(project=PROJECT, lock=LOCK):
    check = runpy.run_path(str(ROOT / "scripts/lock.py"))["faults"]
    return " ".join(check(tomllib.loads(project), lock))


def test_the_lock_fits():
    assert faults() == ""


@pytest.mark.parametrize("changed", ["", '"rich[jupyter]",', '"rich>=1", "left-pad",'])
def test_a_changed_requirement_is_noticed(changed):
    assert "other requirements" in faults(project=re.sub(r'"rich\b.*', changed, PROJECT))


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("uvicorn==9.0", "is locked at 9.0"),
        ("# none", "is locked at nothing"),
        ("uvicorn>=0.1", "not a name and one version"),
        ("uvicorn @ file:///wheels/uvicorn.whl", "not a name and one version"),
        ("--index-url ${INDEX_URL}", "not a name and one version"),
    ],
)
def test_a_changed_lock_is_noticed(line, fault):
    assert fault in faults(lock=re.sub(r"(?m)^uvicorn==.*", line, LOCK))
