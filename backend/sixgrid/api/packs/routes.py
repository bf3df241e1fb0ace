"""Word packs of one's own."""

from typing import Annotated, cast

from fastapi import APIRouter, Header, Path, Query, Request, Response
from pydantic import Field
from pydantic_core import to_json

from sixgrid.api.http.context import PREFIX, App, Caller, IdempotencyKey, Sixgrid, Visitor
from sixgrid.api.http.costly import costly, json_object, large_response
from sixgrid.api.http.describing import (
    FIRST_ID,
    ITS_ID,
    LOCATION,
    NEXT_PAGE,
    WITH_BODY,
    WITH_TOKEN,
    ResponseHeader,
    described,
)
from sixgrid.api.http.limits import NEW_PACKS, PREVIEWS, address_of
from sixgrid.api.http.models import LANGUAGE_TAG, Name, Text
from sixgrid.api.http.paging import DEFAULT_PAGE, Cursor, Limit, next_cursor, number_in
from sixgrid.api.packs import previews, views
from sixgrid.api.packs.contents import findings_json
from sixgrid.api.packs.uploads import read_file
from sixgrid.api.packs.views import Pack, PackPage, PackProgress, PackReport
from sixgrid.api.play.models import MAX_SEED
from sixgrid.jobs.packs import Upload
from sixgrid.service.game_types.gallimaufry_packs import changed_seeds
from sixgrid.store.packs import PackRow
from sixgrid.words.packs import Lengths
from sixgrid.words.packs.limits import MAX_COLUMNS

TAG = "Packs"

# These routes take files and no JSON, so they keep the Content-Type that `context.router` drops.
router = APIRouter(prefix=f"{PREFIX}/gallimaufry/packs", tags=[TAG])

PackId = Annotated[str, Path(description="The pack's id.")]
PackName = Annotated[
    Name | None, Query(description="The name that its players see.", examples=["Spelling, week 3"])
]
PackLengths = Annotated[
    Lengths | None,
    Query(
        description="`any` keeps words and phrases of up to 15 letters, and needs three. `six` "
        "keeps only the words of six letters, and needs six of them. If left out: `any`, or what "
        "a replaced pack had.",
        examples=["any"],
    ),
]
PackLanguage = Annotated[
    str | None,
    Query(
        max_length=35,
        pattern=f"^({LANGUAGE_TAG})?$",
        description="The language of the words, as a BCP 47 tag like `tr` or `pt-BR`. It decides "
        "their capitals, and clients use it for the voice and the dictionary link. If left out, a "
        "replaced pack keeps its language. An empty value removes it.",
        examples=["en"],
    ),
]
WordColumn = Annotated[
    int | None,
    Query(ge=1, le=MAX_COLUMNS, description="The column of words, if not the guess.", examples=[1]),
]
ClueColumn = Annotated[
    int | None,
    Query(
        ge=0,
        le=MAX_COLUMNS,
        description="The column of clues, or 0 for none. With both columns named, a CSV whose "
        "first line is `Word,Clue` is taken literally.",
        examples=[2],
    ),
]
PackToCompare = Annotated[
    str | None,
    Query(description="The id of your pack that the file would replace.", examples=["PACK_ID"]),
]
SeedsToCompare = Annotated[
    list[Annotated[Text, Field(max_length=MAX_SEED)]],
    Query(
        default_factory=list,
        max_length=10,
        description="With `pack`: up to ten seeds to check for `changed_seeds`.",
        examples=[["week-3"]],
    ),
]
IfMatch = Annotated[
    str | None,
    Header(
        alias="If-Match",
        description="The `ETag` of the version that you edited. If the pack has been changed "
        "since, the request is refused, so that the other edit is not lost.",
        examples=["*"],
    ),
]

_ETAG = ResponseHeader("ETag", "The pack's version, for `If-Match`.", '"5f1c09a7be3d42e8a6b07c94"')
_FILE = {
    "required": True,
    "description": "The file's bytes: CSV, lines of `word - clue`, Markdown, an Anki export, or "
    "a workbook (`.xlsx`, `.xls` or `.ods`). The format is told from the bytes. A "
    "`multipart/form-data` form of one file is read too. At most 1 MB, 10,000 rows and 200 "
    "characters a clue.",
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


@router.post(
    "",
    **costly(
        described(
            "newPack",
            "Make a pack",
            "quota_exceeded",
            "not_found",
            *WITH_TOKEN,
            *WITH_BODY,
            header=LOCATION,
            extra={"requestBody": _FILE},
        )
    ),
    status_code=201,
    response_model=PackReport,
)
async def new_pack(
    app: App,
    caller: Caller,
    request: Request,
    name: PackName = None,
    lengths: PackLengths = None,
    word_column: WordColumn = None,
    clue_column: ClueColumn = None,
    language: PackLanguage = None,
    key: IdempotencyKey = None,
) -> Response:
    """Reads words, with or without clues, from a file. Rows that cannot be used are reported in
    `skipped`. Too few usable words is a 422. Where a file is ambiguous, the best guess is
    taken, and `warnings` says so."""
    app.limiter.count(NEW_PACKS, address_of(request))
    data = await read_file(request)
    upload = Upload(
        data, _lengths(lengths, None), word_column, clue_column, _language(language, None)
    )
    pack, findings = await app.service.packs.create(caller.id, name, upload, findings_json, key)
    response = await views.pack_response(app.service, pack, 201, **findings)
    response.headers[LOCATION.name] = app.location(f"/gallimaufry/packs/{pack.row.id}")
    return response


def _lengths(given: Lengths | None, replaced: PackRow | None) -> Lengths:
    """A pack keeps its choice of lengths until a request names another."""
    return given or (cast(Lengths, replaced.lengths) if replaced else "any")


def _language(given: str | None, replaced: PackRow | None) -> str | None:
    """A pack keeps its language until a request names another, or an empty one."""
    return replaced.language if given is None and replaced else given or None


@router.post(
    "/preview",
    **costly(
        described(
            "previewPack",
            "Preview a pack",
            *WITH_TOKEN,
            *WITH_BODY,
            "not_found",
            extra={"requestBody": _FILE},
        )
    ),
    response_model=previews.PackPreview,
)
async def preview_pack(
    app: App,
    caller: Caller,
    request: Request,
    seed: SeedsToCompare,
    lengths: PackLengths = None,
    word_column: WordColumn = None,
    clue_column: ClueColumn = None,
    language: PackLanguage = None,
    pack: PackToCompare = None,
) -> Response:
    """Shows how a file would be read, and stores nothing. Doubt, and too few words, are
    `warnings`: only a file that cannot be read at all is refused."""
    app.limiter.count(PREVIEWS, address_of(request))
    data, old = await read_file(request), None
    if pack is not None:
        app.limiter.count(NEW_PACKS, address_of(request))  # Dealing costs more than reading.
        old = await app.service.packs.own(pack, caller.id)
    row = old.row if old else None
    upload = Upload(
        data, _lengths(lengths, row), word_column, clue_column, _language(language, row)
    )
    fields, entries = await app.service.packs.read_file(previews.preview_fields, upload)
    changed = await changed_seeds(app.service.resources, old, entries, seed) if old else []
    return large_response(json_object(**fields | {"changed_seeds": to_json(changed)}))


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
        items=[views.pack_summary(pack) for pack in packs[:limit]],
        next_cursor=next_cursor([pack.number for pack in packs], limit),
    )


@router.get(
    "/{id}",
    **costly(
        described(
            "getPack",
            "Read a pack",
            *WITH_TOKEN,
            "not_found",
            header=_ETAG,
            follows={"newPack": ITS_ID, "listPacks": FIRST_ID},
        )
    ),
    response_model=Pack,
)
async def read_pack(id: PackId, sixgrid: Sixgrid, caller: Caller) -> Response:
    """One of your packs with its words. Those who only have its id cannot read them."""
    return await views.pack_response(sixgrid, await sixgrid.packs.own(id, caller.id))


@router.get(
    "/{id}/progress",
    **costly(
        described(
            "getPackProgress",
            "See how far you are through a pack",
            *WITH_TOKEN,
            "not_found",
            follows={"newPack": ITS_ID},
            token_optional=True,
        )
    ),
)
async def read_progress(id: PackId, sixgrid: Sixgrid, visitor: Visitor) -> PackProgress:
    """Works for any pack whose id you have. Your next games without a seed take the other words.
    Without a token, only the counts of the pack itself are above 0."""
    progress = await sixgrid.packs.progress(id, visitor.id if visitor else "")
    return PackProgress(**progress._asdict())


@router.put(
    "/{id}",
    **costly(
        described(
            "replacePack",
            "Replace a pack",
            "pack_changed",
            "quota_exceeded",
            *WITH_TOKEN,
            *WITH_BODY,
            "not_found",
            header=_ETAG,
            follows={"newPack": ITS_ID},
            extra={"requestBody": _FILE},
        )
    ),
    response_model=PackReport,
)
async def replace_pack(
    id: PackId,
    app: App,
    caller: Caller,
    request: Request,
    name: PackName = None,
    lengths: PackLengths = None,
    word_column: WordColumn = None,
    clue_column: ClueColumn = None,
    language: PackLanguage = None,
    if_match: IfMatch = None,
) -> Response:
    """Gives the pack new words. It keeps its id, and games already dealt go on as they were."""
    app.limiter.count(NEW_PACKS, address_of(request))
    data = await read_file(request)
    old = await app.service.packs.own_head(id, caller.id)
    upload = Upload(
        data, _lengths(lengths, old), word_column, clue_column, _language(language, old)
    )
    pack, findings = await app.service.packs.replace(
        old, name, upload, findings_json, _etags(if_match)
    )
    return await views.pack_response(app.service, pack, 200, **findings)


def _etags(if_match: str | None) -> list[str] | None:
    """The versions that an `If-Match` header names, or None if any version will do."""
    if if_match is None or if_match.strip() == "*":
        return None
    # A proxy that compresses a response marks its tag as weak, though the pack is the same.
    return [each.strip().removeprefix("W/") for each in if_match.split(",")]


@router.delete(
    "/{id}",
    **costly(
        described(
            "deletePack", "Delete a pack", *WITH_TOKEN, "not_found", follows={"newPack": ITS_ID}
        )
    ),
    status_code=204,
)
async def delete_pack(id: PackId, sixgrid: Sixgrid, caller: Caller) -> None:
    """Its link stops working. Games already dealt go on."""
    await sixgrid.packs.delete(id, caller.id)
