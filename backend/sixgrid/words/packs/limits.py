"""How large a pack may be."""

from sixgrid.words.packs.report import PackTooLarge

MEGABYTE = 1024 * 1024

MAX_BYTES = MEGABYTE
# 10,000 rows of six columns take about half of the elements. Gaps count as cells.
WORKBOOK_BUDGET = {"bytes": 8 * MEGABYTE, "elements": 400_000, "cells": 2_000_000, "text": 2**22}
MAX_ROWS = 10_000
MAX_CLUE_LENGTH = 200
MAX_COLUMNS = 100
MIN_WORDS = {"six": 6, "any": 3}
MAX_PREAMBLE = 30  # Rows that a title and a header may take up, on top of MAX_ROWS.
REACH = 5_000  # How far into a line or cell to search, since a search holds the interpreter lock.


def check_rows(count: int, allowed: int = MAX_ROWS) -> None:
    if count > allowed:
        raise PackTooLarge(f"The list has more than {MAX_ROWS:,} rows. Split it into several.")
