"""Titles and notes are told from entries, whatever the layout and whichever word comes first."""

import itertools

import pytest

from sixgrid.words.packs import read_pack

ROWS = [
    ("planet", "one of eight"),
    ("cat", "pet that purrs"),
    ("elephant", "big and grey"),
    ("garden", "where roses grow"),
    ("moon", "a light at night"),
    ("kitchen", "room for cooking"),
]
# Entries that have something of a title or a header about them.
LOOKALIKES = [
    ("London", "A capital"),
    ("Monday", "First working day"),
    ("ice cream", "A cold treat"),
    ("meaning", "The sense"),
    ("week", "Seven days"),
    ("author", "A writer"),
]
TOPS = ["", "Spring:", "# Spring", "Spelling list", "Lesson: 3", "Spring\n------", "Topic: Space\n"]
ENDS = ["", "Good luck!", "Total: 12", "Test on Friday"]


@pytest.mark.parametrize("case", [str, str.capitalize, str.upper])
@pytest.mark.parametrize("form", ["{}", "• {}", "{} - {}", "- {} = {}", "{},{}", "{}\t{}"])
def test_every_word_is_kept_and_every_title_is_reported(form, case):
    # Every eleventh is quick, and still has each of them several times.
    for odd, top, end in [*itertools.product(LOOKALIKES, TOPS, ENDS)][::11]:
        rows = [(case(word), clue * (form.count("{") - 1)) for word, clue in [odd, *ROWS]]
        text = "\n".join([top, *(form.format(*row) for row in rows), end])
        report = read_pack(text.encode(), lengths="any")
        found = [(entry.word, entry.clue) for entry in report.entries]
        assert found == [(word.upper(), clue) for word, clue in rows], text
        assert len(report.skipped) == len(
            f"{top}\n{end}".strip().replace("\n\n", "\n").splitlines()
        )


@pytest.mark.parametrize("above", ["", "Spring\nAnimals\n", "Exported,2027-03-15\n"])
@pytest.mark.parametrize("header", ["French,English", "Thing,Description", "Country,Capital"])
def test_a_header_is_found_under_titles(above, header):
    text = "\n".join([above + header, *map(",".join, ROWS)])
    assert [entry.word for entry in read_pack(text.encode(), lengths="any").entries] == [
        word.upper() for word, _ in ROWS
    ]
