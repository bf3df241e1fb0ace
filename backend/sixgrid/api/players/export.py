"""All that the server keeps about a player, as one file."""

from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field
from pydantic_core import to_json

from sixgrid.api.contests import views as contest_views
from sixgrid.api.contests.models import Contest
from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.groups import views as group_views
from sixgrid.api.groups.league_models import OwnWeek
from sixgrid.api.groups.models import Group
from sixgrid.api.http import context
from sixgrid.api.http.context import App, Caller
from sixgrid.api.http.costly import costly, json_object
from sixgrid.api.http.describing import WITH_TOKEN, Json, ResponseHeader, described
from sixgrid.api.http.models import View
from sixgrid.api.http.paging import DEFAULT_PAGE
from sixgrid.api.ladder import views as ladder_views
from sixgrid.api.ladder.models import Run
from sixgrid.api.packs import views as pack_views
from sixgrid.api.play.game_api import AnyGameApi, list_of, model_of, new_model
from sixgrid.api.players import routes as players
from sixgrid.api.players.stats import Stats, stats_of
from sixgrid.games.rules import Refusal
from sixgrid.service import Service
from sixgrid.service.contests.lifecycle import Seen
from sixgrid.service.damage import Damaged, undamaged
from sixgrid.service.game_types.base import StoredGame
from sixgrid.service.ladder.scores import load_run

router = context.router("/players", players.TAG)

_AS_FILE = 'attachment; filename="sixgrid.json"'
_DISPOSITION = ResponseHeader(
    "Content-Disposition", "Makes a browser save the answer as a file.", _AS_FILE
)


class _Exported(View):
    withheld: str | None = Field(
        None, description="Only where `start` and `moves` are null: the reason, for people."
    )


def _games_field(api: AnyGameApi) -> tuple[Any, str]:
    hidden = "".join(f" Null while the log is refused with `{code}`." for code in api.log_refusals)
    game = new_model(
        f"Exported{api.label}",
        f"A game of {api.title} in an export.",
        _Exported,
        state=(model_of(api.state), "The game as it stands."),
        start=(model_of(api.state) | None, f"The game as it was dealt.{hidden}"),
        moves=(list_of(api.move) | None, f"Its log.{hidden}"),
    )
    return list[game], "Their games, newest first."  # type: ignore[valid-type]


Export = new_model(
    "Export",
    "All that the server keeps about a player, short of what would spoil an unfinished game.",
    player=(players.Player, "The player."),
    stats=(Stats, "Their records."),
    packs=(list[pack_views.Pack], "Their packs, newest first."),
    contests=(list[Contest], "The contests that they host or are in, newest first."),
    groups=(list[Group], "The groups that they host or are in, newest first."),
    league_weeks=(list[OwnWeek], "Their row of each finished week of a league, newest first."),
    runs=(list[Run], "Their runs on the ladder, newest first."),
    **{api.game_type.name: _games_field(api) for api in GAME_APIS},
    missed_words=(list[str], "The words that they have misspelled and not yet learned."),
    learned_words=(list[str], "The words that they have learned to spell."),
    damaged=(list[str], "The ids of games, packs and runs that are left out: they cannot be read."),
)


@router.get(
    "/me/export",
    **costly(described("exportMe", "Export your data", *WITH_TOKEN, header=_DISPOSITION)),
    response_model=Export,
)
async def export_me(app: App, caller: Caller, request: Request) -> Response:
    """The player with every pack, contest, group, run, game and move, as one JSON file."""
    sixgrid, show = app.service, partial(contest_views.contest, app=app, request=request)
    weeks = await sixgrid.leagues.weeks_of(caller.id)
    whole = {
        "player": players.view(caller),
        "stats": await stats_of(sixgrid, caller.id),
        "groups": [
            group_views.group(each, app, request) for each in await sixgrid.groups.all_of(caller.id)
        ],
        "league_weeks": [group_views.own_week(*each) for each in weeks],
    }
    pieces = _pieces(sixgrid, players.view(caller), whole, show)
    return StreamingResponse(
        pieces, headers={_DISPOSITION.name: _AS_FILE}, media_type="application/json"
    )


async def _pieces(
    service: Service, player: players.Player, whole: Json, show_contest: Callable[[Seen], View]
) -> AsyncIterator[bytes]:
    """An `Export`, an item at a time, because a bot's can be larger than the server's memory."""
    damaged: set[str] = set()
    lists = {
        "packs": _packs(service, player.id, damaged),
        "contests": _contests(service, player.id, show_contest),
        "runs": _runs(service, player.id, damaged),
    }
    lists |= {api.game_type.name: _games(service, api, player.id, damaged) for api in GAME_APIS}
    yield to_json(whole).removesuffix(b"}")
    for name, items in lists.items():
        yield b",%b:[" % to_json(name)
        separator = b"\n"
        async for item in items:
            yield separator + item
            separator = b",\n"
        yield b"]"
    missed, learned = map(sorted, await service.packs.practice(player.id))
    yield b',"missed_words":%b,"learned_words":%b' % (to_json(missed), to_json(learned))
    yield b',"damaged":%b}\n' % to_json(sorted(damaged))


async def _packs(service: Service, player_id: str, damaged: set[str]) -> AsyncIterator[bytes]:
    before = None
    while page := await service.packs.page(player_id, DEFAULT_PAGE, before):
        for row in page:
            try:
                yield await pack_views.pack_json(
                    service, await service.packs.own(row.id, player_id)
                )
            except Damaged:
                damaged.add(row.id)
            except Refusal:
                pass  # Deleted since the page was read.
        before = page[-1].number


async def _contests(
    service: Service, player_id: str, show: Callable[[Seen], View]
) -> AsyncIterator[bytes]:
    before = None
    while page := await service.contests.page(player_id, DEFAULT_PAGE, before):
        for shown in undamaged(show, page):
            yield to_json(shown)
        before = page[-1].contest.number


async def _runs(service: Service, player_id: str, damaged: set[str]) -> AsyncIterator[bytes]:
    before = None
    while page := await service.ladder.page(player_id, DEFAULT_PAGE, before):
        for row in page:
            try:
                yield to_json(ladder_views.own_run(load_run(row)))
            except Damaged:
                damaged.add(row.id)
        before = page[-1].number


async def _games(
    service: Service, api: AnyGameApi, player_id: str, damaged: set[str]
) -> AsyncIterator[bytes]:
    before = None
    while page := await service.games.page(
        api.game_type, player_id, DEFAULT_PAGE, before, left_out=damaged
    ):
        for game in page:
            yield json_object(**await _game(service, api, game))
        before = page[-1].row.number


async def _game(service: Service, api: AnyGameApi, game: StoredGame[Any]) -> Json:
    try:  # A game that hides its log hides its start too.
        moves = await api.moves_json(service, game)
        start = api.state(await service.games.start(game), game.row.created_at)
        log = {"start": start, "moves": moves}
    except Refusal as refusal:
        log = {"start": None, "moves": None, "withheld": refusal.detail}
    return {"state": api.state(game, service.clock()), **log}
