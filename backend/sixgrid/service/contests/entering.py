"""Transactions by which a player enters a contest, begins a round and goes out again."""

from typing import Any

from sqlalchemy import Connection

from sixgrid.games.rules import Invalid, Refusal
from sixgrid.service import damage
from sixgrid.service.contests import access
from sixgrid.service.contests.embargo import contest_embargo
from sixgrid.service.game_types.base import AnyGameType, StoredGame
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import is_id, new_id
from sixgrid.service.leaderboards.results import attempt_of
from sixgrid.service.players.identity import lock_player
from sixgrid.service.refusals import not_found
from sixgrid.store import attempts, contests, entrants, game_rows
from sixgrid.store.entrants import EntrantRow
from sixgrid.store.game_rows import GameRow
from sixgrid.words.library import Library

MAX_ENTRANTS = 200


def join(
    connection: Connection, contest_id: str, player_id: str, name: str | None, now: int
) -> None:
    lock_player(connection, player_id)
    contest = access.existing(connection, contest_id, player_id, "exclusive")
    earlier = entrants.find(connection, contest_id, player_id)
    if earlier and earlier.status == "in":
        return
    access.require_open(contest, now)
    if earlier and earlier.status == "removed":
        raise Refusal("contest_locked", "The host has removed you from this contest.")
    if contest.host_id == player_id and contest.host_has_seen:
        raise contest_embargo("You have seen this contest's deals as its host, so you cannot join.")
    if contest.locked:
        raise Refusal("contest_locked", "The host has locked this contest.")
    if entrants.count_others_listed(connection, contest_id, player_id) >= MAX_ENTRANTS:
        raise Refusal("contest_full", f"The contest is full: it has {MAX_ENTRANTS} entrants.")
    if earlier:
        entrants.change(connection, earlier, status="in", name=name)
    else:
        entrants.add(connection, [EntrantRow(contest_id, player_id, new_id(), name, "in", now)])


def take_out(
    connection: Connection, contest_id: str, entrant_id: str, player_id: str, now: int
) -> None:
    """An entrant leaves, or the host removes one. Their attempts stay, so none comes twice."""
    caller = access.member(connection, contest_id, player_id, "exclusive")
    if caller.entrant and caller.entrant.id == entrant_id:
        entrants.change(connection, caller.entrant, status="left", name=caller.entrant.name)
        return
    contest = access.require_host(caller)
    entrant = entrants.by_id(connection, contest_id, entrant_id) if is_id(entrant_id) else None
    if entrant is None or entrant.player_id == player_id:
        raise not_found("entrant")
    access.require_open(contest, now)
    entrants.change(connection, entrant, status="removed", name=None)


def begin(
    connection: Connection,
    game_type: AnyGameType,
    library: Library,
    request: IdempotentRequest,
    contest_id: str,
    number: int,
    options: object,
    now: int,
) -> StoredGame[Any] | tuple[str, bool]:
    """The new attempt. If one that exists is the answer: its id, and whether it counts as new."""
    # The player's lock makes two requests one attempt. The contest's keeps a close from passing it.
    player = lock_player(connection, request.player_id)
    if made := request.earlier(connection, now):
        return made
    contest, _, entrant = access.member(connection, contest_id, player.id, "shared")
    if entrant is None:
        raise Refusal("not_found", "You host this contest, but have not joined it.")
    if contest.game != game_type.name:
        raise not_found(f"contest of {game_type.name}")
    if number > contest.rounds:
        raise Invalid("round", f"This contest has the rounds 1 to {contest.rounds}.")
    if begun := attempts.find(connection, contest_id, player.id, number):
        request.keep(connection, begun.game_id, now, is_new=False)
        return begun.game_id, False
    access.require_open(contest, now)
    if contest.started_at is None:
        raise Refusal("not_started", "The host has not started the contest yet.")
    deal = contests.find_round(connection, contest_id, number)
    with damage.decoding("round", f"{contest_id}/{number}"):
        state = game_type.restart(game_type.decode(deal.start), options, now)
    row = GameRow(
        number=0,
        id=new_id(),
        player_id=player.id,
        game=game_type.name,
        ranked=False,
        edition=contest.edition,
        seed=deal.seed,
        seed_is_secret=True,
        daily=None,
        challenge=None,
        created_at=now,
        version=0,
        status=state.status,
        updated_at=now,
        deadline=game_type.rules_of(state, library).deadline(state),
        state=game_type.dump(state),
        retry=False,
        contest=contest_id,
        round=number,
        embargoed=True,
        variant=contest.variant,
        language=contest.language,
    )
    request.keep(connection, row.id, now)
    game = StoredGame(game_type, game_rows.add(connection, row), state)
    attempts.add(connection, attempt_of(game))
    return game
