"""Word packs of one's own."""

from typing import Annotated

from fastapi import Path, Query, Request, Response

from sixgrid.api import context, pack_views
from sixgrid.api.bodies import read_capped
from sixgrid.api.context import App, Caller, IdempotencyKey, Sixgrid
from sixgrid.api.describing import (
    FIRST_ID,
    ITS_ID,
    LOCATION,
    NEXT_PAGE,
    WITH_BODY,
    WITH_TOKEN,
    described,
)
from sixgrid.api.limits import NEW_PACKS, address_of
from sixgrid.api.models import Name
from sixgrid.api.pack_views import Pack, PackPage, PackReport
from sixgrid.api.paging import DEFAULT_PAGE, Cursor, Limit, next_cursor, number_in
from sixgrid.words.packs import MAX_BYTES

TAG = "Packs"

router = context.router("/gallimaufry/packs", TAG)

PackId = Annotated[str, Path(description="The pack's id.")]
PackName = Annotated[
    Name | None, Query(description="The name that its players see.", examples=["Spelling, week 3"])
]

_FILE = {
    "required": True,
    "description": "The file's bytes: CSV, `.xlsx`, or lines of `word - clue`. The format is "
    "told from the bytes. At most 1 MB, 10,000 rows and 200 characters a clue.",
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


@router.post(
    "",
    **described(
        "newPack",
        "Make a pack",
        "not_found",
        *WITH_TOKEN,
        *WITH_BODY,
        header=LOCATION,
        extra={"requestBody": _FILE},
    ),
    status_code=201,
)
async def new_pack(
    app: App,
    caller: Caller,
    request: Request,
    response: Response,
    name: PackName = None,
    key: IdempotencyKey = None,
) -> PackReport:
    """Reads six-letter words, with or without clues, from a file. Rows that cannot be used are
    reported in `skipped`. Fewer than six usable words, or an ambiguous file, is a 422."""
    app.limiter.count(NEW_PACKS, address_of(request))
    data = await read_capped(request, MAX_BYTES)
    pack, report = await app.service.packs.create(caller.id, name, data, key)
    response.headers[LOCATION.name] = app.location(f"/gallimaufry/packs/{pack.id}")
    return pack_views.pack_report(pack, report)


@router.get(
    "",
    **described(
        "listPacks",
        "List your packs",
        *WITH_TOKEN,
        "invalid_request",
        follows={"listPacks": NEXT_PAGE},
    ),
)
async def list_packs(
    sixgrid: Sixgrid, caller: Caller, limit: Limit = DEFAULT_PAGE, cursor: Cursor = None
) -> PackPage:
    """Your packs without their words, newest first."""
    packs = await sixgrid.packs.page(caller.id, limit + 1, number_in(cursor))
    return PackPage(
        items=[pack_views.pack_summary(pack) for pack in packs[:limit]],
        next_cursor=next_cursor([pack.number for pack in packs], limit),
    )


@router.get(
    "/{id}",
    **described(
        "getPack",
        "Read a pack",
        *WITH_TOKEN,
        "not_found",
        follows={"newPack": ITS_ID, "listPacks": FIRST_ID},
    ),
)
async def read_pack(id: PackId, sixgrid: Sixgrid, caller: Caller) -> Pack:
    """One of your packs with its words. Those who only have its id cannot read them."""
    return pack_views.pack(*await sixgrid.packs.own(id, caller.id))


@router.put(
    "/{id}",
    **described(
        "replacePack",
        "Replace a pack",
        *WITH_TOKEN,
        *WITH_BODY,
        "not_found",
        follows={"newPack": ITS_ID},
        extra={"requestBody": _FILE},
    ),
)
async def replace_pack(
    id: PackId, app: App, caller: Caller, request: Request, name: PackName = None
) -> PackReport:
    """Gives the pack new words. It keeps its id, and games already dealt go on as they were."""
    app.limiter.count(NEW_PACKS, address_of(request))
    data = await read_capped(request, MAX_BYTES)
    return pack_views.pack_report(*await app.service.packs.replace(id, caller.id, name, data))


@router.delete(
    "/{id}",
    **described(
        "deletePack", "Delete a pack", *WITH_TOKEN, "not_found", follows={"newPack": ITS_ID}
    ),
    status_code=204,
)
async def delete_pack(id: PackId, sixgrid: Sixgrid, caller: Caller) -> None:
    """Its link stops working. Games already dealt go on."""
    await sixgrid.packs.delete(id, caller.id)
