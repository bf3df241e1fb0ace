"""Queries on the words that each player has tried to spell."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, case, select

from sixgrid.store.engine import upsert
from sixgrid.store.tables import spellings

RIGHTS_TO_LEARN = 2
"""A missed word comes back until it has been right this many times in a row."""
_LATEST = 20_000
"""Twice the size of the largest pack. Words that a player wrote before these count as new."""


class Spelled(NamedTuple):
    """A player's first attempt at a word in one game."""

    player_id: str
    word: str
    correct: bool
    at: int


class Practice(NamedTuple):
    """Where a player stands with the words that they have tried to spell, in any list."""

    missed: frozenset[str] = frozenset()
    learned: frozenset[str] = frozenset()


def record(connection: Connection, attempts: Iterable[Spelled]) -> None:
    """Count attempts, which are in the order in which they were made."""
    owed = spellings.c.rights_owed
    # A fixed order, so that two servers that store one player's attempts cannot deadlock.
    for player_id, word, correct, at in sorted(attempts, key=lambda each: each[:2]):
        query = upsert(connection.dialect.name, spellings).values(
            player_id=player_id,
            word=word,
            rights_owed=0 if correct else RIGHTS_TO_LEARN,
            spelled_at=at,
        )
        now_owed = case((owed > 0, owed - 1), else_=0) if correct else RIGHTS_TO_LEARN
        connection.execute(
            query.on_conflict_do_update(
                index_elements=["player_id", "word"],
                set_={"rights_owed": now_owed, "spelled_at": at},
            )
        )


def practice(connection: Connection, player_id: str) -> Practice:
    query = select(spellings.c.word, spellings.c.rights_owed).filter_by(player_id=player_id)
    rows = connection.execute(query.order_by(spellings.c.spelled_at.desc()).limit(_LATEST)).all()
    return Practice(
        missed=frozenset(word for word, owed in rows if owed),
        learned=frozenset(word for word, owed in rows if not owed),
    )
