"""Transactions by which a player enters a contest, begins a round and goes out again."""

from typing import Any

from sqlalchemy import Connection

from sixgrid.games.rules import Invalid, Refusal
from sixgrid.service import damage
from sixgrid.service.contests import access, names
from sixgrid.service.contests.embargo import contest_embargo, is_open
from sixgrid.service.game_types.base import AnyGameType, StoredGame
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import is_id, new_id
from sixgrid.service.leaderboards.results import attempt_of
from sixgrid.service.players.identity import lock_player, pupils_cannot, refuse_pupil
from sixgrid.service.refusals import not_found
from sixgrid.store import attempts, contests, entrants, game_rows, groups, players
from sixgrid.store.entrants import EntrantRow
from sixgrid.store.game_rows import GameRow
from sixgrid.words.library import Library

MAX_ENTRANTS = 200
PRESENCE_MS = 10_000
"""How long an entrant counts as present after joining, or after their stream was last seen open."""


def join(
    connection: Connection, contest_id: str, player_id: str, name: str | None, now: int
) -> None:
    """Enter a contest. For somebody who is in it already, only change the name."""
    player = refuse_pupil(lock_player(connection, player_id))
    contest = access.existing(connection, contest_id, player_id, "exclusive")
    if contest.group_id and not groups.is_member(connection, contest.group_id, player_id):
        detail = "Only the members of its group are in this contest."
        raise Refusal("contest_locked", detail, reason="members_only")
    earlier = entrants.find(connection, contest_id, player_id)
    if earlier and earlier.status == "in":
        if name and is_open(contest, now):
            names.require_free(connection, contest_id, player_id, name)
            entrants.change(connection, earlier, status="in", name=name)
        return
    access.require_open(contest, now)
    if earlier and earlier.status == "removed":
        raise Refusal(
            "contest_locked", "The host has removed you from this contest.", reason="removed"
        )
    if contest.host_id == player_id and contest.host_has_seen:
        raise contest_embargo(
            "You have seen this contest's deals as its host, so you cannot join.", "host_has_seen"
        )
    if contest.locked:
        raise Refusal("contest_locked", "The host has locked this contest.")
    _require_room(connection, contest_id, player_id)
    if name:
        names.require_free(connection, contest_id, player_id, name)
    else:
        name = names.numbered_if_taken(connection, contest_id, player, None)
    if earlier:
        entrants.change(connection, earlier, status="in", name=name)
    else:
        entrants.add(connection, [EntrantRow(contest_id, player_id, new_id(), name, "in", now)])
    entrants.mark_present(connection, [(contest_id, player_id)], now + PRESENCE_MS)


def _require_room(connection: Connection, contest_id: str, player_id: str) -> None:
    if entrants.count_others_listed(connection, contest_id, player_id) >= MAX_ENTRANTS:
        raise Refusal(
            "contest_full",
            f"The contest is full: it has {MAX_ENTRANTS} entrants.",
            values={"limit": MAX_ENTRANTS},
        )


def take_out(
    connection: Connection, contest_id: str, entrant_id: str, player_id: str, now: int
) -> None:
    """An entrant leaves, or the host removes one. Attempts stay, so no round is played twice."""
    caller = access.member(connection, contest_id, player_id, "exclusive")
    if caller.entrant and caller.entrant.id == entrant_id:
        if caller.contest.for_class:
            raise pupils_cannot()
        entrants.change(connection, caller.entrant, status="left", name=caller.entrant.name)
        return
    contest = access.require_host(caller)
    entrant = entrants.by_id(connection, contest_id, entrant_id) if is_id(entrant_id) else None
    if entrant is None or entrant.player_id == player_id:
        raise not_found("entrant")
    access.require_open(contest, now)
    entrants.change(connection, entrant, status="removed", name=entrant.name)


def readmit(
    connection: Connection, contest_id: str, entrant_id: str, host_id: str, now: int
) -> None:
    """Undo a removal, even if the contest is locked. The entrant gets their attempts back."""
    contest = access.hosted(connection, contest_id, host_id)
    entrant = entrants.by_id(connection, contest_id, entrant_id) if is_id(entrant_id) else None
    player = players.find(connection, entrant.player_id) if entrant else None
    if entrant is None or player is None or player.is_deleted:
        raise not_found("entrant")
    if not access.may_find(connection, contest, player.id):
        raise not_found("entrant")
    if entrant.status == "removed":
        access.require_open(contest, now)
        _require_room(connection, contest_id, player.id)
        name = names.numbered_if_taken(connection, contest_id, player, entrant.name)
        entrants.change(connection, entrant, status="in", name=name)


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
    """Return the new attempt, or else the id of an earlier one and whether it counts as new."""
    # The player's lock stops two requests from making two attempts. The contest's lock makes a
    # close wait until the attempt is stored.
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
    if not access.has_started(contest, now):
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
