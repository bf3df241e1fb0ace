"""Plays a date's puzzle on a server, or carries on with the attempt that the bot has begun."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from typing import NotRequired, TypedDict

from sixgrid.bots.errors import BotError
from sixgrid.bots.gallimaufry import play_gallimaufry
from sixgrid.bots.loading import LoadedStrategy
from sixgrid.bots.one_game import index_for, scorer_for
from sixgrid.bots.wordswap import play_wordswap
from sixgrid.client import Client
from sixgrid.client.models import Game, Standing
from sixgrid.games.rules import Ruleset

_LISTED = 100


# This is the format of `--json`: add fields freely, and rename none.
class DailyResult(TypedDict):
    daily: str
    ranked: bool
    rank: int | None
    """The bot's place among the first `_LISTED` bots, which its first attempt earned."""
    score: NotRequired[int]
    won: NotRequired[bool]


def wordswap(
    client: Client,
    day: date,
    ruleset: Ruleset,
    clock: str | None,
    loaded: LoadedStrategy,
    keep_going: bool,
) -> DailyResult:
    """A strategy that fails raises `BotError`, or with `keep_going` resigns."""
    api = client.wordswap
    scorer = scorer_for(client, ruleset)  # This comes first: a live clock starts at the deal.
    game = api.new(daily=day, clock=clock, **asdict(ruleset))
    game = api.resume(game) if game.status == "paused" else game
    try:
        with loaded.imports:
            deque(play_wordswap(client, game, loaded.choose, scorer), maxlen=0)
    except BotError as error:
        if not keep_going:
            raise BotError(f"{loaded.name} failed.\n{error}") from error
    game = api.get(game.id)
    game = game if game.ended_at else api.resign(game)
    mode = game.clock.mode if game.clock else None
    leaders = api.leaderboard(kind="bot", clock=mode, daily=day, limit=_LISTED, **asdict(ruleset))
    return {**_result(game, leaders), "score": game.score}


def gallimaufry(client: Client, day: date, ruleset: Ruleset) -> DailyResult:
    api, index = client.gallimaufry, index_for(client, ruleset.language)
    *_, game = play_gallimaufry(client, api.new(daily=day, **asdict(ruleset)), index)
    leaders = api.leaderboard(kind="bot", daily=day, limit=_LISTED, **asdict(ruleset))
    return {**_result(game, leaders), "won": game.status == "won"}


def _result(game: Game, leaders: Sequence[Standing]) -> DailyResult:
    rank = next((each.rank for each in leaders if each.you), None)
    return {"daily": str(game.daily), "ranked": game.ranked, "rank": rank}


def show(result: DailyResult, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(result))
        return
    if "score" in result:
        print(f"Scored {result['score']:,} in the daily of {result['daily']}.")
    else:
        print(f"{'Solved' if result['won'] else 'Did not solve'} the daily of {result['daily']}.")
    if not result["ranked"]:
        print("This attempt is unranked. Only the first one counts.")
    if result["rank"]:
        print(f"Rank {result['rank']} among the bots.")
