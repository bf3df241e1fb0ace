"""The web client has a sentence for every code that the spec lists."""

import json
import re
from pathlib import Path

import pytest

from sixgrid.web_client import client_folder

SPEC = Path(__file__).parents[3] / "openapi" / "openapi.json"
# The form says these in its own way: by the skipped sheets, on the row, and as the save's refusal.
WARNINGS_SAID_ELSEWHERE = {"sheet", "no_clue", "too_few"}


def codes_in(file, table):
    source = (client_folder() / "js" / file).read_text(encoding="utf-8")
    body = re.search(rf"^const {table} = {{$(.*?)^}};$", source, re.MULTILINE | re.DOTALL)[1]
    return set(re.findall(r"^  (\w+): \(", body, re.MULTILINE))


@pytest.mark.parametrize(
    ("schema", "file", "table", "elsewhere"),
    [
        ("ErrorCode", "net/errors.js", "BY_CODE", set()),
        ("SkippedCode", "screens/packs/reasons.js", "SKIPPED", set()),
        ("WarningCode", "screens/packs/reasons.js", "DOUBTS", WARNINGS_SAID_ELSEWHERE),
    ],
)
def test_every_code_has_a_sentence_and_every_sentence_a_code(schema, file, table, elsewhere):
    codes = json.loads(SPEC.read_bytes())["components"]["schemas"][schema]["enum"]
    assert codes_in(file, table) | elsewhere == set(codes)
