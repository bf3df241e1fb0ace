"""Queries for the operator's commands. They may run beside a server, so locks are held briefly."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Engine,
    and_,
    delete,
    exists,
    false,
    func,
    literal,
    or_,
    select,
    true,
    update,
)

from sixgrid.store.engine import write_transaction
from sixgrid.store.players import is_not_deleted
from sixgrid.store.tables import (
    attempts,
    contests,
    dealt_words,
    entrants,
    games,
    groups,
    members,
    metadata,
    players,
    receipts,
    runs,
    tokens,
    transfers,
)

Condition = ColumnElement[bool]

_ROWS_PER_COMMIT = 100
_RUN_GAMES_PER_COMMIT = 5  # Each has a log of hundreds of moves.
_NAMES_PER_FETCH = 1_000
_PAUSE_SECONDS = 0.01


@dataclass(frozen=True)
class Cutoffs:
    """What counts as old. Times are in milliseconds, and the date is ISO text."""

    now: int
    untouched_since: int
    dailies_before: str
    include_paused: bool


class Pruned(NamedTuple):
    """How many things of each kind a prune deleted or closed."""

    games: int
    players: int
    deleted_contests: int
    closed_contests: int
    keys: int
    run_games: int


def prune(engine: Engine, cutoffs: Cutoffs) -> Pruned:
    """Delete what was abandoned and the games of old runs, but no other finished game or result.

    The order matters: deleting a contest frees its games, and deleting those frees their players.
    """
    idle, has_results = _is_idle_contest(cutoffs), _has_results()

    def close(connection: Connection, which: Condition) -> int:
        # A server then closes these contests as it closes any whose deadline has passed.
        query = update(contests).where(which).values(closes_at=cutoffs.now, due_at=cutoffs.now)
        return connection.execute(query).rowcount

    def delete_rows(key: Column[Any], which: Condition, size: int = _ROWS_PER_COMMIT) -> int:
        def run(connection: Connection, batch: Condition) -> int:
            return connection.execute(delete(key.table).where(batch)).rowcount

        return _in_batches(engine, key, which, run, size)

    closed = _in_batches(engine, contests.c.number, idle & has_results, close)
    deleted = _in_batches(engine, contests.c.number, idle & ~has_results, _delete_contests)
    keys = delete_rows(receipts.c.key_hash, receipts.c.expires_at <= cutoffs.now)
    keys += delete_rows(transfers.c.player_id, transfers.c.expires_at <= cutoffs.now)
    game_count = delete_rows(games.c.number, _is_abandoned_game(cutoffs, false()))
    player_count = delete_rows(players.c.id, _is_unused_player(cutoffs, false(), false()))
    run_games = delete_rows(games.c.number, _is_game_of_old_run(cutoffs), _RUN_GAMES_PER_COMMIT)
    return Pruned(game_count, player_count, deleted, closed, keys, run_games)


def count_prunable(connection: Connection, cutoffs: Cutoffs) -> Pruned:
    """What `prune` would return, without changing anything."""

    def count(key: Column[Any], which: Condition) -> int:
        return connection.execute(select(func.count(key)).where(which)).scalar_one()

    idle, has_results = _is_idle_contest(cutoffs), _has_results()
    contest_goes = idle & ~has_results
    game_goes = _is_abandoned_game(cutoffs, contest_goes)
    return Pruned(
        games=count(games.c.number, game_goes),
        players=count(players.c.id, _is_unused_player(cutoffs, contest_goes, game_goes)),
        deleted_contests=count(contests.c.number, contest_goes),
        closed_contests=count(contests.c.number, idle & has_results),
        keys=count(receipts.c.key_hash, receipts.c.expires_at <= cutoffs.now)
        + count(transfers.c.player_id, transfers.c.expires_at <= cutoffs.now),
        run_games=count(games.c.number, _is_game_of_old_run(cutoffs)),
    )


def _is_idle_contest(cutoffs: Cutoffs) -> Condition:
    """An open contest with no deadline, which nobody has started, joined or played for long.

    A group's contests are never idle, because a term's plan and its marks must last.
    """
    since, game = cutoffs.untouched_since, games.alias()
    return and_(
        contests.c.host_id.is_not(None),
        contests.c.group_id.is_(None),
        contests.c.closes_at.is_(None),
        contests.c.closed_at.is_(None),
        func.coalesce(contests.c.started_at, contests.c.opens_at, contests.c.created_at) < since,
        ~exists().where(entrants.c.contest_id == contests.c.id, entrants.c.joined_at >= since),
        ~exists().where(
            attempts.c.contest_id == contests.c.id,
            game.c.id == attempts.c.game_id,
            (game.c.updated_at >= since) | game.c.deadline.is_not(None),
        ),
    )


def _has_results() -> Condition:
    """A contest in which somebody has finished a round."""
    is_finished = attempts.c.playing_since.is_(None)
    return exists().where(attempts.c.contest_id == contests.c.id, is_finished)


def _is_abandoned_game(cutoffs: Cutoffs, contest_goes: Condition) -> Condition:
    """`contest_goes` picks the contests that a dry run counts as deleted already."""
    return and_(
        games.c.status.in_(["playing", "paused"] if cutoffs.include_paused else ["playing"]),
        games.c.updated_at < cutoffs.untouched_since,
        # A running clock ends its game by itself, with a result that counts.
        games.c.deadline.is_(None),
        # The game is the only record that its player has had their ranked attempt at a daily.
        or_(games.c.daily.is_(None), games.c.daily < cutoffs.dailies_before),
        # Closing a contest ends its games, with results that count.
        ~exists().where(contests.c.id == games.c.contest, ~contest_goes),
    )


def _is_game_of_old_run(cutoffs: Cutoffs) -> Condition:
    """A run keeps its scores without its games. The two that the ladder links to are spared."""
    is_on_ladder = runs.c.stands & games.c.id.in_([runs.c.best_game, runs.c.worst_game])
    is_old = runs.c.finished_at < cutoffs.untouched_since
    return exists().where(runs.c.id == games.c.run, is_old, ~is_on_ladder)


def _is_unused_player(cutoffs: Cutoffs, contest_goes: Condition, game_goes: Condition) -> Condition:
    """An old player who has nothing but tokens, and has never made a recovery code.

    `contest_goes` and `game_goes` pick the rows that a dry run counts as deleted already. A row in
    any table that is not named here keeps its player, so a new table is safe by default.
    """
    keeps_player = {
        tokens: false(),
        dealt_words: false(),
        receipts: receipts.c.expires_at > cutoffs.now,
        transfers: transfers.c.expires_at > cutoffs.now,
        games: ~game_goes,
        contests: ~contest_goes,
        entrants: exists().where(contests.c.id == entrants.c.contest_id, ~contest_goes),
        attempts: exists().where(contests.c.id == attempts.c.contest_id, ~contest_goes),
    }
    belongings = [
        exists().where(key.parent == players.c.id, keeps_player.get(table, true()))
        for table in metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(players)
    ]
    return and_(
        players.c.created_at < cutoffs.untouched_since,
        players.c.recovery_hash.is_(None),
        ~or_(*belongings),
    )


def _delete_contests(connection: Connection, which: Condition) -> int:
    query = delete(contests).where(which).returning(contests.c.code)
    codes: Sequence[str] = connection.scalars(query).all()
    connection.execute(update(contests).where(contests.c.rematch.in_(codes)).values(rematch=None))
    return len(codes)


def _in_batches(
    engine: Engine,
    key: Column[Any],
    which: Condition,
    change: Callable[[Connection, Condition], int],
    size: int = _ROWS_PER_COMMIT,
) -> int:
    """Apply `change` to the rows that match, a few in each transaction, and count them."""
    first_batch = select(key).where(which).order_by(key).limit(size)
    query, total = first_batch, 0
    while True:
        with engine.connect() as connection:
            found = connection.scalars(query).all()
        if not found:
            return total
        began = time.monotonic()
        with write_transaction(engine) as connection:
            lock = select(key).where(key.in_(found)).with_for_update(skip_locked=True)
            locked = connection.scalars(lock).all()
            # The condition is checked again under the lock, since a player may have come back.
            total += change(connection, key.in_(locked) & which)
        query = first_batch.where(key > found[-1])
        # SQLite's lock has no queue, so it is left free for at least as long as it was held.
        time.sleep(_PAUSE_SECONDS + time.monotonic() - began)


class FoundName(NamedTuple):
    """A player's own name, or the name that they use in one contest or group."""

    player_id: str
    name: str
    place: str | None = None
    """`contest`, `league` or `class`."""
    place_name: str | None = None
    place_code: str | None = None


def names_containing(connection: Connection, text: str) -> Iterator[FoundName]:
    """The names that contain `text`, whatever their case.

    They are compared in Python, because SQLite ignores case only for the letters A to Z.
    """
    living = select(players.c.id).where(is_not_deleted(players.c.id))
    own = living.add_columns(players.c.name).where(players.c.class_id.is_(None))
    in_groups = (
        living.add_columns(members.c.name, *groups.c["kind", "name", "code"])
        .join_from(players, members)
        .join(groups, groups.c.id == members.c.group_id)
        .where((members.c.name != players.c.name) | players.c.class_id.is_not(None))
    )
    in_contests = (
        living.add_columns(entrants.c.name, literal("contest"), *contests.c["name", "code"])
        .join_from(players, entrants)
        .join(contests, contests.c.id == entrants.c.contest_id)
        .where(entrants.c.name != players.c.name, contests.c.host_id.is_not(None))
        # In a group's contest, an entrant has the name that they have in the group.
        .where(
            ~exists().where(
                members.c.player_id == players.c.id,
                members.c.group_id == contests.c.group_id,
                members.c.name == entrants.c.name,
            )
        )
    )
    wanted = text.casefold()
    for query in (own, in_groups, in_contests):
        for row in connection.execute(query.execution_options(yield_per=_NAMES_PER_FETCH)):
            if wanted in row[1].casefold():
                yield FoundName(*row)
