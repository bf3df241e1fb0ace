"""From a table and its columns to entries, with a reason for each row that is left out."""

import re
from typing import NamedTuple

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs import cells, names
from sixgrid.words.packs.cells import likeness, spellings, tidy
from sixgrid.words.packs.columns import Guess
from sixgrid.words.packs.limits import check_rows
from sixgrid.words.packs.report import Doubt, Reason, Skipped
from sixgrid.words.packs.table import Row, Table, most
from sixgrid.words.packs.titles import find_titles

_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_PHONETICS = re.compile(r"^(?:\[[^\]]{1,60}\]|/[^/]{1,60}/)[\s:=–—-]*")
_RULED_LINE = re.compile(r"[-=_*:|\s]{3,}")
_NUMBER = re.compile(r"[0-9]{1,3}(?=[.)])")
_MAX_TEXT = 300


class Item(NamedTuple):
    """What a row gave: an entry, or the reason why not. `row` counts from 1 in the table."""

    row: int | None
    line: int
    text: str
    word: str = ""
    clue: str = ""
    entry: Entry | None = None
    skipped: Skipped | None = None

    def skip(self, reason: Reason) -> "Item":
        text = tidy(self.text)[:_MAX_TEXT]
        skipped = Skipped(self.line, reason.sentence, reason.code, reason.values, text)
        return self._replace(entry=None, skipped=skipped)


def read_entries(
    table: Table, guess: Guess, language: str | None
) -> tuple[list[Item], list[Doubt]]:
    numbered = list(enumerate(table.rows, 1))
    start = 0 if guess.header is None else guess.header + 1
    top, body = (
        numbered[:start],
        _cell_by_cell(numbered[start:]) if guess.grid else numbered[start:],
    )
    check_rows(len(body))
    rows = [row for _, row in body]
    reasons = _set_aside(table, rows, guess)
    is_turkish = _is_turkish([row.cell(guess.word) for row in rows], language)
    have_phonetics = most(_PHONETICS.match(row.cell(guess.clue)) for row in rows)

    items: list[Item] = []
    first_lines: dict[str, int] = {}
    for number, row in [(number, row) for number, row in top if row in reasons] + body:
        cell, clue = row.cell(guess.word), tidy(row.cell(guess.clue))
        if row in reasons:
            item = Item(number, row.line, row.text, cell or row.text, clue)
            items.append(item.skip(reasons[row]))
            continue
        if not table.literal:
            cell, clue = _SOUND.sub("", cell), tidy(_SOUND.sub("", clue))
            clue = _PHONETICS.sub("", clue) if have_phonetics else clue
            clue = "" if clue.lower() == cell.lower() else clue
        for spelling in spellings(cell, literal=table.literal):
            item = Item(number, row.line, row.text, spelling, clue)
            if fault := cells.fault(spelling, clue):
                items.append(item._replace(word=cell).skip(fault))
                continue
            entry = cells.entry(spelling, clue, turkish=is_turkish)
            if line := first_lines.get(entry.word):
                items.append(item.skip(Reason("duplicate", word=entry.word, line=line)))
            else:
                first_lines[entry.word] = row.line
                items.append(item._replace(entry=entry))
    check_rows(len(first_lines))
    return items, [] if table.literal else _doubts(table, guess, items)


def _cell_by_cell(grid: list[tuple[int, Row]]) -> list[tuple[int, Row]]:
    """A row for each cell of a grid. Cells with different numbers come in the order of those."""
    check_rows(sum(len(row.filled()) for _, row in grid))
    rows = [(n, row._replace(cells=(x,), text=x)) for n, row in grid for x in row.filled()]
    numbered = {int(found[0]): each for each in rows if (found := _NUMBER.match(each[1].text))}
    others = [each for each in rows if not _NUMBER.match(each[1].text)]
    if len(numbered) < len(others) or len(numbered) + len(others) < len(rows):
        return rows
    in_order = [numbered[number] for number in sorted(numbered)]
    return [(n, row._replace(listed=True)) for n, row in in_order] + others


def _set_aside(table: Table, rows: list[Row], guess: Guess) -> dict[Row, Reason]:
    """The rows that are no entries, and why."""
    codes = {row: row.skip for row in table.rows + rows if row.skip}
    if not table.literal:
        has_header = guess.header is not None or bool(table.names)
        titles = find_titles(rows, guess.word, guess.clue, has_header=has_header)
        codes |= dict.fromkeys(titles, "title")
        codes |= {row: "markup" for row in rows if _RULED_LINE.fullmatch(row.text)}
    reasons = {row: Reason(code, text=tidy(row.text)) for row, code in codes.items()}
    if guess.header is None or table.literal:
        return reasons

    *above, header = table.rows[: guess.header + 1]
    for row in above:
        reasons.setdefault(row, Reason("above_header", text=tidy(row.text), line=header.line))
    repeats = [row for row in rows if row.cells[1:] and row.filled() == header.filled()]
    reasons |= dict.fromkeys([header, *repeats], Reason("header", text=tidy(header.text)))
    # The header is reported only if it could be meant as an entry, as "French,English" could.
    cell = header.cell(guess.word)
    is_sure = names.has_both(header.cells) or (cell[:1].isupper() and names.key(cell) in names.SURE)
    if is_sure or not likeness(cell):
        del reasons[header]
    return reasons


def _doubts(table: Table, guess: Guess, items: list[Item]) -> list[Doubt]:
    """The rows that were kept although they may be no entries."""
    kept = [(item, table.rows[item.row - 1]) for item in items if item.entry and item.row]
    if len(kept) < 3:
        return []
    doubts = []
    (first, row), *others = kept
    stands_out = first.word[0].isupper() and not most((x.word[0].isupper() for x, _ in others), 0.2)
    if stands_out and guess.header is None and not table.names and not row.listed:
        doubts.append(Doubt.of("maybe_title", first.line, first.row, text=tidy(first.text)))
    if most(item.clue for item, _ in kept):
        loose = (item for item, row in others if len(row.cells) == 1 and not row.listed)
        doubts += [Doubt.of("no_clue", x.line, x.row, text=tidy(x.text)) for x in loose]
    return doubts


def _is_turkish(words: list[str], language: str | None) -> bool:
    """Whether the words take Turkish capitals. A guess is not swayed by a name or two."""
    if language:
        return language.partition("-")[0].lower() in ("tr", "az")
    words = [word.lower() for word in words]
    has_own_letters = any(re.search("[ığş]", word) for word in words)
    has_foreign_letters = most((re.search("[ăţțäßqwx]", word) for word in words), 0.05)
    is_common = most((re.search("[ığşçöü]", word) for word in words), 0.2)
    return has_own_letters and is_common and not has_foreign_letters
