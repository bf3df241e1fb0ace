"""Word packs of one's own."""

from typing import Annotated

from fastapi import Path, Query, Request, Response

from sixgrid.api import context
from sixgrid.api.bodies import read_capped
from sixgrid.api.context import WITH_BODY, WITH_TOKEN, App, Caller, Sixgrid
from sixgrid.api.limits import NEW_PACKS, address_of
from sixgrid.api.models.common import Name
from sixgrid.api.models.packs import Pack, PackPage, PackReport, SkippedRow
from sixgrid.api.paging import DEFAULT_PAGE, Cursor, Limit, next_cursor, number_in
from sixgrid.api.problems import documented
from sixgrid.api.views import players as views
from sixgrid.store.packs import PackRow
from sixgrid.words.packs import MAX_BYTES, Report

router = context.router("/gallimaufry/packs", "Packs")

PackId = Annotated[str, Path(description="The pack's id.")]
PackName = Annotated[Name | None, Query(description="The name that its players see.")]

_FILE = {
    "requestBody": {
        "required": True,
        "description": "The file's bytes: CSV, `.xlsx`, or lines of `word - clue`. The format is "
        "told from the bytes. At most 1 MB, 10,000 rows and 200 characters a clue.",
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


@router.post(
    "",
    operation_id="newPack",
    summary="Make a pack",
    status_code=201,
    responses=documented(*WITH_TOKEN, *WITH_BODY),
    openapi_extra=_FILE,
)
async def new_pack(
    app: App, caller: Caller, request: Request, response: Response, name: PackName = None
) -> PackReport:
    """Reads six-letter words, with or without clues, from a file. Rows that cannot be used are
    reported in `skipped`. Fewer than six usable words, or an ambiguous file, is a 422."""
    app.limiter.count(NEW_PACKS, address_of(request))
    data = await read_capped(request, MAX_BYTES)
    pack, report = await app.service.packs.create(caller.id, name, data)
    response.headers["Location"] = app.location(f"/gallimaufry/packs/{pack.id}")
    return report_of(pack, report)


@router.get(
    "",
    operation_id="listPacks",
    summary="List your packs",
    responses=documented(*WITH_TOKEN, "invalid_request"),
)
async def list_packs(
    sixgrid: Sixgrid, caller: Caller, limit: Limit = DEFAULT_PAGE, cursor: Cursor = None
) -> PackPage:
    """Your packs without their words, newest first."""
    packs = await sixgrid.packs.page(caller.id, limit + 1, number_in(cursor))
    return PackPage(
        items=[views.pack_summary(pack) for pack in packs[:limit]],
        next_cursor=next_cursor([pack.number for pack in packs], limit),
    )


@router.get(
    "/{id}",
    operation_id="getPack",
    summary="Read a pack",
    responses=documented(*WITH_TOKEN, "not_found"),
)
async def read_pack(id: PackId, sixgrid: Sixgrid, caller: Caller) -> Pack:
    """One of your packs with its words. Those who only have its id cannot read them."""
    return views.pack(*await sixgrid.packs.own(id, caller.id))


@router.put(
    "/{id}",
    operation_id="replacePack",
    summary="Replace a pack",
    responses=documented(*WITH_TOKEN, *WITH_BODY, "not_found"),
    openapi_extra=_FILE,
)
async def replace_pack(
    id: PackId, app: App, caller: Caller, request: Request, name: PackName = None
) -> PackReport:
    """Gives the pack new words. It keeps its id, and games already dealt go on as they were."""
    app.limiter.count(NEW_PACKS, address_of(request))
    data = await read_capped(request, MAX_BYTES)
    return report_of(*await app.service.packs.replace(id, caller.id, name, data))


@router.delete(
    "/{id}",
    operation_id="deletePack",
    summary="Delete a pack",
    status_code=204,
    responses=documented(*WITH_TOKEN, "not_found"),
)
async def delete_pack(id: PackId, sixgrid: Sixgrid, caller: Caller) -> None:
    """Its link stops working. Games already dealt go on."""
    await sixgrid.packs.delete(id, caller.id)


def report_of(pack: PackRow, report: Report) -> PackReport:
    skipped = [SkippedRow(line=row.line, reason=row.reason) for row in report.skipped]
    return PackReport(**dict(views.pack(pack, report.entries)), skipped=skipped)
