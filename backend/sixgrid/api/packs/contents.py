"""The parts of a pack's views that grow with its size. A helper process makes their JSON.

What comes by the ten thousand is a dataclass, which takes a tenth of a model's memory.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import to_json

from sixgrid.api.http.describing import KNOWN
from sixgrid.api.http.models import View
from sixgrid.jobs.packs import decode_entries
from sixgrid.words.packs import Doubt, Report, messages

SKIPPED_CODES = tuple(messages.SKIPPED)
WARNING_CODES = tuple(messages.WARNINGS)

Values = Annotated[
    dict[str, Any],
    Field(description="The texts and numbers in the sentence, by name, for saying it otherwise."),
]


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
    code: Annotated[
        str,
        Field(description="The reason, for a program.", json_schema_extra={KNOWN: "SkippedCode"}),
    ]
    values: Values
    text: Annotated[str, Field(description="The row as it was written, up to 300 characters.")]


class PackWarning(View):
    """A guess for the user to check."""

    code: str = Field(
        description="`word_column`, `clue_column` or `sheet`: another would do too. `grid`: every "
        "cell was taken for a word. `no_clue`: a line may be the end of the clue above it. "
        "`maybe_title`: the first word may be a title or a header. `encoding`: the file's encoding "
        "was guessed. `too_few`, in a preview: the pack would be refused.",
        json_schema_extra={KNOWN: "WarningCode"},
    )
    message: str = Field(description="The doubt, for a person.")
    values: Values
    line: int | None = Field(description="Its line in the file, or null if it is about them all.")
    row: int | None = Field(description="Its place in a preview's `rows`, from 1, or null.")


def entries_json(stored: str) -> bytes:
    return to_json([PackEntry(word=each.word, clue=each.clue) for each in decode_entries(stored)])


def findings_json(report: Report) -> dict[str, bytes]:
    """The fields that a `PackReport` adds to a `Pack`."""
    skipped = [SkippedRow(**asdict(each)) for each in report.skipped]
    return {"skipped": to_json(skipped), "warnings": to_json(warnings(report.warnings))}


def warnings(doubts: Sequence[Doubt]) -> list[PackWarning]:
    return [PackWarning(**asdict(each)) for each in doubts]
