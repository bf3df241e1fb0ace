"""WordSwap's place in the API, its moves, and the routes that only it has."""

from pathlib import Path
from typing import Annotated

from fastapi import Query

from sixgrid.api import dictionary
from sixgrid.api.http import context
from sixgrid.api.http.context import Caller, Sixgrid, Visitor
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import WITH_TOKEN, described, filled_in
from sixgrid.api.play.game_api import DivisionQuery, GameApi, GameId, Texts
from sixgrid.api.play.models import MoveBody
from sixgrid.api.wordswap import views
from sixgrid.api.wordswap.models import (
    Analysis,
    NewWordSwap,
    SwapBody,
    WordSwapRules,
)
from sixgrid.games.wordswap import ClockMode, Pause, Resign, Resume, Scramble, State, Swap, state
from sixgrid.service import Service
from sixgrid.service.game_types import wordswap
from sixgrid.service.game_types.base import StoredGame

Familiar = Annotated[
    bool,
    Query(
        description="Put words that most people know first in `missed_words`, and look for them "
        "in each `best_familiar` too.",
        examples=[True],
    ),
]

reference = context.router("/wordswap", dictionary.TAG)

API = GameApi(
    game_type=wordswap.TYPE,
    label="WordSwap",
    title="WordSwap",
    texts=Texts(
        about="Swap two letters to make words before the time runs out.",
        rules=filled_in(Path(__file__).with_name("rules.md"), vars(state)),
        deal="Deals a board that holds no word. A live clock starts at once.",
        resign="Ends the game with its score so far. It also works while paused.",
        leaderboard="Each player's best ranked score, in one daily puzzle or outside the dailies.",
    ),
    refusals={
        "paused": "A paused game takes only resume and resign, and hides its log.",
        "not_paused": "There is no pause to resume from.",
        "locked": "The score has not reached `unlock_at`.",
    },
    log_refusals=["paused"],
    new_game=NewWordSwap,
    resign=Resign(),
    state=views.state,
    summary=views.summary,
    progress=views.progress,
    move=views.move,
    standing=views.standing,
    stats=views.stats,
    pitches={
        "classic": "Swap two letters to make words before the time runs out.",
        "puzzle": "Ten swaps and no clock. How many points can you find?",
    },
    share_lines=views.share_lines,
    division=DivisionQuery(
        "clock", ClockMode, "The two clocks are ranked apart. Ten Swaps has none."
    ),
    more_routers=[reference],
)
router = API.router


@API.add_move("Swap two letters", "paused", follows=["swap"])
def swap(body: SwapBody) -> Swap:
    """Words that the swap makes are scored and replaced by new letters. If it makes none, the
    letters stay swapped and the player loses 5 seconds, or in Ten Swaps that swap."""
    return Swap(body.a.index, body.b.index)


@API.add_move("Scramble the board", "paused", "locked", "wrong_variant", follows=["swap"])
def scramble(body: MoveBody) -> Scramble:
    """Rearranges the same letters at no cost in time, and locks Pause and Scramble again."""
    return Scramble()


@API.add_move("Pause", "paused", "locked", "wrong_variant", follows=["swap"])
def pause(body: MoveBody) -> Pause:
    """Stops the clock, hides the board, and locks Pause and Scramble again."""
    return Pause()


@API.add_move("Resume", "not_paused", "wrong_variant", follows=["pause"])
def resume(body: MoveBody) -> Resume:
    """Shows the board and restarts the clock."""
    return Resume()


@router.get(
    "/games/{id}/analysis",
    **costly(
        described(
            "analyse",
            "Analyse a finished game",
            *WITH_TOKEN,
            "not_found",
            "not_finished",
            "invalid_request",
            follows=API.after_deal | API.after_end,
        )
    ),
)
async def analyse(
    id: GameId, sixgrid: Sixgrid, caller: Caller, familiar: Familiar = False
) -> Analysis:
    """For each swap, the points that it made and the best swap that was on the board."""
    return await _analysis(
        sixgrid, await sixgrid.games.finished(API.game_type, id, caller.id), familiar
    )


@router.get(
    "/replays/{id}/analysis",
    **costly(
        described(
            "analyseReplay",
            "Analyse a replay",
            *WITH_TOKEN,
            "not_found",
            "daily_embargo",
            "contest_embargo",
            "invalid_request",
            follows=API.after_end,
            token_optional=True,
        )
    ),
)
async def analyse_replay(
    id: GameId, sixgrid: Sixgrid, visitor: Visitor, familiar: Familiar = False
) -> Analysis:
    """The analysis of any game whose replay you can see. No token is needed."""
    game = await sixgrid.games.public(API.game_type, id, visitor and visitor.id)
    return await _analysis(sixgrid, game, familiar)


@reference.get("/rules", **described("getRules", "Get WordSwap's numbers", "invalid_request"))
async def read_rules(words: dictionary.ChosenWords) -> WordSwapRules:
    """Letter values, the bag, the coefficients and the constants of the clock."""
    return views.rules(words)


async def _analysis(service: Service, game: StoredGame[State], familiar: bool) -> Analysis:
    start, log = await service.games.start(game), service.games.log(game)
    chances, unplayed = await wordswap.analyse(service.resources, start.state, log)
    known = service.resources.under(game.state.ruleset).words.familiar
    return views.analysis(chances, unplayed, known, familiar_first=familiar)
