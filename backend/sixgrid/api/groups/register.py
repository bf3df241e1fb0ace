"""Reading a class's names from a register."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from sixgrid.api.groups.models import USERS_TEXT
from sixgrid.api.groups.shared import TAG
from sixgrid.api.http.context import PREFIX, App, Caller
from sixgrid.api.http.costly import costly
from sixgrid.api.http.describing import WITH_BODY, WITH_TOKEN, described
from sixgrid.api.http.limits import PREVIEWS, address_of
from sixgrid.api.http.models import MAX_NAME, View
from sixgrid.api.packs.contents import Values
from sixgrid.api.packs.uploads import read_file
from sixgrid.games.rules import Invalid
from sixgrid.service.groups.membership import MAX_MEMBERS
from sixgrid.words.register import Columns, read_register

# This route takes a file and no JSON, so it keeps the Content-Type that `context.router` drops.
router = APIRouter(prefix=f"{PREFIX}/groups", tags=[TAG])

_FILE = {
    "required": True,
    "description": "The pasted text, or the bytes of a text file, a CSV file or a workbook.",
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


class RegisterName(View):
    """A name that was read."""

    name: str = Field(description=USERS_TEXT)
    line: int = Field(description="Its line in the register, from 1.")


class RegisterSkip(View):
    """Something in a register that gave no name."""

    code: str = Field(
        description=f"`heading`: a title, a header or a note. `not_a_name`: it has no letter where "
        f"the name should be. `too_long`: it has over {MAX_NAME} characters."
    )
    line: int = Field(description="Its line in the register, from 1.")
    text: str = Field(description="What was written there, up to 300 characters.")


class RegisterWarning(View):
    """A guess for the teacher to check."""

    code: str = Field(
        description="`columns`: a row has several names or parts of one, and was read as the "
        "response's `columns` says. `ignored_column`: the column with this `example` was left "
        "out. `duplicate`: this `name` repeats, and will get a number. `too_many`: there are more "
        "names than the `limit`. `sheet`: only the `sheet` with this name was read. `encoding`: "
        "this `encoding` is a guess."
    )
    values: Values


class Register(View):
    """How a register was read. Every line that is not empty is in `items` or in `skipped`."""

    items: list[RegisterName] = Field(description="Send their names as a new class's `members`.")
    columns: Columns | None = Field(
        description="How rows of several cells were read. Null if there was no choice."
    )
    skipped: list[RegisterSkip] = Field(description="What was left out, and why.")
    warnings: list[RegisterWarning] = Field(description="What was in doubt.")


@router.post(
    "/preview",
    **costly(
        described(
            "previewRegister",
            "Read names from a register",
            *WITH_TOKEN,
            *WITH_BODY,
            extra={"requestBody": _FILE},
        )
    ),
)
async def preview_register(
    app: App,
    _: Caller,
    request: Request,
    columns: Annotated[
        Columns | None,
        Query(
            description="How to read a row of several cells, if not by the guess. `separate`: each "
            "cell is a pupil. `joined`: the cells are one name, in their order. `surname_first`: "
            "they are one name, and the first cell goes last.",
            examples=["surname_first"],
        ),
    ] = None,
) -> Register:
    """Finds the pupils' names in a list as it comes: numbered, in two columns, or as surname and
    first name, with or without a header. Other columns, such as dates of birth, are left out.
    Nothing is stored."""
    app.limiter.count(PREVIEWS, address_of(request))
    if not (data := await read_file(request)):
        raise Invalid("body", "The register is empty. Send the pupils' names.")
    found = await app.service.packs.read_file(read_register, data, columns, MAX_NAME, MAX_MEMBERS)
    return Register(
        items=[RegisterName(**each._asdict()) for each in found.names],
        columns=found.columns,
        skipped=[RegisterSkip(**each._asdict()) for each in found.skipped],
        warnings=[RegisterWarning(code=code, values=values) for code, values in found.warnings],
    )
