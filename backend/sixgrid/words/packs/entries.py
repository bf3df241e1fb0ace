"""The third stage: from a table and its columns to entries, with a reason for each row left out."""

import re
from typing import NamedTuple

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs import cells, names
from sixgrid.words.packs.cells import Lengths, fits, most, quoted, spellings, tokens
from sixgrid.words.packs.guess import Guess
from sixgrid.words.packs.headers import markdown_headers
from sixgrid.words.packs.limits import check_rows
from sixgrid.words.packs.report import Doubt
from sixgrid.words.packs.splitting import Row
from sixgrid.words.packs.table import Table
from sixgrid.words.packs.titles import find_titles, is_markup

_TO_PLAY_IT = "To play it as a word, put it in the middle of the list, in lower case."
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
    top, body = [*enumerate(table.rows[:start], 1)], [*enumerate(table.rows, 1)][start:]
    if guess.grid:
        check_rows(sum(len(row.filled()) for _, row in body))
        body = [(n, row._replace(cells=(cell,))) for n, row in body for cell in row.filled()]
    check_rows(len(body))
    rows = [row for _, row in body]
    reasons = {} if table.literal or not rows else _set_aside(table, rows, guess, lengths)
    turkish = _is_turkish(rows, guess.word)
    are_clued = not table.literal and most(row.cell(guess.clue).strip() for row in rows)
    have_phonetics = most(_PHONETICS.match(row.cell(guess.clue)) for row in rows)
    items, doubts = [], []
    lines: dict[str, int] = {}
    for number, row in [each for each in top if each[1] in reasons] + body:
        cell, clue, reason = row.cell(guess.word), row.cell(guess.clue), reasons.get(row, row.fault)
        forms = [cell] if reason else spellings(cell, literal=table.literal)
        if not table.literal:
            clue = _SOUND.sub("", _PHONETICS.sub("", clue) if have_phonetics else clue)
            clue = "" if clue.strip().lower() == forms[0].lower() else clue
        for form in forms if all(map(tokens, forms)) or len(forms) == 1 else [cells.tidy(cell)]:
            fault = reason or cells.fault(form, clue, lengths)
            entry = None if fault else cells.entry(form, clue, lengths, turkish=turkish)
            if entry and entry.word in lines:
                fault = f"{entry.word} is a duplicate: it is already on line {lines[entry.word]}."
            elif entry:
                lines[entry.word] = row.line
            items.append(Item(number, row.line, form, clue, None if fault else entry, fault))
        if items[-1].entry and are_clued and len(row.cells) == 1 and not row.listed:
            question = f"{_shown(row)} has no clue. Is it a word, or the end of the clue above?"
            doubts.append(Doubt("no_clue", question, row.line, number))
    check_rows(len(lines))
    return items, doubts


def _set_aside(table: Table, rows: list[Row], guess: Guess, lengths: Lengths) -> dict[Row, str]:
    """The rows that are no entries, and why."""
    top = [] if guess.header is None else table.rows[: guess.header + 1]
    named = top[-1].filled() if top else []
    is_table = len(named) > 1 or table.reserved is not None
    titles = find_titles(rows, guess.word, guess.clue, top=table.rows[0], is_table=is_table)
    reasons = {x: f"{_shown(x)} was taken for a title or a note. {_TO_PLAY_IT}" for x in titles}
    marks = (row for row in rows if is_markup(row, guess.word))
    reasons |= {x: f"{_shown(x)} is a ruled line or a heading." for x in marks}
    reasons |= {x: f"{_shown(x)} is above the header on line {top[-1].line}." for x in top[:-1]}
    headers = markdown_headers(rows, lengths)
    reasons |= {x: f"{_shown(x)} is the header of a table." for x in headers}
    repeats = (row for row in rows if len(named) > 1 and row.filled() == named)
    reasons |= dict.fromkeys(repeats, "The row repeats the header.")
    # A header is no skipped row, but ANSWER or "French,English" may be meant as an entry.
    sure = names.SURE | names.WORDS | names.ANY_CLUE | {"front"} if named[1:] else names.SURE
    is_sure = names.are_capitals(named) and not sure.isdisjoint(map(names.key, named))
    if top and not (is_sure or names.has_both(named)) and fits(top[-1].cell(guess.word), lengths):
        reasons[top[-1]] = f"{_shown(top[-1])} was taken for a header. {_TO_PLAY_IT}"
    return reasons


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
