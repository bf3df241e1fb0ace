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
    return "\n".join([*words, "c4t", "pencil - [red]Lead[/red] :smile: \x1b[2J"])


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
        "  line 9: “c4t” holds “4”, which is not a letter.",
    ]


def test_json_from_standard_input(text):
    report = json.loads(check("-", "--json", text=text).stdout)
    assert report["word_count"] == 9
    assert report["entries"][4] == {"word": "FORÊTS", "clue": ""}
    assert report["skipped"] == [
        {
            "line": 9,
            "reason": "“c4t” holds “4”, which is not a letter.",
            "code": "not_a_letter",
            "values": {"word": "c4t", "character": "4"},
            "text": "c4t",
        }
    ]


def test_a_refused_list_exits_with_one_line_and_shows_the_skipped_rows():
    result = check("-", "--json", text="planet\nc4t")
    refusal = json.loads(result.stdout)
    assert result.exit_code == 1
    assert result.stderr.splitlines() == [f"sixgrid: {refusal['error']}"]
    assert [row["line"] for row in refusal["skipped"]] == [2]
    assert (refusal["code"], refusal["values"]) == ("too_few", {"needed": 3, "count": 1})


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_an_unreadable_path_exits_with_one_line(tmp_path, name):
    result = check(tmp_path / name)
    assert result.exit_code == 1
    assert [line[:20] for line in result.stderr.splitlines()] == ["sixgrid: Cannot read"]


def test_it_takes_columns_and_shows_its_doubts():
    text = "hund,dog\nkatze,cat\nmaus,mouse"
    assert "Check: It is ambiguous" in check("-", text=text).stdout
    named = check("-", "--word-column=2", "--clue-column=0", text=text)
    assert named.stdout.splitlines() == ["Read 3 words:", "  DOG", "  CAT", "  MOUSE"]


def test_six_keeps_only_the_words_of_six_letters(words):
    text = "\n".join([*words, "cat"])
    assert check("-", text=text).stdout.startswith("Read 9 words")
    assert check("-", "--lengths=six", text=text).stdout.startswith("Read 8 words")


def test_the_readers_libraries_are_not_imported_until_a_list_is_read():
    code = "import sys, sixgrid.words.packs; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"chardet", "markdown_it", "python_calamine"} & set(loaded)
