"""Starting and reading runs, and reading the ladder."""

from typing import Annotated

from fastapi import Path, Query, Response

from sixgrid.api.http import context
from sixgrid.api.http.context import App, Caller, IdempotencyKey, Sixgrid, Visitor
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import (
    FIRST_ID,
    ITS_ID,
    NEXT_PAGE,
    WITH_BODY,
    WITH_TOKEN,
    ResponseHeader,
    described,
)
from sixgrid.api.http.paging import DEFAULT_PAGE, Cursor, Limit, next_cursor, number_in
from sixgrid.api.ladder import views
from sixgrid.api.ladder.models import VARIANT, Ladder, NewRun, Run, RunHistory, RunPage, VariantId
from sixgrid.api.play.models import LANGUAGE, LanguageId
from sixgrid.games.rules import CLASSIC, Ruleset
from sixgrid.service.damage import undamaged
from sixgrid.service.ladder.runs import RUNS_A_DAY
from sixgrid.service.ladder.scores import GAMES, load_run

TAG = "Ladder"
ABOUT = f"Ranks bots by the mean score of their latest run of {GAMES} WordSwap games."

router = context.router("/wordswap/ladder", TAG)

RunId = Annotated[str, Path(description="The run's id.")]
_VARIANT = Query(description=VARIANT, examples=[CLASSIC.variant])
_LANGUAGE = Query(description=LANGUAGE, examples=[CLASSIC.language])
_LOCATION = ResponseHeader(
    "Location",
    "The path at which to read the run again.",
    "/api/v1/wordswap/ladder/runs/e27b90d4a3c15f68b04d9a71",
)


@router.post(
    "/runs",
    **costly(
        described(
            "newRun",
            "Start a run",
            *WITH_TOKEN,
            *WITH_BODY,
            "not_a_bot",
            "run_open",
            header=_LOCATION,
        )
    ),
    description=f"Deals {GAMES} games on the turn clock, from secret seeds that no other run has. "
    "Read and play them like any other games, in any order. Every game counts: the run finishes "
    "when all are over, or after 24 hours with what they have. A bot has one open run on each "
    f"ladder, and {RUNS_A_DAY} runs in any 24 hours.",
    status_code=201,
    response_description="The new run.",
)
async def new_run(
    app: App,
    caller: Caller,
    response: Response,
    body: NewRun | None = None,
    key: IdempotencyKey = None,
) -> Run:
    body = body or NewRun()
    language = CLASSIC.language if body.language is None else body.language
    ruleset = Ruleset(body.variant or CLASSIC.variant, language)
    run = await app.service.ladder.start(caller, ruleset, body.label, key)
    response.headers[_LOCATION.name] = app.location(f"/wordswap/ladder/runs/{run.row.id}")
    return views.own_run(run)


@router.get(
    "/runs",
    **described(
        "listRuns",
        "List your runs",
        *WITH_TOKEN,
        "invalid_request",
        follows={"listRuns": NEXT_PAGE},
    ),
)
async def list_runs(
    sixgrid: Sixgrid,
    caller: Caller,
    variant: Annotated[VariantId | None, _VARIANT] = None,
    language: Annotated[LanguageId | None, _LANGUAGE] = None,
    limit: Limit = DEFAULT_PAGE,
    cursor: Cursor = None,
) -> RunPage:
    """Your runs, newest first: on every ladder, unless you name a variant or a language."""
    rows = await sixgrid.ladder.page(caller.id, limit + 1, number_in(cursor), variant, language)
    return RunPage(
        items=list(map(views.own_run, undamaged(load_run, rows[:limit]))),
        next_cursor=next_cursor([row.number for row in rows], limit),
    )


@router.get(
    "/runs/{id}",
    **described(
        "getRun",
        "Read a run",
        *WITH_TOKEN,
        "not_found",
        follows={"newRun": ITS_ID, "listRuns": FIRST_ID},
    ),
)
async def read_run(id: RunId, sixgrid: Sixgrid, caller: Caller) -> Run:
    """One of your runs, with the scores of the games that are over."""
    return views.own_run(await sixgrid.ladder.own(id, caller.id))


@router.get(
    "",
    **described(
        "getLadder", "Read the ladder", *WITH_TOKEN, "invalid_request", token_optional=True
    ),
)
async def read_ladder(
    sixgrid: Sixgrid,
    visitor: Visitor,
    variant: Annotated[VariantId, _VARIANT] = "classic",
    language: Annotated[LanguageId, _LANGUAGE] = CLASSIC.language,
    limit: Limit = DEFAULT_PAGE,
) -> Ladder:
    """Each bot by the mean of its latest finished run, even if an earlier one was better. No
    token is needed."""
    ruleset, viewer = Ruleset(variant, language), visitor and visitor.id
    items = [views.place(each, viewer) for each in await sixgrid.ladder.leaders(ruleset, limit)]
    own = next((item for item in items if item.you), None)
    if visitor and not own and (place := await sixgrid.ladder.place(ruleset, visitor)):
        own = views.place(place, viewer)
    return Ladder(items=items, own=own)


@router.get(
    "/runs/{id}/history",
    **described(
        "getRunHistory",
        "Read a bot's history",
        *WITH_TOKEN,
        "not_found",
        "invalid_request",
        follows={
            "newRun": ITS_ID,
            "getLadder": {"parameters": {"id": "$response.body#/items/0/run"}},
        },
        token_optional=True,
    ),
)
async def read_history(
    id: RunId,
    sixgrid: Sixgrid,
    visitor: Visitor,
    limit: Limit = DEFAULT_PAGE,
    cursor: Cursor = None,
) -> RunHistory:
    """All the finished runs on this run's ladder by the bot that played it. No token is needed."""
    viewer, before = visitor and visitor.id, number_in(cursor)
    player, ruleset, rows = await sixgrid.ladder.history(id, viewer, limit + 1, before)
    kept = await sixgrid.ladder.kept_games(rows)
    return RunHistory(
        name=player.name,
        variant=ruleset.variant,
        language=ruleset.language,
        items=[views.result(run, kept) for run in undamaged(load_run, rows[:limit])],
        next_cursor=next_cursor([row.number for row in rows], limit),
    )
