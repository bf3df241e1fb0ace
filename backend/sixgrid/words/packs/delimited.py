"""CSV, with any delimiter, as programs write it and as people type it."""

import csv
import re
from statistics import mode

from sixgrid.words.packs import names
from sixgrid.words.packs.table import Row, most

_MAX_LINES_IN_A_ROW = 20
_MAX_CELLS_TO_REJOIN = 100
# A comma in a sentence has a space after it, and one in a number has three digits.
_RUNS_ON = re.compile(r" |\d{3}\b")


def read_csv(lines: list[Row], sign: str) -> list[Row]:
    """Split lines at a delimiter. A quotation mark that is never closed costs only its own row."""
    opens_a_quote = re.compile(rf'(?:^|{re.escape(sign)}) *"')
    rows, place = [], 0
    while place < len(lines):
        row = lines[place]
        cells, used = row.cells[0].split(sign), 1
        if opens_a_quote.search(row.cells[0]):
            try:
                cells, used = _first_record(lines[place : place + _MAX_LINES_IN_A_ROW], sign)
            except csv.Error:
                # An even number of them were typed as part of the text, as in `"Second" place`.
                row = row._replace(skip="unclosed_quote" if row.text.count('"') % 2 else "")
        text = "\n".join(line.text for line in lines[place : place + used])
        if "".join(cells).strip():
            separator = sign if len(cells) > 1 else ""
            rows.append(row._replace(cells=tuple(cells), text=text, separator=separator))
        place += used
    return rows


def _first_record(lines: list[Row], sign: str) -> tuple[list[str], int]:
    """The cells of the first record, and how many lines it takes."""
    # Python's reader allows spaces before a quoted cell, but not after it.
    padded = re.compile(rf'(?<!")("(?:"")*+) +(?={re.escape(sign)}|$)')
    texts = (padded.sub(r"\1", line.cells[0]) + "\n" for line in lines)
    reader = csv.reader(texts, delimiter=sign, skipinitialspace=True, strict=True)
    return next(reader), reader.line_num


def rejoin_clues(rows: list[Row], sign: str) -> list[Row]:
    """Put together again the clues that their own commas split, as in `planet,Mars, for one`."""
    split = [row for row in rows if row.separator == sign]
    if not split:
        return rows
    header = next((row for row in split[:3] if names.is_header(row.cells)), None)
    if header:
        width = len(header.cells)
    elif most(row.cells[1].startswith(" ") for row in split):
        # Every comma has a space after it, so only the shorter rows show how many cells there are.
        width = sorted(len(row.cells) for row in split)[len(split) // 4]
    else:
        width = max(2, mode(sum(not cell.startswith(" ") for cell in row.cells) for row in split))
    return [_rejoin(row, sign, width) if row.separator == sign else row for row in rows]


def _rejoin(row: Row, sign: str, width: int) -> Row:
    """Join cells until the row fits: first those that run on, and then the last ones."""
    cells = list(row.cells)
    while len(cells) > width and not cells[-1].strip():
        cells.pop()
    while width < len(cells) < _MAX_CELLS_TO_REJOIN:
        running_on = (place for place in range(1, len(cells)) if _RUNS_ON.match(cells[place]))
        place = max(running_on, default=len(cells) - 1)
        cells[place - 1 : place + 1] = [cells[place - 1] + sign + cells[place]]
    return row._replace(cells=tuple(cells))
