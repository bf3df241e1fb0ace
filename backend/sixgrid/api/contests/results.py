"""A contest's standings, and its host's reports."""

from contextlib import suppress
from functools import partial

from fastapi import Response
from pydantic_core import to_json

from sixgrid.api.contests import spreadsheet, views
from sixgrid.api.contests.models import ContestSpellings, ContestWords, Standings
from sixgrid.api.contests.shared import ContestId, for_host, for_members, new_router
from sixgrid.api.http.context import Caller, Sixgrid
from sixgrid.api.http.costly import costly, large_response
from sixgrid.games.rules import Refusal
from sixgrid.jobs.workbooks import Rows
from sixgrid.service import Service
from sixgrid.service.contests.access import status_of
from sixgrid.service.contests.reports import Dictation, Table

router = new_router()

_CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# openapi-python-client drops a response unless it knows one of its media types.
WORKBOOK = {
    "description": "The file. It is always sent with the first of these media types. The second "
    "tells a client generator that does not know the first to keep the bytes as they are.",
    "content": {
        media_type: {"schema": {"type": "string", "format": "binary"}}
        for media_type in (XLSX, "application/octet-stream")
    },
}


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
    if status == "closed" and (is_host or not contest.for_class):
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
    has an apostrophe before it. In `spelling`, a column for each word has what the entrant wrote,
    with the same care, and the host then cannot join."""
    reports = sixgrid.contests.reports
    table = await reports.table(await sixgrid.contests.hosted(id, caller.id))
    dictation = await _dictation(sixgrid, table)
    first = spreadsheet.csv_line(spreadsheet.heading(table, dictation))
    lines = await reports.each_place(
        table, lambda place: spreadsheet.csv_line(spreadsheet.row(table, dictation, place))
    )
    return _download(table, "".join([first, *lines]).encode("utf-8-sig"), "csv", _CSV)


@router.get(
    "/{id}/results.xlsx",
    **costly(for_host("getContestXlsx", "Get the report as a workbook")),
    response_class=Response,
    responses={200: WORKBOOK},
)
async def read_xlsx(id: ContestId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """For the host: an Excel workbook. Its sheet `Results` has the rows of the CSV file, with names
    stored as text. If the host may have the report on the words, that is the sheet `Words`, and
    they then cannot join."""
    reports = sixgrid.contests.reports
    table = await reports.table(await sixgrid.contests.hosted(id, caller.id))
    dictation = await _dictation(sixgrid, table)
    rows = await reports.each_place(table, partial(spreadsheet.row, table, dictation))
    sheets: dict[str, Rows] = {"Results": [spreadsheet.heading(table, dictation), *rows]}
    with suppress(Refusal):  # A host who may not see the words still gets the results.
        if counts := await reports.words(table):
            word_rows = spreadsheet.spelling_rows if dictation.rounds else spreadsheet.word_rows
            sheets["Words"] = word_rows(counts)
    return _download(table, await reports.workbook(sheets), "xlsx", XLSX)


@router.get(
    "/{id}/words",
    **costly(for_host("getContestWords", "Report on the words", "not_owner", "contest_embargo")),
    response_model=ContestWords,
)
async def read_words(id: ContestId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """For the host: every word of every round, and how the entrants did with it. The words of a
    pack are reported only to its owner, except in `spelling`. A host who has seen them cannot
    join, and one who has joined gets them only after finishing every round."""
    reports = sixgrid.contests.reports
    counts = await reports.words(await reports.table(await sixgrid.contests.hosted(id, caller.id)))
    items = list(map(views.word, counts))
    return large_response(to_json(ContestWords(items=items)))


@router.get(
    "/{id}/spellings",
    **costly(for_members("getContestSpellings", "See what was written", "contest_embargo")),
    response_model=ContestSpellings,
)
async def read_spellings(id: ContestId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """In a `spelling` contest, each entrant's attempts. The host gets everybody's, on the terms of
    the report on the words. An entrant gets only their own."""
    reports = sixgrid.contests.reports
    contest, is_host, _ = await sixgrid.contests.member(id, caller.id)
    table = await reports.table(contest, None if is_host else caller.id)
    dictation = await reports.dictation(contest, for_host=is_host)
    view = partial(views.spellings, table, dictation, caller.id)
    items = await reports.each_place(table, lambda place: to_json(view(place)))
    return large_response(b'{"items":[%b]}' % b",".join(items))


async def _dictation(sixgrid: Service, table: Table) -> Dictation:
    """A host who may not see the words yet gets the results without what was written."""
    with suppress(Refusal):
        return await sixgrid.contests.reports.dictation(table.contest, for_host=True)
    return Dictation([])


def _download(table: Table, body: bytes, extension: str, media_type: str) -> Response:
    disposition = f'attachment; filename="results-{table.contest.code}.{extension}"'
    return large_response(body, media_type=media_type, headers={"Content-Disposition": disposition})
