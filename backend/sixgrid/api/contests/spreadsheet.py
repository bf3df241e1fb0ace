"""A contest's results as lines of CSV."""

import csv
import io
import re
from collections.abc import Iterable

from sixgrid.api.contests import views
from sixgrid.api.contests.models import APIS, NOT_BEGUN
from sixgrid.service.contests.reports import Table
from sixgrid.service.contests.standings import Place, figures_of

_TOTALS = ("rank", "name", "kind", "rounds_finished")

# Where cells are parted by semicolons, as in much of Europe, one also begins after each of those.
_NOT_TEXT = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\d.,]+(?:[eE/:\- ][\d.,]+)*%?$)""")


def as_text(text: str) -> str:
    """Text that a spreadsheet takes for neither a formula, nor a number or a date."""
    return _NOT_TEXT.sub(r"\1'", text)


def heading(table: Table) -> str:
    figures = [figure.name for figure in APIS[table.contest.game].game_type.figures]
    rounds = range(1, table.contest.rounds + 1)
    of_rounds = [f"round_{number}_{name}" for number in rounds for name in ("status", *figures)]
    return _line([*_TOTALS, *figures, *of_rounds])


def row(table: Table, place: Place) -> str:
    game_type = APIS[table.contest.game].game_type
    totals = views.totals(game_type, place, you=False)
    totals["name"] = as_text(totals["name"])
    cells: list[object] = [*(totals[name] for name in _TOTALS), *place.figures]
    begun = {attempt.round: attempt for attempt in table.attempts[place.entrant.player_id]}
    for number in range(1, table.contest.rounds + 1):
        if attempt := begun.get(number):
            cells += [attempt.status, *figures_of(game_type, attempt, table.now)]
        else:
            cells += [NOT_BEGUN, *[""] * len(game_type.figures)]
    return _line(cells)


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()
