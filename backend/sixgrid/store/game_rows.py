"""Queries on games and their logs."""

from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, func, insert, select, update

from sixgrid.games.rules import CLASSIC
from sixgrid.store.engine import execute_many
from sixgrid.store.players import PlayerRow, is_not_deleted, is_not_pupil
from sixgrid.store.tables import games, moves, players

UNFINISHED = ("playing", "paused")


class GameRow(NamedTuple):
    """A row of `games`, in column order."""

    number: int
    id: str
    player_id: str
    game: str
    ranked: bool
    edition: str
    seed: str | None
    seed_is_secret: bool
    daily: str | None
    challenge: str | None
    created_at: int
    version: int
    status: str
    updated_at: int
    deadline: int | None
    state: str
    retry: bool
    contest: str | None = None
    round: int | None = None
    embargoed: bool = False
    too_fast: bool = False
    variant: str = CLASSIC.variant
    language: str = CLASSIC.language
    run: str | None = None


class GameAndPlayer(NamedTuple):
    """A game's row, with what the referee needs to know of its player."""

    row: GameRow
    sign_outs: int
    kind: str


class MoveRow(NamedTuple):
    """A row of `moves`, in column order."""

    game_number: int
    version: int
    move: str
    input: str
    outcome: str


# The queries that every move runs are built only once.
_BY_IDS = select(games).where(games.c.id.in_(bindparam("ids", expanding=True)))
_FIND = _BY_IDS.where(is_not_deleted(games.c.player_id))
_WITH_PLAYERS = _BY_IDS.add_columns(
    *(
        select(column).where(players.c.id == games.c.player_id).scalar_subquery()
        for column in (players.c.sign_outs, players.c.kind)
    )
)
# Games are locked in a fixed order, so that two servers cannot deadlock over them.
_LOCK = _WITH_PLAYERS.order_by(games.c.id).with_for_update(key_share=True)
_SAVE = (
    "UPDATE games SET version = ?, updated_at = ?, deadline = ?, state = ?, "
    "ranked = ?, too_fast = ? WHERE number = ?"
)
_SAVED = attrgetter("version", "updated_at", "deadline", "state", "ranked", "too_fast", "number")
# The status is saved separately, since SQLite updates its index even if it has not changed.
_SAVE_STATUS = "UPDATE games SET status = ? WHERE number = ?"
_OVERDUE = (
    select(games.c.id)
    .where(games.c.deadline <= bindparam("now"))
    .order_by(games.c.deadline)
    .limit(bindparam("most"))
)
_LOG = "INSERT INTO moves (game_number, version, move, input, outcome) VALUES (?, ?, ?, ?, ?)"
_ADD = insert(games).returning(games.c.number)


def add(connection: Connection, row: GameRow) -> GameRow:
    """Store a new game, with its deal as version 0 of its log. The database numbers it."""
    values = row._asdict()
    del values["number"]
    number = connection.execute(_ADD, values).scalar_one()
    execute_many(connection, _LOG, [MoveRow(number, 0, "deal", "{}", row.state)])
    return row._replace(number=number)


def find(connection: Connection, ids: Collection[str]) -> dict[str, GameRow]:
    rows = connection.execute(_FIND, {"ids": list(ids)}).all()
    return {game.id: game for game in map(GameRow._make, rows)}


def lock(connection: Connection, ids: Collection[str]) -> list[GameAndPlayer]:
    """Read games, and keep other transactions from changing them until this one ends."""
    return _with_players(connection, _LOCK, ids)


def find_with_players(connection: Connection, ids: Collection[str]) -> list[GameAndPlayer]:
    """Read what `lock` does, without taking a lock."""
    return _with_players(connection, _WITH_PLAYERS, ids)


def _with_players(
    connection: Connection, query: Select[Any], ids: Collection[str]
) -> list[GameAndPlayer]:
    rows = connection.execute(query, {"ids": list(ids)}).all()
    return [GameAndPlayer(GameRow._make(game), outs, kind) for *game, outs, kind in map(list, rows)]


def save(connection: Connection, rows: Collection[GameRow], log: Sequence[MoveRow]) -> None:
    """Store the snapshots of games that this transaction has locked, and their new moves.

    The log's primary key guards the version: a second move to the same version cannot commit.
    """
    if rows:
        execute_many(connection, _SAVE, list(map(_SAVED, rows)))
    if log:
        execute_many(connection, _LOG, log)


def save_statuses(connection: Connection, rows: Collection[GameRow]) -> None:
    """Store the status of games. Call it after `save`, for the games whose status changed."""
    if rows:
        execute_many(connection, _SAVE_STATUS, [(row.status, row.number) for row in rows])


def lift_embargo(connection: Connection, numbers: Collection[int]) -> None:
    connection.execute(update(games).where(games.c.number.in_(numbers)).values(embargoed=False))


def log(connection: Connection, game_number: int, first: int, last: int) -> list[MoveRow]:
    """A game's moves from version `first` to version `last`."""
    query = select(moves).where(
        moves.c.game_number == game_number, moves.c.version.between(first, last)
    )
    return [MoveRow._make(row) for row in connection.execute(query.order_by(moves.c.version))]


def page(
    connection: Connection,
    player_id: str,
    game: str,
    *,
    limit: int,
    before: int | None = None,
    status: str | None = None,
    daily: str | None = None,
    seed: str | None = None,
    variant: str | None = None,
    language: str | None = None,
) -> list[GameRow]:
    """A player's games, newest first."""
    query = select(games).where(games.c.player_id == player_id, games.c.game == game)
    if before is not None:
        query = query.where(games.c.number < before)
    if status is not None:
        query = query.where(games.c.status == status)
    if daily is not None:
        query = query.where(games.c.daily == daily)
    if variant is not None:
        query = query.where(games.c.variant == variant)
    if language is not None:
        query = query.where(games.c.language == language)
    if seed is not None:
        query = query.where(games.c.seed == seed, ~games.c.seed_is_secret)
    rows = connection.execute(query.order_by(games.c.number.desc()).limit(limit)).all()
    return [GameRow._make(row) for row in rows]


def _first_attempts_at(ids: Collection[str]) -> Select[Any]:
    """The numbers of each other player's first game of these challenges. Pupils are left out."""
    sent, attempt = games.alias(), games.alias()
    return (
        select(func.min(attempt.c.number))
        .join_from(attempt, sent, attempt.c.challenge == sent.c.id)
        .where(sent.c.id.in_(ids), attempt.c.player_id != sent.c.player_id)
        .where(is_not_deleted(attempt.c.player_id), is_not_pupil(attempt.c.player_id))
        .group_by(attempt.c.challenge, attempt.c.player_id)
    )


_HAS_ENDED = games.c.status.not_in(UNFINISHED)


def challenge_attempts(
    connection: Connection, game_id: str, limit: int, before: int | None
) -> list[tuple[GameRow, PlayerRow]]:
    """Those of other players' first games of a challenge that have ended, newest first."""
    firsts = _first_attempts_at([game_id])
    query = select(games, players).join(players).where(games.c.number.in_(firsts), _HAS_ENDED)
    if before is not None:
        query = query.where(games.c.number < before)
    rows = connection.execute(query.order_by(games.c.number.desc()).limit(limit))
    width = len(GameRow._fields)
    return [(GameRow._make(row[:width]), PlayerRow._make(row[width:])) for row in rows]


def count_challenge_attempts(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    """How many `challenge_attempts` each of these games has, if it has any."""
    query = select(games.c.challenge, func.count()).group_by(games.c.challenge)
    query = query.where(games.c.number.in_(_first_attempts_at(ids)), _HAS_ENDED)
    return dict(connection.execute(query).all())


def versions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    query = select(games.c.id, games.c.version).where(games.c.id.in_(ids))
    query = query.where(is_not_deleted(games.c.player_id))
    return {row.id: row.version for row in connection.execute(query)}


def overdue(connection: Connection, now: int, limit: int) -> list[str]:
    """The ids of games whose clock has run out, but which are not yet stored as over."""
    return list(connection.scalars(_OVERDUE, {"now": now, "most": limit}))
