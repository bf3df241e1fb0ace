"""What the service takes for granted of a stored state, and of the machine's clock."""

import json

import pytest

from sixgrid.api.game_list import GAME_APIS
from sixgrid.games.rules import CLASSIC
from sixgrid.service.clock import moment
from sixgrid.service.damage import Damaged
from sixgrid.service.game_types import load
from sixgrid.service.ids import Signer
from sixgrid.store.game_rows import GameRow
from sixgrid.words import stock

NOW = 1_800_000_000_000


def harmed(value):
    """The value with one part of it changed, in every way."""
    yield from (None, "", "?", -1, 99, 10**18, [], [99], {"reason": "time", "at": 10**18})
    if isinstance(value, list | str):
        yield from (value[:-1], value + value[-1:])
    if isinstance(value, list) and value:
        yield from ([first, *value[1:]] for first in harmed(value[0]))
    if isinstance(value, dict):
        yield from ({**value, key: each} for key in value for each in harmed(value[key]))


@pytest.mark.parametrize("api", GAME_APIS, ids=lambda api: api.game_type.name)
def test_a_stored_state_is_either_found_damaged_or_can_be_shown(api):
    game_type = api.game_type
    start = game_type.daily(stock.built_in(), CLASSIC, moment(NOW).date(), Signer("secret"), [])
    row = GameRow(
        1,
        "id",
        "player",
        game_type.name,
        True,
        "1",
        None,
        True,
        None,
        None,
        NOW,
        0,
        "playing",
        NOW,
        None,
        "",
        False,
    )
    shown = []
    for state in harmed(json.loads(game_type.dump(start))):
        try:
            game = load(row._replace(state=json.dumps(state)))
        except Damaged:
            shown.append(False)
        else:
            shown.append(
                all(view(game, NOW).model_dump_json() for view in (api.state, api.summary))
            )
    assert set(shown) == {True, False}
