"""Lists as teachers, Anki, Quizlet and vocabulary sites make them."""

import csv
import io
import json
from pathlib import Path

import pytest

from sixgrid.words.packs import PackError, preview_pack, read_pack

LISTS = Path(__file__).parent / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
WORDS = ["planet", "cat", "elephant", "garden", "moon", "ice cream"]
CLUES = [
    "Mars, for one",
    "Pet that purrs",
    "Big and grey",
    "Roses grow here",
    "A night light",
    "Cold",
]


def read(text, **options):
    return read_pack(text.encode(), **options)


def pairs_of(report):
    return [(entry.word, entry.clue) for entry in report.entries]


def lines(form):
    rows = enumerate(zip(WORDS, CLUES, strict=True), 1)
    return "".join(
        form.format(n=n, word=word, clue=clue, score=n * 37 % 50) for n, (word, clue) in rows
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_entries_in_order(name):
    assert pairs_of(read_pack((LISTS / name).read_bytes())) == [*EXPECTED[name].items()]


@pytest.mark.parametrize(
    "text",
    [
        lines("{word} - {clue}\n"),
        lines("{word}, {clue}\n"),
        lines("{word} ({clue})\n"),
        lines("{word}     {clue}\n"),
        lines("{clue}\t{word}\n"),
        lines("{word} - {clue};"),
        lines("{word} /ˈwɜːd/ - {clue}\n"),
        lines("{word}\t/ˈwɜːd{n}/\t{clue}\n"),
        lines("{n}\t{word}\t{score}\t{clue}\n"),
        lines("w-00{n}|{word}|{word}|{clue}|https://example.org/{n}\n"),
        lines("{word}\tI saw the {word} today.\t{clue}\n"),
        lines("<b>{word}</b>\t<div>{clue}</div>[sound:{n}.mp3]\n"),
        "Exported\t2027-03-15\n" + lines("{word}\t{clue}\n"),
        "Author,Sam\nExported,2027-03-15\nFrench,English\n" + lines('{word},"{clue}"\n'),
        lines("{word}\t{word}\tid{n}\t{clue}\n"),
        lines("{word}/////{clue}\n"),
        lines("{word}::{clue}\n"),
        lines("{word} (n.) - {clue}\n"),
        lines("{word}, -s - {clue}\n"),
        "--- \ntitle: Things \n--- \n" + lines("{word} - {clue} \n"),
        "part,item,gloss\n" + lines('{n},{word},"{clue}"\n'),
        "WORDS\n" + lines("{clue} - {word}\n"),
        "Spring\n" + lines("{word}: {clue}\n") + "Good luck!",
        "Word\tClue\n" + lines("{word}\t{clue}\n") + "Good luck!",
        "Name: ______\nDate: ______\n" + lines("{word}: {clue}\n"),
        "#separator:tab\n#columns:Hanzi\tPinyin\tEnglish\tHint\n"
        + lines("{word}\tpīn yīn\t{clue}\t\n"),
        "Front\tBack\n" + lines("{word}\t{clue}\n"),
        "Thing;Description\n" + lines("{word};{clue}\n"),
        "#separator:Pipe\n#tags column:1\n# A comment\n"
        + lines("tag{score} some more|{word}|{clue}\n"),
        "# Glossary\n\n" + lines("{word}\n: {clue}\n\n"),
        "# Exported: 2027-03-15\n# Source: Sam\nFrench,English\n" + lines('{word},"{clue}"\n'),
        "# Exported: 2027-03-15\n# Source: Sam\n" + lines("{word} | {clue}\n"),
        "french,english,word_id,seen_on,due_on,box_no\n" + lines('{word},"{clue}",{n},,,\n'),
        "#separator::\n#columns:Meaning:Word\n" + lines("{clue}:{word}\n"),
        "#separator:Space\n#html:false\n" + lines('"{word}" "{clue}"\n'),
        lines("### {word}\n\n{clue}\n\n"),
        "```\n" + lines("{word} - {clue}\n") + "```",
        "**Nouns**\n" + lines("- *{word}* - {clue}\n") + "\n<!-- check\nagain -->",
        "Learn these\n\n|Thing|Fact|\n|-|-|\n" + lines("|[{word}](/{n})|*{clue}*|\n") + "\nBye",
    ],
)
def test_other_layouts_give_the_words_and_their_clues(text):
    assert pairs_of(read(text)) == [*zip(map(str.upper, WORDS), CLUES, strict=True)]


@pytest.mark.parametrize(
    "text",
    [
        lines("{word}\n"),
        lines("{word},{score}\n"),
        lines("{word}\t{word}\n"),
        lines("{word};Week {n}\n"),
        lines("{word}\t[sound:{n}.mp3]\n"),
        lines("{word}, "),
        lines("{word} (n.)\n"),
        lines("{n}.\t{word}\t________\n"),
        "Spring\nplanet, cat, elephant, garden, moon, ice cream",
        "Name: ____\nDate: ____\nplanet,cat,elephant\ngarden,moon,ice cream",
        lines("{n}. {word} "),
        "Spelling list\nTest on Friday\n" + lines("{word}\n") + "Good luck!",
        "Name: Sam\nAutumn words:\n" + lines("• {word}\n") + "Thanks",
        "Spelling list\nplanet, cat, elephant,\ngarden, moon, ice cream",
        "Week 1\tWeek 2\tWeek 3\nplanet\tcat\telephant\ngarden\tmoon\tice cream",
        "Week 1: planet, cat, elephant\nWeek 2: garden, moon and ice cream",
        "Word,Look,Cover,Write\n" + lines("{word},,,\n"),
    ],
)
def test_other_layouts_give_the_words_alone(text):
    assert pairs_of(read(text)) == [(word.upper(), "") for word in WORDS]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("get up\nlook forward to\nput up with\nsit down\nrun out of", ("GET UP", "")),
        ("big: large, huge\nsad: glum, blue\nfast: quick, rapid", ("BIG", "large, huge")),
        (
            "cat small furry pet\ndog a loyal friend of man\nhen lays eggs",
            ("CAT", "small furry pet"),
        ),
        (
            "cat,Pet or pal\nelephant,Big and grey\nmoon,Round and white\n"
            "ice cream,Cold treat\nLondon,A capital\nNew York,A city\ngarden,Roses grow here",
            ("CAT", "Pet or pal"),
        ),
    ],
)
def test_phrases_and_short_clues_are_no_grid_of_words(text, first):
    assert pairs_of(read(text))[0] == first


def test_titles_and_notes_are_reported():
    report = read_pack((LISTS / "numbered-with-notes.txt").read_bytes())
    assert [row.line for row in report.skipped] == [1, 2, 11, 15, 16]


def test_a_line_that_may_end_the_clue_above_is_a_warning():
    report = read_pack((LISTS / "cards-over-two-lines.txt").read_bytes())
    assert [(each.code, each.line) for each in report.warnings] == [("no_clue", 2), ("no_clue", 4)]


@pytest.mark.parametrize(
    ("typed", "word", "tiles"),
    [
        ("राष्ट्रपति", "राष्ट्रपति", "रा ष्ट्र प ति"),
        ("l’entrée", "L'ENTRÉE", "L E N T R É E"),
        ("rock 'n' roll", "ROCK 'N' ROLL", "R O C K N R O L L"),
        ("die straße", "DIE STRAẞE", "D I E S T R A ẞ E"),
        ("col·legi", "COL·LEGI", "C O L L E G I"),
        ("girls’", "GIRLS'", "G I R L S'"),
        ("'girls'", "GIRLS", "G I R L S"),
        ("می\u200cروم", "می\u200cروم", "م ی ر و م"),
        ("צ׳יפס", "צ׳יפס", "צ׳ י פ ס"),
        ("תנ״ך", "תנ״ך", "ת נ ך"),
        ("माँ", "माँ", "माँ"),
        ("猫", "猫", "猫"),
        ("take (something) off", "TAKE OFF", "T A K E O F F"),
        ("학교", "학교", "학 교"),
    ],
)
def test_a_tile_is_what_a_reader_takes_for_one_letter(typed, word, tiles):
    entry = read(f"cat\n{typed}\ndog").entries[1]
    assert (entry.word, list(entry.faces)) == (word, tiles.split())


def test_english_words_with_turkish_clues_keep_their_capital_i():
    assert read("light - ışık\nmilk - süt\nrain - yağmur\nfish - balık").entries[0].word == "LIGHT"


def test_doubt_is_a_warning_under_any_and_naming_the_columns_ends_it():
    text = "hund,dog\nkatze,cat\nmaus,mouse"
    guessed, named = read(text), read(text, word_column=2)
    assert (pairs_of(guessed)[0], guessed.warnings[0].code) == (("HUND", "dog"), "word_column")
    assert (pairs_of(named)[0], named.warnings) == (("DOG", "hund"), ())
    assert pairs_of(read(text, word_column=1, clue_column=0))[0] == ("HUND", "")


def test_a_grid_is_a_table_once_a_column_is_named():
    text = "dog,hund,chien\ncat,katze,chat\nmouse,maus,souris"
    assert len(read(text).entries) == 9
    assert pairs_of(read(text, word_column=3, clue_column=1))[2] == ("SOURIS", "mouse")


@pytest.mark.parametrize("columns", [(3, 1), (0, 1), (1, 3), (1, -1), (2, 2)])
def test_a_column_that_cannot_be_is_refused(columns):
    with pytest.raises(PackError, match="column"):
        read(lines("{word}\t{clue}\n"), word_column=columns[0], clue_column=columns[1])


def test_an_edited_table_is_taken_literally():
    rows = [
        ("Spelling list", ""),
        ("Word", "Clue"),
        ("hotel", "hotel"),
        ("cat", "25"),
        ("dog", "a\nox,<br>[sound:a]"),
    ]
    text = io.StringIO()
    csv.writer(text).writerows([("Word", "Clue"), *rows])
    report = read(text.getvalue(), word_column=1, clue_column=2)
    assert pairs_of(report) == [(word.upper(), clue.replace("\n", " ")) for word, clue in rows]


@pytest.mark.parametrize("form", ["{} (n.) - {}", "{}-{}", "{} {}"])
def test_titles_and_other_lengths_do_not_hide_the_six_letter_words(pairs, clean, form):
    rows = [("Spelling list", ""), *pairs, *zip(WORDS[1:3], CLUES[1:3], strict=True)]
    text = "\n".join(form.format(*row) if row[1] else row[0] for row in rows)
    assert read(text, lengths="six").entries == clean


@pytest.mark.parametrize("bullet", "•★●☐✔➤")
def test_bullets_part_the_words_of_a_line(bullet):
    text = "Spellings w/c 12 Jan\n* they're  * their  * there\n".replace("*", bullet)
    assert pairs_of(read(text)) == [("THEY'RE", ""), ("THEIR", ""), ("THERE", "")]


@pytest.mark.parametrize("name", EXPECTED)
def test_six_is_only_a_filter_on_what_was_read(name):
    every, six = (preview_pack((LISTS / name).read_bytes(), each).items for each in ("any", "six"))
    for found, kept in zip(every, six, strict=True):
        entry = found.entry
        if entry and not (len(entry.faces) == 6 and "".join(entry.faces) == entry.word):
            assert kept.skipped.code == "not_six"
        else:
            assert kept == found


def test_a_cloze_note_gives_a_word_for_each_gap():
    text = "#separator:tab\n{{c1::Bees::insects}} make {{c2::honey}}.\t\nmilk\tFrom cows"
    assert pairs_of(read(text)) == [
        ("BEES", "___ make honey."),
        ("HONEY", "Bees make ___."),
        ("MILK", "From cows"),
    ]


def test_a_phrase_with_a_comma_is_not_cut_to_its_first_word():
    report = read("go, went, gone - aller\nYes, please - oui\ncat - chat\ndog - chien")
    assert [entry.word for entry in report.entries] == ["GO", "CAT", "DOG"]
    assert [row.text for row in report.skipped] == ["Yes, please - oui"]
