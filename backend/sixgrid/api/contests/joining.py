"""Finding a contest by its code, joining it, and going out again."""

from typing import Annotated

from fastapi import Path, Request

from sixgrid.api.contests import views
from sixgrid.api.contests.models import Contest, Invitation, Join
from sixgrid.api.contests.shared import ContestId, new_router
from sixgrid.api.http.context import App, Caller, Context, Sixgrid, Visitor
from sixgrid.api.http.describing import WITH_BODY, WITH_TOKEN, described
from sixgrid.api.http.limits import WRONG_CODES, address_of
from sixgrid.api.http.models import View
from sixgrid.games.rules import Refusal
from sixgrid.service.contests.lifecycle import Seen

router = new_router()
invitations = new_router("/invitations")

_ITS_CODE = {"code": "$response.body#/code"}
_ITS_ENTRY = {"parameters": {"id": "$response.body#/id", "entrant": "$response.body#/entrant"}}


async def _by_code(app: Context, request: Request, code: str, player_id: str | None) -> Seen:
    # Past the limit a right code is refused too, or guessing could go on.
    app.limiter.require_room(WRONG_CODES, address_of(request))
    if seen := await app.service.contests.by_code(code, player_id):
        app.limiter.require_room(WRONG_CODES, address_of(request))
        return seen
    app.limiter.count(WRONG_CODES, address_of(request))
    raise Refusal("not_found", "No contest has that code. Check it and try again.")


@invitations.get(
    "/{code}",
    **described(
        "getInvitation",
        "Look up a contest's code",
        *WITH_TOKEN,
        "not_found",
        follows={"newContest": {"parameters": _ITS_CODE}},
        token_optional=True,
    ),
)
async def read_invitation(
    code: Annotated[str, Path(description="The contest's code, in any letter case.")],
    app: App,
    visitor: Visitor,
    request: Request,
) -> Invitation:
    """What to show somebody before they join. No token is needed."""
    return views.invitation(await _by_code(app, request, code, visitor and visitor.id))


@router.post(
    "/join",
    **described(
        "joinContest",
        "Join a contest",
        *WITH_TOKEN,
        *WITH_BODY,
        "not_found",
        "contest_locked",
        "contest_full",
        "contest_closed",
        "contest_embargo",
        follows={"newContest": {"requestBody": _ITS_CODE}},
    ),
    response_model=Contest,
)
async def join(body: Join, app: App, caller: Caller, request: Request) -> View:
    """Joining again changes nothing. Somebody who was removed gets `contest_locked`, and a host
    who has seen a deal `contest_embargo`. Begin a round by starting a game with `contest` and
    `round`."""
    seen = await _by_code(app, request, body.code, caller.id)
    if not (seen.member and seen.member.entrant):
        await app.service.contests.join(seen.contest.id, caller.id, body.name)
        seen = await app.service.contests.own(seen.contest.id, caller.id)
    return views.contest(seen, app, request)


@router.delete(
    "/{id}/entrants/{entrant}",
    **described(
        "removeEntrant",
        "Leave, or remove an entrant",
        *WITH_TOKEN,
        "not_found",
        "not_host",
        "contest_closed",
        follows={"joinContest": _ITS_ENTRY},
    ),
    status_code=204,
)
async def remove_entrant(
    id: ContestId,
    entrant: Annotated[str, Path(description="The entrant's id.")],
    sixgrid: Sixgrid,
    caller: Caller,
) -> None:
    """An entrant may leave at any time, and come back to the same attempts. Until the close, the
    host may remove anybody, who cannot come back. Either way they keep their games."""
    await sixgrid.contests.take_out(id, entrant, caller.id)
