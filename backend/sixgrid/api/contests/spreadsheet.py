"""A contest's results as rows of cells, which the CSV file and the workbook share."""

import csv
import io
import re
from collections.abc import Iterable

from sixgrid.api.contests import views
from sixgrid.api.contests.models import NOT_BEGUN
from sixgrid.jobs.workbooks import Cell, Rows
from sixgrid.service.contests.reports import Dictation, Table
from sixgrid.service.contests.standings import MOST_MISSPELLINGS, Place, WordCount, figures_of
from sixgrid.service.game_types import contest_figures

_TOTALS = ("rank", "name", "kind", "rounds_finished")
_WORD_COLUMNS = ("word", "clue", "unaided", "revealed", "unsolved", "in_play")

# In much of Europe a semicolon separates cells, so a formula could also begin after one.
_NOT_TEXT = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\d.,]+(?:[eE/:\- ][\d.,]+)*%?$)""")


def heading(table: Table, dictation: Dictation) -> list[Cell]:
    figures = [figure.name for figure in contest_figures(table.contest)]
    words = ["words"] if table.contest.words else []
    rounds = range(1, table.contest.rounds + 1)
    of_rounds = [f"round_{number}_{name}" for number in rounds for name in ("status", *figures)]
    written = [f"round_{number}_{word}" for number, word in _dictated(dictation)]
    return [*_TOTALS, *figures, *words, "left", *of_rounds, *written]


def _dictated(dictation: Dictation) -> list[tuple[int, str]]:
    return [(number, word) for number, words in enumerate(dictation.rounds, 1) for word in words]


def row(table: Table, dictation: Dictation, place: Place) -> list[Cell]:
    contest, figures = table.contest, contest_figures(table.contest)
    totals = views.totals(figures, place, you=False)
    cells: list[Cell] = [*(totals[name] for name in _TOTALS), *place.figures]
    if contest.words:
        cells.append(contest.words)
    cells.append(totals["left"])
    begun = {attempt.round: attempt for attempt in table.attempts[place.entrant.player_id]}
    for number in range(1, contest.rounds + 1):
        if attempt := begun.get(number):
            cells += [attempt.status, *figures_of(figures, attempt, table.now)]
        else:
            cells += [NOT_BEGUN, *[None] * len(figures)]
    written = {(each.round, each.word): each.attempt for each in dictation.written(table, place)}
    return [*cells, *map(written.get, _dictated(dictation))]


def word_rows(counts: Iterable[WordCount]) -> Rows:
    """A heading, and then a row for each word."""
    return [_WORD_COLUMNS, *([getattr(each, name) for name in _WORD_COLUMNS] for each in counts)]


def spelling_rows(counts: Iterable[WordCount]) -> Rows:
    """For a spelling contest: a heading, and then each word with its commonest misspellings."""
    places = range(1, MOST_MISSPELLINGS + 1)
    pairs = [f"{name}_{place}" for place in places for name in ("misspelling", "count")]
    rows: list[list[Cell]] = [["word", "clue", "correct", "misspelled", "not_written", *pairs]]
    for each in counts:
        numbers = [each.unaided, each.misspelled, each.unsolved + each.in_play]
        commonest = [cell for pair in each.commonest_misspellings() for cell in pair]
        rows.append([each.word, each.clue, *numbers, *commonest])
    return rows


def csv_line(cells: Iterable[Cell]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue()


def as_text(text: str) -> str:
    """Add an apostrophe wherever a spreadsheet would read CSV as a formula, number or date."""
    return _NOT_TEXT.sub(r"\1'", text)
