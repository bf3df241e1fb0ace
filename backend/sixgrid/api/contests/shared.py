"""What the routes of contests have in common."""

from typing import Annotated

from fastapi import APIRouter, Path

from sixgrid.api.http import context
from sixgrid.api.http.describing import ITS_ID, WITH_TOKEN, Json, described

TAG = "Contests"

ContestId = Annotated[str, Path(description="The contest's id.")]


def new_router(path: str = "/contests") -> APIRouter:
    return context.router(path, TAG)


def for_members(operation_id: str, summary: str, *codes: str, **more: Json) -> Json:
    """The arguments for a route that takes the id of one of the caller's contests."""
    follows = {"newContest": ITS_ID, **more}
    return described(operation_id, summary, *WITH_TOKEN, "not_found", *codes, follows=follows)


def for_host(operation_id: str, summary: str, *codes: str, **more: Json) -> Json:
    return for_members(operation_id, summary, "not_host", *codes, **more)
