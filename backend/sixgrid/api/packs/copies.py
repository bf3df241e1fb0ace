"""Giving somebody their own copy of a pack, by a link that is made for that."""

from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import Field

from sixgrid.api.http import context
from sixgrid.api.http.context import App, Caller, IdempotencyKey, Sixgrid
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import ITS_ID, LOCATION, WITH_BODY, WITH_TOKEN, described
from sixgrid.api.http.limits import NEW_PACKS, address_of
from sixgrid.api.http.models import Body, Text, View
from sixgrid.api.packs.routes import TAG, PackId
from sixgrid.api.packs.views import PackSummary, pack_summary
from sixgrid.service import Service
from sixgrid.service.players.identity import refuse_pupil
from sixgrid.service.refusals import not_found
from sixgrid.store.packs import PackRow

router = context.router("/gallimaufry/packs", TAG)

_KEY = "The key from the pack's copy link."
_ITS_KEY = {"key": "$response.body#/key"}
_SAME_ID = {"id": "$request.path.id"}


class CopyLink(View):
    """A link that lets anybody take a copy of a pack, and so read its words."""

    key: str = Field(description="The `key` for `copyPack`.")
    url: str = Field(description="A page that offers the copy.")


class PackCopy(Body):
    """The proof that a pack's owner has offered a copy."""

    key: Text = Field(max_length=100, description=_KEY)


async def _offered(service: Service, pack_id: str, key: str) -> PackRow:
    pack = await service.packs.head(pack_id) if service.signer.allows_copy(pack_id, key) else None
    if pack is None:
        raise not_found("pack")
    return pack


@router.get(
    "/{id}/copy-link",
    **described(
        "getCopyLink",
        "Get a link that gives a copy",
        *WITH_TOKEN,
        "not_found",
        "not_for_pupils",
        follows={"newPack": ITS_ID},
    ),
)
async def read_link(id: PackId, app: App, caller: Caller, request: Request) -> CopyLink:
    """For the pack's owner. Give it to a colleague, and not to those who will play: unlike the
    pack's id, it leads to the words. It is the same every time, and ends with the pack."""
    await app.service.packs.own_head(id, refuse_pupil(caller).id)
    key = app.service.signer.copy_key(id)
    return CopyLink(key=key, url=f"{app.client_url(request)}#/copy/{id}/{key}")


@router.get(
    "/{id}/copy",
    **described(
        "getOfferedPack",
        "See the pack behind a copy link",
        "not_found",
        "invalid_request",
        "unavailable",
        follows={"getCopyLink": {"parameters": _SAME_ID | _ITS_KEY}},
    ),
)
async def read_offer(
    id: PackId,
    sixgrid: Sixgrid,
    key: Annotated[str, Query(description=_KEY, examples=["COPY_KEY"])],
) -> PackSummary:
    """What to show somebody before they take the copy. No token is needed."""
    return pack_summary(await _offered(sixgrid, id, key))


@router.post(
    "/{id}/copy",
    **costly(
        described(
            "copyPack",
            "Take a copy of a pack",
            *WITH_TOKEN,
            *WITH_BODY,
            "not_found",
            "quota_exceeded",
            header=LOCATION,
            follows={"getCopyLink": {"parameters": _SAME_ID, "requestBody": _ITS_KEY}},
        )
    ),
    status_code=201,
)
async def copy_pack(
    id: PackId,
    body: PackCopy,
    app: App,
    caller: Caller,
    request: Request,
    response: Response,
    key: IdempotencyKey = None,
) -> PackSummary:
    """Makes a pack of your own with the words that this one has now. Later edits of either do not
    change the other."""
    app.limiter.count(NEW_PACKS, address_of(request))
    await _offered(app.service, id, body.key)
    pack = await app.service.packs.copy(id, caller.id, key)
    response.headers[LOCATION.name] = app.location(f"/gallimaufry/packs/{pack.id}")
    return pack_summary(pack)
