"""What counts as a word and a clue, in which encodings, and within which limits."""

import itertools
import pickle
import string
import unicodedata

import pytest

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs import MAX_BYTES, MAX_ROWS, PackError, PackTooLarge, Report, read_pack


@pytest.fixture
def text(pairs):
    return "".join(f"{word} - {clue}\n" for word, clue in pairs)


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("PeNcIl", "PENCIL"),
        (unicodedata.normalize("NFD", "écoles"), "ÉCOLES"),
        ("straße", "STRAẞE"),
        ("κόσμος", "ΚΌΣΜΟΣ"),
        ("ᾳβγδεζ", "ᾼΒΓΔΕΖ"),
        ("собака", "СОБАКА"),
        ("ışıltı", "IŞILTI"),
        ("eğitim", "EĞİTİM"),
        ("ありがとうね", "ありがとうね"),
        ("מחשבים", "מחשבים"),
        ("किताबघरों", None),
        ("किताबघरका", "किताबघरका"),
        ("ﬂower", "FLOWER"),
        ("pen\xadcil\u200b", "PENCIL"),
        ("ｐｅｎｃｉｌ", "PENCIL"),
        ("\x1b[32mpencil\x1b[0m", "PENCIL"),
        ("strasse", None),
        ("mother-in-law", None),
        ("it's ok", None),
        ("abc123", None),
        ("\u0301abcde", None),
    ],
)
def test_six_keeps_the_words_of_six_letters_in_any_alphabet(text, clean, typed, word):
    report = read_pack(f"{text}{typed}".encode(), lengths="six")
    assert report.entries == clean + ((Entry(word, ""),) if word else ())
    assert [row.line for row in report.skipped] == ([] if word else [9])


def test_a_turkish_list_keeps_the_dot_of_every_i():
    report = read_pack("kelebek\nbilmek\nyağmur\nyıldız\nsincap\nkırmak\nzeytin".encode())
    assert [entry.word for entry in report.entries if "İ" in entry.word] == [
        "BİLMEK",
        "SİNCAP",
        "ZEYTİN",
    ]


@pytest.mark.parametrize(
    "clue", ["<img src=x onerror=alert(1)>", "rock & roll #1?", "=1+1", "-40", "👩‍🏫", "[b]x[/b]"]
)
def test_a_clue_stays_as_typed(text, clue):
    assert read_pack(f"{text}pencil: {clue}".encode()).entries[-1] == Entry("PENCIL", clue)


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b" \r\n,,\n"])
def test_an_empty_file_is_called_empty(data):
    with pytest.raises(PackError, match="empty"):
        read_pack(data)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_end_gives_the_same_pack(text, clean, encoding, end):
    assert read_pack(text.replace("\n", end).encode(encoding)) == Report(clean, ())


def test_the_size_limit_is_exact(text, clean):
    data = text.encode().ljust(MAX_BYTES)
    assert read_pack(data).entries == clean
    with pytest.raises(PackTooLarge, match="1 MB"):
        read_pack(data + b" ")


@pytest.mark.parametrize("separator", ["\n", ","])
def test_the_row_limit_is_exact_and_leaves_out_the_header(separator):
    many = map("".join, itertools.product(string.ascii_lowercase, repeat=6))
    text = ("Word\n" if separator == "\n" else "") + separator.join(
        itertools.islice(many, MAX_ROWS)
    )
    assert len(read_pack(text.encode()).entries) == MAX_ROWS
    with pytest.raises(PackTooLarge, match="10,000 rows"):
        read_pack(f"{text}{separator}planet".encode())


def test_each_unusable_row_has_its_line_its_text_a_code_and_values(text, clean):
    rows = {
        "PLANET - Again": ("duplicate", {"word": "PLANET", "line": 1}),
        "r2d2 - A robot": ("not_a_letter", {"word": "r2d2", "character": "2"}),
        "x - A letter": ("too_short", {"word": "x"}),
        f"{'c' * 16} - Long": ("too_long", {"word": "c" * 16, "limit": 15}),
        f"pencil - {'x' * 201}": ("long_clue", {"count": 201, "limit": 200}),
        "twelve - #REF!": ("formula", {"error": "#REF!"}),
        ": No word": ("no_word", {}),
    }
    report = read_pack((text + "\n".join([*rows, f"{'b' * 15} - {'x' * 200}"])).encode())
    assert report.entries == (*clean, Entry("B" * 15, "x" * 200))
    assert {row.text: (row.code, row.values) for row in report.skipped} == rows
    assert [row.line for row in report.skipped] == [*range(9, 16)]
    assert report.skipped[0].reason == "PLANET is a duplicate: it is already on line 1."
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize(("lengths", "needed"), [("any", 3), ("six", 6)])
def test_too_few_words_is_an_error_that_keeps_the_skipped_rows(words, lengths, needed):
    with pytest.raises(PackError, match=f"at least {needed}") as caught:
        read_pack("\n".join([*words[: needed - 1], "c4t"]).encode(), lengths=lengths)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.values) == ("too_few", {"needed": needed, "count": needed - 1})
    assert [(row.line, row.text) for row in error.skipped] == [(needed, "c4t")]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("собака кошка дерево школа книга молоко", "cp1251"),
        ("κόσμος θάλασσα σχολείο βιβλίο νερό ήλιος", "cp1253"),
        ("forêts planet rabbit garden bridge silver window", "cp1252"),
        ("forêt école fenêtre frère garçon gâteau", "mac_roman"),
    ],
)
def test_another_code_page_is_read_with_a_warning(words, encoding):
    text = words.replace(" ", "\r" if encoding == "mac_roman" else "\r\n")
    report = read_pack(text.encode(encoding))
    assert report.entries == read_pack(text.encode()).entries
    assert [doubt.code for doubt in report.warnings] == ["encoding"]


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "PNG"),
        (b"{\\rtf1\\ansi", "RTF"),
        (b"<!DOCTYPE html>", "HTML"),
        (b'[{"word": "planet"}]', "JSON"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "damaged"),
        (bytes(range(256)), "neither text nor a workbook"),
    ],
)
def test_a_file_of_another_kind_is_refused_with_advice(data, kind):
    with pytest.raises(PackError, match=f"{kind}.*Save the list as CSV"):
        read_pack(data)


@pytest.mark.parametrize("markup", ["[", "![a", "*a", "<a ", "|", "&"])
def test_a_page_that_is_mostly_markup_is_refused_before_it_is_parsed(markup):
    with pytest.raises(PackTooLarge, match="too much time"):
        read_pack(f"# Words\n{markup * 300_000}".encode())
