"""Word packs as their owner sees them.

What comes by the ten thousand is a dataclass, which takes a tenth of a model's memory.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, cast

from pydantic import Field
from pydantic_core import to_json

from sixgrid.api.http.describing import KNOWN
from sixgrid.api.http.models import Page, View
from sixgrid.games.pacing import paced
from sixgrid.service import Service
from sixgrid.service.clock import moment
from sixgrid.store.packs import PackRow
from sixgrid.words.packs import Doubt, Entry, Lengths, Report

WARNING_CODES = ("word_column", "clue_column", "sheet", "grid", "no_clue", "too_few")


@dataclass(frozen=True, slots=True)
class PackEntry:
    """A word of a pack."""

    word: Annotated[
        str, Field(description="In upper case, with any spaces, hyphens and apostrophes.")
    ]
    clue: Annotated[str, Field(description="Empty if the file gave none.")]


@dataclass(frozen=True, slots=True)
class SkippedRow:
    """A row of the file that could not be used."""

    line: Annotated[int, Field(description="Its line or spreadsheet row, from 1.")]
    reason: Annotated[str, Field(description="What is wrong with it.")]


class PackWarning(View):
    """A guess for the user to check."""

    code: str = Field(
        description="`word_column`, `clue_column` or `sheet`: another would do too. `grid`: every "
        "cell was taken for a word. `no_clue`: a line may be the end of the clue above it. "
        "`too_few`, in a preview: the pack would be refused.",
        json_schema_extra={KNOWN: "WarningCode"},
    )
    message: str = Field(description="The doubt, for a person.")
    line: int | None = Field(description="Its line in the file, or null if it is about them all.")
    row: int | None = Field(description="Its place in a preview's `rows`, from 1, or null.")


class PackSummary(View):
    """A pack without its words."""

    id: str = Field(description="Unguessable and unlisted. It works as a `category` for anyone.")
    name: str = Field(description="Shown to those who play it.")
    word_count: int = Field(description="How many words it has.")
    lengths: Lengths = Field(description="Whether its words have six letters, or any number.")
    updated_at: datetime = Field(description="When its words were last set.")


class Pack(PackSummary):
    """A pack, as its owner sees it."""

    entries: list[PackEntry] = Field(description="Its words, in the order of the file.")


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
        updated_at=moment(row.updated_at),
    )


def pack(row: PackRow, entries: Sequence[Entry]) -> Pack:
    shown = [PackEntry(word=entry.word, clue=entry.clue) for entry in paced(entries)]
    return Pack(**dict(pack_summary(row)), entries=shown)


async def pack_json(service: Service, pack_id: str, player_id: str) -> bytes:
    """A player's own `Pack`."""
    row, entries = await service.packs.own(pack_id, player_id)
    return await service.costly.in_thread(lambda: to_json(pack(row, entries)))


def pack_report(row: PackRow, report: Report) -> PackReport:
    skipped = [SkippedRow(line=each.line, reason=each.reason) for each in paced(report.skipped)]
    doubts = warnings(report.warnings)
    return PackReport(**dict(pack(row, report.entries)), skipped=skipped, warnings=doubts)


def warnings(doubts: Sequence[Doubt]) -> list[PackWarning]:
    return [
        PackWarning(code=x.code, message=x.message, line=x.line, row=x.row) for x in paced(doubts)
    ]
