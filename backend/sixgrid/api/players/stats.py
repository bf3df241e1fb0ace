"""A player's records in every game."""

from dataclasses import asdict
from datetime import date
from typing import Annotated

from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http import context
from sixgrid.api.http.context import Caller, Sixgrid
from sixgrid.api.http.describing import WITH_TOKEN, Json, day_query, described
from sixgrid.api.http.models import Day, View
from sixgrid.api.play.game_api import AnyGameApi, model_of, new_model
from sixgrid.api.play.models import LANGUAGE
from sixgrid.api.players import routes as players
from sixgrid.service import Service
from sixgrid.service.clock import earliest_date
from sixgrid.service.leaderboards.reading import Records

router = context.router("/players", players.TAG)


def _models(api: AnyGameApi) -> tuple[type[View], type[View]]:
    """The models of the records in one variant and language, and of those in the whole game."""
    of_variant = new_model(
        f"{api.label}VariantStats",
        f"A player's records in one variant and language of {api.title}.",
        model_of(api.stats),
        variant=(api.variant_ids, "The variant."),
        language=(str, LANGUAGE),
    )
    of_game = new_model(
        f"{api.label}Stats",
        f"A player's records in {api.title}. Totals count every variant and language, and bests "
        "are those of classic English.",
        model_of(api.stats),
        streak=(
            int,
            "Days in a row, up to today or yesterday, with a result on the leaderboard of any of "
            "that day's puzzles.",
        ),
        best_streak=(int, "The longest streak so far."),
        variants=(
            list[of_variant],  # type: ignore[valid-type]
            "The records in each variant and language in which they have finished a game.",
        ),
    )
    return of_variant, of_game


_MODELS = {api: _models(api) for api in GAME_APIS}

Stats = new_model(
    "Stats",
    "A player's records.",
    **{api.game_type.name: (_MODELS[api][1], f"In {api.title}.") for api in GAME_APIS},
)


@router.get(
    "/me/stats",
    **described("getStats", "Read your records", *WITH_TOKEN, "invalid_request"),
    response_model=Stats,
)
async def read_stats(
    sixgrid: Sixgrid,
    caller: Caller,
    today: Annotated[
        Day | None,
        day_query(
            "The player's own calendar date, which decides whether a streak is alive. If left "
            "out, the oldest date that is still today somewhere."
        ),
    ] = None,
) -> View:
    """Totals, bests and daily streaks. The lists of games give the history."""
    return await stats_of(sixgrid, caller.id, today)


async def stats_of(service: Service, player_id: str, today: date | None = None) -> View:
    by_type = await service.leaderboards.records(player_id, today or earliest_date(service.clock()))
    stats: dict[str, View] = {}
    for api in GAME_APIS:
        own = by_type[api.game_type]
        of_variant, of_game = _MODELS[api]
        stats[api.game_type.name] = of_game(
            **_fields(api, own.overall),
            streak=own.streak,
            best_streak=own.best_streak,
            variants=[
                of_variant(**_fields(api, records), **asdict(ruleset))
                for ruleset, records in own.by_ruleset.items()
                if records.played
            ],
        )
    return Stats(**stats)


def _fields(api: AnyGameApi, records: Records) -> Json:
    return dict(api.stats({"played": records.played}, records))
