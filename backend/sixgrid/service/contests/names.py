"""Every row of a contest's standings has a name of its own."""

import unicodedata
from collections.abc import Set
from itertools import chain, count

from sqlalchemy import Connection

from sixgrid.games.rules import Refusal
from sixgrid.store import entrants
from sixgrid.store.players import PlayerRow

_MAX_STEM = 36
"""A name of this length still fits the limit on names after a number is added."""


def folded(name: str) -> str:
    """Names that differ only in letter case or spacing count as the same."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def _taken(connection: Connection, contest_id: str, player_id: str) -> set[str]:
    return set(map(folded, entrants.names_of_others(connection, contest_id, player_id)))


def require_free(connection: Connection, contest_id: str, player_id: str, name: str) -> str:
    if folded(name) in _taken(connection, contest_id, player_id):
        detail = "Somebody in this contest has that name. Choose another, or add an initial."
        raise Refusal("name_taken", detail)
    return name


def keep_where_taken(connection: Connection, player: PlayerRow, new_name: str) -> None:
    """Before a locked player is renamed, keep their old name wherever the new one is taken."""
    for entrant in entrants.lock_under_player_name(connection, player.id):
        if folded(new_name) in _taken(connection, entrant.contest_id, player.id):
            entrants.set_name(connection, entrant, player.name)


def numbered_if_taken(
    connection: Connection, contest_id: str, player: PlayerRow, earlier: str | None
) -> str | None:
    """The name for an entrant who has not chosen one now. None stands for the player's name."""
    taken, name = _taken(connection, contest_id, player.id), earlier or player.name
    return numbered(name, taken) if folded(name) in taken else earlier


def numbered(name: str, taken: Set[str]) -> str:
    """The name itself, or with the first number that makes it differ from the `folded` names."""
    candidates = chain([name], (f"{name[:_MAX_STEM]} {number}" for number in count(2)))
    return next(each for each in candidates if folded(each) not in taken)
