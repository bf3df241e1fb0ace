"""Lets a route declare what the spec cannot derive from its signature: errors, headers, links."""

from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from fastapi import Query

Json = dict[str, Any]

NOTES = "x-notes"
"""The key that holds the arguments of `described` in an operation. `spec.build` removes it."""

KNOWN = "x-known"
"""The key that names the list of a text field's known values. `spec.build` replaces it."""

EXAMPLE_DAY = "2026-03-15"

ITS_ID: Json = {"parameters": {"id": "$response.body#/id"}}
FIRST_ID: Json = {"parameters": {"id": "$response.body#/items/0/id"}}
NEXT_PAGE: Json = {"parameters": {"cursor": "$response.body#/next_cursor"}}

WITH_TOKEN = ("unauthorized", "rate_limited", "unavailable")
"""The codes that any route with a token can give."""
WITH_BODY = ("too_large", "invalid_request")


class ResponseHeader(NamedTuple):
    name: str
    description: str
    example: str | int


LOCATION = ResponseHeader(
    "Location",
    "The path at which to read the game, the pack or the contest again.",
    "/api/v1/{game}/games/e27b90d4a3c15f68b04d9a71",
)


def filled_in(path: Path, values: Mapping[str, object]) -> str:
    """A file's text with its `$names` filled in, so that its numbers are the server's own."""
    shown = {name: f"{each:,}" if isinstance(each, int) else each for name, each in values.items()}
    return Template(path.read_text(encoding="utf-8")).substitute(shown)


def day_query(description: str) -> Any:
    """A date in the query."""
    return Query(description=description, examples=[EXAMPLE_DAY])


def described(
    operation_id: str,
    summary: str,
    *codes: str,
    header: ResponseHeader | None = None,
    follows: Mapping[str, Json] | None = None,
    token_optional: bool = False,
    extra: Json | None = None,
) -> Json:
    """The arguments for a route's decorator.

    `codes` lists the errors that the route can give. `header` comes with each successful response.
    `follows` names the operations whose responses link to this one, each with the link's fields.
    `extra` is added to the operation unchanged.
    """
    notes = {"codes": codes, "header": header and header._asdict(), "follows": follows}
    extra = {NOTES: notes, **({"security": [{}]} if token_optional else {}), **(extra or {})}
    return {"operation_id": operation_id, "summary": summary, "openapi_extra": extra}
