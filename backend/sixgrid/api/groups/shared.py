"""What the routes of groups have in common."""

from typing import Annotated

from fastapi import APIRouter, Path

from sixgrid.api.http import context
from sixgrid.api.http.describing import ITS_ID, WITH_TOKEN, Json, described

TAG = "Groups"

GroupId = Annotated[str, Path(description="The group's id.")]
MemberId = Annotated[str, Path(description="The member's id.")]

_FIRST_MEMBER = {"parameters": {**ITS_ID["parameters"], "member": "$response.body#/members/0/id"}}


def new_router(path: str = "/groups") -> APIRouter:
    return context.router(path, TAG)


def for_group(operation_id: str, summary: str, *codes: str, link: Json = ITS_ID) -> Json:
    """The arguments for a route that takes the id of one of the caller's groups."""
    follows = {"newGroup": link}
    return described(operation_id, summary, *WITH_TOKEN, "not_found", *codes, follows=follows)


def for_member(operation_id: str, summary: str, *codes: str) -> Json:
    """The arguments for a route that also takes the id of one of that group's members."""
    return for_group(operation_id, summary, *codes, link=_FIRST_MEMBER)
