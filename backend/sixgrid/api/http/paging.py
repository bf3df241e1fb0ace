"""Pages of a list. A cursor holds the number of the last row shown, so new rows shift nothing."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Query

MAX_PAGE = 100
DEFAULT_PAGE = 20

Limit = Annotated[
    int, Query(ge=1, le=MAX_PAGE, description="The most items to give.", examples=[20])
]
Cursor = Annotated[
    str | None,
    Query(
        pattern="^c[0-9a-f]{1,15}$",
        description="The `next_cursor` of the page before.",
        examples=["c2a"],
    ),
]


def number_in(cursor: str | None) -> int | None:
    return None if cursor is None else int(cursor[1:], 16)


def next_cursor(numbers: Sequence[int], limit: int) -> str | None:
    """`numbers` are those of the rows found when asking for one more than `limit`."""
    return f"c{numbers[limit - 1]:x}" if len(numbers) > limit else None
