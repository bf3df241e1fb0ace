"""Many moves in one request: the same route for every game."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple, Union

from fastapi import APIRouter
from pydantic import (
    Discriminator,
    Field,
    Tag,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    create_model,
)

from sixgrid.api.http.bodies import LongJsonRoute
from sixgrid.api.http.context import App, MoveContext, Mover
from sixgrid.api.http.describing import WITH_BODY, WITH_TOKEN, described
from sixgrid.api.http.errors import Code, FieldError, field_errors, invalid_request
from sixgrid.api.http.limits import MOVES_PER_REQUEST, REQUESTS
from sixgrid.api.http.models import Body, View
from sixgrid.api.play.game_api import AnyGameApi, MoveForm, model_of, new_model
from sixgrid.api.play.models import MoveBody, logged_input
from sixgrid.games.rules import Invalid, Refusal
from sixgrid.service.play.referee import PlayerMove, Verdict

MAX_MOVES_AT_ONCE = 100


class MoveError(View):
    """Why a move was not played."""

    code: Code = Field(description="The code that the move would get alone, or `skipped`.")
    detail: str = Field(description="What went wrong, for a person. The wording may change.")
    errors: list[FieldError] | None = Field(
        None, exclude_if=lambda errors: errors is None, description="Only with `invalid_request`."
    )


class RefusedMove(View):
    """A move that changed nothing."""

    id: str = Field(description="The `id` that it was sent with.")
    error: MoveError = Field(description="Why.")


class _Malformed(NamedTuple):
    id: str
    refusal: Refusal


def router(api: AnyGameApi) -> APIRouter:
    router = api.new_router()
    router.route_class = LongJsonRoute
    moves = _request_model(api)
    results = new_model(
        f"{api.label}Results",
        "What became of each move. All that was played is committed.",
        items=(_results_type(api), "In the order of `moves`."),
    )

    @router.post(
        "/moves",
        **described(f"play{api.label}", "Play many moves", *WITH_TOKEN, *WITH_BODY),
        response_model=results,
    )
    async def play_many(body: moves, mover: Mover, app: App) -> View:  # type: ignore[valid-type]
        """Plays moves on any of your games, in order, and commits them together. Each is judged
        as if it came alone, so the request is safe to send again if each has its `version`.
        After a refused move, also a malformed one, its game's later moves are `skipped`, and
        other games go on. For the rate limit, ten moves count as one request."""
        items = body.moves  # type: ignore[attr-defined]
        if len(items) > MOVES_PER_REQUEST:  # `Mover` has counted one request.
            more = math.ceil(len(items) / MOVES_PER_REQUEST) - 1
            app.limiter.count(REQUESTS, mover.player.player_id, more)
        verdicts = await _play(api, mover, items)
        now = app.service.clock()
        return results(
            items=[
                api.progress(game, now) if game and not refusal else _refused(item.id, refusal)
                for item, (game, refusal) in zip(items, verdicts, strict=True)
            ]
        )

    return router


async def _play(api: AnyGameApi, mover: MoveContext, items: Sequence[Any]) -> list[Verdict]:
    service, player, forms = mover.service, mover.player, api.move_forms

    def play_of(item: Any) -> PlayerMove | Refusal:
        if isinstance(item, _Malformed):
            return item.refusal
        move = forms[item.move].make(item)
        return PlayerMove(api.game_type, *player, move, logged_input(item), item.version)

    while True:
        verdicts = await service.games.play_many([(item.id, play_of(item)) for item in items])
        if any(verdict.game for verdict in verdicts):
            return verdicts
        # The token came from the cache and no game checked it. If it is revoked, respond with 401.
        await service.players.identify(mover.token)
        if not any(refusal and refusal.code == "unauthorized" for _, refusal in verdicts):
            return verdicts
        # This is the token that signed the others out.
        player = await service.players.recall(mover.token)


def _refused(game_id: str, refusal: Refusal | None) -> RefusedMove:
    assert refusal, "a verdict without a game has a refusal"
    faults = refusal.errors if isinstance(refusal, Invalid) else ()
    errors = [FieldError(field=field, message=message) for field, message in faults]
    error = MoveError(code=refusal.code, detail=refusal.detail, errors=errors or None)
    return RefusedMove(id=game_id, error=error)


def _results_type(api: AnyGameApi) -> Any:
    """Tagged, so that the spec says `oneOf`: of `anyOf`, generators make one class with both."""
    played: Any = Annotated[model_of(api.progress), Tag("played")]
    which = Discriminator(lambda item: "refused" if isinstance(item, RefusedMove) else "played")
    return list[Annotated[played | Annotated[RefusedMove, Tag("refused")], which]]


def _request_model(api: AnyGameApi) -> type[Body]:
    def judged_alone(given: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        """A malformed move is refused by itself. Without an `id`, it spoils the request."""
        if not (isinstance(given, dict) and isinstance(given.get("id"), str)):
            raise ValueError("Give a JSON object with a game's id")
        if not (isinstance(given.get("move"), str) and given["move"] in api.move_forms):
            fault = f"Give one of {', '.join(api.move_forms)}"
            return _Malformed(given["id"], invalid_request([("move", fault)]))
        try:
            return validate(given)
        except ValidationError as error:
            return _Malformed(given["id"], invalid_request(field_errors(error.errors())))

    models = tuple(_item_model(api, name, form) for name, form in api.move_forms.items())
    item: Any = Annotated[Union[models], Field(discriminator="move"), WrapValidator(judged_alone)]  # noqa: UP007
    about = "Each is the usual body of a move, with `id` and `move`."
    return create_model(
        f"{api.label}Moves",
        __doc__="Moves on any of your games.",
        __base__=Body,
        moves=(list[item], Field(max_length=MAX_MOVES_AT_ONCE, description=about)),
    )


def _item_model(api: AnyGameApi, name: str, form: MoveForm) -> type[MoveBody]:
    only: Any = Literal[name]
    return create_model(
        f"{api.label}{name.title()}Item",
        __doc__=f"The move `{name}`, as one of many.",
        __base__=form.body,
        id=(str, Field(description="The game's id.")),
        move=(only, Field(description="Which move this is.")),
    )
