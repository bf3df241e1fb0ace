"""A file as it would be read: a table that its sender can check and correct."""

from dataclasses import asdict, dataclass
from typing import Annotated, Literal

from pydantic import Field
from pydantic_core import to_json

from sixgrid.api.http.models import View
from sixgrid.api.packs import contents
from sixgrid.api.packs.contents import PackEntry, PackWarning, SkippedRow
from sixgrid.jobs.packs import Upload, encode_entries
from sixgrid.words.alike import needing_sentences
from sixgrid.words.packs import preview_pack
from sixgrid.words.packs.cells import tidy
from sixgrid.words.packs.limits import MAX_COLUMNS
from sixgrid.words.packs.reader import Preview

_SAMPLES = 3


class PreviewColumn(View):
    """A column of the table."""

    name: str = Field(description="What the file calls it, or else `Column 2`.")
    samples: list[str] = Field(description="Its first three cells that hold anything.")


@dataclass(frozen=True, slots=True)
class PreviewEntry(PackEntry):
    """A word that the pack would have."""

    row: Annotated[
        int, Field(description="Its place in `rows`, from 1. A row may give several words.")
    ]
    line: Annotated[int, Field(description="Its line or spreadsheet row, from 1.")]


@dataclass(frozen=True, slots=True)
class PreviewSkipped(SkippedRow):
    """A row, or a word of one, that would be left out."""

    row: Annotated[
        int | None, Field(description="Its place in `rows`, from 1. Null for another sheet.")
    ]
    word: Annotated[str, Field(description="The text in the word's place, for the user to mend.")]
    clue: Annotated[str, Field(description="The text in the clue's place.")]


class AlikeWord(View):
    """A word that a voice cannot dictate clearly until its clue is a sentence with a gap."""

    word: str = Field(description="As in `entries`.")
    kind: Literal["sound", "read"] = Field(
        description="`sound`: other words sound the same. `read`: it can be read in two ways."
    )
    like: list[str] = Field(description="Up to four words that sound the same, in lower case.")


class PackPreview(View):
    """What a file would give."""

    columns: list[PreviewColumn] = Field(description=f"The first {MAX_COLUMNS} at most.")
    rows: list[list[str]] = Field(
        description="The table as it was split, with its titles and header, and without empty "
        "rows. A row ends at its last cell that holds anything."
    )
    lines: list[int] = Field(description="For each of `rows`, its line or spreadsheet row.")
    header_row: int | None = Field(description="The header's place in `rows`, from 1, if any.")
    word_column: int = Field(description="The column of words, from 1.")
    clue_column: int = Field(description="The column of clues, or 0 for none.")
    grid: bool = Field(description="Whether the words come from every column.")
    entries: list[PreviewEntry] = Field(description="The words, in the order of the file.")
    skipped: list[PreviewSkipped] = Field(description="What would be left out, and why.")
    warnings: list[PackWarning] = Field(description="What is in doubt.")
    alike: list[AlikeWord] = Field(
        description="For the `spelling` variant: the words that need a sentence and have none."
    )
    changed_seeds: list[str] = Field(
        description="Each `seed` that would deal other words or another grid if this file replaced "
        "`pack`. Clues do not count."
    )


def preview_fields(upload: Upload) -> tuple[dict[str, bytes], str | None]:
    """For a helper process: the JSON of each field of a `PackPreview`, and the words to store."""
    preview = preview_pack(*upload)
    entries = [item.entry for item in preview.items if item.entry]
    fields = {name: to_json(value) for name, value in _view(preview)}
    alike = needing_sentences(entries, upload.language)
    fields["alike"] = to_json([each._asdict() for each in alike])
    return fields, encode_entries(entries) if entries else None


def _view(preview: Preview) -> PackPreview:
    table, guess, items, doubts = preview
    rows = [[*map(tidy, row.cells[: None if guess.grid else MAX_COLUMNS])] for row in table.rows]
    for row in rows:
        while row and not row[-1]:
            row.pop()
    names = [*map(tidy, table.names)] if guess.header is None else rows[guess.header]
    used = {item.row for item in items if item.entry}
    sampled = [row for number, row in enumerate(rows, 1) if number in used or not used][:100]
    width = max([guess.word + 1, (guess.clue or 0) + 1, *map(len, rows)])
    # Not validated, since that would copy every row.
    return PackPreview.model_construct(
        columns=[_column(place, names, sampled) for place in range(min(width, MAX_COLUMNS))],
        rows=rows,
        lines=[row.line for row in table.rows],
        header_row=None if guess.header is None else guess.header + 1,
        word_column=guess.word + 1,
        clue_column=0 if guess.clue is None else guess.clue + 1,
        grid=guess.grid,
        entries=[
            PreviewEntry(word=item.entry.word, clue=item.entry.clue, row=item.row, line=item.line)
            for item in items
            if item.entry and item.row
        ],
        skipped=[
            PreviewSkipped(
                **asdict(item.skipped),
                row=item.row,
                word=tidy(item.word),
                clue=tidy(item.clue),
            )
            for item in items
            if item.skipped
        ],
        warnings=contents.warnings(doubts),
        alike=[],
        changed_seeds=[],
    )


def _column(place: int, names: list[str], rows: list[list[str]]) -> PreviewColumn:
    samples = [cell for row in rows for cell in row[place : place + 1] if cell]
    name = "".join(names[place : place + 1]) or f"Column {place + 1}"
    return PreviewColumn(name=name, samples=samples[:_SAMPLES])
