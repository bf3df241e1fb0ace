"""How a game appears over HTTP. The routes that every game has are written against this."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar, get_type_hints

from fastapi import APIRouter, Path
from pydantic import Field, create_model
from pydantic_core import to_json

from sixgrid.api.http import context
from sixgrid.api.http.context import MoveContext, Mover
from sixgrid.api.http.describing import ITS_ID, WITH_BODY, WITH_TOKEN, Json, described
from sixgrid.api.http.models import View
from sixgrid.api.play.models import (
    Challenged,
    GameHead,
    GameStats,
    LogEntry,
    MoveBody,
    NewGame,
    Progress,
    Standing,
    logged_input,
    progress,
)
from sixgrid.games.rules import CLASSIC, AnyMove, Refusal
from sixgrid.service import Service
from sixgrid.service.game_types.base import GameType, Logged, Result, State, StoredGame
from sixgrid.service.leaderboards.reading import Records
from sixgrid.service.play.referee import PlayerMove

_ID_IN_PATH: Json = {
    "name": "id",
    "in": "path",
    "required": True,
    "schema": {"type": "string"},
    "description": "The game's id.",
}
"""For a move's route, whose `Mover` reads it."""

GameId = Annotated[str, Path(description=_ID_IN_PATH["description"])]

StateView = TypeVar("StateView", bound=GameHead)

_NO_BODY = MoveBody()


class MoveForm(NamedTuple):
    """A move's body, and how it becomes a move of the rules."""

    body: type[MoveBody]
    make: Callable[[Any], AnyMove]


class DivisionQuery(NamedTuple):
    """The parameter that picks among the leaderboards of a game that has divisions."""

    name: str
    values: Any
    """A `Literal` of the divisions that its variants have. The first is the default."""
    description: str


@dataclass(frozen=True, kw_only=True)
class Texts:
    """What the spec says of a game, in Markdown."""

    about: str
    """A sentence or two above its operations."""
    rules: str
    """Its section of the introduction: all that a bot's author needs to know."""
    deal: str
    resign: str
    leaderboard: str


@dataclass(frozen=True, kw_only=True, eq=False)
class GameApi(Generic[State, StateView]):
    """Each view's return annotation names its model, as a route's does."""

    game_type: GameType[State, Any, Any]
    label: str
    """Its part of the names of operations and schemas: `get{label}`, `{label}Page`."""
    title: str
    texts: Texts
    refusals: Mapping[str, str]
    """The codes with which its rules refuse, and what each means."""
    log_refusals: Sequence[str] = ()
    """Those of them that the type's `require_log_shown` gives."""
    new_game: type[NewGame]
    deal_follows: Mapping[str, Json] = field(default_factory=dict)
    """The game's operations whose responses link to a new game, as `described` takes them."""
    resign: AnyMove

    state: Callable[[StoredGame[State], int], StateView]
    """The game as its player sees it at a time."""
    summary: Callable[[StoredGame[State], int], GameHead]
    progress: Callable[[StoredGame[State], int], Progress] = progress
    """What a bot needs of the game after one of many moves."""
    move: Callable[[StoredGame[State], Logged[Any]], LogEntry]
    standing: Callable[[Json, Result], Standing]
    """A leaderboard's row, from the fields of `Standing` and the result."""
    stats: Callable[[Json, Records], GameStats]
    """A player's records, from the fields of `GameStats` and all that is known."""
    pitches: Mapping[str, str] = field(default_factory=dict)
    """For each variant, a sentence that invites somebody to play it, for a link's preview."""
    share_lines: Callable[[StoredGame[State]], list[str]]
    """A finished game's result, in lines that spoil nothing."""

    division: DivisionQuery | None = None
    more_routers: Sequence[APIRouter] = ()
    more_tags: Mapping[str, str] = field(default_factory=dict)
    """The descriptions of tags that only those routers use."""

    @cached_property
    def router(self) -> APIRouter:
        """A router for the game's moves and for any other routes that only it has."""
        return self.new_router()

    def title_of(self, variant: str) -> str:
        """What players call a variant: the game's title for `classic`, else its own."""
        if variant == CLASSIC.variant or variant not in self.game_type.variants:
            return self.title
        return self.game_type.variants[variant].title

    @cached_property
    def variant_ids(self) -> Any:
        """A `Literal` of the game's variants."""
        return Literal[tuple(self.game_type.variants)]

    def new_router(self, tag: str | None = None) -> APIRouter:
        return context.router(f"/{self.game_type.name}", tag or self.title)

    @property
    def after_deal(self) -> dict[str, Json]:
        """The `follows` of a route that takes the id of one of the caller's games."""
        return {f"new{self.label}": ITS_ID}

    @property
    def after_end(self) -> dict[str, Json]:
        """The `follows` of a route that takes the id of a finished game."""
        return {f"resign{self.label}": ITS_ID}

    @cached_property
    def move_forms(self) -> dict[str, MoveForm]:
        """Every move that a player can make, by its name."""
        return {self.resign.name: MoveForm(MoveBody, lambda _: self.resign)}

    def add_move(
        self, summary: str, *refusals: str, follows: Sequence[str] = (), **route_options: Any
    ) -> Callable[[Callable[[Any], AnyMove]], None]:
        """Decorates a function from a move's `body` to the move, and reads both annotations.

        The move gets a route of its own, which the docstring describes, and a place among many.
        """

        def add(make: Callable[[Any], AnyMove]) -> None:
            hints = get_type_hints(make)
            name, model = hints["return"].name, hints["body"]
            self.move_forms[name] = MoveForm(model, make)

            async def with_body(mover: Mover, body: model) -> object:  # type: ignore[valid-type]
                return await self.play(mover, make(body), body)

            async def body_optional(mover: Mover, body: MoveBody | None = None) -> object:
                return await self.play(mover, make(body), body)

            self.router.post(
                f"/games/{{id}}/{name}",
                **self.move_route(name, summary, *refusals, follows=follows),
                description=inspect.getdoc(make),
                **route_options,
            )(body_optional if model is MoveBody else with_body)

        return add

    def move_route(
        self, operation_id: str, summary: str, *refusals: str, follows: Sequence[str] = ()
    ) -> Json:
        """The arguments for a move's route, given its rule's refusals and the moves before it."""
        codes = (*WITH_TOKEN, *WITH_BODY, "not_found", "stale_version", "game_over", *refusals)
        links = self.after_deal | dict.fromkeys(follows, ITS_ID)
        return {
            **described(
                operation_id, summary, *codes, follows=links, extra={"parameters": [_ID_IN_PATH]}
            ),
            "response_model": model_of(self.state),
            "response_description": "The state after the move, which is committed.",
        }

    async def play(self, mover: MoveContext, move: AnyMove, body: MoveBody | None) -> StateView:
        body = body or _NO_BODY
        given = logged_input(body)
        service, player = mover.service, mover.player
        while True:
            play = PlayerMove(self.game_type, *player, move, given, body.version)
            try:
                return self.state(await service.games.play(mover.game_id, play), service.clock())
            except Refusal as refusal:
                if refusal.code in ("not_found", "unauthorized"):
                    # The token came from the cache. If it has been revoked, respond with 401.
                    await service.players.identify(mover.token)
                if refusal.code != "unauthorized":
                    raise
            # This is the token that signed the others out.
            player = await service.players.recall(mover.token)

    def summary_with(self, game: StoredGame[State], now: int, counts: Mapping[str, int]) -> View:
        """A summary, with its number among the `counts` of attempts at challenges."""
        summary: View = self.summary(game, now)
        if isinstance(summary, Challenged) and game.row.id in counts:
            return summary.model_copy(update={"attempts": counts[game.row.id]})
        return summary

    def state_for_others(
        self, game: StoredGame[State], now: int, *, with_writing: bool = False
    ) -> StateView:
        state = self.game_type.for_others(game.state)
        if not with_writing:
            state = self.game_type.without_writing(state)
        return self.state(StoredGame(game.type, game.row, state), now)

    async def moves_json(
        self,
        service: Service,
        game: StoredGame[State],
        after: int = 0,
        *,
        with_writing: bool = True,
    ) -> bytes:
        """A game's log as a JSON list. As models, its 5,000 moves would take far more memory."""

        def entry(logged: Logged[Any]) -> bytes:
            if not with_writing:
                logged = replace(logged, input=self.game_type.input_without_writing(logged.input))
            return to_json(self.move(game, logged))

        chunks = [b",".join(map(entry, chunk)) async for chunk in service.games.log(game, after)]
        return b"[%b]" % b",".join(chunks)


AnyGameApi = GameApi[Any, Any]


def model_of(view: Callable[..., View]) -> Any:
    """The model that a view gives."""
    return get_type_hints(view)["return"]


def list_of(view: Callable[..., View]) -> Any:
    return list[model_of(view)]  # type: ignore[misc]


def new_model(
    name: str, about: str, base: type[View] = View, /, **fields: tuple[Any, str]
) -> type[View]:
    """A model whose fields depend on the game. Each is given as its type and its description."""
    described: Json = {key: (kind, Field(description=text)) for key, (kind, text) in fields.items()}
    return create_model(name, __doc__=about, __base__=base, **described)
