"""Pages of a list. A cursor holds the number of the last row shown, so new rows shift nothing."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Query

MAX_PAGE = 100
DEFAULT_PAGE = 20

Limit = Annotated[
    int, Query(ge=1, le=MAX_PAGE, description="The maximum number of items.", examples=[20])
]
Cursor = Annotated[
    str | None,
    Query(
        pattern="^c[0-9a-f]{1,15}$",
        description="The `next_cursor` of the previous page.",
        examples=["c2a"],
    ),
]


def number_in(cursor: str | None) -> int | None:
    return None if cursor is None else int(cursor[1:], 16)


def next_cursor(numbers: Sequence[int], limit: int) -> str | None:
    """The cursor of the next page, given the row numbers from a query for `limit + 1` rows."""
    return f"c{numbers[limit - 1]:x}" if len(numbers) > limit else None
