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
WORDS = [word.upper() for word, _ in ROWS]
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


def words_in(text):
    return [entry.word for entry in read_pack(text.encode()).entries]


@pytest.mark.parametrize("case", [str, str.capitalize, str.upper])
@pytest.mark.parametrize("form", ["{}", "• {}", "{} - {}", "- {} = {}", "{},{}", "{}\t{}"])
def test_every_word_is_kept_and_every_title_is_reported(form, case):
    # Every eleventh is quick, and still has each of them several times.
    for odd, top, end in [*itertools.product(LOOKALIKES, TOPS, ENDS)][::11]:
        rows = [(case(word), clue * (form.count("{") - 1)) for word, clue in [odd, *ROWS]]
        text = "\n".join([top, *(form.format(*row) for row in rows), end])
        report = read_pack(text.encode())
        found = [(entry.word, entry.clue) for entry in report.entries]
        assert found == [(word.upper(), clue) for word, clue in rows], text
        assert len(report.skipped) == len(
            f"{top}\n{end}".strip().replace("\n\n", "\n").splitlines()
        )


@pytest.mark.parametrize("above", ["", "Spring\nAnimals\n", "Exported,2027-03-15\n"])
@pytest.mark.parametrize(
    "header",
    [
        "French,English",
        "Thing,Description",
        "Answer,Crossword clue",
        "Term,What it means",
        "English word,Spanish word",
    ],
)
def test_a_header_is_found_under_titles(above, header):
    text = "\n".join([above + header, *map(",".join, ROWS)])
    assert words_in(text) == WORDS


def test_a_second_entry_is_no_header():
    assert words_in("pencil - it writes\nlesson - class\ncat - pet") == ["PENCIL", "LESSON", "CAT"]


def test_the_last_word_of_a_grid_is_no_note():
    assert words_in("Planet,Cat,Moon\nGarden,Kitchen,Dog\nLesson")[-1] == "LESSON"


@pytest.mark.parametrize(
    "text",
    [
        "Bonjour!|Salut!|Au revoir!|Bonne nuit!|Merci|Pardon|Oui|Non",
        "Good morning!|Thank you!|Please|Sorry|Hello|Goodbye",
        "**rocket**|**pencil**|planet|garden|bridge",
        "Solar panel|Energy source|Turbine|Battery|Total eclipse|Circuit",
        "Chapter|Title page|Index|Glossary|Primary source|Author|Blurb",
    ],
)
def test_an_entry_among_others_of_its_kind_is_no_note(text):
    assert words_in(text.replace("|", "\n")) == text.upper().replace("!", "").replace(
        "*", ""
    ).split("|")


@pytest.mark.parametrize("place", [0, 3, 6])
@pytest.mark.parametrize(
    ("form", "note"),
    [
        ("{0} - {1}", "Source: Oxford"),
        ("{0} - {1}", "Homework: learn these"),
        ("{0}", "Homework - due Monday"),
        ("{2}. {0}", "good luck"),
        ("{2}. {0}", "Thanks"),
        ("{2}. {3}", "Bonus round"),
    ],
)
def test_a_note_may_stand_anywhere(form, note, place):
    lines = [form.format(*row, number, row[0].title()) for number, row in enumerate(ROWS, 1)]
    assert words_in("\n".join([*lines[:place], note, *lines[place:]])) == WORDS


def test_a_phrase_that_begins_as_a_heading_does_is_an_entry():
    phrases = ["Beaker", "Test tube", "Flask", "Unit circle", "Date palm", "Tripod"]
    text = "\n".join([*phrases[:3], "Test Friday", *phrases[3:]])
    assert words_in(text) == [*map(str.upper, phrases)]


@pytest.mark.parametrize("form", ["| {} | {} |", "{} | {}"])
@pytest.mark.parametrize("rule", ["---", ":-:", "-----:"])
def test_no_header_of_a_markdown_pages_tables_is_an_entry(form, rule):
    headers = [("Thing", "Fun fact"), ("Word", "Meaning"), ("**Noun**", "Where it is found")]
    tables = ([header, (rule, rule), *ROWS[2 * n : 2 * n + 2]] for n, header in enumerate(headers))
    text = "\n\n## More\n\n".join("\n".join(form.format(*row) for row in x) for x in tables)
    entries = read_pack(text.encode()).entries
    assert [(x.word.lower(), x.clue) for x in entries] == ROWS


@pytest.mark.parametrize("forms", [("{}", "{} - {}"), ("{},", "{},{}"), ("{}:", "{}: {}")])
def test_any_of_the_words_may_have_a_clue(forms):
    for chosen in itertools.product(forms, repeat=len(ROWS)):
        lines = [form.format(*row) for form, row in zip(chosen, ROWS, strict=True)]
        assert words_in("\n".join(lines)) == WORDS, lines
