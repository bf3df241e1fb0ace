"""The games that the service offers."""

from datetime import date
from typing import Any

from sixgrid.service import damage
from sixgrid.service.game_types import gallimaufry, wordswap
from sixgrid.service.game_types.base import AnyGameType, Figure, StoredGame
from sixgrid.store.contests import ContestRow
from sixgrid.store.game_rows import GameRow

GAME_TYPES: list[AnyGameType] = [wordswap.TYPE, gallimaufry.TYPE]


def type_named(name: str) -> AnyGameType:
    for game_type in GAME_TYPES:
        if game_type.name == name:
            return game_type
    raise LookupError(f"This server has no game called {name!r}")


def contest_figures(contest: ContestRow) -> tuple[Figure, ...]:
    """The figures that rank a contest's entrants. They depend on its game and its variant."""
    return type_named(contest.game).variant_of(contest.ruleset).figures


def tests_spelling(contest: ContestRow) -> bool:
    return type_named(contest.game).variant_of(contest.ruleset).tests_spelling


def hides_words(contest: ContestRow) -> bool:
    """Whether a contest's words are kept from its host, who does not own their pack.

    A spelling game tells its words to anybody who has the pack's id, so there they are no secret.
    """
    return contest.pack_is_borrowed and not tests_spelling(contest)


def load(row: GameRow) -> StoredGame[Any]:
    """Decode a stored game of any type. Raises `Damaged`."""
    try:  # A `with damage.decoding(...)` would cost every move a little more.
        game_type = type_named(row.game)
        state = game_type.decode(row.state)
        ended_at = state.ending and state.ending.at
        damage.require_times(row.created_at, row.updated_at, row.deadline, ended_at)
        damage.require(type(row.version) is int, "its version is no number")
        damage.require(not ended_at or row.deadline is None, "it has ended, but has a deadline")
        if row.daily is not None:
            date.fromisoformat(row.daily)
    except damage.DECODING_ERRORS as error:
        raise damage.report("game", row.id, error) from None
    return StoredGame(game_type, row, state)
