"""A league's day, its week's table and its past winners."""

from collections.abc import Mapping
from datetime import date
from itertools import groupby
from typing import Annotated, Any

from fastapi import Query

from sixgrid.api.groups import views
from sixgrid.api.groups.league_models import (
    DailyResult,
    DailyRow,
    LeagueDaily,
    LeagueDay,
    LeagueTable,
    LeagueWinners,
    WeekWinners,
)
from sixgrid.api.groups.shared import GroupId, for_group, new_router
from sixgrid.api.http.context import Caller, Sixgrid
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import day_query
from sixgrid.api.http.models import Day, View
from sixgrid.games.rules import Invalid
from sixgrid.service.clock import moment
from sixgrid.service.game_types.base import StoredGame
from sixgrid.service.groups.access import Seen
from sixgrid.service.groups.scoring import Placing, Puzzle, monday_of

router = new_router()

_CODES = ("wrong_kind", "invalid_request")

Week = Annotated[
    str | None,
    Query(
        pattern=r"^[2-8][0-9]{3}-W[0-9]{2}$",
        description="An ISO week. This week in UTC if left out.",
        examples=["2026-W11"],
    ),
]


@router.get("/{id}/table", **costly(for_group("getLeagueTable", "Read a league's table", *_CODES)))
async def read_table(
    id: GroupId, sixgrid: Sixgrid, caller: Caller, week: Week = None
) -> LeagueTable:
    """A week's points. For each daily that counts, a member gets one for playing it for rank, and
    one for each member whom they beat."""
    seen = (await sixgrid.groups.own(id, caller.id)).of_kind("league")
    try:
        monday = date.fromisoformat(week) if week else monday_of(moment(sixgrid.clock()).date())
    except ValueError:
        raise Invalid("week", "That year has no such week.") from None
    found, own_id = await sixgrid.leagues.week(seen, monday), seen.own and seen.own.id
    return LeagueTable(
        week=views.week_name(monday),
        monday=monday,
        final=found.is_final,
        withheld=found.withheld,
        items=[views.league_row(row, own_id) for row in found.rows],
    )


@router.get("/{id}/winners", **for_group("getLeagueWinners", "List past winners", "wrong_kind"))
async def read_winners(id: GroupId, sixgrid: Sixgrid, caller: Caller) -> LeagueWinners:
    """Who came first in each week of a league that has ended everywhere."""
    seen = (await sixgrid.groups.own(id, caller.id)).of_kind("league")
    own_id = seen.own and seen.own.id
    items = [
        WeekWinners(
            week=views.week_name(monday),
            monday=monday,
            winners=[views.league_row(row, own_id) for _, row in rows],
        )
        for monday, rows in groupby(await sixgrid.leagues.winners(seen), lambda each: each[0])
    ]
    return LeagueWinners(items=items)


@router.get("/{id}/day", **costly(for_group("getLeagueDay", "Read a league's day", *_CODES)))
async def read_day(
    id: GroupId,
    sixgrid: Sixgrid,
    caller: Caller,
    daily: Annotated[Day | None, day_query("The date. Today in UTC if left out.")] = None,
) -> LeagueDay:
    """Every member's result at each daily of one date. You see the results of a daily once you have
    finished it, or once its date has ended everywhere. They show no letter, word or clue."""
    seen = (await sixgrid.groups.own(id, caller.id)).of_kind("league")
    now = sixgrid.clock()
    day = daily or moment(now).date()
    puzzles, games = await sixgrid.leagues.day(seen, day)
    return LeagueDay(daily=day, items=[_daily(seen, each, games, now) for each in puzzles])


def _daily(
    seen: Seen, puzzle: Puzzle, games: Mapping[str, StoredGame[Any]], now: int
) -> LeagueDaily:
    is_open = puzzle.is_open_to(seen.viewer, now)
    placings = {each.member.id: each for each in puzzle.placings}
    members = seen.members
    if is_open:
        others = [each for each in members if each.id not in placings]
        members = [each.member for each in puzzle.placings] + others
    rows = []
    for member in members:
        placing, is_you = placings.get(member.id), member.player_id == seen.viewer
        game = games.get(placing.game_id) if placing and is_open else None
        rows.append(
            DailyRow(
                **views.named(member.id, member.name, hidden=member.hidden, you=is_you),
                played=placing is not None,
                result=_result(placing, game) if placing and game else None,
            )
        )
    return LeagueDaily(**puzzle.daily._asdict(), withheld=not is_open, items=rows)


def _result(placing: Placing, game: StoredGame[Any]) -> View:
    names = [each.name for each in game.type.variant_of(game.state.ruleset).figures]
    result: View = DailyResult(
        rank=placing.rank,
        points=placing.points,
        status=game.row.status,
        grades=list(game.type.grades(game.state)),
        **dict(zip(names, game.type.measure(game.state), strict=True)),
    )
    return result
