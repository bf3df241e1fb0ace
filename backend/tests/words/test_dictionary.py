import re
import subprocess
import sys
from pathlib import Path

import pytest

from sixgrid.words.blocklist import blocked_words, is_offensive
from sixgrid.words.folders import folders
from sixgrid.words.stock import dictionary

DATA = folders()["en"].path
SCRIPT = Path(__file__).parents[3] / "scripts" / "build_dictionary.py"
SCOWL = Path("/usr/share/dict/scowl")


def listed(filename):
    return set(re.sub("#.*", "", (DATA / filename).read_text()).split())


def build(*options):
    return subprocess.run([sys.executable, SCRIPT, *options], capture_output=True, text=True)


def test_the_file_is_sorted_words_of_three_to_six_capitals():
    lines = (DATA / "dictionary.txt").read_text().splitlines()
    assert lines == sorted(set(lines))
    assert [line for line in lines if not re.fullmatch("[A-Z]{3,6}", line)] == []
    assert 21_000 < len(lines) < 22_000


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("ZEN BOT BRO APP BLOG EMAIL EMOJI SELFIE VLOGS MATCHA", id="recent"),
        pytest.param("COLOR COLOUR GRAY GREY TIRE TYRE DONUT CHEQUE", id="spellings"),
        pytest.param("CAFE CAFES FIANCE PINATA ECLAIR NEE", id="accented"),
        pytest.param("SPICY JAPES TARDY COCKY GYPSUM NIGGLE GAY", id="near-a-blocked-word"),
        pytest.param("MIX DIM CIVIC NTH HMM PSST", id="like-a-numeral-or-abbreviation"),
        pytest.param("TECH MAX INTRO MATHS STAT CHEM MERCH PRELIM", id="clipped"),
        pytest.param("LOCH LOCHS DOJO MORPH CHAKRA MERLOT SHERPA", id="common-but-ranked-rare"),
    ],
)
def test_everyday_words_score(words):
    assert set(words.split()) - dictionary() == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("AEQ CSC DKL HHD USA KCAL TANH", id="abbreviations"),
        pytest.param("FRIN MES HES HIMS QUO", id="non-words"),
        pytest.param("LONDON PARIS SUSAN CAESAR SERENA KYLE DORA", id="names"),
        pytest.param("STOR WASHIN INITIO EMPTOR", id="fragments"),
        pytest.param("COCCIS AMIMIA PEEPBO WANTAD", id="unused"),
        pytest.param("III XIV VIII XXX", id="numerals"),
        pytest.param("GYP GYPS GYPPED WOP WOPS DAGOES JEWED SQUAWS BINGHI", id="slurs"),
    ],
)
def test_other_entries_do_not_score(words):
    assert set(words.split()) & dictionary() == set()


def test_no_word_is_offensive():
    assert dictionary() & blocked_words() == set()
    assert [word for word in dictionary() if is_offensive(word)] == []


def test_the_supplement_is_in_and_the_exclusions_are_out():
    assert listed("supplement.txt") - dictionary() == set()
    assert listed("supplement_rare.txt") - dictionary() == set()
    assert listed("excluded.txt") & dictionary() == set()


def test_only_the_main_supplement_is_familiar():
    assert listed("supplement.txt") - listed("familiar.txt") == set()
    assert listed("supplement_rare.txt") & listed("familiar.txt") == set()


def test_an_oddity_scores_and_is_not_familiar():
    assert "GEED" in listed("unfamiliar.txt") <= dictionary() - listed("familiar.txt")


def test_scowls_notice_ships_with_the_words():
    notice = (DATA / "SCOWL-NOTICE.txt").read_text()
    for holder in ("Kevin Atkinson", "Princeton University", "J Ross Beresford", "Geoff Kuenning"):
        assert holder in notice


@pytest.mark.skipif(not SCOWL.is_dir(), reason="Debian's scowl package is not installed")
def test_the_script_rebuilds_the_committed_file(tmp_path):
    output = tmp_path / "dictionary.txt"
    assert build("--scowl", SCOWL, "--output", output).returncode == 0
    for name in ("dictionary.txt", "familiar.txt"):
        assert (tmp_path / name).read_text().split() == (DATA / name).read_text().split()


def test_a_folder_without_scowl_is_a_one_line_error_and_loses_nothing(tmp_path):
    output = tmp_path / "dictionary.txt"
    output.write_text("KEPT\n")
    result = build("--scowl", tmp_path, "--output", output)
    assert result.returncode == 1
    [message] = result.stderr.splitlines()
    assert "english-words.10" in message
    assert output.read_text() == "KEPT\n"
