"""Making, reading, changing and deleting a group and its members."""

from fastapi import Request, Response

from sixgrid.api.contests.models import QrCode
from sixgrid.api.groups import views
from sixgrid.api.groups.models import (
    DailyChoice,
    Group,
    GroupChange,
    Groups,
    Member,
    MemberName,
    NewGroup,
)
from sixgrid.api.groups.shared import GroupId, MemberId, for_group, for_member, new_router
from sixgrid.api.http.bodies import LongJsonRoute
from sixgrid.api.http.context import App, Caller, IdempotencyKey, Sixgrid, Token
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import LOCATION, WITH_BODY, WITH_TOKEN, described
from sixgrid.api.http.limits import NEW_GROUPS, address_of
from sixgrid.jobs.qr_codes import qr_rows
from sixgrid.service.groups.cards import CardMaker
from sixgrid.service.groups.lifecycle import Plan
from sixgrid.service.groups.scoring import Daily

router = new_router()
router.route_class = LongJsonRoute


def _dailies(chosen: list[DailyChoice] | None) -> list[Daily] | None:
    return [Daily(each.game, each.variant) for each in chosen] if chosen else None


@router.post(
    "",
    **costly(
        described(
            "newGroup",
            "Host a league or a class",
            *WITH_TOKEN,
            *WITH_BODY,
            "not_found",
            "not_for_pupils",
            "too_many_groups",
            header=LOCATION,
        )
    ),
    status_code=201,
)
async def new_group(
    body: NewGroup,
    app: App,
    caller: Caller,
    token: Token,
    request: Request,
    response: Response,
    key: IdempotencyKey = None,
) -> Group:
    """A league's host is its first member. A class gets a pupil for each name, and this response
    is the only one that shows their cards. A repeat with the same token and `Idempotency-Key`
    shows them again."""
    app.limiter.count(NEW_GROUPS, address_of(request))
    dailies = _dailies(body.dailies)
    plan = Plan(body.kind, body.name, body.language, dailies, body.members, body.member_name)
    maker = CardMaker.for_request(app.service.signer, token, key)
    seen = await app.service.groups.make(caller.id, plan, maker, key)
    response.headers[LOCATION.name] = app.location(f"/groups/{seen.group.id}")
    members = await views.with_cards(seen, seen.members, maker, app, request)
    return views.group(seen, app, request, members)


@router.get("", **costly(described("listGroups", "List your groups", *WITH_TOKEN)))
async def list_groups(app: App, caller: Caller, request: Request) -> Groups:
    """All that you host or are a member of, newest first."""
    found = await app.service.groups.all_of(caller.id)
    return Groups(items=[views.group(seen, app, request) for seen in found])


@router.get("/{id}", **for_group("getGroup", "Read a group"))
async def read_group(id: GroupId, app: App, caller: Caller, request: Request) -> Group:
    """A group that you host or are a member of. `listContests` gives its contests."""
    return views.group(await app.service.groups.own(id, caller.id), app, request)


@router.patch(
    "/{id}", **for_group("changeGroup", "Change a group", *WITH_BODY, "not_host", "wrong_kind")
)
async def change_group(
    id: GroupId, body: GroupChange, app: App, caller: Caller, request: Request
) -> Group:
    """For the host: renames a group, or chooses the dailies that count in a league."""
    seen = await app.service.groups.change(id, caller.id, body.name, _dailies(body.dailies))
    return views.group(seen, app, request)


@router.get("/{id}/qr", **costly(for_group("getGroupQr", "Get a group's QR code")))
async def read_qr(id: GroupId, app: App, caller: Caller, request: Request) -> QrCode:
    """The modules of a QR code that leads to the group's `url`."""
    seen = await app.service.groups.own(id, caller.id)
    return QrCode(rows=qr_rows(views.group_url(seen, app, request)))


@router.delete(
    "/{id}", **costly(for_group("deleteGroup", "Delete a group", "not_host")), status_code=204
)
async def delete_group(id: GroupId, sixgrid: Sixgrid, caller: Caller) -> None:
    """Deletes it with its contests, for good. A league's members keep their games. A class's
    pupils are deleted with all their games."""
    await sixgrid.groups.delete(id, caller.id)


@router.patch(
    "/{id}/members/{member}",
    **for_member("renameMember", "Rename a member", *WITH_BODY, "not_for_pupils", "name_taken"),
)
async def rename_member(
    id: GroupId, member: MemberId, body: MemberName, sixgrid: Sixgrid, caller: Caller
) -> Member:
    """A teacher renames a pupil, and a member of a league renames themselves. The name also
    changes in the group's contests."""
    await sixgrid.groups.rename_member(id, caller.id, member, body.name)
    seen = await sixgrid.groups.own(id, caller.id)
    return views.member(seen, seen.member(member))


@router.delete(
    "/{id}/members/{member}",
    **costly(
        for_member(
            "removeMember",
            "Leave, or remove a member",
            "not_host",
            "not_for_pupils",
            "invalid_request",
        )
    ),
    status_code=204,
)
async def remove_member(id: GroupId, member: MemberId, sixgrid: Sixgrid, caller: Caller) -> None:
    """Any member of a league but its host may leave, and come back. One whom the host removes
    cannot come back. Removing a pupil deletes their player, games and marks, for good."""
    await sixgrid.groups.remove_member(id, caller.id, member)
