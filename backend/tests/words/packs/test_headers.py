"""A header is told from a title and from an entry, and its names do not outweigh the words."""

import pytest

from sixgrid.words.packs import read_pack

ROWS = [
    ("planet", "Mars is one"),
    ("garden", "where roses grow"),
    ("bridge", "a way over a river"),
    ("castle", "the home of a king"),
    ("forest", "a lot of trees"),
    ("rabbit", "it has long ears"),
]
ENTRIES = [(word.upper(), clue) for word, clue in ROWS]
both_lengths = pytest.mark.parametrize("lengths", ["six", "any"])


def read(lines, lengths):
    report = read_pack("\n".join(lines).encode(), lengths=lengths)
    return [(entry.word, entry.clue) for entry in report.entries]


def written(form, rows=ROWS):
    return [form.format(word, clue, number) for number, (word, clue) in enumerate(rows, 1)]


@both_lengths
@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("Name,Type,Description", "{0},noun,{1}"),
        ("Topic,Fact", "{0},{1}"),
        ("Answer,Fact", "{0},{1}"),
        ("Name,Source", "{0},{1}"),
        ("synonym,definition", "{0},{1}"),
        ("English,Meaning 1,Meaning 2", "{0},{1},"),
        ("#separator:tab", "B{2}\t{0}\t(n)\t{1}"),
        ("No,Name,Notes", "{2},{0},{1}"),
        ("Name:,Date:", "{0},{1},noun"),
        ("Week 3,Spellings", "{0},{1}"),
        ("Week 3 - Spellings", "{0} - {1}"),
        ("Spellings,Week 3", "{1},{0}"),
        ("Week 3,Spellings\nWord,Clue", "{0},{1}"),
        ("Vocabulary,Unit 3\nClue,Word", "{1},{0}"),
        ("Vocabulary,Spring\nClue,Word", "{1},{0}"),
        ("Class,4B\nTeacher,Mr Oak\nLevel,Term,Fact", "{2},{0},{1}"),
        ("Year 3\nSPRING\n", "{0},{1}"),
        ("Space quiz,\nanswer,hint", "{0},{1}"),
        ("Space quiz\t\nquestion\tanswer", "{1}\t{0}"),
        ("_Author:_ Mrs Oak\n", "{0} - {1}"),
        ("Word,Clue\n_Autumn_,", "{0},{1}"),
        ("Animals,\nterm,definition", "{0},{1}"),
        ("Oak School,\nMrs Oak,\nSpring,\nAnimals,\nWord,Clue", "{0},{1}"),
        ("| Animal | Fact |\n|-|-|", "| {0} | {1} |"),
        ("|Day|Task|\n|--|--|\n|Monday|Read them|\n\n|Word|Clue|\n|--|--|", "|{0}|{1}|"),
    ],
)
def test_what_stands_above_a_list_changes_no_entry(top, form, lengths):
    assert read([top, *written(form)], lengths) == ENTRIES


@pytest.mark.parametrize(
    ("top", "lengths", "has_clues"),
    [("Word,Notes", "any", True), ("Word,Notes", "six", False), ("Thing,Category", "any", False)],
)
def test_of_the_extra_columns_only_notes_may_stand_in_for_clues(top, lengths, has_clues):
    expected = [(word, clue if has_clues else "") for word, clue in ENTRIES]
    assert read([top, *written("{0},{1}")], lengths) == expected


@both_lengths
@pytest.mark.parametrize("top", ["Topic,English,Meaning", "Pupil,Item,Clue", "Name:,Word:,"])
def test_a_column_of_topics_or_pupils_gives_way_to_the_words(top, lengths):
    firsts = ["Nature", "Travel", "Oliver", "Sophie", "Sports", "Health"]
    lines = map(",".join, zip(firsts, written("{0},{1}"), strict=True))
    assert [word for word, _ in read([top, *lines], lengths)] == [word for word, _ in ENTRIES]


@pytest.mark.parametrize("top", ["Front,Answer", "Front,Back", "Word,Word"])
def test_a_column_without_six_words_gives_way_to_one_with_them(top):
    assert read([top, *written("{0},{1}")], "six") == ENTRIES


@both_lengths
@pytest.mark.parametrize(
    "text",
    [
        "\n".join(written("## {0}")),
        "planet, garden and bridge,\ncastle, forest and rabbit.",
        "Week 1: planet, garden and bridge; Week 2: castle, forest and rabbit",
    ],
)
def test_words_may_be_headings_or_run_on(text, lengths):
    assert read([text], lengths) == [(word, "") for word, _ in ENTRIES]


@pytest.mark.parametrize("name", ["Words", "word", "Mot"])
def test_a_lone_name_may_have_a_title_above_it(name):
    assert read(["Spring", name, *written("{0}")], "six") == [(x, "") for x, _ in ENTRIES]


@both_lengths
@pytest.mark.parametrize("sign", [",", " - "])
@pytest.mark.parametrize("place", [1, 3, 6])
@pytest.mark.parametrize(
    "odd",
    [("answer", "question"), ("Lösung", "Solution"), ("Indice", "Clue"), ("French", "of Gaul")],
)
def test_an_entry_made_of_names_is_no_header(odd, place, sign, lengths):
    rows = [*ROWS[:place], odd, *ROWS[place:]]
    assert read(map(sign.join, rows), lengths) == [(word.upper(), clue) for word, clue in rows]


def test_a_list_of_six_may_begin_with_two_names_for_a_clue():
    assert read(["Indice,Clue", *written("{0},{1}")], "six") == [("INDICE", "Clue"), *ENTRIES]


def test_a_column_of_weeks_makes_no_titles_of_the_entries():
    rows = [*ROWS[:4], ("Indice", "clue"), *ROWS[4:]]
    expected = [(word.upper(), clue) for word, clue in rows]
    assert read(written("Week 3;{0};{1};noun", rows), "six") == expected


@both_lengths
def test_a_clue_with_or_in_it_makes_no_grid_of_a_table(lengths):
    rows = [
        ("number", "one or two"),
        ("orange", "a citrus fruit"),
        ("rabbit", "it hops"),
        *ROWS[:3],
    ]
    lines = [f"{w}\t{clue}\t{'noun' if n % 2 else 'verb'}" for n, (w, clue) in enumerate(rows)]
    assert read(["Week 3", *lines], lengths) == [(word.upper(), clue) for word, clue in rows]


def test_a_word_that_means_word_costs_the_list_nothing():
    rows = [("Hund", "dog"), ("Wort", "word"), ("Katze", "cat"), ("Pferd", "horse")]
    assert read(map(" - ".join, rows), "any") == [(word.upper(), clue) for word, clue in rows]


@pytest.mark.parametrize(
    ("form", "lengths"), [("| {0} | {1} |", "six"), ("| {2} | {0} | {1} |", "any")]
)
def test_a_markdown_table_may_begin_with_an_entry(form, lengths):
    first, *rest = written(form, [(word.title(), clue) for word, clue in ROWS])
    assert read([first, "|---|---|", *rest], lengths) == ENTRIES


@pytest.mark.parametrize("first", ["front", "word", "clue", "palabra,word"])
def test_a_first_word_is_played_or_reported(first):
    rest = ["month,a while", "money,it buys", "honey,it is sweet"]
    lines = [first, *(rest if "," in first else (line.partition(",")[0] for line in rest))]
    report = read_pack("\n".join(lines).encode(), lengths="any")
    assert [row.line for row in report.skipped] == ([] if first == "front" else [1])
    assert len(report.entries) + len(report.skipped) == 4


@pytest.mark.parametrize(
    "text",
    ["Der Hund - dog|Die Katze - cat|Das Haus - house", "give up,quit|look after,mind|set off,go"],
)
def test_phrases_before_single_words_are_played_with_a_question(text):
    report = read_pack(text.replace("|", "\n").encode(), lengths="any")
    assert [entry.word.count(" ") for entry in report.entries] == [1, 1, 1]
    assert [doubt.code for doubt in report.warnings] == ["word_column"]


def test_an_ending_after_a_slash_is_no_word():
    lines = ["heureux/euse - glad", "alto/a - tall", "rouge/-s - red", "pasta/rice - food"]
    assert [word for word, _ in read(lines, "any")] == ["HEUREUX", "ALTO", "ROUGE", "PASTA", "RICE"]
    lines = ["neuf/ve - new", "bon/ne - good", "gros/se - big", "gentil/le - kind"]
    assert [word for word, _ in read(lines, "any")] == ["NEUF", "BON", "GROS", "GENTIL"]


def test_blanks_to_fill_in_are_not_taken_for_markdown():
    rows = [("polar", "___ bear"), ("running", "___ing fast"), ("planet", "_l_n_t")]
    rows.append(("water", "_ate_"))
    lines = [f"{clue} - {word}" for word, clue in rows]
    assert read(lines, "any") == [(word.upper(), clue) for word, clue in rows]


@pytest.mark.parametrize("form", ["`{0}` {1}", "`{0}`-{1}", "{2}. **{0}** {1}"])
def test_a_marked_word_and_a_clue_of_one_word_are_no_phrase(form):
    rows = [("planet", "Gestirn"), ("garden", "Hof"), ("castle", "Schloss"), ("forest", "Wald")]
    assert read(written(form, rows), "any") == [(word.upper(), clue) for word, clue in rows]


@pytest.mark.parametrize(
    "lines",
    [
        ["Haus,", "Garten,", "Schule,", "Katze,", "Frage,Antwort", "Tag,Nacht", "Mann,Frau"],
        ["January,", "Monday,", "question,answer", "night,day", "black,white", "summer,winter"],
        ["London,", *written("{0},{1}")[:3], "answer,clue", "Paris,", *written("{0},{1}")[3:]],
        ["January -", "Monday -", "question - answer", *written("{0} - {1}")],
    ],
)
def test_words_without_a_clue_make_no_header_of_the_entry_below_them(lines):
    expected = [line.replace(",", " ").split()[0].upper() for line in lines]
    assert [word for word, _ in read(lines, "any")] == expected


@both_lengths
@pytest.mark.parametrize("title", ["**Spring**", "__Spring__", "_Spring_", "`Spring`"])
def test_a_title_in_markdown_is_no_word(title, lengths):
    assert read([title, *written("{0}")], lengths) == [(word, "") for word, _ in ENTRIES]
    assert read([*written("{0} - {1}"), "", title], lengths) == ENTRIES


@pytest.mark.parametrize("form", ["**{0}**\n_{1}_\n", "- {0}\n  _{1}_", "{0}\n_adverb_"])
def test_a_definition_in_italics_is_no_word(form):
    assert [word for word, _ in read(written(form), "any")] == [word for word, _ in ENTRIES]


@pytest.mark.parametrize("sign", [",", "\t", " - "])
def test_two_languages_below_a_six_letter_entry_are_no_header(sign):
    rows = [ROWS[0], ("French", "English"), *ROWS[1:]]
    assert read(map(sign.join, rows), "six") == [(word.upper(), clue) for word, clue in rows]
