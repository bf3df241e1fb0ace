"""Practising the words that were missed in a spelling test."""

from typing import Annotated

from fastapi import Path, Response

from sixgrid.api.gallimaufry import views
from sixgrid.api.gallimaufry.models import GallimaufryState
from sixgrid.api.http import context
from sixgrid.api.http.context import App, Caller, IdempotencyKey
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import LOCATION, WITH_TOKEN, described
from sixgrid.games.gallimaufry import State
from sixgrid.service.game_types.gallimaufry import TYPE, Options
from sixgrid.service.game_types.gallimaufry_practice import deal_missed

router = context.router("/contests", "Contests")


@router.post(
    "/{id}/practice",
    **costly(
        described(
            "practiseContest",
            "Practise your missed words",
            *WITH_TOKEN,
            "not_found",
            "not_finished",
            "wrong_variant",
            "nothing_to_practise",
            "invalid_request",
            header=LOCATION,
            follows={"newContest": {"parameters": {"id": "$response.body#/id"}}},
        )
    ),
    status_code=201,
)
async def practise(
    id: Annotated[str, Path(description="The contest's id.")],
    app: App,
    caller: Caller,
    response: Response,
    key: IdempotencyKey = None,
) -> GallimaufryState:
    """After a `spelling` contest has closed, deals a new spelling game of up to six words that you
    missed in it. A word is dealt until you have had it right twice in a row."""
    service = app.service

    async def start() -> State:
        contest, _, _ = await service.contests.member(id, caller.id)
        return await deal_missed(service.database, service.resources, contest, caller.id)

    game = await service.dealer.deal_unranked(
        TYPE, caller.id, ["practice", id], start, Options(), key
    )
    response.headers[LOCATION.name] = app.location(f"/{TYPE.name}/games/{game.row.id}")
    return views.state(game, service.clock())
