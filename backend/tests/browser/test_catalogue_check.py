"""The script that compares the catalogues with the client's code, run on a tiny client."""

import json
import re

import pytest

from .made_up import sentences

CODE = """
t("Hello, {name}", { name });
plural(n, "{count} word", "{count} words");
inContext("verb", "Play");
rich("Read <link>this</link>", { link });
"""
WHOLE = {
    "ordinal|{count}th": {"one": "{count}er", "other": "{count}e"},
    "Hello, {name}": "Bonjour, {name}",
    "{count} words": {"one": "un mot", "other": "{count} mots"},
    "verb|Play": "Jouer",
    "Read <link>this</link>": "Lisez <link>ceci</link>",
}


@pytest.fixture
def run(tmp_path):
    def with_client(catalogue, *arguments, code=CODE):
        (tmp_path / "locales").mkdir()
        (tmp_path / "locales/fr.json").write_text(json.dumps(catalogue))
        (tmp_path / "screen.js").write_text(code)
        return sentences("--client", tmp_path, *arguments)

    return with_client


def test_a_whole_catalogue_passes(run):
    done = run(WHOLE)
    assert (done.returncode, done.stderr) == (0, "")


def test_each_fault_in_a_catalogue_is_named(run):
    spoiled = {
        "Hello, {name}": "Bonjour, {nom}",
        "{count} words": {"other": "{count} mots"},
        "verb|Play": "",
        "Read <link>this</link>": "Lisez </link>ceci<link>",
        "Goodbye": "Au revoir",
    }
    done = run(WHOLE | spoiled)
    assert done.returncode == 1
    assert re.findall(r'fr\.json: (.+?): "(.+)"', done.stderr) == [
        ("placeholders differ", "Hello, {name}"),
        ("missing", "{count} words"),
        ("missing", "verb|Play"),
        ("placeholders differ", "Read <link>this</link>"),
        ("stale", "Goodbye"),
    ]


def test_a_call_that_cannot_be_translated_is_named(run):
    wrong = ["t(label);", "t(`Hello, ${name}`);", 't("Hello, {name}");', 't("{count} words", all);']
    done = run(WHOLE, code=CODE + "\n".join(wrong))
    assert done.returncode == 1
    assert re.findall(r"^screen\.js:(\d+)", done.stderr, re.M) == ["6", "7", "8", "9"]


def test_what_is_missing_is_printed_in_english(run):
    done = run(WHOLE | {"verb|Play": ""}, "--missing", "fr")
    assert json.loads(done.stdout) == {"verb|Play": "Play"}


def test_an_update_adds_blanks_and_removes_what_is_stale(run, tmp_path):
    run(WHOLE | {"{count} words": {"other": "{count} mots"}, "Old": "Vieux"}, "--update", "fr")
    updated = json.loads((tmp_path / "locales/fr.json").read_text())
    assert updated == WHOLE | {"{count} words": {"one": "", "other": "{count} mots"}}
