"""Checks the cells, boards and seeds that users give, and converts them for the rules."""

import re
import reprlib
from collections.abc import Collection, Sequence
from numbers import Integral
from secrets import token_hex

from sixgrid.games.grid import CELLS, Cell, position_of
from sixgrid.games.rules import Invalid, Ruleset

CELL_AT = [Cell(*position_of(index)) for index in range(CELLS)]
"""The API's cell for each of the rules' cell numbers."""

_NUMBERS: dict[object, int] = {cell: number for number, cell in enumerate(CELL_AT)}
_SEED = re.compile(r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{0,100}")


def number_of(field: str, cell: Sequence[int]) -> int:
    try:
        return _NUMBERS[tuple(cell)]
    except (KeyError, TypeError):
        message = f"A cell is (row, col), each from 1 to 6, not {reprlib.repr(cell)}."
        raise Invalid(field, message) from None


def board_of(rows: Sequence[str]) -> str:
    board = "".join(rows).upper()
    if len(board) != CELLS:
        raise Invalid("rows", f"A board is six rows of six letters, not {rows!r}.")
    return board


def ruleset_of(variant: str, language: str, variants: Collection[str]) -> Ruleset:
    """Checks that a game has the variant. The language is checked when its words are loaded."""
    if variant not in variants:
        raise Invalid("variant", f"Give one of these variants: {', '.join(variants)}")
    return Ruleset(variant, language)


def seed_of(seed: object) -> str:
    """Checks a seed as a server would. For None, it makes a random one."""
    if seed is None:
        return token_hex(12)
    if isinstance(seed, str | Integral) and _SEED.fullmatch(str(seed)):
        return str(seed)
    raise Invalid(
        "seed",
        f"A seed is up to 100 characters with no control character, not {reprlib.repr(seed)}.",
    )
