"""From rows to entries, with a reason for each row that gives none."""

from collections.abc import Iterator, Sequence

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs.cells import Unusable, is_turkish, is_word, quoted, read_clue, read_word
from sixgrid.words.packs.columns import find_columns
from sixgrid.words.packs.headers import Header, find_header
from sixgrid.words.packs.limits import MAX_PREAMBLE, MAX_ROWS, MIN_WORDS, check_rows
from sixgrid.words.packs.report import PackError, Report, Skipped
from sixgrid.words.packs.rows import Row
from sixgrid.words.packs.run_on import one_word_a_row
from sixgrid.words.packs.titles import find_titles

_TO_PLAY_IT = "To play it as a word, move it down the list."


def read_table(rows: Sequence[Row]) -> Report:
    if not rows:
        raise PackError("The file is empty. List at least six words of six letters, one a line.")
    check_rows(len(rows), MAX_ROWS + MAX_PREAMBLE)
    header = find_header(rows)
    if (header is None or len(header.row.filled()) == 1) and (items := one_word_a_row(rows)):
        rows, header = items, find_header(items)
    body = rows[header.place + 1 :] if header else rows
    check_rows(len(body))

    entries, skipped = _read_body(body, header)
    if header:
        skipped[:0] = _preamble(rows, header)
    if len(entries) < MIN_WORDS:
        raise PackError(_too_few(len(entries), skipped), skipped)
    return Report(tuple(entries), tuple(skipped))


def _read_body(rows: Sequence[Row], header: Header | None) -> tuple[list[Entry], list[Skipped]]:
    columns = find_columns(rows, header)
    titles = [] if header else find_titles(rows, columns)
    turkish = is_turkish(["".join(row.cells) for row in rows])
    entries, skipped = [], []
    lines: dict[str, int] = {}
    for row in rows:
        try:
            if row in titles:
                raise Unusable(f"{_shown(row)} was taken for a title. {_TO_PLAY_IT}")
            if header and header.is_repeated_by(row):
                raise Unusable("The row repeats the header.")
            word_cell, clue_cell = columns.pick(row)
            word = read_word(word_cell, turkish=turkish)
            if word in lines:
                raise Unusable(f"{word} is a duplicate: it is already on line {lines[word]}.")
            entries.append(Entry(word, read_clue(clue_cell)))
            lines[word] = row.line
        except Unusable as reason:
            skipped.append(Skipped(row.line, str(reason)))
    return entries, skipped


def _preamble(rows: Sequence[Row], header: Header) -> Iterator[Skipped]:
    for row in rows[: header.place]:
        yield Skipped(row.line, f"{_shown(row)} is above the header on line {header.row.line}.")
    # A header is no skipped row, but a lone ANSWER may have been meant as a word.
    row = header.row
    if len(row.filled()) == 1 and is_word(row.filled()[0]):
        yield Skipped(row.line, f"{_shown(row)} was taken for a header. {_TO_PLAY_IT}")


def _shown(row: Row) -> str:
    return quoted(" ".join(row.filled()))


def _too_few(count: int, skipped: Sequence[Skipped]) -> str:
    message = f"A pack needs at least six usable words, and this list has {count or 'none'}."
    if not skipped:
        return f"{message} Add more words of six letters."
    # The last, since the first is often just a title.
    return (
        f"{message} Add words of six letters, or mend the skipped rows, "
        f"such as line {skipped[-1].line}: {skipped[-1].reason}"
    )
