"""Queries on entrants' attempts. Each move updates its attempt, so standings read no games."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select

from sixgrid.store.engine import execute_many
from sixgrid.store.tables import attempts

FIGURES = ("first", "second", "third", "fourth")


class AttemptRow(NamedTuple):
    """A row of `attempts`, in column order."""

    contest_id: str
    player_id: str
    round: int
    game_id: str
    status: str
    playing_since: int | None
    marks: str
    first: int = 0
    second: int = 0
    third: int = 0
    fourth: int = 0


_OF_CONTEST = select(attempts).filter_by(contest_id=bindparam("contest"))
_OF_PLAYERS = _OF_CONTEST.where(
    attempts.c.player_id.in_(bindparam("players", expanding=True))
).order_by(attempts.c.player_id, attempts.c.round)
_ONE = _OF_CONTEST.filter_by(player_id=bindparam("player"), round=bindparam("round"))
_SAVE = (
    "UPDATE attempts SET status = ?, playing_since = ?, marks = ?, "
    "first = ?, second = ?, third = ?, fourth = ? "
    "WHERE contest_id = ? AND player_id = ? AND round = ?"
)


def add(connection: Connection, attempt: AttemptRow) -> None:
    connection.execute(insert(attempts), attempt._asdict())


def save(connection: Connection, rows: Sequence[AttemptRow]) -> None:
    """Update attempts. The caller holds the locks of their games."""
    if rows:
        execute_many(connection, _SAVE, [(*row[4:], *row[:3]) for row in rows])


def find(connection: Connection, contest_id: str, player_id: str, number: int) -> AttemptRow | None:
    key = {"contest": contest_id, "player": player_id, "round": number}
    row = connection.execute(_ONE, key).first()
    return None if row is None else AttemptRow._make(row)


def of_players(
    connection: Connection, contest_id: str, player_ids: Collection[str]
) -> list[AttemptRow]:
    """Some players' attempts in a contest, ordered by player and then by round."""
    rows = connection.execute(_OF_PLAYERS, {"contest": contest_id, "players": list(player_ids)})
    return list(map(AttemptRow._make, rows.all()))


def in_play(connection: Connection, contest_id: str) -> list[str]:
    """The ids of a contest's unfinished games."""
    query = select(attempts.c.game_id).filter_by(contest_id=contest_id)
    return list(connection.scalars(query.where(attempts.c.playing_since.is_not(None))))
