"""What hosts and members do with a group, from making it to deleting it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic_core import to_json
from sqlalchemy import Connection

from sixgrid.games.rules import Invalid
from sixgrid.service.clock import Clock, earliest_date
from sixgrid.service.contests.codes import new_code, read_code
from sixgrid.service.groups import access, membership
from sixgrid.service.groups.access import Seen
from sixgrid.service.groups.assignments import enter_newcomer
from sixgrid.service.groups.cards import CardMaker, replace_card
from sixgrid.service.groups.leagues import Leagues
from sixgrid.service.groups.scoring import Daily, default_dailies, dump_dailies, monday_of
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import new_id
from sixgrid.service.players.deletions import Deletions
from sixgrid.service.players.identity import decent, lock_player, refuse_pupil
from sixgrid.service.refusals import not_found
from sixgrid.store import groups
from sixgrid.store.database import Database
from sixgrid.store.groups import GroupRow
from sixgrid.words.library import Library


@dataclass(frozen=True)
class Plan:
    """What a host asks for."""

    kind: str
    name: str
    language: str
    dailies: Sequence[Daily] | None
    pupils: Sequence[str]
    host_name: str | None


class Groups:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        library: Library,
        leagues: Leagues,
        deletions: Deletions,
    ) -> None:
        self._database = database
        self._clock = clock
        self._library = library
        self._leagues = leagues
        self._deletions = deletions

    async def make(self, host_id: str, plan: Plan, maker: CardMaker, key: str | None) -> Seen:
        """A repeat under the same `key` gets the first request's group, as it stands by then."""
        self._library.require(plan.language)
        decent(plan.name, plan.language)
        decent(plan.host_name or "", plan.language)
        request = IdempotentRequest(host_id, key, to_json(["group", plan]).decode())
        group_id = await self._database.bulk_write(_make, request, plan, maker, self._clock())
        return await self.own(group_id, host_id)

    async def own(self, group_id: str, player_id: str) -> Seen:
        """A group for its host or a member. A league's finished weeks are stored first."""
        seen = await self._database.read(access.inside, group_id, player_id)
        if await self._leagues.store_finished_weeks(seen.group):
            return await self._database.read(access.inside, group_id, player_id)
        return seen

    async def all_of(self, player_id: str) -> list[Seen]:
        return await self._database.bulk_read(access.all_inside, player_id)

    async def by_code(self, typed: str, player_id: str | None) -> Seen | None:
        """Anybody's group. The caller decides how much of it is shown."""

        def find(connection: Connection, code: str) -> Seen | None:
            return access.seen_by(connection, groups.by_code(connection, code), player_id)

        code = read_code(typed)
        return await self._database.read(find, code) if code else None

    async def join(self, league: GroupRow, player_id: str, name: str | None) -> Seen:
        def join(connection: Connection) -> None:
            player = refuse_pupil(lock_player(connection, player_id))
            group = groups.find(connection, league.id, lock=True)
            seen = access.seen_by(connection, group, player_id)
            if seen is None or seen.group.is_class:
                raise not_found("league")
            checked = name and decent(name, seen.group.language)
            membership.join(connection, seen, player, checked, self._clock())

        await self._leagues.store_finished_weeks(league)
        await self._database.bulk_write(join)
        return await self.own(league.id, player_id)

    async def change(
        self, group_id: str, host_id: str, name: str | None, dailies: Sequence[Daily] | None
    ) -> Seen:
        seen = (await self.own(group_id, host_id)).as_host()
        columns = {"name": decent(name, seen.group.language)} if name else {}
        if dailies is not None:
            seen.of_kind("league")
            columns["dailies"] = dump_dailies(dailies)
        if columns:
            await self._database.write(groups.change, group_id, **columns)
        return await self.own(group_id, host_id)

    async def add_pupil(
        self, group_id: str, host_id: str, name: str, maker: CardMaker, key: str | None
    ) -> str:
        """The new member's id. A repeat under the same `key` gets the first request's."""
        request = IdempotentRequest(host_id, key, to_json(["pupil", group_id, name]).decode())

        def add(connection: Connection, now: int) -> str:
            seen = _locked(connection, group_id, host_id).as_host().of_kind("class")
            if made := request.earlier(connection, now):
                return made[0]
            membership.require_free(seen, name)
            (pupil,) = membership.add_pupils(connection, seen, [name], maker, now)
            enter_newcomer(connection, pupil, now)
            request.keep(connection, pupil.id, now)
            return pupil.id

        return await self._database.bulk_write(add, self._clock())

    async def replace_cards(
        self, group_id: str, host_id: str, member_id: str | None, maker: CardMaker, key: str | None
    ) -> None:
        """Give a new card to one pupil, or to all. A repeat under the same `key` changes none."""
        asked = ["cards", group_id, member_id, maker.secret if key else None]
        request = IdempotentRequest(host_id, key, to_json(asked).decode())

        def replace(connection: Connection, now: int) -> None:
            seen = _locked(connection, group_id, host_id).as_host().of_kind("class")
            if not request.earlier(connection, now):
                for pupil in seen.members if member_id is None else [seen.member(member_id)]:
                    replace_card(connection, pupil, maker)
                request.keep(connection, group_id, now)

        await self._database.bulk_write(replace, self._clock())

    async def rename_member(self, group_id: str, player_id: str, member_id: str, name: str) -> None:
        """A teacher renames a pupil, or a league's member renames themselves."""

        def rename(connection: Connection) -> None:
            player = lock_player(connection, player_id)
            seen = access.inside(connection, group_id, player_id, lock=True)
            member = seen.member(member_id)
            refuse_pupil(player)
            # A pupil's real name is never refused as offensive.
            if not seen.group.is_class:
                if member != seen.own:
                    raise not_found("member")
                decent(name, seen.group.language)
            membership.rename(connection, seen, member, name)

        await self._database.write(rename)

    async def remove_member(self, group_id: str, player_id: str, member_id: str) -> None:
        def remove(connection: Connection) -> list[str]:
            player = lock_player(connection, player_id)
            seen = access.inside(connection, group_id, player_id, lock=True)
            member = seen.member(member_id)
            refuse_pupil(player)
            if member == seen.own:
                if seen.is_host:
                    detail = "A host cannot leave their league. Delete it instead."
                    raise Invalid("member", detail, reason="host_cannot_leave")
                membership.leave_league(connection, member, "left")
            elif seen.as_host().group.is_class:
                membership.delete_pupil(connection, member)
                return [member.player_id]
            else:
                membership.leave_league(connection, member, "removed")
            return []

        await self.own(group_id, player_id)  # The finished weeks keep this member.
        await self._deletions.finish(await self._database.write(remove), [])

    async def delete(self, group_id: str, host_id: str) -> None:
        def delete(connection: Connection) -> tuple[list[str], list[str]]:
            group = _locked(connection, group_id, host_id).as_host().group
            return membership.delete_group(connection, group, self._clock())

        await self._deletions.finish(*await self._database.bulk_write(delete))


def _locked(connection: Connection, group_id: str, player_id: str) -> Seen:
    lock_player(connection, player_id)
    return access.inside(connection, group_id, player_id, lock=True)


def _make(
    connection: Connection, request: IdempotentRequest, plan: Plan, maker: CardMaker, now: int
) -> str:
    host = refuse_pupil(lock_player(connection, request.player_id))
    if made := request.earlier(connection, now):
        return made[0]
    membership.require_fewer_groups(connection, host.id, hosted=True)
    is_league = plan.kind == "league"
    row = GroupRow(
        number=0,
        id=new_id(),
        code="",
        host_id=host.id,
        kind=plan.kind,
        name=plan.name,
        language=plan.language,
        dailies=dump_dailies(plan.dailies or default_dailies()) if is_league else "",
        created_at=now,
        open_week=str(monday_of(earliest_date(now))) if is_league else None,
    )
    while not (group := groups.add(connection, row._replace(code=new_code()))):
        pass
    seen = Seen(group, host, [], host.id)
    if is_league:
        membership.join(connection, seen, host, plan.host_name, now)
    else:
        membership.add_pupils(connection, seen, plan.pupils, maker, now)
    request.keep(connection, group.id, now)
    return group.id
