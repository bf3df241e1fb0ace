"""One shape for every error (RFC 9457), and the table of codes."""

import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import iter_route_contexts
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from sixgrid.api.http.bodies import BodyRefused
from sixgrid.api.http.describing import KNOWN, ResponseHeader
from sixgrid.api.http.models import View
from sixgrid.games.rules import Invalid, Refusal, Values
from sixgrid.service.damage import Damaged
from sixgrid.service.refusals import Removed, TooMany
from sixgrid.store.database import Unavailable

MEDIA_TYPE = "application/problem+json"

CODES: dict[str, tuple[int, str]] = {
    "unauthorized": (401, "The token is missing or unknown."),
    "not_host": (403, "Only the host of the contest, or of the group, can do this."),
    "not_for_pupils": (403, "You are signed in with a pupil's card, and a pupil cannot do this."),
    "not_owner": (403, "Only the owner of the contest's pack can do this."),
    "not_a_bot": (403, "Only a player of the kind `bot` can start a run on the ladder."),
    "not_found": (404, "It does not exist, or it is not yours."),
    "method_not_allowed": (405, "The path does not take this method."),
    "stale_version": (409, "The game has moved on from the `version` that you sent."),
    "game_over": (409, "The game has ended."),
    "wrong_variant": (409, "The game's variant does not have this move."),
    "not_finished": (409, "The game, or the contest, has not ended yet."),
    "daily_embargo": (409, "The game is a daily puzzle whose date has not ended everywhere."),
    "contest_embargo": (409, "It would give away a deal of a contest that is not closed."),
    "contest_locked": (409, "The host has locked the contest, or removed you from it."),
    "contest_full": (409, "The contest has as many entrants as it can take."),
    "contest_closed": (409, "The contest was closed by its host, or has closed by itself."),
    "name_taken": (409, "Another entrant of the contest, or member of the group, has that name."),
    "not_started": (409, "The contest waits for its host to start it, or for its `opens_at`."),
    "group_full": (409, "The group has as many members as it can take."),
    "wrong_kind": (409, "Only a class has this and the group is a league, or the reverse."),
    "too_many_groups": (409, "You host, or have joined, as many groups as one player may."),
    "too_many_contests": (409, "The group has as many contests as it can take."),
    "run_open": (409, "You have a run on that ladder whose games are not all over."),
    "skipped": (409, "An earlier move of the same game in this request was refused."),
    "quota_exceeded": (409, "You have as many packs, or as much in them, as one player may."),
    "recovery_code_exists": (409, "You have a recovery code, and did not ask to replace it."),
    "pack_changed": (412, "The pack is no longer the version that `If-Match` names."),
    "too_large": (413, "The body is over 16 KB, or 64 KB for moves or names, or 1 MB for a pack."),
    "invalid_request": (422, "The request is malformed. `errors` names the fields."),
    "rate_limited": (429, "A rate limit, or a cap on open streams or on costly work, is reached."),
    "headers_too_large": (431, "The request's line and headers are over their limit."),
    "internal_error": (500, "A fault in the server."),
    "unavailable": (503, "The database cannot be reached. Send the request again."),
}
"""Each code's status and meaning. The codes of a game's own rules are in its `GameApi`."""

_RETRY_AFTER = ResponseHeader(
    "Retry-After", "The seconds to wait before sending the request again.", 1
)
_WWW_AUTHENTICATE = ResponseHeader("WWW-Authenticate", "Always `Bearer`.", "Bearer")
HEADERS = {401: _WWW_AUTHENTICATE, 429: _RETRY_AFTER, 503: _RETRY_AFTER}
"""The header that comes with a status."""

# RFC 9110's names, which Python gives only from 3.13 on.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}
_CLIENT_DISCONNECTED = 499
"""nginx's status for a client that has disconnected. It shows only in the log and the metrics."""
_MAX_ERRORS = 20
_PLAIN_MESSAGES = {
    "string_pattern_mismatch": "The text holds a character, or has a form, that is not allowed",
    "model_attributes_type": "Give a JSON object",
    "model_type": "Give a JSON object",
    "extra_forbidden": "There is no such field",
}

logger = logging.getLogger("sixgrid")


Code = Annotated[str, Field(json_schema_extra={KNOWN: "ErrorCode"})]
"""An error's code. `spec.build` adds the list of known codes, including those of each game."""


class FieldError(View):
    """One fault in a request."""

    field: str = Field(description="Where: a parameter, a path such as `cell.row`, or `body`.")
    message: str = Field(description="What is wrong there.")


class Problem(View):
    """An error, as RFC 9457 describes it."""

    title: str = Field(description="The name of the HTTP status.")
    status: int = Field(description="The HTTP status.")
    detail: str = Field(description="What went wrong, for a person. The wording may change.")
    code: Code = Field(description="What went wrong, for a program. Codes never change.")
    reason: str | None = Field(
        None,
        description="Which cause it was, where a code has several that a player can meet, such as "
        "`offensive_name`. With `errors`, it is the first one's. More may be added.",
    )
    values: dict[str, str | int] | None = Field(
        None, description="What a sentence about the code or reason needs, such as its `limit`."
    )
    errors: list[FieldError] | None = Field(None, description="Only with `invalid_request`.")
    damaged: bool | None = Field(
        None,
        description="Only with `internal_error`: true if what was asked for is stored but cannot "
        "be read, so that asking again will not help.",
    )
    removed: bool | None = Field(
        None, description="Only with `not_found`: true if the contest's host has removed you."
    )


def status_of(code: str) -> int:
    """The HTTP status of an error code. The codes of a game's own rules all have 409."""
    return CODES[code][0] if code in CODES else HTTPStatus.CONFLICT.value


def problem(
    code: str,
    detail: str,
    errors: Sequence[tuple[str, str]] = (),
    headers: Mapping[str, str] | None = None,
    *,
    reason: str | None = None,
    values: Values | None = None,
    damaged: bool | None = None,
    removed: bool | None = None,
) -> Response:
    status = status_of(code)
    faults = [FieldError(field=field, message=message) for field, message in errors]
    body = Problem(
        title=_TITLES.get(status) or HTTPStatus(status).phrase,
        status=status,
        detail=detail,
        code=code,
        reason=reason,
        values=dict(values) if values else None,
        errors=faults or None,
        damaged=damaged,
        removed=removed,
    )
    return Response(body.model_dump_json(exclude_none=True), status, headers, MEDIA_TYPE)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> Response:
        headers = {}
        if isinstance(refusal, TooMany):
            headers[_RETRY_AFTER.name] = str(refusal.retry_after)
        if refusal.code == "unauthorized":
            headers[_WWW_AUTHENTICATE.name] = "Bearer"
        errors = refusal.errors if isinstance(refusal, Invalid) else ()
        removed = isinstance(refusal, Removed) or None
        return problem(
            refusal.code,
            refusal.detail,
            errors,
            headers,
            reason=refusal.reason,
            values=refusal.values,
            removed=removed,
        )

    @app.exception_handler(Damaged)
    async def damaged(_: Request, error: Damaged) -> Response:
        logger.error("The request failed on the damaged %s", error.thing)
        return problem(error.code, error.detail, damaged=True)

    @app.exception_handler(ClientDisconnect)
    async def disconnected(*_: object) -> Response:
        return Response(status_code=_CLIENT_DISCONNECTED)

    @app.exception_handler(Unavailable)
    async def unavailable(_: Request, error: Unavailable) -> Response:
        logger.error("The database is unavailable: %s", error)
        detail = "The database cannot be reached. Send the same request again in a moment."
        return problem("unavailable", detail, headers={_RETRY_AFTER.name: "1"})

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        refusal = invalid_request(field_errors(error.errors()))
        reason, values = _reason_for(error.errors()[0])
        return problem(refusal.code, refusal.detail, refusal.errors, reason=reason, values=values)

    @app.exception_handler(BodyRefused)
    async def body_refused(request: Request, error: BodyRefused) -> Response:
        return await refused(request, error.refusal)

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        if error.status_code != HTTPStatus.METHOD_NOT_ALLOWED:
            return problem("not_found", "There is nothing at this path. /docs lists the routes.")
        allow = ", ".join(sorted(_allowed_methods(request)))
        return problem("method_not_allowed", f"This path takes {allow}.", headers={"Allow": allow})


def _allowed_methods(request: Request) -> set[str]:
    """The methods of every route at the request's path. FastAPI names only the first route's."""
    routes = list(iter_route_contexts(request.app.routes))
    # A literal path comes first: `/contests/join` is not a contest with the id `join`.
    for path in (request.scope["path"], getattr(request.scope.get("route"), "path", "")):
        if methods := {each for r in routes if r.path == path for each in r.methods or ()}:
            return methods
    return {"GET"}  # It is one of the web client's files.


def invalid_request(errors: Sequence[tuple[str, str]]) -> Invalid:
    """A refusal whose `detail` names every field at fault."""
    refusal = Invalid(*errors[0], more=errors[1:])
    refusal.detail = " ".join(f"{field}: {message}." for field, message in errors)
    return refusal


def field_errors(errors: Sequence[Mapping[str, Any]]) -> list[tuple[str, str]]:
    """pydantic's errors as fields and messages. Each `loc` begins with the part of the request."""
    return [_field_error(each) for each in errors[:_MAX_ERRORS]]


def _reason_for(error: Mapping[str, Any]) -> tuple[str | None, Values | None]:
    """The reason and values of a fault in a text, which a person may have typed."""
    match error["type"]:
        case "blank_name":
            return "blank_name", None
        case "string_pattern_mismatch":
            return "forbidden_character", None
        case "string_too_long":
            return "text_too_long", {"limit": error["ctx"]["max_length"]}
    return None, None


def _field_error(error: Mapping[str, Any]) -> tuple[str, str]:
    place, *path = error["loc"]
    kind = "model_type" if (error["type"], path) == ("missing", []) else error["type"]
    message = _PLAIN_MESSAGES.get(kind) or error["msg"].removeprefix("Value error, ")
    return ".".join(map(str, path)) or place, message
