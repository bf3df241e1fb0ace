"""A player's records in every game."""

from datetime import date
from typing import Annotated

from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http import context
from sixgrid.api.http.context import Caller, Sixgrid
from sixgrid.api.http.describing import WITH_TOKEN, day_query, described
from sixgrid.api.http.models import Day, View
from sixgrid.api.play.game_api import model_of, new_model
from sixgrid.api.play.models import GameStats
from sixgrid.api.players import routes as players
from sixgrid.service import Service
from sixgrid.service.clock import earliest_date

router = context.router("/players", players.TAG)

Stats = new_model(
    "Stats",
    "A player's records.",
    **{api.game_type.name: (model_of(api.stats), f"In {api.title}.") for api in GAME_APIS},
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
    stats: dict[str, GameStats] = {}
    for api in GAME_APIS:
        own = by_type[api.game_type]
        shared = {"played": own.played, "streak": own.streak, "best_streak": own.best_streak}
        stats[api.game_type.name] = api.stats(shared, own)
    return Stats(**stats)
