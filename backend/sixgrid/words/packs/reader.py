"""The three stages, each passed once: bytes to a table, a guess at its columns, and its entries."""

from typing import NamedTuple

from sixgrid.words.packs import limits
from sixgrid.words.packs.cells import Lengths, quoted
from sixgrid.words.packs.entries import Item, read_entries
from sixgrid.words.packs.guess import Guess, guess_columns
from sixgrid.words.packs.report import Doubt, PackError, Report, Skipped
from sixgrid.words.packs.table import Table, read_tables


class Preview(NamedTuple):
    table: Table
    guess: Guess
    items: list[Item]
    warnings: list[Doubt]


def read_pack(
    data: bytes,
    *,
    lengths: Lengths = "six",
    word_column: int | None = None,
    clue_column: int | None = None,
) -> Report:
    """Read CSV, typed lines or a workbook. Whatever the bytes, the only error is PackError.

    Columns count from 1, and a `clue_column` of 0 means no clues. Columns that are in doubt are an
    error under `six`, and a warning under `any`.
    """
    _, _, items, warnings = preview_pack(data, lengths, word_column, clue_column)
    skipped = tuple(Skipped(item.line, item.reason) for item in items if not item.entry)
    for doubt in warnings:
        if doubt.code == "too_few":
            raise PackError(doubt.message, skipped)
        if lengths == "six" and doubt.code in ("sheet", "word_column", "clue_column"):
            raise PackError(doubt.message)
    return Report(tuple(item.entry for item in items if item.entry), skipped, tuple(warnings))


def preview_pack(data: bytes, lengths: Lengths, word: int | None, clue: int | None) -> Preview:
    """What a file would give. Only one that cannot be read at all raises PackError."""
    if lengths not in limits.MIN_WORDS:
        raise PackError("The lengths must be “six” or “any”.")
    tables = read_tables(data, lengths, columns_named=None not in (word, clue))
    # Two at least, since a list may leave out its empty clues.
    width = max([2, *(len(row.cells) for table in tables for row in table.rows)])
    if not (word is None or 1 <= word <= width) or not 0 <= (clue or 0) <= width:
        raise PackError(f"There is no such column. Choose from 1 to {width}.")
    if word and word == clue:
        raise PackError("The words and the clues need a column each.")
    word, clue = (None if column is None else column - 1 for column in (word, clue))
    sheets = [_read(table, lengths, word, clue) for table in tables]
    lists = [each for each in sheets if all(doubt.code != "too_few" for doubt in each.warnings)]
    used = lists[0] if lists else max(sheets, key=lambda s: (not s.table.hidden, len(s.table.rows)))
    if len(lists) > 1:
        both = " and ".join(quoted(each.table.sheet) for each in lists[:2])
        fix = "Save the one you want as CSV, or hide or delete the others."
        fault = f"It is ambiguous which sheet to read: {both} both hold a list. {fix}"
        used.warnings.insert(0, Doubt("sheet", fault))
    for other in (each.table for each in sheets if each is not used):
        why = "It is hidden. Unhide it to use its words." if other.hidden else "A pack takes one."
        reason = f"The sheet {quoted(other.sheet)} was not used. {why}"
        used.items.append(Item(None, other.rows[0].line, "", "", reason=reason))
    return used


def _read(table: Table, lengths: Lengths, word: int | None, clue: int | None) -> Preview:
    guess = guess_columns(table, lengths, word, clue)
    items, doubts = ([], []) if table.hidden else read_entries(table, guess, lengths)
    if (count := sum(bool(item.entry) for item in items)) < limits.MIN_WORDS[lengths]:
        need = "six usable words of six letters" if lengths == "six" else "three usable words"
        where = f"the sheet {quoted(table.sheet)}" if table.sheet else "this list"
        has = f"has {count or 'none'}" if table.rows else "is empty"
        fault = f"A pack needs at least {need}, and {where} {'is hidden' if table.hidden else has}."
        # The last, since the first is often just a title.
        mend = [f" Mend line {i.line}: {i.reason}" for i in items if not i.entry][-1:]
        doubts.append(Doubt("too_few", "".join([fault, *mend])))
    return Preview(table, guess, items, guess.doubts + doubts)
