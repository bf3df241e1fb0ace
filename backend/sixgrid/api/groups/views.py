"""Views of groups, their members and their cards."""

from collections.abc import Sequence
from datetime import date
from typing import cast

from fastapi import Request

from sixgrid.api.groups.league_models import LeagueRow, OwnWeek
from sixgrid.api.groups.models import CountedDaily, Group, Kind, Member
from sixgrid.api.http.context import Context
from sixgrid.api.http.describing import Json
from sixgrid.api.http.models import shown_name
from sixgrid.jobs.qr_codes import many_qr_rows
from sixgrid.service.clock import moment
from sixgrid.service.groups.access import Seen
from sixgrid.service.groups.cards import CardMaker
from sixgrid.service.groups.scoring import Row, dailies_of
from sixgrid.store.groups import MemberRow


def group_url(seen: Seen, app: Context, request: Request) -> str:
    return f"{app.client_url(request)}#/group/{seen.group.code}"


def group(seen: Seen, app: Context, request: Request, members: list[Member] | None = None) -> Group:
    row, own = seen.group, seen.own
    return Group(
        id=row.id,
        kind=cast(Kind, row.kind),
        name=row.name,
        language=row.language,
        code=row.code,
        url=group_url(seen, app, request),
        host=seen.is_host,
        host_name=host_name(seen),
        member=own.id if own else None,
        members=members or [member(seen, each) for each in seen.visible_members],
        dailies=[CountedDaily(**each._asdict()) for each in dailies_of(row)],
        created_at=moment(row.created_at),
    )


def host_name(seen: Seen) -> str:
    """A league's host goes by the name that they have in it."""
    names = (each.name for each in seen.members if each.player_id == seen.host.id)
    return next(names, seen.host.name)


def name_of(seen: Seen, row: MemberRow) -> str:
    """An operator's hiding does not take a pupil's name out of their teacher's register."""
    is_hidden = row.hidden and row.player_id != seen.viewer and not seen.group.is_class
    return shown_name(row.name, hidden=is_hidden)


def member(seen: Seen, row: MemberRow) -> Member:
    is_you, is_host = row.player_id == seen.viewer, row.player_id == seen.host.id
    return Member(id=row.id, name=name_of(seen, row), you=is_you, host=is_host)


async def with_cards(
    seen: Seen, rows: Sequence[MemberRow], maker: CardMaker, app: Context, request: Request
) -> list[Member]:
    """Some members, each with the card that this request made for them."""
    cards = maker.current_cards(list(rows))
    # A browser never sends the fragment, so the card stays out of every log.
    page = f"{app.client_url(request)}#/card"
    urls = {each: f"{page}/{card}/{seen.group.code}" for each, card in cards.items()}
    codes = await app.service.helpers.run(many_qr_rows, list(urls.values())) if urls else []
    fields = {
        each: {"card": cards[each], "card_url": urls[each], "card_qr": code}
        for each, code in zip(urls, codes, strict=True)
    }
    return [member(seen, row).model_copy(update=fields.get(row.id)) for row in rows]


def week_name(monday: date) -> str:
    year, number, _ = monday.isocalendar()
    return f"{year:04}-W{number:02}"


def named(member_id: str, name: str, *, hidden: bool, you: bool) -> Json:
    return {"member": member_id, "name": shown_name(name, hidden=hidden and not you), "you": you}


def league_row(row: Row, own_id: str | None) -> LeagueRow:
    return LeagueRow(
        **named(row.member_id, row.name, hidden=row.hidden, you=row.member_id == own_id),
        rank=row.rank,
        points=sum(row.points_by_day),
        days=sum(map(bool, row.points_by_day)),
        points_by_day=list(row.points_by_day),
    )


def own_week(group_id: str, monday: date, row: Row) -> OwnWeek:
    return OwnWeek(group=group_id, week=week_name(monday), row=league_row(row, row.member_id))
