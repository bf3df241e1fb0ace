"""Puzzles to print, which together cover the words of a category or a pack."""

import secrets
from functools import partial
from hashlib import sha256
from typing import Annotated

from fastapi import Path, Query, Request
from pydantic import Field
from pydantic_core import to_json

from sixgrid.api.dictionary import LanguageQuery
from sixgrid.api.gallimaufry.models import CategoryName
from sixgrid.api.http import context
from sixgrid.api.http.context import App, Visitor
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import FIRST_ID, ITS_ID, WITH_TOKEN, described
from sixgrid.api.http.limits import WORKSHEETS, address_of
from sixgrid.api.http.models import Text, View
from sixgrid.api.packs import routes as packs
from sixgrid.api.play.models import MAX_SEED
from sixgrid.games.gallimaufry import State, code_of, direction_of
from sixgrid.games.gallimaufry.entries import Direction
from sixgrid.games.grid import rows_of
from sixgrid.games.rules import CLASSIC, Ruleset
from sixgrid.service.game_types.gallimaufry_packs import worksheets
from sixgrid.words.packs import MAX_ROWS

MAX_SHEETS = 20

router = context.router("/gallimaufry", packs.TAG)


class SheetLetter(View):
    """A cell of a worksheet's letters grid."""

    letter: str = Field(description="Empty in a cell that the words leave over.")
    code: int = Field(description="Its row plus its column.")


class SheetSlot(View):
    """A place to write one letter."""

    code: int = Field(description="The code of the cell where its letter landed.")
    before: str = Field(description="The space, hyphen or apostrophe before it, or nothing.")


class SheetWord(View):
    """A row of a worksheet's words grid."""

    clue: str = Field(description="Plain text, with the answer blanked. It may be empty.")
    slots: list[SheetSlot] = Field(description="In the order of spelling.")
    direction: Direction = Field(description="With `rtl`, its first slot is at the right.")


class SheetAnswer(View):
    """A row of the key."""

    answer: str = Field(description="The word, with any spaces, hyphens and apostrophes.")
    letters: list[str] = Field(description="The letter for each slot.")


class Worksheet(View):
    """One puzzle."""

    number: int = Field(description="Its place among all the sheets, from 1.")
    mark: str = Field(
        description="A few characters that differ when the puzzles do. Print it on the sheet and "
        "beside its key, so that a key for another version of the pack is noticed."
    )
    direction: Direction = Field(description="The way that most of its words are written.")
    letters: list[list[SheetLetter]] = Field(description="The letters grid: six rows of six.")
    words: list[SheetWord] = Field(description="The words grid, top to bottom.")
    word_bank: list[str] | None = Field(description="The answers, sorted. Null without `has_key`.")
    key: list[SheetAnswer] | None = Field(description="One for each word. Null without `has_key`.")


class Worksheets(View):
    """Some of the puzzles that together use every word."""

    category: CategoryName = Field(description="Where the words came from.")
    seed: str = Field(description="Send it again for the rest of the sheets, or for the same ones.")
    total: int = Field(description="How many sheets it takes to use every word.")
    has_key: bool = Field(description="False for a pack that is not yours.")
    items: list[Worksheet] = Field(description="The sheets from `first` on.")


@router.get(
    "/categories/{id}/worksheets",
    **costly(
        described(
            "getWorksheets",
            "Get worksheets",
            *WITH_TOKEN,
            "not_found",
            "invalid_request",
            follows={"listCategories": FIRST_ID, "newPack": ITS_ID},
            token_optional=True,
        )
    ),
)
async def read_worksheets(
    id: Annotated[str, Path(description="The id of a category or of a pack.")],
    app: App,
    visitor: Visitor,
    request: Request,
    seed: Annotated[
        Text | None,
        Query(max_length=MAX_SEED, description="Any text; else a new one.", examples=["week-3"]),
    ] = None,
    first: Annotated[
        int, Query(ge=1, le=MAX_ROWS, description="The first sheet to give.", examples=[1])
    ] = 1,
    limit: Annotated[
        int, Query(ge=1, le=MAX_SHEETS, description="The most sheets to give.", examples=[2])
    ] = MAX_SHEETS,
    language: LanguageQuery = CLASSIC.language,
) -> Worksheets:
    """Puzzles to print. The same words and seed give the same sheets, within one edition. They
    have nothing to do with any daily puzzle. A pack's key and word bank take its owner's token."""
    app.limiter.count(WORKSHEETS, address_of(request))
    seed = secrets.token_hex(4) if seed is None else seed
    numbers = range(first, first + limit)
    resources = app.service.resources.under(Ruleset(language=language))
    sheets = await worksheets(resources, id, seed, numbers, visitor and visitor.id)
    items = list(map(partial(_view, has_key=sheets.has_key), numbers, sheets.puzzles))
    return Worksheets(
        category=CategoryName(
            id=sheets.source.id, name=sheets.source.name, language=sheets.source.pack_language
        ),
        seed=seed,
        total=sheets.total,
        has_key=sheets.has_key,
        items=items,
    )


def _mark(state: State) -> str:
    """It is made only from what the sheet shows, so it gives no answer away."""
    codes = [[code_of(state.homes[slot]) for slot in slots] for slots in state.rows()]
    return sha256(to_json([state.letters, codes])).hexdigest()[:5].upper()


def _view(number: int, state: State, *, has_key: bool) -> Worksheet:
    letters = (SheetLetter(letter=x, code=code_of(cell)) for cell, x in enumerate(state.letters))
    words = [
        SheetWord(
            clue=entry.shown_clue,
            slots=[
                SheetSlot(code=code_of(state.homes[slot]), before=marks)
                for slot, marks in zip(slots, entry.before, strict=True)
            ],
            direction=direction_of([entry]),
        )
        for entry, slots in zip(state.entries, state.rows(), strict=True)
    ]
    key = [SheetAnswer(answer=entry.word, letters=list(entry.faces)) for entry in state.entries]
    return Worksheet(
        number=number,
        mark=_mark(state),
        direction=direction_of(state.entries),
        letters=rows_of(letters),
        words=words,
        word_bank=sorted(entry.word for entry in state.entries) if has_key else None,
        key=key if has_key else None,
    )
