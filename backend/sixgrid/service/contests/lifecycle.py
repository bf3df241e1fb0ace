"""What hosts and entrants do with a contest, from finding it to deleting it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypedDict

from pydantic_core import to_json
from sqlalchemy import Connection

from sixgrid.games.rules import Invalid, Refusal
from sixgrid.service.background import BackgroundTasks
from sixgrid.service.clock import Clock
from sixgrid.service.contests import access, entering, finishing
from sixgrid.service.contests.access import Member
from sixgrid.service.contests.closing import Closer, shut
from sixgrid.service.contests.codes import read_code
from sixgrid.service.contests.embargo import checked, end_of
from sixgrid.service.contests.making import Maker
from sixgrid.service.contests.reports import Reports
from sixgrid.service.damage import undamaged
from sixgrid.service.game_types.base import GameType, Resources, State, StoredGame
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import is_id
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.service.players.identity import decent, lock_player
from sixgrid.service.refusals import not_found
from sixgrid.store import assignments, attempts, contests, entrants, players
from sixgrid.store.attempts import AttemptRow
from sixgrid.store.contests import ContestRow
from sixgrid.store.database import Database, Unavailable
from sixgrid.store.entrants import EntrantRow, Removed
from sixgrid.store.players import PlayerRow


@dataclass(frozen=True)
class Seen:
    """A contest, with what one player may know of it. `member` is None for a stranger."""

    contest: ContestRow
    host: PlayerRow
    member: Member | None
    entrants: int
    attempts: list[AttemptRow]
    removed: list[Removed]
    """Empty for everybody but the host."""


class Changes(TypedDict, total=False):
    """What a host may change in a contest."""

    opens_at: int | None
    closes_at: int | None
    standings: str


class Contests:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        games: StoredGames,
        resources: Resources,
        background: BackgroundTasks,
    ) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._library = resources.library
        self.maker = Maker(database, clock, resources)
        self.closer = Closer(database, clock, games, background)
        self.reports = Reports(database, clock, games, resources.helpers)

    async def member(self, contest_id: str, player_id: str) -> Member:
        """A contest for its host or an entrant, closed first if its time has come."""
        found = await self._database.read(access.member, contest_id, player_id)
        if await self._advance(checked(found.contest)):
            return await self._database.read(access.member, contest_id, player_id)
        return found

    async def open_due(self) -> None:
        """Start the contests whose `opens_at` has come."""
        if await self._database.read(contests.any_to_open, self._clock()):
            await self._database.write(contests.open_due, self._clock())

    async def bring_up_to_date(self, rows: Sequence[ContestRow]) -> bool:
        """Open and close those of the contests that are due, and return whether any were."""
        await self._games.end_overdue()
        changed = [await self._advance(contest) for contest in rows]
        return any(changed)

    async def _advance(self, contest: ContestRow) -> bool:
        opens = contest.started_at is None and access.has_started(contest, self._clock())
        if opens:
            with suppress(Unavailable):  # With a full disk, the contest can still be read.
                await self.open_due()
        return await self._close_if_due(contest) or opens

    async def _close_if_due(self, contest: ContestRow) -> bool:
        """Close a contest whose time has come or whose entrants are done. Return whether it was.

        If the database cannot be written, the read goes on and the upkeep closes the contest later.
        """
        try:
            if finishing.may_close(contest, self._clock()):
                if not await self._database.read(finishing.is_done, contest):
                    return False
                await self._database.write(finishing.close_if_done, contest.id, self._clock())
            elif not self.closer.is_due(contest):
                return False
            await self.closer.finish(contest.id)
        except Unavailable:
            return False
        return True

    async def close_finished_races(self) -> None:
        """Begin to close the contests whose entrants are done, even if nobody is reading them."""
        for contest_id in await self._database.bulk_read(entrants.finished_races):
            await self._database.write(finishing.close_if_done, contest_id, self._clock())

    async def is_member(self, typed_code: str, player_id: str) -> bool:
        """Whether a player hosts, or is in, the contest with this code."""
        return await self._database.read(_is_member, typed_code, player_id)

    async def hosted(self, contest_id: str, player_id: str) -> ContestRow:
        return access.require_host(await self.member(contest_id, player_id))

    async def own(self, contest_id: str, player_id: str) -> Seen:
        contest = (await self.member(contest_id, player_id)).contest
        if seen := await self._seen([contest], player_id):
            return seen[0]
        raise not_found("contest")

    async def by_code(self, typed: str, player_id: str | None) -> Seen | None:
        contest = await self._database.read(_by_code, typed)
        if contest and not await self._database.read(access.may_find, contest, player_id):
            return None
        seen = await self._seen([checked(contest)], player_id) if contest else []
        return seen[0] if seen else None

    async def page(
        self, player_id: str, limit: int, before: int | None, group_id: str | None = None
    ) -> list[Seen]:
        found: list[ContestRow] = []
        while True:
            rows = await self._database.read(contests.page, player_id, limit, before, group_id)
            found += undamaged(checked, rows)
            if len(found) >= limit or len(rows) < limit:
                return await self._seen(found[:limit], player_id)
            before = rows[-1].number

    async def due(
        self, player_id: str, most_open: int, most_planned: int
    ) -> tuple[list[Seen], list[Seen]]:
        """A player's contests in groups: the most urgent open ones, and the next to open."""
        read, now = self._database.read, self._clock()
        urgent = await read(assignments.most_urgent, player_id, now, most_open)
        planned = await read(assignments.next_planned, player_id, now, most_planned)
        seen = await self._seen(undamaged(checked, urgent), player_id)
        still_open = [each for each in seen if each.contest.closed_at is None]
        return still_open, await self._seen(undamaged(checked, planned), player_id)

    async def _seen(self, rows: list[ContestRow], player_id: str | None) -> list[Seen]:
        await self.bring_up_to_date(rows)
        return await self._database.read(_seen, [row.id for row in rows], player_id)

    async def find(self, contest_id: str) -> ContestRow | None:
        """Anybody's contest. The caller decides how much of it is shown."""
        return await self._database.read(contests.find, contest_id)

    async def entry(self, contest_id: str, player_id: str) -> EntrantRow | None:
        return await self._database.read(entrants.find, contest_id, player_id)

    async def join(self, contest: ContestRow, player_id: str, name: str | None) -> None:
        name = name and decent(name, contest.language)
        await self._database.write(entering.join, contest.id, player_id, name, self._clock())

    async def take_out(self, contest_id: str, entrant_id: str, player_id: str) -> None:
        await self.member(contest_id, player_id)  # A contest that is done closes first.
        now = self._clock()
        await self._database.write(entering.take_out, contest_id, entrant_id, player_id, now)

    async def readmit(self, contest_id: str, entrant_id: str, host_id: str) -> None:
        await self.member(contest_id, host_id)
        await self._database.write(entering.readmit, contest_id, entrant_id, host_id, self._clock())

    async def attempt(
        self,
        game_type: GameType[State, Any, Any],
        player_id: str,
        contest_id: str,
        number: int,
        options: object,
        key: str | None,
    ) -> tuple[StoredGame[State], bool]:
        """An entrant's one game of a round, and whether it is new."""
        request = IdempotentRequest(
            player_id, key, to_json([game_type.name, contest_id, number]).decode()
        )
        now = self._clock()
        begun = await self._database.write(
            entering.begin, game_type, self._library, request, contest_id, number, options, now
        )
        if isinstance(begun, StoredGame):
            return begun, True
        return await self._games.own(game_type, begun[0], player_id), begun[1]

    async def start(self, contest_id: str, player_id: str) -> None:
        def start(connection: Connection, now: int) -> None:
            contest = access.hosted(connection, contest_id, player_id)
            access.require_open(contest, now)
            if contest.started_at is None:
                contests.change(connection, contest_id, started_at=now)

        await self._database.write(start, self._clock())

    async def lock(self, contest_id: str, player_id: str, *, locked: bool) -> None:
        def lock(connection: Connection) -> None:
            access.hosted(connection, contest_id, player_id)
            contests.change(connection, contest_id, locked=locked)

        await self._database.write(lock)

    async def change(self, contest_id: str, player_id: str, changes: Changes) -> None:
        await self._database.write(_change, contest_id, player_id, changes, self._clock())

    async def close(self, contest_id: str, player_id: str) -> None:
        def close(connection: Connection, now: int) -> None:
            contest = access.hosted(connection, contest_id, player_id)
            shut(connection, contest, end_of(contest, now) or now)

        await self._database.write(close, self._clock())
        await self.closer.finish(contest_id)

    async def delete(self, contest_id: str, player_id: str) -> None:
        """Hide a contest at once, then delete its rows. Its games stay with their players."""
        await self._database.write(_abandon, contest_id, player_id, self._clock())
        await self.closer.finish(contest_id)


def _change(
    connection: Connection, contest_id: str, host_id: str, changes: Changes, now: int
) -> None:
    contest = access.hosted(connection, contest_id, host_id)
    if "standings" in changes:
        contests.change(connection, contest_id, standings=changes["standings"])
    if not changes.keys() & {"opens_at", "closes_at"}:
        return
    access.require_open(contest, now)
    access.require_future(changes.get("closes_at"), now)
    opens_at = changes.get("opens_at", contest.opens_at)
    closes_at = changes.get("closes_at", contest.closes_at)
    if not access.has_started(contest, now):
        if opens_at is not None:
            opens_at = max(opens_at, now)
        access.require_in_order(opens_at, closes_at)
    elif opens_at != contest.opens_at:
        raise Invalid("opens_at", "The contest has opened already.", reason="already_open")
    contests.change(
        connection, contest_id, opens_at=opens_at, closes_at=closes_at, due_at=closes_at
    )


def take_down(connection: Connection, given: str, now: int) -> tuple[ContestRow, PlayerRow] | None:
    """Delete a contest, by its id or code, for the operator. A server then clears it away."""
    contest = contests.find(connection, given) if is_id(given) else _by_code(connection, given)
    if contest and (host := players.find(connection, contest.host_id or "")):
        with suppress(Refusal):  # Its host has just deleted it.
            _abandon(connection, contest.id, host.id, now)
            return contest, host
    return None


def _abandon(connection: Connection, contest_id: str, host_id: str, now: int) -> None:
    lock_player(connection, host_id)  # A rematch is made under this lock too.
    contest = access.hosted(connection, contest_id, host_id)
    if undamaged(checked, [contest]) and (end := end_of(contest, now)) is not None:
        shut(connection, contest, end)
    contests.change(connection, contest_id, host_id=None)
    contests.forget_rematch(connection, host_id, contest.code)


def _by_code(connection: Connection, typed: str) -> ContestRow | None:
    code = read_code(typed)
    contest_id = code and contests.id_by_code(connection, code)
    return contests.find(connection, contest_id) if contest_id else None


def _is_member(connection: Connection, typed_code: str, player_id: str) -> bool:
    contest = _by_code(connection, typed_code)
    return bool(contest and access.as_member(connection, contest, player_id))


def _seen(connection: Connection, ids: list[str], player_id: str | None) -> list[Seen]:
    """The contests that still exist, less those whose host is hidden from this player."""
    found, seen = contests.find_many(connection, ids), []
    for contest in filter(None, map(found.get, ids)):
        host = players.find(connection, contest.host_id or "")
        if host and (host.id == player_id or not host.hidden):
            member = access.as_member(connection, contest, player_id) if player_id else None
            own = attempts.of_players(connection, contest.id, [player_id]) if player_id else []
            removed = entrants.removed(connection, contest.id) if host.id == player_id else []
            count = entrants.count(connection, contest.id)
            seen.append(Seen(contest, host, member, count, own, removed))
    return seen
