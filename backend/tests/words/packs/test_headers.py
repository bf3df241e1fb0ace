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


def read(lines):
    report = read_pack("\n".join(lines).encode())
    return [(entry.word, entry.clue) for entry in report.entries]


def written(form, rows=ROWS):
    return [form.format(word, clue, number) for number, (word, clue) in enumerate(rows, 1)]


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("Name,Type,Description", "{0},noun,{1}"),
        ("Topic,Fact", "{0},{1}"),
        ("Answer,Fact", "{0},{1}"),
        ("synonym,definition", "{0},{1}"),
        ("English,Meaning 1,Meaning 2", "{0},{1},"),
        ("#separator:tab", "B{2}\t{0}\t(n)\t{1}"),
        ("No,Name,Notes", "{2},{0},{1}"),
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
    ],
)
def test_what_stands_above_a_list_changes_no_entry(top, form):
    assert read([top, *written(form)]) == ENTRIES


@pytest.mark.parametrize("top", ["Topic,English,Meaning", "Pupil,Item,Clue", "Name:,Word:,"])
def test_a_column_of_topics_or_pupils_gives_way_to_the_words(top):
    firsts = ["Nature", "Travel", "Oliver", "Sophie", "Sports", "Health"]
    lines = map(",".join, zip(firsts, written("{0},{1}"), strict=True))
    assert [word for word, _ in read([top, *lines])] == [word for word, _ in ENTRIES]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(written("## {0}")),
        "planet, garden and bridge,\ncastle, forest and rabbit.",
    ],
)
def test_words_may_be_headings_or_run_on(text):
    assert read([text]) == [(word, "") for word, _ in ENTRIES]


@pytest.mark.parametrize("name", ["Words", "word", "Mot"])
def test_a_lone_name_may_have_a_title_above_it(name):
    assert read(["Spring", name, *written("{0}")]) == [(x, "") for x, _ in ENTRIES]


@pytest.mark.parametrize("sign", [",", " - "])
@pytest.mark.parametrize("place", [1, 3, 6])
@pytest.mark.parametrize(
    "odd",
    [("answer", "question"), ("Lösung", "Solution"), ("Indice", "Clue"), ("French", "of Gaul")],
)
def test_an_entry_made_of_names_is_no_header(odd, place, sign):
    rows = [*ROWS[:place], odd, *ROWS[place:]]
    assert read(map(sign.join, rows)) == [(word.upper(), clue) for word, clue in rows]


def test_a_clue_with_or_in_it_makes_no_grid_of_a_table():
    rows = [
        ("number", "one or two"),
        ("orange", "a citrus fruit"),
        ("rabbit", "it hops"),
        *ROWS[:3],
    ]
    lines = [f"{w}\t{clue}\t{'noun' if n % 2 else 'verb'}" for n, (w, clue) in enumerate(rows)]
    assert read(["Week 3", *lines]) == [(word.upper(), clue) for word, clue in rows]


def test_a_word_that_means_word_costs_the_list_nothing():
    rows = [("Hund", "dog"), ("Wort", "word"), ("Katze", "cat"), ("Pferd", "horse")]
    assert read(map(" - ".join, rows)) == [(word.upper(), clue) for word, clue in rows]


@pytest.mark.parametrize("first", ["front", "word", "clue", "palabra,word"])
def test_a_first_word_is_played_or_reported(first):
    rest = ["month,a while", "money,it buys", "honey,it is sweet"]
    lines = [first, *(rest if "," in first else (line.partition(",")[0] for line in rest))]
    report = read_pack("\n".join(lines).encode())
    assert [row.line for row in report.skipped] == ([] if first == "front" else [1])
    assert len(report.entries) + len(report.skipped) == 4


@pytest.mark.parametrize(
    "text",
    ["Der Hund - dog|Die Katze - cat|Das Haus - house", "give up,quit|look after,mind|set off,go"],
)
def test_phrases_before_single_words_are_played_with_a_question(text):
    report = read_pack(text.replace("|", "\n").encode())
    assert [entry.word.count(" ") for entry in report.entries] == [1, 1, 1]
    assert [doubt.code for doubt in report.warnings] == ["word_column"]


def test_an_ending_after_a_slash_is_no_word():
    lines = ["heureux/euse - glad", "alto/a - tall", "rouge/-s - red", "pasta/rice - food"]
    assert [word for word, _ in read(lines)] == ["HEUREUX", "ALTO", "ROUGE", "PASTA", "RICE"]
    lines = ["neuf/ve - new", "bon/ne - good", "gros/se - big", "gentil/le - kind"]
    assert [word for word, _ in read(lines)] == ["NEUF", "BON", "GROS", "GENTIL"]


def test_blanks_to_fill_in_are_not_taken_for_markdown():
    rows = [("polar", "___ bear"), ("running", "___ing fast"), ("planet", "_l_n_t")]
    rows.append(("water", "_ate_"))
    lines = [f"{clue} - {word}" for word, clue in rows]
    assert read(lines) == [(word.upper(), clue) for word, clue in rows]


@pytest.mark.parametrize("form", ["`{0}` {1}", "{2}. **{0}** {1}"])
def test_a_marked_word_and_a_clue_of_one_word_are_no_phrase(form):
    rows = [("planet", "Gestirn"), ("garden", "Hof"), ("castle", "Schloss"), ("forest", "Wald")]
    assert read(written(form, rows)) == [(word.upper(), clue) for word, clue in rows]


@pytest.mark.parametrize(
    "lines",
    [
        ["Haus,", "Garten,", "Schule,", "Katze,", "Frage,Antwort", "Tag,Nacht", "Mann,Frau"],
        ["London,", *written("{0},{1}")[:3], "answer,clue", "Paris,", *written("{0},{1}")[3:]],
    ],
)
def test_words_without_a_clue_make_no_header_of_the_entry_below_them(lines):
    expected = [line.replace(",", " ").split()[0].upper() for line in lines]
    assert [word for word, _ in read(lines)] == expected


@pytest.mark.parametrize("title", ["**Spring**", "__Spring__"])
def test_a_title_in_markdown_is_no_word(title):
    assert read([title, *written("{0}")]) == [(word, "") for word, _ in ENTRIES]
    assert read([*written("{0} - {1}"), "", title]) == ENTRIES


@pytest.mark.parametrize(("top", "has_clues"), [("Word,Notes", True), ("Thing,Category", False)])
def test_of_the_extra_columns_only_notes_may_stand_in_for_clues(top, has_clues):
    expected = [(word, clue if has_clues else "") for word, clue in ENTRIES]
    assert read([top, *written("{0},{1}")]) == expected


@pytest.mark.parametrize(("top", "form"), [("Country,Capital", "{0},{1}"), ("Spring", "{0}")])
def test_a_first_row_that_could_be_a_header_or_a_word_is_kept_and_marked(top, form):
    report = read_pack("\n".join([top, *written(form)]).encode())
    assert len(report.entries) == 7
    assert [(x.code, x.line, x.values) for x in report.warnings] == [
        ("maybe_title", 1, {"text": top})
    ]
