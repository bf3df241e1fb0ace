"""Recognises a register's header and its titles, in English, Spanish, French and German."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

Role = Literal["given", "family", "name", "other"]

_ROLES: dict[Role, str] = {
    "given": r"(first|given|christian|preferred|legal first) ?names?|first|(legal |preferred )?"
    r"forenames?|prenoms?|vornamen?|rufname",
    "family": r"(last|family|legal last) ?names?|last|(legal |preferred )?surnames?|nom de famille"
    r"|(primer |segundo )?apellidos?( [12])?|nachnamen?|familienname",
    "name": r"((full|pupil|student|child)s? ?)?names?|namen|pupils?|students?|child(ren)?"
    r"|nombres?( completo| y apellidos)?|apellidos y nombre|alumn[oa]s?( a)?|estudiantes?"
    r"|noms?( complet| de l?eleve)?|eleves?|schuler(in| in|innen)?|kind",
    "other": r"n[or]?|num(ber|ero)?|id|class|form|year|group|gender|sex|dob|date of birth|e ?mail",
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
_TITLE = re.compile(
    r"\b(class|register|roster|year \d+|grade \d+|teacher|school|total|page \d+|klassen?(liste)?"
    r"|schule|classe|liste|ecole|clase|curso|grupo|lista|colegio)\b"
)


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("'", "").replace("’", ""))
    return " ".join(
        re.findall(r"[^\W_]+", "".join(x for x in letters if not unicodedata.combining(x)))
    )


def _role(cell: str) -> Role | None:
    plain = _plain(cell)
    for role, pattern in _PATTERNS.items():
        if pattern.fullmatch(plain):
            return role
    # "Surname, First name" heads one column.
    for cut in re.finditer(" ", plain[:60]):
        halves = plain[: cut.start()], plain[cut.end() :]
        if all(_is_about_names(half) for half in halves):
            return "name"
    return None


def _is_about_names(plain: str) -> bool:
    return any(_PATTERNS[role].fullmatch(plain) for role in _PATTERNS if role != "other")


def roles_in(cells: Sequence[str]) -> list[Role] | None:
    """What each column holds, if the row is a header."""
    found = [_role(cell) for cell in cells]
    named = [role for role in found if role not in (None, "other")]
    # "Child" and "Kind" are surnames too, so one of them beside a first name is no header.
    is_lone_surname = (
        len(list(filter(None, cells))) == 2
        and None in found
        and any(_plain(cell) in ("child", "kind", "last", "first") for cell in cells)
    )
    if not named or is_lone_surname:
        return None
    # "Name" is the surname beside "Vorname", and "Nombre" is the first name beside "Apellidos".
    rest: Role = "name"
    if ("given" in named) != ("family" in named):
        rest = "family" if "given" in named else "given"
    elif "given" in named:
        rest = "other"
    return [rest if role == "name" else role or "other" for role in found]


def is_title(cells: Sequence[str]) -> bool:
    """Whether a row has one cell, which reads like "Class 4B", "Teacher: Ms Lee" or a comment."""
    filled = list(filter(None, cells))
    if len(filled) != 1:
        return False
    text = filled[0]
    return bool(_TITLE.search(_plain(text)) or re.search(r"^#\D|^```|(?<!\d):|\d{4}", text))
