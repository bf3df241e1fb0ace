"""The English sentence for each code. The codes and the names of their values are stable."""

_SAVE_AS = "Save the list as CSV, .xlsx or plain text, or paste its lines."
_TO_PLAY_IT = "To play it as a word, put it in the middle of the list, in lower case."
_OTHER_COLUMN = (
    "column {column} was taken, and column {other} would do too. "
    "Choose the columns, or head them “Word” and “Clue”."
)

SKIPPED = {
    "title": "“{text}” was taken for a title or a note. " + _TO_PLAY_IT,
    "header": "“{text}” was taken for a header. " + _TO_PLAY_IT,
    "above_header": "“{text}” is above the header on line {line}.",
    "markup": "“{text}” is a heading, a ruled line or a comment.",
    "unclosed_quote": 'In “{text}”, a quotation mark (") is opened and not closed.',
    "formula": "A formula failed ({error}). Type text in its place.",
    "no_word": "The word is missing.",
    "not_a_letter": "“{word}” holds “{character}”, which is not a letter.",
    "misplaced_mark": "“{word}” has a hyphen or an apostrophe out of place.",
    "too_short": "“{word}” has only one letter.",
    "too_long": "“{word}” has more than {limit} letters.",
    "not_six": "“{word}” is not one word of six letters.",
    "long_clue": "The clue has {count:,} characters. Shorten it to {limit}.",
    "duplicate": "{word} is a duplicate: it is already on line {line}.",
    "other_sheet": "The sheet “{sheet}” was not used. A pack takes one.",
    "hidden_sheet": "The sheet “{sheet}” was not used. It is hidden. Unhide it to use its words.",
}

WARNINGS = {
    "word_column": "It is ambiguous which column has the words: " + _OTHER_COLUMN,
    "clue_column": "It is ambiguous which column has the clues: " + _OTHER_COLUMN,
    "sheet": "It is ambiguous which sheet to read: “{sheet}” and “{other}” both hold a list. "
    "Save the one you want as CSV, or hide or delete the others.",
    "grid": "Every cell was taken for a word. If some are clues, choose columns.",
    "no_clue": "“{text}” has no clue. Is it a word, or the end of the clue above?",
    "too_few": "A pack needs at least {needed} usable words, and this list has {count}.",
    "maybe_title": "“{text}” was kept as a word. Remove it if it is a title or a header.",
    "encoding": "The file does not name its encoding, and was read as {encoding}. If its accents "
    "look wrong, save it as UTF-8 (in Excel, “CSV UTF-8”) or as .xlsx.",
}

ERRORS = {
    "empty": "The list is empty.",
    "not_a_list": "This file is {kind}, which cannot be read as a list. " + _SAVE_AS,
    "unreadable": "This file is damaged, has a password, or is neither text nor a workbook. "
    + _SAVE_AS,
    "too_many_bytes": "The file is larger than {megabytes} MB. Keep only the words and clues, or "
    "split the list into several.",
    "too_many_rows": "The list has more than {limit:,} rows. Split it into several.",
    "too_many_cells": "The workbook is too large once it is unpacked. Copy the list into a new "
    "workbook, or save it as CSV.",
    "too_costly": "The file takes too much time or memory to read. Save only the list, as CSV.",
    "unknown_lengths": "The lengths must be “six” or “any”.",
    "no_such_column": "There is no such column. Choose from 1 to {columns}.",
    "same_column": "The words and the clues need a column each.",
}

SENTENCES = SKIPPED | WARNINGS | ERRORS
