"""Anki's text exports: `#` headers, HTML in the fields, and cloze gaps."""

import html
import re
from collections.abc import Iterator

from sixgrid.games.gallimaufry.entries import BLANK
from sixgrid.words.packs.delimited import read_csv
from sixgrid.words.packs.limits import MAX_COLUMNS, check_rows
from sixgrid.words.packs.table import Row, Table, most

_HEADER = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)", re.I
)
_SIGNS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_HTML = re.compile(r"<br ?/?>|</(?:div|span|b|i)>|&nbsp;")
_BREAK = re.compile(r"</?(?:br|div|p|li|hr|td)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_ENTITY = re.compile(r"&#?\w{1,30};")
# As in {{c1::honey}} and {{c1::honey::a hint}}.
_GAP = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]{0,200})?\}\}")
_MAX_GAPS = 20


def is_export(lines: list[Row]) -> bool:
    """Older exports have no headers, but their fields show HTML or gaps."""
    if _headers(lines) or most(_GAP.search(line.text) for line in lines):
        return True
    return most("\t" in x.text for x in lines) and any(_HTML.search(x.text) for x in lines)


def read_export(lines: list[Row]) -> Table:
    headers = _headers(lines)
    notes = [line for line in lines if not line.text.startswith("#")] if headers else lines
    named = headers.get("separator", "")
    sign = _SIGNS.get(named.strip().lower(), named.strip()[:1] or named[:1])
    if sign in ("", '"'):
        sign = next((x for x in "\t|;" if most(x in note.text for note in notes)), "")
        sign = sign or ("," if headers else "\t")
    rows = read_csv(notes, sign)
    if not headers or headers.get("html", "").strip().lower() == "true":
        rows = [row._replace(cells=tuple(map(_without_html, row.cells))) for row in rows]
    check_rows(len(rows))
    cards = [card for row in rows for card in _cards(row)]
    return Table(cards, names=_column_names(headers, sign) if headers else ())


def _headers(lines: list[Row]) -> dict[str, str]:
    found = (_HEADER.match(line.text) for line in lines[:30])
    return {each[1].lower(): each[2] for each in found if each}


def _column_names(headers: dict[str, str], sign: str) -> tuple[str, ...]:
    """`#columns:` names the fields, and a header such as `#tags column:3` names another column."""
    names = dict(enumerate(headers.get("columns", "").split(sign), 1))
    for header, value in headers.items():
        if header.endswith(" column") and re.fullmatch(r"\s*[0-9]{1,3}\s*", value):
            names[int(value)] = header.removesuffix(" column")
    return tuple(names.get(number, "") for number in range(1, MAX_COLUMNS + 1))


def _without_html(cell: str) -> str:
    text = _TAG.sub("", _BREAK.sub(" ", cell))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _cards(row: Row) -> Iterator[Row]:
    """A cloze note gives a row for each gap: the hidden word, and then the sentence around it."""
    place = next((place for place, cell in enumerate(row.cells) if _GAP.search(cell)), None)
    if place is None:
        yield row
        return
    sentence = row.cells[place]
    for gap in list(_GAP.finditer(sentence))[:_MAX_GAPS]:
        clue = _GAP.sub(r"\1", sentence.replace(gap[0], BLANK))
        yield row._replace(cells=(*row.cells[:place], gap[1], clue, *row.cells[place + 2 :]))
