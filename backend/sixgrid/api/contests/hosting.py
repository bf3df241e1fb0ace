"""Making, reading and running a contest."""

from datetime import datetime
from typing import Annotated

from fastapi import Query, Request, Response

from sixgrid.api.contests import views
from sixgrid.api.contests.models import (
    APIS,
    Contest,
    ContestChange,
    ContestPage,
    NewContest,
    QrCode,
)
from sixgrid.api.contests.shared import ContestId, for_host, for_members, new_router
from sixgrid.api.http.context import App, Caller, Context, IdempotencyKey
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import (
    FIRST_ID,
    ITS_ID,
    LOCATION,
    NEXT_PAGE,
    WITH_BODY,
    WITH_TOKEN,
    described,
)
from sixgrid.api.http.limits import NEW_CONTESTS, address_of
from sixgrid.api.http.models import Text, View
from sixgrid.api.http.paging import DEFAULT_PAGE, Cursor, Limit, next_cursor, number_in
from sixgrid.games.rules import Ruleset
from sixgrid.jobs.qr_codes import qr_rows
from sixgrid.service.clock import milliseconds
from sixgrid.service.contests.lifecycle import Changes
from sixgrid.service.contests.making import Plan
from sixgrid.service.damage import undamaged

router = new_router()


def _optional_ms(when: datetime | None) -> int | None:
    return milliseconds(when) if when else None


async def _shown(app: Context, request: Request, contest_id: str, player_id: str) -> View:
    return views.contest(await app.service.contests.own(contest_id, player_id), app, request)


@router.post(
    "",
    **costly(
        described(
            "newContest",
            "Host a contest",
            *WITH_TOKEN,
            *WITH_BODY,
            "not_found",
            "not_host",
            "not_for_pupils",
            "too_many_contests",
            header=LOCATION,
        )
    ),
    status_code=201,
    response_model=Contest,
)
async def new_contest(
    body: NewContest,
    app: App,
    caller: Caller,
    request: Request,
    response: Response,
    key: IdempotencyKey = None,
) -> View:
    """Deals every round now, in secret. The host need not play, and joins like anybody else."""
    app.limiter.count(NEW_CONTESTS, address_of(request))
    api = APIS[body.game]
    plan = Plan(
        ruleset=Ruleset(body.variant, body.language),
        options=api.new_game(**body.given_options).options,
        name=body.name or api.title_of(body.variant),
        rounds=body.rounds,
        starts_now=body.start == "now",
        closes_at=_optional_ms(body.closes_at),
        opens_at=_optional_ms(body.opens_at),
        group_id=body.group,
        standings=body.standings,
        closes_when_done=body.closes_when_done,
    )
    contest_id = await app.service.contests.maker.make(api.game_type, caller.id, plan, key)
    response.headers[LOCATION.name] = app.location(f"/contests/{contest_id}")
    return await _shown(app, request, contest_id, caller.id)


@router.get(
    "",
    **described(
        "listContests",
        "List your contests",
        *WITH_TOKEN,
        "invalid_request",
        follows={"listContests": NEXT_PAGE},
    ),
)
async def list_contests(
    app: App,
    caller: Caller,
    request: Request,
    limit: Limit = DEFAULT_PAGE,
    cursor: Cursor = None,
    group: Annotated[
        Text | None,
        Query(description="Only those of the group with this id.", examples=["GROUP_ID"]),
    ] = None,
) -> ContestPage:
    """Those that you host or have joined, newest first."""
    found = await app.service.contests.page(caller.id, limit + 1, number_in(cursor), group)
    return ContestPage(
        items=undamaged(lambda seen: views.contest(seen, app, request), found[:limit]),
        next_cursor=next_cursor([seen.contest.number for seen in found], limit),
    )


@router.get(
    "/{id}",
    **for_members("getContest", "Read a contest", listContests=FIRST_ID),
    response_model=Contest,
)
async def read_contest(id: ContestId, app: App, caller: Caller, request: Request) -> View:
    """A contest that you host or have joined."""
    return await _shown(app, request, id, caller.id)


@router.patch(
    "/{id}",
    **for_host(
        "changeContest", "Change a contest's times or standings", *WITH_BODY, "contest_closed"
    ),
    response_model=Contest,
)
async def change(
    id: ContestId, body: ContestChange, app: App, caller: Caller, request: Request
) -> View:
    """Sets, moves or removes the times at which an open contest starts and closes by itself.
    `standings` can be changed after the close too."""
    changes = Changes(standings=body.standings) if body.standings else Changes()
    if "opens_at" in body.model_fields_set:
        changes["opens_at"] = _optional_ms(body.opens_at)
    if "closes_at" in body.model_fields_set:
        changes["closes_at"] = _optional_ms(body.closes_at)
    await app.service.contests.change(id, caller.id, changes)
    return await _shown(app, request, id, caller.id)


@router.get("/{id}/qr", **costly(for_members("getContestQr", "Get a contest's QR code")))
async def read_qr(id: ContestId, app: App, caller: Caller, request: Request) -> QrCode:
    """The modules of a QR code that leads to the contest's `url`."""
    contest = (await app.service.contests.member(id, caller.id)).contest
    return QrCode(rows=qr_rows(app.join_url(request, contest.code)))


@router.post(
    "/{id}/start",
    **for_host("startContest", "Start a contest", "contest_closed"),
    response_model=Contest,
)
async def start(id: ContestId, app: App, caller: Caller, request: Request) -> View:
    """Lets the entrants begin. Starting again changes nothing."""
    await app.service.contests.start(id, caller.id)
    return await _shown(app, request, id, caller.id)


@router.post("/{id}/lock", **for_host("lockContest", "Lock a contest"), response_model=Contest)
async def lock(id: ContestId, app: App, caller: Caller, request: Request) -> View:
    """Refuses newcomers. Those who are in still pass."""
    await app.service.contests.lock(id, caller.id, locked=True)
    return await _shown(app, request, id, caller.id)


@router.delete(
    "/{id}/lock", **for_host("unlockContest", "Unlock a contest"), response_model=Contest
)
async def unlock(id: ContestId, app: App, caller: Caller, request: Request) -> View:
    """Lets newcomers join again."""
    await app.service.contests.lock(id, caller.id, locked=False)
    return await _shown(app, request, id, caller.id)


@router.post(
    "/{id}/close", **costly(for_host("closeContest", "Close a contest")), response_model=Contest
)
async def close(id: ContestId, app: App, caller: Caller, request: Request) -> View:
    """Ends the games in play with what they have, and answers once the standings are final.
    Closing again changes nothing."""
    await app.service.contests.close(id, caller.id)
    return await _shown(app, request, id, caller.id)


@router.post(
    "/{id}/rematch",
    **costly(
        for_host(
            "rematch",
            "Make a rematch",
            "not_finished",
            "too_many_contests",
            "invalid_request",
            closeContest=ITS_ID,
        )
    ),
    status_code=201,
    response_model=Contest,
)
async def rematch(id: ContestId, app: App, caller: Caller, request: Request) -> View:
    """A contest like this closed one, with new deals and the same entrants, that waits for its
    start. Asking again gives the same one. If its pack was deleted, the answer is a 422."""
    old = await app.service.contests.hosted(id, caller.id)
    app.limiter.count(NEW_CONTESTS, address_of(request))
    game_type = APIS[old.game].game_type
    new_id = await app.service.contests.maker.rematch(game_type, old, views.options_of(old))
    return await _shown(app, request, new_id, caller.id)


@router.delete("/{id}", **costly(for_host("deleteContest", "Delete a contest")), status_code=204)
async def delete(id: ContestId, app: App, caller: Caller) -> None:
    """Deletes it with its standings. The entrants keep their games, and may finish them."""
    await app.service.contests.delete(id, caller.id)
