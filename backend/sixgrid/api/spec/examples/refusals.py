"""The examples of errors. Where the rules refuse a move, they are asked for their own words."""

import json
from collections.abc import Iterator
from typing import Any

from fastapi import Response
from pydantic import TypeAdapter, ValidationError

from sixgrid.api.models.common import Body, Day, MoveBody, Name
from sixgrid.api.paging import MAX_PAGE, Limit
from sixgrid.api.problems import invalid_request, problem
from sixgrid.api.spec.document import Json, Operation
from sixgrid.api.spec.examples.games import Played
from sixgrid.games import gallimaufry as g
from sixgrid.games import wordswap as w
from sixgrid.games.rules import Refusal
from sixgrid.service import refusals

_DETAILS = {
    "stale_version": "The game is at version 1, not 0. Read it again.",
    "game_over": "The game is over. Start a new one.",
    "too_large": "The body is over the limit of 16 KB.",
    "too_large.pack": "The body is over the limit of 1,024 KB.",
    "not_found.category": "There is no such category. If it was a pack, it is deleted.",
    "not_found.code": "That code is wrong, used or expired. Get a new one.",
    "not_found.pack": refusals.not_found("pack").detail,
    "rate_limited": "The limit is 12,000 requests by one player a minute.",
    "rate_limited.address": "The limit is 200 new players from one address a minute.",
    "unavailable": "The database cannot be reached. Send the same request again in a moment.",
}


def examples(gallimaufry: Played, wordswap: Played) -> dict[str, Json]:
    """Errors by name: a code, and after a dot the case, if the code has several."""
    found = [
        refusals.unauthorized(),
        refusals.not_found("game"),
        refusals.embargoed(),
        refusals.not_finished(),
        *_broken_rules(gallimaufry, wordswap),
    ]
    details = {each.code: each.detail for each in found} | _DETAILS
    answers = {name: problem(name.partition(".")[0], text) for name, text in details.items()}
    answers |= {
        "invalid_request": _invalid(MoveBody, {"version": "3"}, "body"),
        "invalid_request.pack": _invalid(Name, "", "query", "name"),
        "invalid_request.field": _invalid(Body, {"colour": "red"}, "body"),
        "invalid_request.limit": _invalid(Limit, MAX_PAGE + 1, "query", "limit"),
        "invalid_request.after": _invalid(int, "x", "query", "after"),
        "invalid_request.today": _invalid(Day, "15 March", "query", "today"),
        "invalid_request.Last-Event-ID": _invalid(int, "x", "header", "Last-Event-ID"),
    }
    return {name: json.loads(bytes(answer.body)) for name, answer in answers.items()}


def cases(operation: Operation) -> Iterator[str]:
    """The cases that may suit an operation, the most particular first."""
    fields = operation.fields
    if "/categories/" in operation.path:
        yield "category"
    yield from (parameter["name"] for parameter in fields.get("parameters", ()))
    if "/packs" in operation.path:
        yield "pack"
    if not fields["security"]:
        yield from ("address", "code")
    if "requestBody" in fields and "{id}" not in operation.path:
        yield "field"


def _broken_rules(gallimaufry: Played, wordswap: Played) -> Iterator[Refusal]:
    homes = gallimaufry.game.state.homes
    other = next(cell for cell in homes if g.code_of(cell) != g.code_of(homes[0]))
    paused = next(each.version for each in wordswap.log if each.move == "pause")
    for played, version, move in (
        (gallimaufry, 0, g.Place(0)),
        (gallimaufry, 0, g.Place(0, other)),
        (gallimaufry, 0, g.Remove(0)),
        (gallimaufry, 2, g.Select(homes[0])),
        (wordswap, 0, w.Scramble()),
        (wordswap, 0, w.Resume()),
        (wordswap, paused, w.Swap(0, 1)),
    ):
        game = played.history[version]
        try:
            played.surface.kind.rules.play(game.state, move, game.row.updated_at)
        except Refusal as refusal:
            yield refusal


def _invalid(kind: Any, value: object, *place: str) -> Response:
    try:
        TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        return invalid_request([{**each, "loc": (*place, *each["loc"])} for each in error.errors()])
    raise AssertionError(f"{value!r} is valid")
