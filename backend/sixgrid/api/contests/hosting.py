"""Making, reading and running a contest."""

from fastapi import Request, Response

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
from sixgrid.api.http.models import View
from sixgrid.api.http.paging import DEFAULT_PAGE, Cursor, Limit, next_cursor, number_in
from sixgrid.games.rules import Ruleset
from sixgrid.service.clock import milliseconds
from sixgrid.service.contests.making import Plan
from sixgrid.service.damage import undamaged

router = new_router()


async def _shown(app: Context, request: Request, contest_id: str, player_id: str) -> View:
    return views.contest(await app.service.contests.own(contest_id, player_id), app, request)


@router.post(
    "",
    **costly(
        described(
            "newContest", "Host a contest", *WITH_TOKEN, *WITH_BODY, "not_found", header=LOCATION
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
        closes_at=milliseconds(body.closes_at) if body.closes_at else None,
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
    app: App, caller: Caller, request: Request, limit: Limit = DEFAULT_PAGE, cursor: Cursor = None
) -> ContestPage:
    """Those that you host or have joined, newest first."""
    found = await app.service.contests.page(caller.id, limit + 1, number_in(cursor))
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
    **for_host("changeContest", "Move a contest's closing time", *WITH_BODY, "contest_closed"),
    response_model=Contest,
)
async def change(
    id: ContestId, body: ContestChange, app: App, caller: Caller, request: Request
) -> View:
    """Sets, moves or removes the time at which an open contest closes by itself."""
    closes_at = milliseconds(body.closes_at) if body.closes_at else None
    await app.service.contests.set_deadline(id, caller.id, closes_at)
    return await _shown(app, request, id, caller.id)


@router.get("/{id}/qr", **costly(for_members("getContestQr", "Get a contest's QR code")))
async def read_qr(id: ContestId, app: App, caller: Caller, request: Request) -> QrCode:
    """The modules of a QR code that leads to the contest's `url`."""
    import segno  # It is slow to import, and seldom needed.

    contest = (await app.service.contests.member(id, caller.id)).contest
    url = app.join_url(request, contest.code)
    code = segno.make_qr(url, error="m")
    return QrCode(rows=["".join(map(str, row)) for row in code.matrix])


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
            "rematch", "Make a rematch", "not_finished", "invalid_request", closeContest=ITS_ID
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
