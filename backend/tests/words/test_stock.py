"""Faults of a clue that the clue check cannot see."""

import re

import pytest

from sixgrid.words.stock import categories


def clues(word, category=None):
    chosen = [each for each in categories().values() if category in (None, each.id)]
    found = [entry.clue for each in chosen for entry in each.entries if entry.word == word]
    assert found
    return found


@pytest.mark.parametrize(
    ("word", "sign"),
    [
        *[("AUTHOR", "illustrator"), ("WRITER", "type___"), ("PILLAR", "rhymes")],
        *[("COLUMN", "row"), ("SCARED", "___ stiff"), ("AFRAID", "___ of")],
    ],
)
def test_an_easy_clue_tells_its_answer_from_a_synonym(word, sign):
    assert sign in clues(word, "easy")[0]


@pytest.mark.parametrize("word", ["HOCKEY", "TACKLE", "KENNEL", "WRENCH", "BLAZER"])
def test_an_easy_clue_works_everywhere_or_says_where(word):
    assert re.search("Brit|American|rugby|grass or ice", clues(word, "easy")[0])


@pytest.mark.parametrize(
    ("word", "fault"),
    [
        *[("ANTLER", "horn"), ("CRATER", r"meteor\b"), ("BETRAY", "river"), ("SACRED", "cow")],
        *[("SISTER", "same parents"), ("PIMPLE", "teen"), ("HINDUS", "^They|Pilgrims")],
        *[("BROOMS", "^Put away"), ("HEALTH", "^Wished|^How")],
    ],
)
def test_no_clue_is_untrue_unkind_or_of_another_part_of_speech(word, fault):
    assert [clue for clue in clues(word) if re.search(fault, clue)] == []
