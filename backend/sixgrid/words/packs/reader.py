"""A list passes through each stage once: bytes, rows, the choice of columns, and entries."""

from typing import NamedTuple

from sixgrid.games.grid import SIDE
from sixgrid.words.packs.cells import tidy
from sixgrid.words.packs.columns import Guess, choose_columns
from sixgrid.words.packs.entries import Item, read_entries
from sixgrid.words.packs.files import read_tables
from sixgrid.words.packs.limits import MIN_WORDS, Lengths
from sixgrid.words.packs.report import Doubt, PackError, Reason, Report
from sixgrid.words.packs.table import Table


class Preview(NamedTuple):
    table: Table
    guess: Guess
    items: list[Item]
    warnings: list[Doubt]


def read_pack(
    data: bytes,
    *,
    lengths: Lengths = "any",
    word_column: int | None = None,
    clue_column: int | None = None,
    language: str | None = None,
) -> Report:
    """Read CSV, typed lines, Markdown, an Anki export or a workbook, or raise PackError.

    Columns count from 1, and a `clue_column` of 0 means no clues. With `lengths="six"`, the list is
    read in the same way, and then only its words of six letters are kept. `language` is the words'
    BCP 47 tag, which decides their capitals. Without it, those are guessed from the letters.
    """
    table, _, items, warnings = preview_pack(data, lengths, word_column, clue_column, language)
    if not table.rows:
        raise PackError.of("empty")
    skipped = tuple(item.skipped for item in items if item.skipped)
    for doubt in warnings:
        if doubt.code == "too_few":
            raise PackError(doubt.message, skipped, doubt.code, doubt.values)
    return Report(tuple(item.entry for item in items if item.entry), skipped, tuple(warnings))


def preview_pack(
    data: bytes,
    lengths: Lengths = "any",
    word: int | None = None,
    clue: int | None = None,
    language: str | None = None,
) -> Preview:
    """What a file would give. Only one that cannot be read at all raises PackError."""
    if lengths not in MIN_WORDS:
        raise PackError.of("unknown_lengths")
    tables, warnings = read_tables(data, columns_named=None not in (word, clue))
    _check_columns(tables, word, clue)
    word, clue = (None if column is None else column - 1 for column in (word, clue))
    table, guess, items, doubts = _choose_sheet(tables, word, clue, language)
    warnings += doubts
    if lengths == "six":
        items = list(map(_if_six_letters, items))
    if (count := _count(items)) < MIN_WORDS[lengths]:
        warnings.append(Doubt.of("too_few", needed=MIN_WORDS[lengths], count=count))
    return Preview(table, guess, items, warnings)


def _check_columns(tables: list[Table], word: int | None, clue: int | None) -> None:
    # There are two at least, since a list may leave out its empty clues.
    width = max([2, *(len(row.cells) for table in tables for row in table.rows)])
    if not (word is None or 1 <= word <= width) or not 0 <= (clue or 0) <= width:
        raise PackError.of("no_such_column", columns=width)
    if word and word == clue:
        raise PackError.of("same_column")


def _choose_sheet(
    tables: list[Table], word: int | None, clue: int | None, language: str | None
) -> Preview:
    """Read the first visible sheet that holds a list, and report the others as skipped."""
    visible = [table for table in tables if not table.hidden] or [Table([])]
    sheets = [_read(table, word, clue, language) for table in visible]
    lists = [sheet for sheet in sheets if _count(sheet.items) >= MIN_WORDS["any"]]
    used = lists[0] if lists else max(sheets, key=lambda sheet: len(sheet.table.rows))
    if len(lists) > 1:
        first, second = (tidy(sheet.table.sheet) for sheet in lists[:2])
        used.warnings.insert(0, Doubt.of("sheet", sheet=first, other=second))
    for table in tables:
        if table is not used.table:
            reason = Reason(
                "hidden_sheet" if table.hidden else "other_sheet", sheet=tidy(table.sheet)
            )
            used.items.append(Item(None, table.rows[0].line, "").skip(reason))
    return used


def _read(table: Table, word: int | None, clue: int | None, language: str | None) -> Preview:
    guess = choose_columns(table, word, clue)
    items, doubts = read_entries(table, guess, language)
    return Preview(table, guess, items, guess.doubts + doubts)


def _if_six_letters(item: Item) -> Item:
    entry = item.entry
    if entry and (len(entry.faces) != SIDE or any(entry.before)):
        return item.skip(Reason("not_six", word=item.word))
    return item


def _count(items: list[Item]) -> int:
    return sum(item.entry is not None for item in items)
