"""Queries on entrants' attempts. Each move updates its attempt, so standings read no games."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, insert, select, update

from sixgrid.store.engine import execute_many
from sixgrid.store.tables import attempts, games

FIGURES = ("first", "second", "third", "fourth", "fifth")

CLOSED = "closed"
"""The status of an attempt that was still in play when its contest closed."""
ABANDONED = "abandoned"
"""The status of an attempt that was still in play when its player was deleted."""


class AttemptRow(NamedTuple):
    """A row of `attempts`, in column order."""

    contest_id: str
    player_id: str
    round: int
    game_id: str
    """Empty if the game was deleted with its player."""
    status: str
    playing_since: int | None
    marks: str
    first: int = 0
    second: int = 0
    third: int = 0
    fourth: int = 0
    fifth: int = 0
    written: str = ""


_OF_CONTEST = select(attempts).filter_by(contest_id=bindparam("contest"))
_OF_PLAYERS = _OF_CONTEST.where(
    attempts.c.player_id.in_(bindparam("players", expanding=True))
).order_by(attempts.c.player_id, attempts.c.round)
_ONE = _OF_CONTEST.filter_by(player_id=bindparam("player"), round=bindparam("round"))
_SAVE = (
    "UPDATE attempts SET status = ?, playing_since = ?, marks = ?, "
    "first = ?, second = ?, third = ?, fourth = ?, fifth = ?, written = ? "
    "WHERE contest_id = ? AND player_id = ? AND round = ? AND playing_since IS NOT NULL"
)


def add(connection: Connection, attempt: AttemptRow) -> None:
    connection.execute(insert(attempts), attempt._asdict())


def save(connection: Connection, rows: Sequence[AttemptRow]) -> None:
    """Update those of the attempts that have not ended. The caller has locked their games."""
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


def players_in_play(connection: Connection, contest_id: str) -> list[str]:
    """The ids of the players who have an unfinished attempt in a contest."""
    query = select(attempts.c.player_id).filter_by(contest_id=contest_id).distinct()
    return list(connection.scalars(query.where(attempts.c.playing_since.is_not(None))))


def end(
    connection: Connection,
    contest_id: str,
    player_ids: Collection[str],
    *,
    status: str,
    at: int,
    time_figures: Collection[str],
) -> None:
    """End some players' unfinished attempts with the figures that they have, and stop their time.

    Locking the games first waits for any move that is being played, so that it still counts.
    """
    since = attempts.c.playing_since
    which = (
        (attempts.c.contest_id == contest_id)
        & attempts.c.player_id.in_(player_ids)
        & since.is_not(None)
    )
    their_games = select(games.c.id).where(games.c.id.in_(select(attempts.c.game_id).where(which)))
    connection.execute(their_games.order_by(games.c.id).with_for_update(key_share=True)).all()
    elapsed = case((since < at, at - since), else_=0)
    times = {name: attempts.c[name] + elapsed for name in time_figures}
    query = update(attempts).where(which).values(status=status, playing_since=None, **times)
    connection.execute(query)


def games_left_running(connection: Connection, contest_id: str) -> list[str]:
    """The ids of the games whose attempts a close has ended, but which have yet to end too."""
    query = select(games.c.id).join_from(attempts, games, games.c.id == attempts.c.game_id)
    query = query.where(attempts.c.contest_id == contest_id, attempts.c.status == CLOSED)
    return list(connection.scalars(query.where(games.c.embargoed)))
