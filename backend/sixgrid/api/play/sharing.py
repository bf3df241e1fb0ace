"""Showing a game to others: watch links, share texts and replays, for every game."""

from collections.abc import Iterable
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from sixgrid.api.http.context import PREFIX, App, Caller, Sixgrid, Visitor
from sixgrid.api.http.costly import costly, json_object, large_response
from sixgrid.api.http.describing import WITH_TOKEN, described
from sixgrid.api.http.link_previews import PARAMETER, LinkPreview
from sixgrid.api.http.models import PublicPlayer, View, shown_name
from sixgrid.api.play.events import EXAMPLE_KEY, WITH_KEY
from sixgrid.api.play.game_api import AnyGameApi, GameId, list_of, model_of, new_model
from sixgrid.service import Service
from sixgrid.service.clock import earliest_date, is_embargoed
from sixgrid.service.game_types.base import Duel
from sixgrid.service.groups.leagues import Place
from sixgrid.service.leaderboards.reading import FEWEST_TO_COMPARE, Comparison
from sixgrid.service.players.identity import refuse_pupil
from sixgrid.service.refusals import not_found
from sixgrid.store.game_rows import GameRow

_LEADER = {"parameters": {"id": "$response.body#/items/0/replay"}}


class WatchLink(View):
    """A read-only way to follow one game. Anyone who has the key can use it."""

    key: str = Field(description="The `key` for the game's event stream.")
    url: str = Field(description="A page that shows the game live.")
    events_url: str = Field(description="The event stream with the key, for an `EventSource`.")


class DailyComparison(View):
    """A daily's result beside those of the other players on its leaderboard, as of now."""

    others: int = Field(description="How many other players of the same kind are on it.")
    better: int = Field(description="How many of them have a better result.")
    worse: int = Field(description="How many have a worse one. The rest have an equal one.")


class LeaguePlace(View):
    """A daily's result among those of the player's league, as of now."""

    group: str = Field(description="The league's id.")
    name: str = Field(description="The league's name. It is its host's text: escape it.")
    rank: int = Field(description="From 1. Equal results share one.")
    points: int = Field(description="One for playing, and one for each member beaten.")
    played: int = Field(description="How many members have a result, with this player.")
    members: int = Field(description="How many members the league has.")


class Share(View):
    """A finished game's result, in a form that spoils nothing."""

    text: str = Field(description="A few lines to paste anywhere. The last one is `url`.")
    squares: list[str] = Field(
        description="The lines of `text` that are coloured squares, for a client that writes the "
        "rest in its own language."
    )
    url: str = Field(
        description="The page of its daily puzzle or its open contest, else `challenge_url`. A "
        "daily other than classic English has its variant and language after its date. The "
        "query, `?play=…`, picks the title and picture that a chat shows."
    )
    challenge_url: str | None = Field(
        description="A page that deals the same start. Null until a daily has ended everywhere, "
        "or a contest is closed. Always null for a pupil."
    )
    replay_url: str | None = Field(
        description="A page that replays the game. Null whenever `challenge_url` is."
    )
    outcome: Duel | None = Field(
        description="For a challenge, whether you won. Null if the other game has been deleted."
    )
    streak: int = Field(description="The player's streak in this game, as in their records.")
    comparison: DailyComparison | None = Field(
        description="Null unless the game is on a daily's leaderboard with at least "
        f"{FEWEST_TO_COMPARE} other players."
    )
    leagues: list[LeaguePlace] = Field(
        description="Its place in each of the player's leagues that counts this daily."
    )


def link_previews(apis: Iterable[AnyGameApi]) -> dict[str, LinkPreview]:
    """What a chat shows for a shared link, by the name that the link carries."""
    return {
        _preview_name(api, variant): LinkPreview(
            f"{api.title_of(variant)} · Sixgrid", pitch, f"icons/preview-{api.game_type.name}.png"
        )
        for api in apis
        for variant, pitch in api.pitches.items()
    }


def _preview_name(api: AnyGameApi, variant: str) -> str:
    return f"{api.game_type.name}-{variant}"


def _comparison(found: Comparison | None) -> DailyComparison | None:
    return found and DailyComparison(**found._asdict())


def _league_place(place: Place) -> LeaguePlace:
    league, placing, played = place
    return LeaguePlace(
        group=league.group.id,
        name=league.group.name,
        rank=placing.rank,
        points=placing.points,
        played=played,
        members=len(league.members),
    )


def router(api: AnyGameApi) -> APIRouter:
    router = api.new_router()
    for add in (_add_watch_link, _add_watched_player, _add_share, _add_replay):
        add(router, api)
    return router


def _add_watch_link(router: APIRouter, api: AnyGameApi) -> None:
    @router.get(
        "/games/{id}/watch",
        **described(
            f"watch{api.label}",
            "Get a watch link",
            *WITH_TOKEN,
            "not_found",
            "daily_embargo",
            "contest_embargo",
            "not_for_pupils",
            follows=api.after_deal,
        ),
    )
    async def watch_link(id: GameId, app: App, caller: Caller, request: Request) -> WatchLink:
        """A read-only link to one of your games. It is the same every time. A contest's host
        gets it for any of its games, and until the close nobody else does. The link to a pupil's
        game works only with their teacher's token."""
        refuse_pupil(caller)
        await app.service.games.require_watchable(api.game_type, id, caller.id)
        name, key = api.game_type.name, app.service.signer.watch_key(id)
        return WatchLink(
            key=key,
            url=f"{app.client_url(request)}#/{name}/watch/{id}/{key}",
            events_url=f"{app.server_url(request)}{PREFIX}/{name}/games/{id}/events?key={key}",
        )


def _add_watched_player(router: APIRouter, api: AnyGameApi) -> None:
    @router.get(
        "/games/{id}/player",
        **described(
            f"get{api.label}Player",
            "See whose game you are watching",
            "not_found",
            "invalid_request",
            *WITH_TOKEN,
            follows={f"watch{api.label}": WITH_KEY},
            token_optional=True,
        ),
    )
    async def watched_player(
        id: GameId,
        sixgrid: Sixgrid,
        visitor: Visitor,
        key: Annotated[str, Query(description="The game's watch key.", examples=[EXAMPLE_KEY])],
    ) -> PublicPlayer:
        """The player of a game whose watch key you have. Only a pupil's game needs a token."""
        if not sixgrid.signer.opens(id, key):
            raise not_found("game")
        game = await sixgrid.games.visible(api.game_type, id, visitor and visitor.id)
        return await _public_player(sixgrid, game.row)


async def _public_player(service: Service, game: GameRow) -> PublicPlayer:
    """In a contest's game, a player goes by the name that they have there."""
    player = await service.players.find(game.player_id)
    if player is None:
        raise not_found("game")
    entry = await service.contests.entry(game.contest, player.id) if game.contest else None
    name = entry.name if entry and entry.name else player.name
    return PublicPlayer(name=shown_name(name, hidden=player.hidden), kind=player.kind)


def _add_share(router: APIRouter, api: AnyGameApi) -> None:
    @router.get(
        "/games/{id}/share",
        **described(
            f"share{api.label}",
            "Get a share text",
            *WITH_TOKEN,
            "not_found",
            "not_finished",
            follows=api.after_deal | api.after_end,
        ),
    )
    async def share(id: GameId, app: App, caller: Caller, request: Request) -> Share:
        """The result of one of your finished games as a short text, with links for friends."""
        game = await app.service.games.finished(api.game_type, id, caller.id)
        ruleset, daily = game.state.ruleset, game.row.daily
        query = f"?{PARAMETER}={_preview_name(api, ruleset.variant)}"
        pages = f"{app.client_url(request)}{query}#/{api.game_type.name}"
        challenge = f"{pages}/challenge/{id}"
        url = ruleset.qualify(f"{pages}/daily/{daily}") if daily else challenge
        private = game.row.embargoed or is_embargoed(daily, app.service.clock())
        if game.row.embargoed and (
            contest := await app.service.contests.find(game.row.contest or "")
        ):
            url = app.join_url(request, contest.code)
        if caller.is_pupil:  # No link may lead to a pupil's game or contest.
            private, url = True, url if daily else f"{app.client_url(request)}{query}"
        heading, *lines = api.share_lines(game)
        today = earliest_date(app.service.clock())
        records = await app.service.leaderboards.records(caller.id, today)
        return Share(
            text="\n".join([f"{heading} · retry" if game.row.retry else heading, *lines, url]),
            squares=[line for line in lines if not any(map(str.isalpha, line))],
            url=url,
            challenge_url=None if private else challenge,
            replay_url=None if private else f"{pages}/replay/{id}",
            outcome=await app.service.games.duel(game),
            streak=records[api.game_type].streak,
            comparison=None
            if caller.is_pupil
            else _comparison(await app.service.leaderboards.comparison(game)),
            leagues=[_league_place(each) for each in await app.service.leagues.places(game)],
        )


def _add_replay(router: APIRouter, api: AnyGameApi) -> None:
    model = new_model(
        f"{api.label}Replay",
        f"A finished game of {api.title}, from start to end.",
        player=(PublicPlayer, "Who played it."),
        start=(model_of(api.state), "The game as it was dealt."),
        moves=(list_of(api.move), "Every move, oldest first."),
        end=(model_of(api.state), "The game as it ended."),
    )

    @router.get(
        "/replays/{id}",
        **costly(
            described(
                f"replay{api.label}",
                "Read a replay",
                *WITH_TOKEN,
                "not_found",
                "daily_embargo",
                "contest_embargo",
                follows={**api.after_end, f"rank{api.label}": _LEADER},
                token_optional=True,
            )
        ),
        response_model=model,
    )
    async def replay(id: GameId, sixgrid: Sixgrid, visitor: Visitor) -> Response:
        """A finished game's start, moves and end. No token is needed, except by the player of a
        daily puzzle whose date has not ended everywhere: until then only they can see it. Until
        a contest is closed, only a game's player and the host can."""
        game = await sixgrid.games.public(api.game_type, id, visitor and visitor.id)
        with_writing = await sixgrid.games.may_read_writing(game.row, visitor and visitor.id)
        body = json_object(
            player=await _public_player(sixgrid, game.row),
            start=api.state_for_others(await sixgrid.games.start(game), game.row.created_at),
            moves=await api.moves_json(sixgrid, game, with_writing=with_writing),
            end=api.state_for_others(game, game.row.updated_at, with_writing=with_writing),
        )
        return large_response(body)
