"""Word packs as their owner sees them."""

from datetime import datetime
from typing import cast

from fastapi import Response
from pydantic import Field

from sixgrid.api.http.costly import json_object, large_response
from sixgrid.api.http.models import Page, View
from sixgrid.api.packs.contents import PackEntry, PackWarning, SkippedRow, entries_json
from sixgrid.service import Service
from sixgrid.service.clock import moment
from sixgrid.service.packs import StoredPack, reporting_damage
from sixgrid.store.packs import PackRow
from sixgrid.words.packs import Lengths


class PackSummary(View):
    """A pack without its words."""

    id: str = Field(description="Unguessable and unlisted. It works as a `category` for anyone.")
    name: str = Field(description="Shown to those who play it.")
    word_count: int = Field(description="How many words it has.")
    lengths: Lengths = Field(description="Whether its words have six letters, or any number.")
    language: str | None = Field(description="The BCP 47 tag of its words, if one was given.")
    updated_at: datetime = Field(description="When its words were last set.")


class Pack(PackSummary):
    """A pack, as its owner sees it."""

    entries: list[PackEntry] = Field(description="Its words, in the order of the file.")
    etag: str = Field(description="Its version, as in the `ETag` header. Send it as `If-Match`.")


class PackProgress(View):
    """How far you are through a pack."""

    dealt: int = Field(description="How many of its words your games have had, outside contests.")
    learned: int = Field(
        description="How many you have learned to spell, in any `spelling` game: those that you "
        "wrote rightly and never missed, and those that were right twice in a row since a miss."
    )
    missed: int = Field(description="How many you have missed and not yet learned.")
    clue_count: int = Field(description="How many of its words have a clue.")
    word_count: int = Field(description="How many words it has.")


class PackReport(Pack):
    """A pack that was just read from a file."""

    skipped: list[SkippedRow] = Field(description="The rows that were left out, and why.")
    warnings: list[PackWarning] = Field(description="What was in doubt.")


class PackPage(Page):
    """A page of a player's packs."""

    items: list[PackSummary] = Field(description="Newest first.")


def pack_summary(row: PackRow) -> PackSummary:
    return PackSummary(
        id=row.id,
        name=row.name,
        word_count=row.word_count,
        lengths=cast(Lengths, row.lengths),
        language=row.language,
        updated_at=moment(row.updated_at),
    )


async def pack_response(
    service: Service, pack: StoredPack, status: int = 200, **findings: bytes
) -> Response:
    body = await pack_json(service, pack, **findings)
    return large_response(body, status, {"ETag": pack.etag})


async def pack_json(service: Service, pack: StoredPack, **findings: bytes) -> bytes:
    """A `Pack`, or with the reader's `findings` a `PackReport`."""
    with reporting_damage(pack):
        entries = await service.helpers.run(entries_json, pack.entries)
    return json_object(**dict(pack_summary(pack.row)), entries=entries, etag=pack.etag, **findings)
