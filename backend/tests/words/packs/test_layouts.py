"""However a list is laid out, it gives the pack of the clean file."""

import csv
import io

import pytest

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs import Report, read_pack


def read(*lines):
    return read_pack("\n".join(lines).encode())


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def skipped_lines(report):
    return [row.line for row in report.skipped]


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("header", [[], [("Word", "Clue")]])
@pytest.mark.parametrize("order", [1, -1])
def test_csv_in_any_dialect_and_either_order(pairs, clean, delimiter, quoting, header, order):
    rows = [row[::order] for row in header + pairs]
    assert read(table(rows, delimiter=delimiter, quoting=quoting)) == Report(clean, ())


@pytest.mark.parametrize(
    "form",
    [
        "{word} - {clue}",
        "{word}: {clue}",
        "{word}:{clue}",
        "{word} : {clue}",
        "{word} – {clue}",
        "{word}—{clue}",
        "{word}- {clue}",
        "{word}-{clue}",
        "{word} = {clue}",
        "{word} -> {clue}",
        "{word} {clue}",
        "{word} ({clue})",
        "{word} (n.) - {clue}",
        "{word},{clue}",
        "{word}, {clue}",
        "{word}\t{clue}",
        "{word}\t\t{clue}",
        "{word}\t-\t{clue}",
        "  {word}\xa0 -  {clue} ",
        "{n}. {word} - {clue}",
        "{n}) {word}: {clue}",
        "{n} - {word} - {clue}",
        "{n}.\t{word} – {clue}",
        "{n}. {word}, {clue}",
        "{n}\t{word}\t{clue}",
        "• {word}: {clue}",
        "\uf0b7\t{word}: {clue}",
        "- **{word}**: {clue}",
        "**{word}:** {clue}",
        "{n}. **{word}:** {clue}",
        "* **{word}:** {clue}",
        "**{word}** {clue}",
        "`{word}` - {clue}",
        "| `{word}` | {clue} |",
        "- [ ] {word} - {clue}",
        "- [x] **{word}:** {clue}",
        "| {word} | {clue} |",
        "{clue} - {word}",
        "{n}. {clue}: {word}",
        "{clue},{word}",
    ],
)
def test_typed_lines_keep_their_whole_clue(pairs, clean, form):
    lines = (form.format(n=n, word=word, clue=clue) for n, (word, clue) in enumerate(pairs, 1))
    assert read(*lines) == Report(clean, ())


def test_separators_may_differ_from_line_to_line(pairs, clean):
    separators = [" - ", ": ", ", ", " – "] * 2
    assert read(*map(str.join, separators, pairs)) == Report(clean, ())


def test_a_typed_line_may_follow_rows_of_csv(pairs, clean):
    assert read(table(pairs[:-1]), " - ".join(pairs[-1])) == Report(clean, ())


@pytest.mark.parametrize(
    "form", ["{1}", "{0}. {1}", "{0} {1}", "* {1}", "{1},", '"{1}"', "{0},{1}"]
)
def test_a_bare_list_has_empty_clues(words, bare, form):
    assert read(*(form.format(*each) for each in enumerate(words, 1))) == Report(bare, ())


@pytest.mark.parametrize("separator", [",", ", ", "; ", "\t", " ", " / "])
@pytest.mark.parametrize("per_line", [3, 8])
def test_a_bare_list_may_have_many_words_to_a_line(words, bare, separator, per_line):
    lines = (separator.join(words[start : start + per_line]) for start in range(0, 8, per_line))
    assert read(*lines) == Report(bare, ())


@pytest.mark.parametrize("separator", [" ", ", "])
def test_a_block_of_words_is_not_taken_for_words_and_clues(separator):
    block = [[f"{start}able{end}" for end in "sdr"] for start in "cfgmst"]
    report = read(*map(separator.join, block))
    assert report.entries == tuple(Entry(word.upper(), "") for line in block for word in line)


def test_excels_separator_line_is_obeyed(pairs, clean):
    assert read("sep=~", table(pairs, delimiter="~")) == Report(clean, ())


@pytest.mark.parametrize(
    "header",
    [
        ("ANSWER", "CLUE"),
        ("Answer", "Question"),
        (" Spelling word ", "Definition (optional)"),
        ("Wörter", "Hinweis"),
        ("Mot", "Indice"),
        ("Parola", "Definizione"),
        ("Слово", "Подсказка"),
        ("Word", "What it is"),
    ],
)
def test_a_header_is_neither_a_word_nor_a_skipped_row(pairs, clean, header):
    assert read(table([header, *pairs])) == Report(clean, ())


@pytest.mark.parametrize("first", [("answer", "A reply"), ("puzzle", "Question")])
def test_an_entry_that_resembles_a_header_is_kept(pairs, clean, first):
    assert read(table([first, *pairs])).entries == (Entry(first[0].upper(), first[1]), *clean)


def test_a_lone_answer_is_a_header_at_the_top_and_a_word_below(words, bare):
    report = read("ANSWER", *words, "answer")
    assert report.entries == (*bare, Entry("ANSWER", ""))
    assert skipped_lines(report) == [1]


def test_rows_above_the_header_and_a_repeated_header_are_reported(pairs, clean):
    header = ("Answer", "Clue")
    report = read(table([("Spring", "Week 3"), (), header, *pairs[:4], header, *pairs[4:]]))
    assert (report.entries, skipped_lines(report)) == (clean, [1, 8])


@pytest.mark.parametrize(
    "title", ["Spring", "Spring,", "Spring - week 3", "Week 3, class 4B", "French,English"]
)
def test_a_title_above_rows_with_clues_is_reported(pairs, clean, title):
    report = read(title, table(pairs))
    assert (report.entries, skipped_lines(report)) == (clean, [1])


@pytest.mark.parametrize(
    ("title", "form"),
    [("Spring\n", "{}"), ("Spring:", "{}"), ("# Spring", "{}"), ("Spring", "- {}")],
)
def test_a_title_set_apart_from_a_bare_list_is_reported(words, bare, title, form):
    report = read(title, *map(form.format, words))
    assert (report.entries, skipped_lines(report)) == (bare, [1])


def test_a_double_spaced_list_keeps_its_first_word(words, bare):
    assert read("\n\n".join(words)) == Report(bare, ())


@pytest.mark.parametrize("header", [[], [("No.", "Topic", "Word", "Notes", "Clue", "Week")]])
def test_extra_columns_are_left_out(pairs, clean, header):
    rows = [
        (n, "Nature", word, "Ask about this one" if n == 2 else "", clue, f"Week {n}")
        for n, (word, clue) in enumerate(pairs, 1)
    ]
    assert read(table(header + rows)) == Report(clean, ())


def test_a_column_of_levels_is_no_clue(words, bare):
    assert read("Word,Level", *(f"{word},hard" for word in words)) == Report(bare, ())


def test_numbers_may_be_clues():
    numbers = {"twelve": 12, "eighty": 80, "eleven": 11, "thirty": 30, "ninety": 90, "twenty": 20}
    report = read(table(numbers.items()))
    assert [entry.clue for entry in report.entries] == list(map(str, numbers.values()))


def test_a_cell_over_several_lines_is_one_clue_and_lines_keep_their_numbers(pairs, clean):
    report = read(table([("orange", "Red and\n\nyellow, mixed"), ("c4t", "Pet"), *pairs]))
    assert report.entries == (Entry("ORANGE", "Red and yellow, mixed"), *clean)
    assert skipped_lines(report) == [4]


def test_an_unclosed_quote_costs_only_its_own_row(pairs, clean):
    report = read('orange,"A fruit', table(pairs))
    assert (report.entries, skipped_lines(report)) == (clean, [1])
    assert "not closed" in report.skipped[0].reason


def test_spaces_may_stand_around_quoted_cells(pairs, clean):
    lines = (f' "{word}" , "{clue.replace(chr(34), chr(34) * 2)}" ' for word, clue in pairs)
    assert read(*lines) == Report(clean, ())


def test_a_comma_in_every_clue_makes_no_extra_column(words):
    report = read(*(f"{word},The {word}, for one" for word in words))
    assert [entry.clue for entry in report.entries] == [f"The {word}, for one" for word in words]


@pytest.mark.parametrize("separator", [" - ", ","])
def test_lines_saved_from_one_column_lose_the_quotes_of_csv(pairs, clean, separator):
    assert read(table([separator.join(pair)] for pair in pairs)) == Report(clean, ())


def test_labels_above_a_numbered_list_are_reported(words, bare):
    report = read("Lesson: 3", "Topics: space", *(f"{n}. {w}" for n, w in enumerate(words, 1)))
    assert (report.entries, skipped_lines(report)) == (bare, [1, 2])


def test_a_clue_is_never_cut_short_at_a_comma(pairs, clean):
    report = read(table(pairs), "colour,red,green,blue")
    assert report.entries == (*clean, Entry("COLOUR", "red,green,blue"))


@pytest.mark.parametrize("gap", ["\t", "    "])
def test_a_numbered_list_in_two_columns_is_read_in_the_order_of_its_numbers(words, bare, gap):
    lines = (f"{n + 1}. {words[n]}{gap}{n + 5}. {words[n + 4]}" for n in range(4))
    assert read(*lines) == Report(bare, ())


def test_columns_that_would_both_do_are_a_warning(pairs, words):
    two_of_words = read(table(zip(words, reversed(words), strict=True)))
    two_of_clues = read(table((word, clue, clue[::-1]) for word, clue in pairs))
    assert [(x.code, x.values) for x in two_of_words.warnings + two_of_clues.warnings] == [
        ("word_column", {"column": 1, "other": 2}),
        ("clue_column", {"column": 2, "other": 3}),
    ]
