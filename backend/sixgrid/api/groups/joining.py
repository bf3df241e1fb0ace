"""Finding a group by its code, joining a league, and what is due in a player's groups."""

from functools import partial
from typing import Annotated

from fastapi import Path, Request

from sixgrid.api.contests import views as contest_views
from sixgrid.api.groups import views
from sixgrid.api.groups.models import Due, Group, GroupInvitation, JoinLeague
from sixgrid.api.groups.shared import new_router
from sixgrid.api.http.context import App, Caller, Context, Visitor
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import WITH_BODY, WITH_TOKEN, described
from sixgrid.api.http.limits import WRONG_CODES, address_of
from sixgrid.games.rules import Refusal
from sixgrid.service.damage import undamaged
from sixgrid.service.groups.access import Seen

router = new_router()
# Not under `/groups`, where a code could not be told from a path that begins with an id.
invitations = new_router("/group-invitations")

_ITS_CODE = {"code": "$response.body#/code"}
_MOST_OPEN = 20
_MOST_PLANNED = 3


async def _by_code(app: Context, request: Request, code: str, player_id: str | None) -> Seen:
    """Past the limit on wrong codes, only those who are in a group can still look it up."""
    seen = await app.service.groups.by_code(code, player_id)
    if seen is None:
        app.limiter.count(WRONG_CODES, address_of(request))
        detail = "No group has that code. Check it and try again."
        raise Refusal("not_found", detail, reason="wrong_group_code")
    if not seen.is_inside:
        app.limiter.require_room(WRONG_CODES, address_of(request))
    return seen


@invitations.get(
    "/{code}",
    **described(
        "getGroupInvitation",
        "Look up a group's code",
        *WITH_TOKEN,
        "not_found",
        follows={"newGroup": {"parameters": _ITS_CODE}},
        token_optional=True,
    ),
)
async def read_invitation(
    code: Annotated[str, Path(description="The group's code, in any letter case.")],
    app: App,
    visitor: Visitor,
    request: Request,
) -> GroupInvitation:
    """What to show somebody who opens a group's link. No token is needed."""
    seen = await _by_code(app, request, code, visitor and visitor.id)
    group_id = seen.group.id if seen.is_inside else None
    if seen.group.is_class:
        return GroupInvitation(kind="class", id=group_id, name=None, host_name=None, members=None)
    return GroupInvitation(
        kind="league",
        id=group_id,
        name=seen.group.name,
        host_name=views.host_name(seen),
        members=len(seen.members),
    )


@router.post(
    "/join",
    **costly(
        described(
            "joinLeague",
            "Join a league",
            *WITH_TOKEN,
            *WITH_BODY,
            "not_found",
            "not_for_pupils",
            "group_full",
            "too_many_groups",
            "name_taken",
            follows={"newGroup": {"requestBody": _ITS_CODE}},
        )
    ),
)
async def join(body: JoinLeague, app: App, caller: Caller, request: Request) -> Group:
    """Your ranked dailies count from today, and you are entered in the league's open contests.
    Joining again changes only your `name`. If you give none and your player's name is taken, a
    number is added to it. Somebody who was removed gets `not_found`, as a class's code does."""
    found = await _by_code(app, request, body.code, caller.id)
    seen = await app.service.groups.join(found.group, caller.id, body.name)
    return views.group(seen, app, request)


@router.get("/due", **described("getDue", "See what is set for you", *WITH_TOKEN))
async def read_due(app: App, caller: Caller, request: Request) -> Due:
    """A pupil's assignments, and the contests of a member's leagues, for their home screen."""
    current, planned = await app.service.contests.due(caller.id, _MOST_OPEN, _MOST_PLANNED)
    show = partial(contest_views.contest, app=app, request=request)
    return Due(items=undamaged(show, current), planned=undamaged(show, planned))
