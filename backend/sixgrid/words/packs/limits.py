"""How large a pack may be."""

from typing import Literal

from sixgrid.words.packs.report import PackTooLarge

Lengths = Literal["six", "any"]

MEGABYTE = 1024 * 1024

MAX_BYTES = MEGABYTE
MAX_ROWS = 10_000
MAX_CLUE_LENGTH = 200
MAX_COLUMNS = 100
MIN_WORDS = {"six": 6, "any": 3}


def check_rows(count: int, allowed: int = MAX_ROWS) -> None:
    if count > allowed:
        raise PackTooLarge.of("too_many_rows", limit=MAX_ROWS)
