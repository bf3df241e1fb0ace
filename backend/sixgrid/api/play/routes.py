"""Dealing, reading and resigning games: the same routes for every game."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from sixgrid.api.http.context import App, Caller, IdempotencyKey, Mover, Sixgrid
from sixgrid.api.http.costly import costly, json_object, large_response
from sixgrid.api.http.describing import (
    FIRST_ID,
    LOCATION,
    NEXT_PAGE,
    WITH_BODY,
    WITH_TOKEN,
    day_query,
    described,
)
from sixgrid.api.http.models import Day, Page, Text, View
from sixgrid.api.http.paging import DEFAULT_PAGE, Cursor, Limit, next_cursor, number_in
from sixgrid.api.play.game_api import AnyGameApi, GameId, list_of, model_of, new_model
from sixgrid.api.play.models import MAX_SEED, MAX_VERSION, LanguageId, MoveBody


def router(api: AnyGameApi) -> APIRouter:
    router = api.new_router()
    for add in (_add_deal, _add_resign, _add_read, _add_list, _add_log):
        add(router, api)
    return router


def _add_deal(router: APIRouter, api: AnyGameApi) -> None:
    begun = "The unfinished daily puzzle, or the round of a contest, that the player has begun."
    as_challenge = {"requestBody": {"challenge": "$response.body#/id"}}

    @router.post(
        "/games",
        **costly(
            described(
                f"new{api.label}",
                "Start a game",
                *WITH_TOKEN,
                *WITH_BODY,
                "not_found",
                "daily_embargo",
                "contest_embargo",
                "not_started",
                "contest_closed",
                header=LOCATION,
                follows={f"resign{api.label}": as_challenge, **api.deal_follows},
            )
        ),
        description=api.texts.deal,
        status_code=201,
        response_model=model_of(api.state),
        response_description="The new game.",
        responses={200: {"description": begun, "model": model_of(api.state)}},
    )
    async def new_game(
        app: App,
        caller: Caller,
        response: Response,
        body: api.new_game | None = None,  # type: ignore[name-defined]
        key: IdempotencyKey = None,
    ) -> object:
        body = body or api.new_game()
        if body.contest is None or body.round is None:
            game, new = await app.service.dealer.deal(
                api.game_type, caller, body.source, body.ruleset, body.options, key
            )
        else:
            game, new = await app.service.contests.attempt(
                api.game_type, caller.id, body.contest, body.round, body.options, key
            )
        response.status_code = 201 if new else 200
        response.headers[LOCATION.name] = app.location(f"/{api.game_type.name}/games/{game.row.id}")
        return api.state(game, app.service.clock())


def _add_resign(router: APIRouter, api: AnyGameApi) -> None:
    @router.post(
        "/games/{id}/resign",
        **api.move_route(f"resign{api.label}", "Resign"),
        description=api.texts.resign,
    )
    async def resign(mover: Mover, body: MoveBody | None = None) -> object:
        return await api.play(mover, api.resign, body)


def _add_read(router: APIRouter, api: AnyGameApi) -> None:
    @router.get(
        "/games/{id}",
        **described(
            f"get{api.label}",
            "Read a game",
            *WITH_TOKEN,
            "not_found",
            follows={**api.after_deal, f"list{api.label}": FIRST_ID},
        ),
        response_model=model_of(api.state),
    )
    async def read_game(id: GameId, sixgrid: Sixgrid, caller: Caller) -> object:
        """The state of one of your games, as of this response."""
        return api.state(await sixgrid.games.own(api.game_type, id, caller.id), sixgrid.clock())


def _add_list(router: APIRouter, api: AnyGameApi) -> None:
    statuses = model_of(api.state).model_fields["status"].annotation
    page = new_model(
        f"{api.label}Page",
        "A page of a player's games.",
        Page,
        items=(list_of(api.summary), "Newest first."),
    )

    @router.get(
        "/games",
        **described(
            f"list{api.label}",
            "List your games",
            *WITH_TOKEN,
            "invalid_request",
            follows={f"list{api.label}": NEXT_PAGE},
        ),
        response_model=page,
    )
    async def list_games(
        sixgrid: Sixgrid,
        caller: Caller,
        status: Annotated[
            statuses | None,  # type: ignore[valid-type]
            Query(description="Only games with this status.", examples=["playing"]),
        ] = None,
        daily: Annotated[Day | None, day_query("Only attempts at this date's puzzle.")] = None,
        seed: Annotated[
            Text | None,
            Query(
                max_length=MAX_SEED,
                description="Only games that you dealt with this seed.",
                examples=["week-3"],
            ),
        ] = None,
        variant: Annotated[
            api.variant_ids | None,  # type: ignore[name-defined]
            Query(description="Only games of this variant.", examples=["classic"]),
        ] = None,
        language: Annotated[
            LanguageId | None, Query(description="Only games in this language.", examples=["en"])
        ] = None,
        limit: Limit = DEFAULT_PAGE,
        cursor: Cursor = None,
    ) -> View:
        """Summaries of your games, newest first."""
        before = number_in(cursor)
        if language is not None:
            sixgrid.resources.library.require(language)
        games = await sixgrid.games.page(
            api.game_type,
            caller.id,
            limit + 1,
            before,
            status,
            daily,
            seed,
            variant=variant,
            language=language,
        )
        now, counts = sixgrid.clock(), await sixgrid.games.count_challenge_attempts(games)
        return page(
            items=[api.summary_with(game, now, counts) for game in games[:limit]],
            next_cursor=next_cursor([game.row.number for game in games], limit),
        )


def _add_log(router: APIRouter, api: AnyGameApi) -> None:
    log = new_model(
        f"{api.label}Log", "Moves of one game.", items=(list_of(api.move), "Oldest first.")
    )

    @router.get(
        "/games/{id}/moves",
        **costly(
            described(
                f"get{api.label}Moves",
                "Read a game's log",
                *WITH_TOKEN,
                "not_found",
                "invalid_request",
                *api.log_refusals,
                follows=api.after_deal,
            )
        ),
        response_model=log,
    )
    async def read_log(
        id: GameId,
        sixgrid: Sixgrid,
        caller: Caller,
        after: Annotated[
            int,
            Query(
                ge=0,
                le=MAX_VERSION,
                description="Leave out moves up to this version.",
                examples=[0],
            ),
        ] = 0,
    ) -> Response:
        """Each move with its input, its outcome and the version that it produced."""
        game = await sixgrid.games.own(api.game_type, id, caller.id)
        return large_response(json_object(items=await api.moves_json(sixgrid, game, after)))
