"""Who took up a challenge, and who won: the same route for every game."""

from fastapi import APIRouter

from sixgrid.api.http.context import Caller, Sixgrid
from sixgrid.api.http.describing import WITH_TOKEN, described
from sixgrid.api.http.models import Page, PlayerKind, View, shown_name
from sixgrid.api.http.paging import DEFAULT_PAGE, Cursor, Limit, next_cursor, number_in
from sixgrid.api.play.game_api import AnyGameApi, GameId, model_of, new_model
from sixgrid.service.game_types.base import Duel


def router(api: AnyGameApi) -> APIRouter:
    router = api.new_router()
    attempt = new_model(
        f"{api.label}Attempt",
        "Another player's game of a challenge that you sent.",
        model_of(api.summary),
        name=(str, "Their name. It is their own text: escape it."),
        kind=(PlayerKind, "What they said they are."),
        outcome=(Duel, "For you, the sender: `won` if yours is the better game."),
    )
    page = new_model(
        f"{api.label}Attempts",
        "A page of the attempts at a challenge.",
        Page,
        items=(list[attempt], "Newest first."),  # type: ignore[valid-type]
    )

    @router.get(
        "/games/{id}/attempts",
        **described(
            f"attempts{api.label}",
            "See who played your challenge",
            *WITH_TOKEN,
            "not_found",
            "invalid_request",
            follows=api.after_end,
        ),
        response_model=page,
    )
    async def list_attempts(
        id: GameId,
        sixgrid: Sixgrid,
        caller: Caller,
        limit: Limit = DEFAULT_PAGE,
        cursor: Cursor = None,
    ) -> View:
        """The other players who have finished one of your games as a challenge. Only the first
        attempt of each counts."""
        sent = await sixgrid.games.own(api.game_type, id, caller.id)
        found, now = (
            await sixgrid.games.challenge_attempts(sent, limit + 1, number_in(cursor)),
            sixgrid.clock(),
        )
        counts = await sixgrid.games.count_challenge_attempts([game for game, _ in found])
        items = [
            attempt(
                **dict(api.summary_with(game, now, counts)),
                name=shown_name(player.name, hidden=player.hidden),
                kind=player.kind,
                outcome=api.game_type.against(sent.state, game.state),
            )
            for game, player in found[:limit]
        ]
        numbers = [game.row.number for game, _ in found]
        return page(items=items, next_cursor=next_cursor(numbers, limit))

    return router
