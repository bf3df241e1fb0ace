"""Leaderboards: the same route for every game."""

from dataclasses import asdict
from datetime import date
from typing import Annotated, get_args

from fastapi import APIRouter, Query
from pydantic import BaseModel, create_model

from sixgrid.api.http.context import Sixgrid, Visitor
from sixgrid.api.http.describing import WITH_TOKEN, Json, day_query, described
from sixgrid.api.http.models import Day, PlayerKind, View
from sixgrid.api.http.paging import DEFAULT_PAGE, Limit
from sixgrid.api.play.game_api import AnyGameApi, list_of, model_of, new_model
from sixgrid.api.play.models import LANGUAGE, LanguageId
from sixgrid.games.rules import CLASSIC, Ruleset
from sixgrid.service.clock import is_embargoed, moment
from sixgrid.service.leaderboards.reading import result_in
from sixgrid.store.leaderboards import BestRow
from sixgrid.store.players import PlayerRow

TAG = "Leaderboards"

Kind = Annotated[
    PlayerKind, Query(description="Humans and bots are ranked apart.", examples=["bot"])
]


def router(api: AnyGameApi) -> APIRouter:
    router, all_time = api.new_router(TAG), api.game_type.ranks_all_time
    asked = _query_model(api)
    model = new_model(
        f"{api.label}Leaderboard",
        f"The best results of one daily puzzle{', or of all time' if all_time else ''}.",
        daily=(date | None, "The puzzle's date, or null for all time.")
        if all_time
        else (date, "The puzzle's date."),
        items=(list_of(api.standing), "Best first, one for each player."),
        own=(
            model_of(api.standing) | None,
            "The caller's row, also when it is below `limit`. Null if they are not on this board.",
        ),
    )

    @router.get(
        "/leaderboard",
        **described(
            f"rank{api.label}",
            f"{api.title} leaderboard",
            *WITH_TOKEN,
            "invalid_request",
            token_optional=True,
        ),
        description=f"{api.texts.leaderboard} No token is needed.",
        response_model=model,
    )
    async def leaderboard(
        sixgrid: Sixgrid,
        visitor: Visitor,
        query: Annotated[asked, Query()],  # type: ignore[valid-type]
    ) -> View:
        given: Json = dict(query)
        now = sixgrid.clock()
        daily = given["daily"] or (None if all_time else moment(now).date())
        division = given[api.division.name] if api.division else ""
        ruleset = Ruleset(given["variant"], given["language"])
        board = sixgrid.leaderboards.board(api.game_type, ruleset, division, daily)
        leaders = await sixgrid.leaderboards.leaders(board, given["kind"], given["limit"])
        items = [
            api.standing(_standing(rank, name, best, visitor, now), result_in(best))
            for rank, (name, best) in enumerate(leaders, 1)
        ]
        own = next((item for item in items if item.you), None)
        listable = (
            visitor and visitor.kind == given["kind"] and not (visitor.hidden or visitor.is_pupil)
        )
        if visitor and listable and not own:
            place = await sixgrid.leaderboards.place(board, visitor.id)
            if place:
                # A result equal in every way to the last one listed still comes after it.
                rank, best = max(place[0], len(items) + 1), place[1]
                shared = _standing(rank, visitor.name, best, visitor, now)
                own = api.standing(shared, result_in(best))
        return model(daily=daily, items=items, own=own)

    _add_list(router, api)
    return router


def _add_list(router: APIRouter, api: AnyGameApi) -> None:
    division = api.division
    fields: Json = (
        {division.name: (division.values | None, "Null in a variant without it.")}
        if division
        else {}
    )
    item = new_model(
        f"{api.label}LeaderboardChoice",
        f"A leaderboard that has results. Send the fields that are not null to `rank{api.label}`.",
        variant=(api.variant_ids, "Its variant."),
        language=(str, LANGUAGE),
        kind=(PlayerKind, "Whom it lists."),
        daily=(date | None, "The puzzle's date, or null for all time."),
        **fields,
    )
    model = new_model(
        f"{api.label}LeaderboardChoices",
        "The leaderboards that are not empty.",
        items=(list[item], "By language, then by variant."),  # type: ignore[valid-type]
    )

    @router.get(
        "/leaderboards",
        **described(
            f"boards{api.label}",
            f"List the {api.title} leaderboards",
            "invalid_request",
            "unavailable",
        ),
        response_model=model,
    )
    async def list_leaderboards(
        sixgrid: Sixgrid,
        daily: Annotated[Day | None, day_query("The date. Today in UTC if left out.")] = None,
    ) -> View:
        """The leaderboards of one date, and any of all time, that list at least one player. No
        token is needed."""
        day = daily or moment(sixgrid.clock()).date()
        found = await sixgrid.leaderboards.with_results(api.game_type, day, get_args(PlayerKind))
        items = [
            item(
                **asdict(board.ruleset),
                kind=kind,
                daily=board.daily,
                **dict.fromkeys(fields, board.division or None),
            )
            for board, kind in found
        ]
        return model(items=items)


def _query_model(api: AnyGameApi) -> type[BaseModel]:
    fields: Json = {"kind": (Kind, "human")}
    variant = Query(description="Each variant is ranked apart.", examples=[CLASSIC.variant])
    language = Query(description=LANGUAGE, examples=[CLASSIC.language])
    fields["variant"] = Annotated[api.variant_ids, variant], CLASSIC.variant
    fields["language"] = Annotated[LanguageId, language], CLASSIC.language
    if api.division:
        name, values, description = api.division
        first, last = get_args(values)[0], get_args(values)[-1]
        fields[name] = Annotated[values, Query(description=description, examples=[last])], first
    without_date = "All time" if api.game_type.ranks_all_time else "Today in UTC"
    day = day_query(f"The date. {without_date} if left out.")
    fields |= {"daily": (Annotated[Day | None, day], None), "limit": (Limit, DEFAULT_PAGE)}
    return create_model(f"{api.label}LeaderboardQuery", **fields)


def _standing(rank: int, name: str, best: BestRow, visitor: PlayerRow | None, now: int) -> Json:
    """The values for the fields of `Standing`."""
    return {
        "rank": rank,
        "name": name,
        "you": visitor is not None and visitor.id == best.player_id,
        "ended_at": moment(best.ended_at),
        "replay": None if is_embargoed(best.daily, now) else best.game_id,
    }
