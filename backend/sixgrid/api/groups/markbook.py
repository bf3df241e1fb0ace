"""The markbook as JSON and as a workbook, and a pupil's words.

The markbook is plain dicts in the shape of its models, because it can hold 100,000 results.
"""

import asyncio
from collections.abc import Callable, Sequence

from fastapi import Response
from pydantic_core import to_json

from sixgrid.api.contests.results import WORKBOOK, XLSX
from sixgrid.api.contests.views import optional_moment
from sixgrid.api.groups import markbook_models as models
from sixgrid.api.groups import views
from sixgrid.api.groups.shared import GroupId, MemberId, for_group, for_member, new_router
from sixgrid.api.http.context import Caller, Sixgrid
from sixgrid.api.http.costly import costly, json_object, large_response
from sixgrid.api.http.describing import Json
from sixgrid.jobs.workbooks import Cell, Rows
from sixgrid.service.clock import moment
from sixgrid.service.contests.access import status_of
from sixgrid.service.contests.standings import Place
from sixgrid.service.game_types import contest_figures
from sixgrid.service.game_types.base import Mark
from sixgrid.service.groups.access import Seen
from sixgrid.service.groups.markbook import Column, PupilWord
from sixgrid.store.contests import ContestRow

router = new_router()

_NOT_BEGUN = "not begun"
_OUTCOMES: dict[Mark, models.Outcome] = {
    Mark.UNAIDED: "unaided",
    Mark.REVEALED: "revealed",
    Mark.MISSPELLED: "misspelled",
    Mark.UNSOLVED: "unsolved",
}


@router.get(
    "/{id}/results",
    **costly(for_group("getMarkbook", "Read the markbook", "not_host")),
    response_model=models.Markbook,
)
async def read_markbook(id: GroupId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """For the host: each member's totals in each of the group's contests, as in its standings."""
    seen = (await sixgrid.groups.own(id, caller.id)).as_host()
    columns = await sixgrid.markbook.columns(seen)
    names = [[figure.name for figure in contest_figures(each.contest)] for each in columns]
    rows = []
    for member in seen.members:
        results = [
            _result(contest, figures, places.get(member.player_id))
            for (contest, places), figures in zip(columns, names, strict=True)
        ]
        rows.append(
            json_object(member=member.id, name=views.name_of(seen, member), results=results)
        )
        await asyncio.sleep(0)  # Let other players' moves through.
    contests = [_contest(seen, each) for each in columns]
    return large_response(json_object(contests=contests, items=b"[%b]" % b",".join(rows)))


def _opening(contest: ContestRow) -> int:
    return contest.started_at or contest.opens_at or contest.created_at


def _contest(seen: Seen, column: Column) -> models.MarkbookContest:
    contest, places = column
    idle = {player_id for player_id, place in places.items() if not place.entrant.begun}
    return models.MarkbookContest(
        id=contest.id,
        name=contest.name,
        game=contest.game,
        variant=contest.variant,
        status=status_of(contest),
        rounds=contest.rounds,
        words=contest.words,
        figure=contest_figures(contest)[0].name,
        opens_at=moment(_opening(contest)),
        closes_at=optional_moment(contest.closed_at or contest.closes_at),
        not_begun=[each.id for each in seen.members if each.player_id in idle],
    )


def _rounds_played_out(place: Place) -> int:
    return place.entrant.begun - place.entrant.playing - place.entrant.cut_short


def _result(contest: ContestRow, figures: Sequence[str], place: Place | None) -> Json | None:
    if place is None or not place.entrant.begun:
        return None
    return {
        "mark": place.figures[0],
        "finished": _rounds_played_out(place) == contest.rounds,
        "rounds_finished": place.entrant.begun - place.entrant.playing,
        "rounds_cut_short": place.entrant.cut_short,
        **dict(zip(figures, place.figures, strict=True)),
    }


@router.get(
    "/{id}/results.xlsx",
    **costly(for_group("getMarkbookXlsx", "Get the markbook as a workbook", "not_host")),
    response_class=Response,
    responses={200: WORKBOOK},
)
async def read_xlsx(id: GroupId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """For the host: an Excel workbook with members down and contests across, in which names are
    stored as text. The sheet `Marks` has each `mark`, and the sheet `Rounds` says how many rounds
    each member played to the end."""
    seen = (await sixgrid.groups.own(id, caller.id)).as_host()
    columns = await sixgrid.markbook.columns(seen)
    contests = [each.contest for each in columns]
    heading: Rows = [
        ["name", *(each.name for each in contests)],
        ["opens (UTC)", *(str(moment(_opening(each)).date()) for each in contests)],
    ]
    sheets: dict[str, Rows] = {
        "Marks": [
            *heading,
            ["mark", *(contest_figures(each)[0].name for each in contests)],
            ["out of", *(each.words for each in contests)],
            *_rows(seen, columns, lambda place: place.figures[0]),
        ],
        "Rounds": [
            *heading,
            ["out of", *(each.rounds for each in contests)],
            *_rows(seen, columns, _rounds_played_out),
        ],
    }
    headers = {"Content-Disposition": f'attachment; filename="markbook-{seen.group.code}.xlsx"'}
    body = await sixgrid.contests.reports.workbook(sheets)
    return large_response(body, media_type=XLSX, headers=headers)


def _rows(seen: Seen, columns: Sequence[Column], value: Callable[[Place], int]) -> Rows:
    """A cell is empty if the contest was not set for that member, or has yet to open."""

    def cell(column: Column, player_id: str) -> Cell:
        place = column.places.get(player_id)
        if place is None or column.contest.started_at is None:
            return None
        return value(place) if place.entrant.begun else _NOT_BEGUN

    return [
        [views.name_of(seen, member), *(cell(each, member.player_id) for each in columns)]
        for member in seen.members
    ]


@router.get(
    "/{id}/members/{member}/words",
    **costly(for_member("getPupilWords", "Read a pupil's words", "wrong_kind")),
    response_model=models.PupilWords,
)
async def read_words(id: GroupId, member: MemberId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """For the teacher and that pupil: every word of the rounds that the pupil has ended in the
    class's contests, with those that they keep missing first."""
    seen = (await sixgrid.groups.own(id, caller.id)).of_kind("class")
    pupil = seen.member(member)
    words, withheld = await sixgrid.markbook.words(seen, pupil)
    items = list(map(_word, words))
    view = models.PupilWords(member=pupil.id, name=pupil.name, items=items, withheld=withheld)
    return large_response(to_json(view))


def _word(word: PupilWord) -> models.PupilWord:
    return models.PupilWord(
        word=word.word,
        clue=word.clue,
        unaided=word.count(Mark.UNAIDED),
        revealed=word.count(Mark.REVEALED),
        misspelled=word.count(Mark.MISSPELLED),
        unsolved=word.count(Mark.UNSOLVED),
        missed=word.missed,
        missed_in_a_row=word.missed_in_a_row,
        tries=[
            models.WordTry(
                contest=each.contest_id,
                round=each.round,
                outcome=_OUTCOMES[each.mark],
                attempt=each.written,
            )
            for each in word.tries
        ],
    )
