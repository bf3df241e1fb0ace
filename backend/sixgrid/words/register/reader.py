"""From a register's rows to names. Whatever gives no name is reported."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sixgrid.words.packs.cells import LIST_MARKER
from sixgrid.words.packs.table import Row, most
from sixgrid.words.register.headers import Role, is_title, roles_in
from sixgrid.words.register.rows import Warnings, read_rows

Columns = Literal["separate", "joined", "surname_first"]

_HEADER_WITHIN = 10
_FEWEST_TO_JUDGE = 3
_PAIR = 2
_SHOWN_CHARACTERS = 300
_NUMBER = re.compile(r"^(?:#|N[or°º]\.? ?)?\(?\d{1,5}(?:[.):º°]+\s*|\s*[-–—]\s*|\s+|$)")
_LETTER = re.compile(r"[^\W\d_]")
_NOT_A_NAME = re.compile(r"\d|@")
_TICKS = frozenset("m f w d h x male female boy girl yes no true false".split())  # noqa: SIM905


class Name(NamedTuple):
    name: str
    line: int


class Skip(NamedTuple):
    code: str
    line: int
    text: str


@dataclass
class Register:
    names: list[Name] = field(default_factory=list)
    columns: Columns | None = None
    skipped: list[Skip] = field(default_factory=list)
    warnings: Warnings = field(default_factory=list)

    def skip(self, code: str, row: Row, text: str = "") -> None:
        self.skipped.append(Skip(code, row.line, (text or row.text).strip()[:_SHOWN_CHARACTERS]))


def read_register(data: bytes, columns: Columns | None, longest: int, most_names: int) -> Register:
    """Read names of up to `longest` characters. `columns` says how to read several cells."""
    rows, warnings = read_rows(data)
    register = Register(warnings=warnings)
    rows, roles = _below_headings(rows, register)
    kept = _name_columns(rows, roles, register)
    people = [_people(row, kept, roles) for row in rows]
    if any(len(parts) > 1 for each in people for parts in each) and not roles:
        register.columns = columns or _guess(rows, people)
        if columns is None:
            register.warnings.append(("columns", {}))
    for row, found in zip(rows, people, strict=True):
        if not found:
            register.skip("not_a_name", row)
        for name in (name for parts in found for name in _names(parts, register.columns)):
            if len(name) > longest:
                register.skip("too_long", row, name)
            else:
                register.names.append(Name(name, row.line))
    register.skipped.sort(key=lambda each: each.line)
    counts = Counter(each.name.casefold() for each in register.names)
    repeated = {x.name.casefold(): x.name for x in register.names if counts[x.name.casefold()] > 1}
    register.warnings += [("duplicate", {"name": name}) for name in repeated.values()]
    if len(register.names) > most_names:
        register.warnings.append(("too_many", {"limit": most_names}))
    return register


def _below_headings(rows: list[Row], register: Register) -> tuple[list[Row], list[Role] | None]:
    """The rows that may hold names, and what the header says of each column, if there is one."""
    headers = ((at, roles_in(row.cells)) for at, row in enumerate(rows[:_HEADER_WITHIN]))
    start, roles = next(((at + 1, roles) for at, roles in headers if roles), (0, None))
    start = start or _first_of_list(rows)
    header, kept = rows[start - 1].cells if roles else None, []
    for at, row in enumerate(rows):
        is_numbered = bool(_NUMBER.match(row.filled()[0]))
        if at < start or row.cells == header or (is_title(row.cells) and not is_numbered):
            register.skip("heading", row)
        else:
            kept.append(row)
    # A lone heading, such as "Names", says nothing about the cells below it.
    return kept, roles if header and len(header) > 1 else None


def _first_of_list(rows: Sequence[Row]) -> int:
    """Where the list begins, if nearly all its rows are numbered or have several cells."""
    is_listed = [len(row.filled()) > 1 or bool(_NUMBER.match(row.filled()[0])) for row in rows]
    first = is_listed.index(True) if any(is_listed) else 0
    return first if len(rows) > 2 * first and most(is_listed[first:], 0.8) else 0


def _bare(cell: str) -> str:
    """A cell without its number or bullet. It is empty if no letter is left."""
    text = _NUMBER.sub("", cell)
    if not re.match(r"[a-z]\.", text):  # That may be an initial.
        text = LIST_MARKER.sub("", text)
    return text.strip(" ,;") if _LETTER.search(text) else ""


def _name_columns(rows: Sequence[Row], roles: list[Role] | None, register: Register) -> list[int]:
    """The columns that hold names or parts of them. A warning names each other one."""
    width = max((len(row.cells) for row in rows), default=0)
    texts = {at: list(filter(None, (_bare(row.cell(at)) for row in rows))) for at in range(width)}
    filled = [at for at in texts if texts[at]]
    if roles:
        kept = [at for at in filled if at < len(roles) and roles[at] != "other"]
    else:
        kept = [at for at in filled if _holds_names(texts[at])] or filled[:1]
    register.warnings += [
        ("ignored_column", {"column": at + 1, "example": texts[at][0][:30]})
        for at in filled
        if at not in kept
    ]
    return kept


def _holds_names(texts: Sequence[str]) -> bool:
    """False for a column of classes, addresses or ticks."""
    different = {each.casefold() for each in texts}
    is_constant = len(texts) >= _FEWEST_TO_JUDGE and len(different) == 1
    return not (is_constant or different <= _TICKS or most(map(_NOT_A_NAME.search, texts)))


def _people(row: Row, kept: Sequence[int], roles: list[Role] | None) -> list[list[str]]:
    """The cells of a row, grouped wherever a header or a new number shows a new pupil."""
    people: list[list[str]] = [[]]
    if not roles:
        for at, cell in enumerate(row.cells):
            if _NUMBER.match(cell):
                people.append([])
            # A row of one cell is a name, in whichever column it stands.
            if (at in kept or len(row.filled()) == 1) and _bare(cell):
                people[-1].append(_bare(cell))
        return list(filter(None, people))
    parts: list[dict[Role, list[str]]] = []
    for place, at in enumerate(kept):
        role, is_next_part = roles[at], place and roles[kept[place - 1]] == roles[at]
        has_both = parts and {"given", "family"} <= parts[-1].keys()
        is_second_surname = is_next_part and role == "family" and "given" in roles
        if not parts or ((has_both or role in parts[-1]) and not is_second_surname):
            parts.append({})
        parts[-1].setdefault(role, []).append(_bare(row.cell(at)))
    order: list[Role] = ["given", "name", "family"]
    people = [[text for role in order for text in each.get(role, ()) if text] for each in parts]
    return list(filter(None, people))


def _guess(rows: Sequence[Row], people: Sequence[list[list[str]]]) -> Columns:
    """Cells are separate pupils if they look like whole names, or if there are many in a row."""
    several = [parts for each in people for parts in each if len(parts) > 1]
    are_whole = most((all(" " in part for part in parts) for parts in several), 0.6)
    if are_whole or most(len(parts) > _PAIR + (len(rows) > 1) for parts in several):
        return "separate"
    # A French register writes the surname first, in capitals.
    in_capitals = most(parts[0].isupper() and not parts[1].isupper() for parts in several)
    return "surname_first" if in_capitals else "joined"


def _names(parts: Sequence[str], columns: Columns | None) -> Iterator[str]:
    if columns == "separate" or len(parts) == 1:
        yield from map(_first_name_first, parts)
    else:
        yield " ".join([*parts[1:], parts[0]] if columns == "surname_first" else parts)


def _first_name_first(name: str) -> str:
    """Turn "Lee, Ann" into "Ann Lee"."""
    parts = [part.strip() for part in name.split(",")]
    is_suffix = parts[-1].casefold().rstrip(".") in ("jr", "sr", "ii", "iii")
    return f"{parts[1]} {parts[0]}" if len(parts) == _PAIR and not is_suffix else name
