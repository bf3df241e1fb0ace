import subprocess
import sys

import pytest

from sixgrid.games.gallimaufry import Category, Entry
from sixgrid.words.check import faults, report, stock_faults
from sixgrid.words.stock import categories, dictionary, names


def category(*rows, id="test"):
    return Category(id, id.title(), tuple(Entry(word, clue) for word, clue in rows))


def stock(*members):
    return {member.id: member for member in members}


@pytest.mark.parametrize(
    ("word", "clue", "reason"),
    [
        ("APPLE", "Orchard fruit", "not six letters"),
        ("BANANAS", "Yellow fruit", "not six letters"),
        ("banana", "Yellow fruit", "not six letters"),
        ("BLORFT", "Nonsense", "neither in the dictionary nor a listed name"),
        ("GYPPED", "Cheated", "the word is on the blocklist"),
        ("BANANA", "Fruit for wops", "the clue holds a word on the blocklist"),
        ("BANANA", " ", "empty"),
        ("BANANA", "x" * 61, "61 characters"),
    ],
)
def test_a_bad_entry_is_rejected_with_its_reason(word, clue, reason):
    [fault] = faults(category((word, clue)))
    assert fault.startswith(f"test: {word}: ")
    assert reason in fault


@pytest.mark.parametrize(
    ("word", "clue", "giveaway"),
    [
        ("BAKERS", "plural of baker", "baker"),
        ("SNOWED", "covered in snow", "snow"),
        ("SNOWED", "Made snowman weather", "snowman"),
        ("BANANA", "A BANANA's shape", "banana"),
        ("ECLAIR", "Chocolate éclair", "eclair"),
        ("LETTER", "Part of a newsletter", "newsletter"),
        ("FARMER", "One who farms", "farms"),
        ("RUNNER", "One who is running", "running"),
        ("DANCER", "One seen dancing", "dancing"),
        ("EASILY", "In an easy way", "easy"),
        ("UNLOCK", "Open a lock", "lock"),
        ("SUNSET", "Last light of the sun", "sun"),
        ("CREATE", "Make a creation", "creation"),
    ],
)
def test_a_clue_may_not_hold_its_answer_or_its_stem(word, clue, giveaway):
    assert faults(category((word, clue))) == [
        f"test: {word}: the clue holds the answer or its stem ({giveaway})"
    ]


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("BUTTER", "Like margarine, but from a dairy"),
        ("FOREST", "Home for deer"),
        ("CARING", "Kind enough to lend a car"),
        ("CARPET", "Where a dropped carrot lands"),
        ("PLANET", "Place like Mars"),
        ("BANANA", "x" * 60),
    ],
)
def test_a_fair_clue_passes(word, clue):
    assert faults(category((word, clue))) == []


def test_a_listed_name_passes():
    name = min(names() - dictionary())
    assert faults(category((name, "Part of a celebration"))) == []


def test_a_word_may_not_come_twice():
    found = faults(category(("BANANA", "Yellow fruit"), ("BANANA", "Split ingredient")))
    assert found == ["test: BANANA: the word is listed twice"]


def test_a_clue_may_not_come_twice_whatever_its_case_and_punctuation():
    found = faults(category(("CHERRY", "Red fruit"), ("TOMATO", "red  fruit?")))
    assert found == ["test: TOMATO: the clue repeats that of CHERRY"]


@pytest.mark.parametrize(
    ("in_all", "expected"),
    [
        (("BANANA", "Split ingredient"), []),
        (("CHERRY", "Sundae topper"), ["easy: BANANA: the word is not in all"]),
        (("BANANA", "Yellow fruit!"), ["easy: BANANA: the clue is the same as in all"]),
    ],
)
def test_every_word_is_in_all_with_another_clue(in_all, expected):
    easy = category(("BANANA", "Yellow fruit"), id="easy")
    assert stock_faults(stock(easy, category(in_all, id="all"))) == expected


def test_a_stock_needs_all():
    assert stock_faults({}) == ["all: the category is missing"]


def test_faults_are_printed_and_give_status_1(capsys):
    assert report(stock(category(("BAKERS", "Plural of baker"), id="all"))) == 1
    assert "all: BAKERS: " in capsys.readouterr().out


def test_the_whole_stock_passes():
    command = [sys.executable, "-m", "sixgrid.words.check"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Faults: 0." in result.stdout


def test_the_stock_is_large_enough():
    sizes = {id: len(each.entries) for id, each in categories().items()}
    assert sizes.pop("easy") >= 1100
    assert sizes.pop("all") >= 2000
    assert len(sizes) >= 10
    assert min(sizes.values()) >= 36
