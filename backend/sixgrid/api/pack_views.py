"""Word packs as their owner sees them."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import Field

from sixgrid.api.models import Page, View
from sixgrid.service.clock import moment
from sixgrid.store.packs import PackRow
from sixgrid.words.packs import Entry, Report


class PackEntry(View):
    """A word of a pack."""

    word: str = Field(description="Six letters, in upper case.")
    clue: str = Field(description="Empty if the file gave none.")


class SkippedRow(View):
    """A row of the file that could not be used."""

    line: int = Field(description="Its line or spreadsheet row, from 1.")
    reason: str = Field(description="What is wrong with it.")


class PackSummary(View):
    """A pack without its words."""

    id: str = Field(description="Unguessable and unlisted. It works as a `category` for anyone.")
    name: str = Field(description="Shown to those who play it.")
    word_count: int = Field(description="How many words it has.")
    updated_at: datetime = Field(description="When its words were last set.")


class Pack(PackSummary):
    """A pack, as its owner sees it."""

    entries: list[PackEntry] = Field(description="Its words, in the order of the file.")


class PackReport(Pack):
    """A pack that was just read from a file."""

    skipped: list[SkippedRow] = Field(description="The rows that were left out, and why.")


class PackPage(Page):
    """A page of a player's packs."""

    items: list[PackSummary] = Field(description="Newest first.")


def pack_summary(row: PackRow) -> PackSummary:
    return PackSummary(
        id=row.id, name=row.name, word_count=row.word_count, updated_at=moment(row.updated_at)
    )


def pack(row: PackRow, entries: Sequence[Entry]) -> Pack:
    shown = [PackEntry(word=entry.word, clue=entry.clue) for entry in entries]
    return Pack(**dict(pack_summary(row)), entries=shown)


def pack_report(row: PackRow, report: Report) -> PackReport:
    skipped = [SkippedRow(line=each.line, reason=each.reason) for each in report.skipped]
    return PackReport(**dict(pack(row, report.entries)), skipped=skipped)
