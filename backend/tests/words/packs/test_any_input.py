"""Whatever the bytes, the result is a sound report or a PackError."""

import csv
import io
import unicodedata
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sixgrid.words.packs import MAX_CLUE_LENGTH, PackError, read_pack

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)

letters = st.text(st.characters(categories=["L"]), min_size=6, max_size=6)
fragments = st.sampled_from(
    [*',;\t|"\n\r:-–( )\x00\x1b\u0301ß', "Word", "Clue", "Answer", "sep=", "1. ", " - ", "planet"]
)
scraps = st.lists(fragments | letters | st.text(max_size=4), max_size=6).map("".join)


def check(data):
    try:
        report = read_pack(data)
    except PackError as error:
        texts = [str(error), *(row.reason for row in error.skipped)]
    else:
        words = [entry.word for entry in report.entries]
        assert len(set(words)) == len(words) >= 3
        for entry in report.entries:
            assert len(entry.faces) in range(1, 16)
            assert "".join(map(str.__add__, entry.before, entry.faces)) == entry.word
            assert unicodedata.is_normalized("NFC", entry.word)
            assert len(entry.clue) <= MAX_CLUE_LENGTH
        texts = [*words, *(e.clue for e in report.entries), *(r.reason for r in report.skipped)]
    assert not {"Cc", "Cs"} & set(map(unicodedata.category, "".join(texts)))


@seeded
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"PK\x03\x04"]), st.binary())
def test_any_bytes(start, data):
    check(start + data)


@seeded
@given(st.lists(scraps, max_size=12), st.sampled_from(["", ",x", " - x"]), st.integers(0, 8))
def test_any_lines_around_a_list(words, lines, clue, count):
    check("\n".join([*lines[:3], *(word + clue for word in words[:count]), *lines[3:]]).encode())


@seeded
@given(st.lists(scraps.filter(lambda text: not {"\n", "\r"} & set(text)), max_size=6))
def test_no_line_with_a_letter_is_dropped_silently(pairs, lines):
    lines = ["Word\tClue", *map("\t".join, pairs), *(f"x{line}".replace('"', "") for line in lines)]
    text = "\n".join(" ".join(line.splitlines()).replace("\x00", "") for line in lines)
    report = read_pack(text.encode())
    assert len(report.entries) + len(report.skipped) == len(lines) - 1


@seeded
@given(
    st.lists(st.text('ab ,;:-"|\n', max_size=5), min_size=8, max_size=8), st.sampled_from(",;\t")
)
def test_what_csv_writes_is_read_back(words, clues, delimiter):
    text = io.StringIO()
    rows = [("Word", "Clue"), *zip(words, clues, strict=True)]
    csv.writer(text, delimiter=delimiter).writerows(rows)
    report = read_pack(text.getvalue().encode())
    assert [entry.clue for entry in report.entries] == [" ".join(clue.split()) for clue in clues]


@pytest.fixture(scope="module")
def parts(xlsx, pairs):
    """A workbook's parts without the time of saving, so that every run tries the same damage."""
    with zipfile.ZipFile(io.BytesIO(xlsx(List=pairs))) as book:
        return {name: book.read(name) for name in book.namelist() if name != "docProps/core.xml"}


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def spliced(data, draw):
    place = draw(st.integers(0, len(data)))
    return data[:place] + draw(st.binary(max_size=4)) + data[place + draw(st.integers(0, 4)) :]


@seeded
@given(st.data())
def test_a_damaged_zip(parts, data):
    check(spliced(zipped(parts), data.draw))


@seeded
@given(st.data())
def test_a_damaged_part_in_a_sound_zip(parts, data):
    name = data.draw(st.sampled_from(sorted(parts)))
    check(zipped(parts | {name: spliced(parts[name], data.draw)}))


def test_the_workbook_is_sound_before_the_damage(parts, clean):
    assert read_pack(zipped(parts)).entries == clean
