"""What counts as a word and a clue, in which encodings, and within which limits."""

import itertools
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
def test_a_word_is_six_letters_of_any_alphabet(text, clean, typed, word):
    report = read_pack(f"{text}{typed}".encode())
    assert report.entries == clean + ((Entry(word, ""),) if word else ())
    assert [row.line for row in report.skipped] == ([] if word else [9])


def test_a_turkish_list_keeps_the_dot_of_every_i():
    report = read_pack("kelebek\nbilmek\nyağmur\nyıldız\nsincap\nkırmak\nzeytin".encode())
    assert [entry.word for entry in report.entries if "İ" in entry.word] == [
        "BİLMEK",
        "SİNCAP",
        "ZEYTİN",
    ]


def test_each_unusable_row_has_its_line_and_reason(text, clean):
    more = f"\nPLANET - Again\ncat - Pet\npencil - {'x' * 201}\n: No word\npencil - {'x' * 200}"
    report = read_pack((text + more).encode())
    assert report.entries == (*clean, Entry("PENCIL", "x" * 200))
    assert [(row.line, row.reason) for row in report.skipped] == [
        (10, "PLANET is a duplicate: it is already on line 1."),
        (11, "“cat” has 3 letters, not six."),
        (12, "The clue has 201 characters. Shorten it to 200."),
        (13, "The word is missing."),
    ]


@pytest.mark.parametrize(
    "clue", ["<img src=x onerror=alert(1)>", "rock & roll #1?", "=1+1", "-40", "👩‍🏫", "[b]x[/b]"]
)
def test_a_clue_stays_as_typed(text, clue):
    assert read_pack(f"{text}pencil: {clue}".encode()).entries[-1] == Entry("PENCIL", clue)


def test_too_few_words_is_an_error_that_keeps_the_skipped_rows(words):
    with pytest.raises(PackError, match=r"at least six.*has 5.*line 6: “cat”") as error:
        read_pack("\n".join([*words[:5], "cat"]).encode())
    assert [row.line for row in error.value.skipped] == [6]


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b" \r\n,,\n"])
def test_an_empty_file_is_called_empty(data):
    with pytest.raises(PackError, match="empty"):
        read_pack(data)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_end_gives_the_same_pack(text, clean, encoding, end):
    assert read_pack(text.replace("\n", end).encode(encoding)) == Report(clean, ())


def test_a_line_added_in_another_encoding_is_read(text, clean):
    data = text.encode() + "écoles – Schools".encode("cp1252")
    assert read_pack(data).entries == (*clean, Entry("ÉCOLES", "Schools"))


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("собака", "cp1251"), ("κόσμος", "cp1253"), ("gałąź", "cp1250"), ("forêts", "mac_roman")],
)
def test_another_code_page_is_refused_and_not_garbled(word, encoding):
    with pytest.raises(PackError, match=r"Line 2 .* Save it as UTF-8"):
        read_pack(f"planet\n{word}".encode(encoding))


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "an image"),
        (b"\xff\xd8\xff\xe0", "an image"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls"),
        (b"{\\rtf1\\ansi", "rich text"),
        (b"<!DOCTYPE html>", "a web page"),
        (b'[{"word": "planet"}]', "JSON"),
        (bytes(range(256)), "not text"),
    ],
)
def test_a_file_of_another_kind_is_named(data, kind):
    with pytest.raises(PackError, match=f"{kind}.*Save the list as CSV"):
        read_pack(data)


def test_the_size_limit_is_exact(text, clean):
    data = text.encode().ljust(MAX_BYTES)
    assert read_pack(data).entries == clean
    with pytest.raises(PackTooLarge, match="1 MB"):
        read_pack(data + b" ")


@pytest.mark.parametrize("separator", ["\n", ","])
def test_the_row_limit_is_exact_and_leaves_out_the_header(separator):
    many = map("".join, itertools.product(string.ascii_lowercase, repeat=6))
    text = "Word\n" + separator.join(itertools.islice(many, MAX_ROWS))
    assert len(read_pack(text.encode()).entries) == MAX_ROWS
    with pytest.raises(PackTooLarge, match="10,000 rows"):
        read_pack(f"{text}{separator}planet".encode())
