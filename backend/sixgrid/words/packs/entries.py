"""The third stage: from a table and its columns to entries, with a reason for each row left out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs import cells, names
from sixgrid.words.packs.cells import Lengths, Unusable, most, quoted, spellings, tokens
from sixgrid.words.packs.guess import Guess
from sixgrid.words.packs.limits import check_rows
from sixgrid.words.packs.report import Doubt
from sixgrid.words.packs.splitting import Row
from sixgrid.words.packs.table import Table
from sixgrid.words.packs.titles import find_titles

_TO_PLAY_IT = "To play it as a word, move it down the list."
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_PHONETICS = re.compile(r"^\s*(?:\[[^\]]{1,60}\]|/[^/]{1,60}/)[\s:=–—-]*")


class Item(NamedTuple):
    """What a row gave: an entry, or the reason why not. `row` counts from 1 in the table."""

    row: int | None
    line: int
    word: str
    clue: str
    entry: Entry | None = None
    reason: str = ""


def read_entries(table: Table, guess: Guess, lengths: Lengths) -> tuple[list[Item], list[Doubt]]:
    start = 0 if guess.header is None else guess.header + 1
    body = list(enumerate(table.rows, 1))[start:]
    if guess.grid:
        check_rows(sum(len(row.filled()) for _, row in body))
        body = [(n, row._replace(cells=(cell,))) for n, row in body for cell in row.filled()]
    check_rows(len(body))
    rows, header = [row for _, row in body], table.rows[start - 1] if start else None
    is_table = (header and len(header.filled()) > 1) or table.reserved is not None
    titles = set() if is_table else find_titles(rows, guess.word, guess.clue)
    turkish = _is_turkish(rows, guess.word)
    are_clued = not table.literal and most(row.cell(guess.clue).strip() for row in rows)
    have_phonetics = most(_PHONETICS.match(row.cell(guess.clue)) for row in rows)
    items, doubts = list(_preamble(table.rows[:start], guess, lengths)), []
    lines: dict[str, int] = {}
    for number, row in body:
        cell, clue = row.cell(guess.word), row.cell(guess.clue)
        reason = row.fault
        if row in titles:
            reason = f"{_shown(row)} was taken for a title or a note. {_TO_PLAY_IT}"
        elif is_table and header and not table.literal and row.filled() == header.filled():
            reason = "The row repeats the header."
        forms = [cell] if reason else spellings(cell, literal=table.literal)
        if not table.literal:
            clue = _SOUND.sub("", _PHONETICS.sub("", clue) if have_phonetics else clue)
            clue = "" if clue.strip().lower() == forms[0].lower() else clue
        for form in forms if all(map(tokens, forms)) or len(forms) == 1 else [cells.tidy(cell)]:
            item = Item(number, row.line, form, clue, reason=reason)
            try:
                cells.refuse_formula_error(cell, clue)
                if not reason:
                    word, tiles = cells.read_word(form, lengths, turkish=turkish)
                    if word in lines:
                        raise Unusable(
                            f"{word} is a duplicate: it is already on line {lines[word]}."
                        )
                    item = item._replace(entry=Entry(word, cells.read_clue(clue), tiles))
                    lines[word] = row.line
            except Unusable as error:
                item = item._replace(reason=str(error))
            items.append(item)
        if items[-1].entry and are_clued and len(row.cells) == 1 and not row.listed:
            question = f"{_shown(row)} has no clue. Is it a word, or the end of the clue above?"
            doubts.append(Doubt("no_clue", question, row.line, number))
    check_rows(len(lines))
    return items, doubts


def _preamble(rows: list[Row], guess: Guess, lengths: Lengths) -> Iterator[Item]:
    for number, row in enumerate(rows, 1):
        item = Item(number, row.line, row.cell(guess.word), row.cell(guess.clue))
        keys = set(map(names.key, row.filled()))
        is_unsure = not keys & (
            names.SURE if len(keys) == 1 else names.SURE | names.WORDS | names.ANY_CLUE
        )
        if number < len(rows):
            yield item._replace(
                reason=f"{_shown(row)} is above the header on line {rows[-1].line}."
            )
        # A header is no skipped row, but ANSWER or "French,English" may be meant as an entry.
        elif is_unsure and cells.fits(item.word, lengths):
            yield item._replace(reason=f"{_shown(row)} was taken for a header. {_TO_PLAY_IT}")


def _is_turkish(rows: list[Row], word: int) -> bool:
    """Whether the words are Turkish, and not just a name or two among them, or their clues."""
    words = [row.cell(word).lower() for row in rows]
    if most((re.search("[ăţțäßqwx]", each) for each in words), 0.05):
        return False
    in_clues = most((re.search("[ıİğĞ]", "".join(row.cells)) for row in rows), 0.2)
    share = 0 if in_clues else 0.2 if re.search("[ığş]", "".join(words)) else 1
    return most((re.search("[ığşçöü]", each) for each in words), share)


def _shown(row: Row) -> str:
    return quoted(" ".join(row.filled()))
