"""The examples come from the server, and so do their error messages."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import sixgrid
from sixgrid.api.spec import examples
from support.server import TESTS, clean_environment

PACKAGE = Path(sixgrid.__file__).parent


def test_recording_again_gives_the_committed_examples_whatever_the_settings(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "sixgrid") / examples.FILE.relative_to(PACKAGE)
    copy.unlink()
    environment = clean_environment(client_url="https://example.org", rate_limits="off")
    environment["PYTHONPATH"] = str(tmp_path)
    command = [sys.executable, TESTS.parents[1] / "scripts/record_examples.py"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    same = copy.read_bytes() == examples.FILE.read_bytes()
    assert same, "Run `make openapi`."


def wording(node):
    """A literal's text, with {} for each part that is filled in."""
    if isinstance(node, ast.JoinedStr):
        return "".join(wording(part) or "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def test_no_error_message_is_typed_twice():
    nodes = [
        node
        for part in ("games", "service", "api")
        for file in (PACKAGE / part).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
    ]
    texts = [text for text in map(wording, nodes) if len(text) > 15]
    patterns = [re.compile(".+".join(map(re.escape, text.split("{}")))) for text in texts]
    errors = [error for each in examples.recorded().values() for error in each["errors"].values()]
    for detail in {error["detail"] for error in errors if error["code"] != "invalid_request"}:
        sources = [pattern for pattern in patterns if pattern.fullmatch(detail)]
        assert len(sources) == 1, detail
