"""Making a contest, or the rematch of one."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic_core import to_json
from sqlalchemy import Connection

from sixgrid.games.rules import Refusal, Ruleset
from sixgrid.service.clock import Clock
from sixgrid.service.contests import access
from sixgrid.service.contests.codes import new_code
from sixgrid.service.game_types.base import AnyGameType, Resources
from sixgrid.service.groups import assignments
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import new_id
from sixgrid.service.players.identity import decent, lock_player, refuse_pupil
from sixgrid.store import contests, entrants
from sixgrid.store.contests import ContestRow, RoundRow
from sixgrid.store.database import Database


@dataclass(frozen=True)
class Plan:
    """What a host asks for."""

    ruleset: Ruleset
    options: object
    name: str
    rounds: int | None
    starts_now: bool
    closes_at: int | None
    standings: str | None
    """If None, only the host sees the standings of a class, and everybody sees any others."""
    closes_when_done: bool
    opens_at: int | None = None
    group_id: str | None = None


class Maker:
    def __init__(self, database: Database, clock: Clock, resources: Resources) -> None:
        self._database = database
        self._clock = clock
        self._resources = resources

    async def make(self, game_type: AnyGameType, host_id: str, plan: Plan, key: str | None) -> str:
        """The new contest's id. A repeat under the same `key` gets the first request's."""
        request = IdempotentRequest(
            host_id, key, to_json(["contest", game_type.name, plan]).decode()
        )
        # A repeat is answered before any check, since its pack or its deadline may have gone.
        if key and (made := await self._database.read(request.earlier, self._clock())):
            return made[0]
        decent(plan.name, plan.ruleset.language)
        access.require_future(plan.closes_at, self._clock())
        access.require_in_order(plan.opens_at, plan.closes_at)
        contest, rounds = await self._deal(game_type, host_id, plan)

        def store(connection: Connection) -> str:
            refuse_pupil(lock_player(connection, host_id))
            if made := request.earlier(connection, contest.created_at):
                return made[0]
            request.keep(connection, contest.id, contest.created_at)
            return _add(connection, contest, rounds).id

        return await self._database.bulk_write(store)

    async def rematch(self, game_type: AnyGameType, old: ContestRow, options: object) -> str:
        """The id of the contest that follows a closed one. The first to ask for it makes it."""
        if access.status_of(old) != "closed":
            raise Refusal(
                "not_finished", "The contest is still going. Close it first.", reason="contest_open"
            )
        if old.rematch and (made := await self._database.read(contests.id_by_code, old.rematch)):
            return made
        host_id = old.host_id or ""
        plan = Plan(
            old.ruleset,
            options,
            old.name,
            old.rounds,
            False,
            None,
            old.standings,
            old.closes_when_done,
            group_id=old.group_id,
        )
        contest, rounds = await self._deal(game_type, host_id, plan)

        def store(connection: Connection) -> str:
            lock_player(connection, host_id)
            code = access.hosted(connection, old.id, host_id).rematch
            if code and (made := contests.id_by_code(connection, code)):
                return made
            contests.change(connection, old.id, rematch=_add(connection, contest, rounds).code)
            if contest.group_id:
                return contest.id
            # An entrant whom the host removed stays removed in the rematch.
            same = [
                each._replace(contest_id=contest.id, id=new_id(), here_until=None)
                for each in entrants.lock_players(connection, old.id)
                if each.status != "left"
            ]
            entrants.add(connection, same)
            return contest.id

        return await self._database.bulk_write(store)

    async def _deal(
        self, game_type: AnyGameType, host_id: str, plan: Plan
    ) -> tuple[ContestRow, list[RoundRow]]:
        game_type.variant_of(plan.ruleset)
        for_class = False
        if plan.group_id is not None:
            seen = await self._database.read(
                assignments.with_room, plan.group_id, host_id, lock=False
            )
            for_class = seen.group.is_class
        resources = self._resources.under(plan.ruleset)
        contest_id, options = new_id(), game_type.in_full(plan.options, plan.ruleset)
        pack_id = game_type.pack_of(options)
        # Asked before dealing, so that a pack which is deleted meanwhile counts as borrowed.
        own_pack = pack_id and await self._resources.packs.head(pack_id, host_id)
        deals = await game_type.deal_rounds(resources, options, plan.rounds)
        rounds: list[RoundRow] = []
        for number, deal in enumerate(deals, 1):
            start = game_type.for_others(game_type.restart(deal.state, options, 0))
            rounds.append(RoundRow(contest_id, number, deal.seed, game_type.dump(start)))
        now = self._clock()
        starts_now = plan.starts_now if plan.opens_at is None else plan.opens_at <= now
        contest = ContestRow(
            number=0,
            id=contest_id,
            code="",
            host_id=host_id,
            game=game_type.name,
            name=plan.name,
            options=to_json(options or {}).decode(),
            rounds=len(rounds),
            edition=resources.words.edition,
            variant=plan.ruleset.variant,
            language=plan.ruleset.language,
            standings=plan.standings or ("host" if for_class else "all"),
            created_at=now,
            started_at=now if starts_now else None,
            closes_at=plan.closes_at,
            due_at=plan.closes_at,
            words=sum(len(game_type.clues(deal.state)) for deal in deals) or None,
            pack_is_borrowed=bool(pack_id and not own_pack),
            closes_when_done=plan.closes_when_done,
            opens_at=plan.opens_at,
            group_id=plan.group_id,
            for_class=for_class,
        )
        return contest, rounds


def _add(connection: Connection, contest: ContestRow, rounds: Sequence[RoundRow]) -> ContestRow:
    group = None
    if contest.group_id:
        group = assignments.with_room(
            connection, contest.group_id, contest.host_id or "", lock=True
        )
    while not (added := contests.add(connection, contest._replace(code=new_code()))):
        pass
    contests.add_rounds(connection, rounds)
    if group:
        assignments.enter_members(connection, added, group)
    return added
