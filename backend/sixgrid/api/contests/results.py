"""A contest's standings, and its host's reports."""

from functools import partial

from fastapi import Response
from pydantic_core import to_json

from sixgrid.api.contests import spreadsheet, views
from sixgrid.api.contests.models import ContestWord, ContestWords, Standings
from sixgrid.api.contests.shared import ContestId, for_host, for_members, new_router
from sixgrid.api.http.context import Caller, Sixgrid
from sixgrid.api.http.costly import costly, large_response
from sixgrid.service.contests.access import status_of
from sixgrid.service.game_types.base import Mark

router = new_router()

_CSV = "text/csv"


@router.get(
    "/{id}/standings",
    **costly(for_members("getStandings", "Read a contest's standings")),
    response_model=Standings,
)
async def read_standings(id: ContestId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """Every entrant with their totals and rounds, ranked by the game's figures in the order in
    which they are listed. To keep up with them, follow the contest's events."""
    reports = sixgrid.contests.reports
    contest, is_host, _ = await sixgrid.contests.member(id, caller.id)
    table = await reports.table(contest, None if views.sees_all(contest, caller.id) else caller.id)
    status, open_rounds = status_of(contest), set()
    if status == "closed":
        open_rounds = set(range(1, contest.rounds + 1))
    elif is_host:
        open_rounds = await reports.rounds_open_to_host(contest)
    view = partial(views.result, table, caller.id, open_rounds, sixgrid.signer)
    items = await reports.each_place(table, lambda place: to_json(view(place)))
    body = b'{"status":%b,"items":[%b]}' % (to_json(status), b",".join(items))
    return large_response(body)


@router.get(
    "/{id}/results.csv",
    **costly(for_host("getContestCsv", "Get the results as CSV")),
    response_class=Response,
    responses={
        200: {"description": "The file.", "content": {_CSV: {"schema": {"type": "string"}}}}
    },
)
async def read_csv(id: ContestId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """For the host: a row for each entrant, best first, with totals and then each round. It is
    UTF-8 with a byte order mark. A name that a spreadsheet would take for a formula or a number
    has an apostrophe before it."""
    reports = sixgrid.contests.reports
    table = await reports.table(await sixgrid.contests.hosted(id, caller.id))
    rows = await reports.each_place(table, partial(spreadsheet.row, table))
    return large_response(
        "".join([spreadsheet.heading(table), *rows]).encode("utf-8-sig"),
        media_type=_CSV,
        headers={"Content-Disposition": f'attachment; filename="results-{table.contest.code}.csv"'},
    )


@router.get(
    "/{id}/words",
    **costly(for_host("getContestWords", "Report on the words", "contest_embargo")),
    response_model=ContestWords,
)
async def read_words(id: ContestId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """For the host: every word of every round, and how the entrants did with it. A host who has
    seen it cannot join, and one who has joined gets it only after finishing every round."""
    counts = await sixgrid.contests.reports.words(await sixgrid.contests.hosted(id, caller.id))
    words = ContestWords(
        items=[
            ContestWord(
                word=each.word,
                clue=each.clue,
                unaided=each.marks[Mark.UNAIDED],
                revealed=each.marks[Mark.REVEALED],
                unsolved=each.marks[Mark.UNSOLVED],
            )
            for each in counts
        ]
    )
    return large_response(to_json(words))
