import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from sixgrid.cli.pack import app


def check(*arguments, text=None):
    return CliRunner().invoke(app, ["check", *map(str, arguments)], input=text)


@pytest.fixture
def text(words):
    return "\n".join([*words, "cat", "pencil - [red]Lead[/red] :smile: \x1b[2J"])


def test_it_prints_what_it_read_and_skipped_as_plain_text(text, tmp_path):
    file = tmp_path / "list.txt"
    file.write_text(text, encoding="utf-8")
    result = check(file)
    lines = result.stdout.splitlines()
    assert result.exit_code == 0
    assert lines[:2] == ["Read 9 words:", "  PLANET"]
    assert lines[-3:] == [
        "  PENCIL  [red]Lead[/red] :smile:",
        "Skipped 1:",
        "  line 9: “cat” has 3 letters, not six.",
    ]


def test_json_from_standard_input(text):
    report = json.loads(check("-", "--json", text=text).stdout)
    assert report["word_count"] == 9
    assert report["entries"][4] == {"word": "FORÊTS", "clue": ""}
    assert report["skipped"] == [{"line": 9, "reason": "“cat” has 3 letters, not six."}]


def test_a_refused_list_exits_with_one_line_and_shows_the_skipped_rows():
    result = check("-", "--json", text="planet\ncat")
    refusal = json.loads(result.stdout)
    assert result.exit_code == 1
    assert result.stderr.splitlines() == [f"sixgrid: {refusal['error']}"]
    assert [row["line"] for row in refusal["skipped"]] == [2]


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_an_unreadable_path_exits_with_one_line(tmp_path, name):
    result = check(tmp_path / name)
    assert result.exit_code == 1
    assert [line[:20] for line in result.stderr.splitlines()] == ["sixgrid: Cannot read"]


def test_openpyxl_is_not_imported_until_a_workbook_comes():
    code = "import sys, sixgrid.cli.pack, sixgrid.words.packs; print('openpyxl' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_it_takes_lengths_and_columns_and_shows_its_doubts():
    text = "hund,dog\nkatze,cat\nmaus,mouse"
    assert "Check: It is ambiguous" in check("-", "--lengths", "any", text=text).stdout
    named = check("-", "--lengths=any", "--word-column=2", "--clue-column=0", text=text)
    assert named.stdout.splitlines() == ["Read 3 words:", "  DOG", "  CAT", "  MOUSE"]
