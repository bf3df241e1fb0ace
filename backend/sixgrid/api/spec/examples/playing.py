"""The examples of the operations on games."""

from collections.abc import Iterator
from typing import Any

from fastapi.sse import format_sse_event
from pydantic import BaseModel

from sixgrid.api.models.common import PublicPlayer
from sixgrid.api.routes.sharing import share_of, watch_link_of
from sixgrid.api.spec.examples.exchange import Exchange
from sixgrid.api.spec.examples.games import SEED, Played
from sixgrid.api.views import wordswap as views
from sixgrid.service.analysis import Chance
from sixgrid.service.ids import Signer
from sixgrid.service.kinds import Game

BASE_URL = "http://127.0.0.1:8000"
DAY = "2026-03-15"

_OPTIONS: dict[str, dict[str, object]] = {
    "gallimaufry": {"easy": {"category": "easy"}, "seeded": {"category": "all", "seed": SEED}},
    "wordswap": {"seeded": {"clock": "turn", "seed": SEED}, "ranked": {"clock": "live"}},
}


def watch_key(played: Played) -> str:
    return Signer("example").watch_key(played.game.row.id)


def state_at(played: Played, version: int) -> BaseModel:
    game = played.history[version]
    return played.surface.state(game, game.row.updated_at)


def moves_of(played: Played) -> list[Any]:
    return [played.surface.move(played.game, logged) for logged in played.log]


def exchanges(played: Played) -> Iterator[tuple[str, Exchange]]:
    """The operations that both games have, and the first move of each kind."""
    surface, end, title = played.surface, played.game, played.surface.title
    options = {**_OPTIONS[surface.kind.name], "daily": {"daily": DAY}}
    yield f"new{title}", Exchange(state_at(played, 0), options)
    for name, logged in {each.move: each for each in reversed(played.log)}.items():
        sent = {name: played.bodies[logged.version - 1]}
        operation_id = f"resign{title}" if name == "resign" else name
        yield operation_id, Exchange(state_at(played, logged.version), sent)

    summaries = [surface.summary(end, end.row.updated_at)]
    replay = surface.replay_model(
        player=PublicPlayer(name="ada", kind="bot"),
        start=state_at(played, 0),
        moves=moves_of(played),
        end=state_at(played, -1),
    )
    link = watch_link_of(surface, end.row.id, watch_key(played), BASE_URL, f"{BASE_URL}/")
    yield f"get{title}", Exchange(state_at(played, 1))
    yield f"list{title}", Exchange(surface.page_model(items=summaries, next_cursor=None))
    yield f"get{title}Moves", Exchange(surface.log_model(items=moves_of(played)[:2]))
    yield f"follow{title}", Exchange(_stream(played))
    yield f"watch{title}", Exchange(link)
    yield f"share{title}", Exchange(share_of(surface, end, f"{BASE_URL}/", end.row.updated_at))
    yield f"replay{title}", Exchange(replay)


def analysis(played: Played) -> BaseModel:
    """The example's player always takes the best swap."""
    return views.analysis(
        [
            Chance(each.version, each.outcome.words, (a.index, b.index), each.outcome.words)
            for each, body in zip(played.log, played.bodies, strict=True)
            if (a := body.get("a")) and (b := body.get("b"))
        ]
    )


def _stream(played: Played) -> str:
    def event(game: Game[Any]) -> bytes:
        state = state_at(played, game.row.version).model_dump_json()
        return format_sse_event(data_str=state, id=str(game.row.version))

    before, last = map(event, played.history[-2:])
    return (before + format_sse_event(comment="keep-alive") + last).decode()
