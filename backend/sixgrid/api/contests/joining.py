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

EntrantId = Annotated[str, Path(description="The entrant's id.")]

_ITS_CODE = {"code": "$response.body#/code"}
_ITS_ENTRY = {"parameters": {"id": "$response.body#/id", "entrant": "$response.body#/entrant"}}


async def _by_code(app: Context, request: Request, code: str, player_id: str | None) -> Seen:
    """Past the limit on wrong codes, only those who are in a contest can still look it up.

    Anybody else is refused even a right code, because they could otherwise go on guessing.
    """
    contests = app.service.contests
    if not (player_id and await contests.is_member(code, player_id)):
        app.limiter.require_room(WRONG_CODES, address_of(request))
    if seen := await contests.by_code(code, player_id):
        if not seen.member:  # Guesses that were sent together may have reached the limit by now.
            app.limiter.require_room(WRONG_CODES, address_of(request))
        return seen
    app.limiter.count(WRONG_CODES, address_of(request))
    raise Refusal(
        "not_found",
        "No contest has that code. Check it and try again.",
        reason="wrong_contest_code",
    )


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
        "not_for_pupils",
        "contest_locked",
        "contest_full",
        "name_taken",
        "contest_closed",
        "contest_embargo",
        follows={"newContest": {"requestBody": _ITS_CODE}},
    ),
    response_model=Contest,
)
async def join(body: Join, app: App, caller: Caller, request: Request) -> View:
    """Begin a round by starting a game with `contest` and `round`. Joining again changes only
    your `name`, and only until the close. A `name` that another entrant has gets `name_taken`. If
    you give none and your player's name is taken, a number is added to it. Somebody who was
    removed gets `contest_locked`, and a host who has seen a deal gets `contest_embargo`."""
    seen = await _by_code(app, request, body.code, caller.id)
    if body.name or not (seen.member and seen.member.entrant):
        await app.service.contests.join(seen.contest, caller.id, body.name)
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
        "not_for_pupils",
        "contest_closed",
        follows={"joinContest": _ITS_ENTRY},
    ),
    status_code=204,
)
async def remove_entrant(
    id: ContestId,
    entrant: EntrantId,
    sixgrid: Sixgrid,
    caller: Caller,
) -> None:
    """An entrant may leave at any time, and come back to the same attempts. Until the close, the
    host may remove anybody, who cannot come back unless the host lets them. Either way they
    keep their games."""
    await sixgrid.contests.take_out(id, entrant, caller.id)


@router.put(
    "/{id}/entrants/{entrant}",
    **described(
        "readmitEntrant",
        "Let a removed entrant back in",
        *WITH_TOKEN,
        "not_found",
        "not_host",
        "contest_closed",
        "contest_full",
        follows={"joinContest": _ITS_ENTRY},
    ),
    response_model=Contest,
)
async def readmit_entrant(
    id: ContestId, entrant: EntrantId, app: App, caller: Caller, request: Request
) -> View:
    """For the host, who finds the entrant in the contest's `removed`. They get their attempts
    back, even if the contest is locked. For an entrant who is not removed, nothing changes."""
    await app.service.contests.readmit(id, entrant, caller.id)
    return views.contest(await app.service.contests.own(id, caller.id), app, request)
