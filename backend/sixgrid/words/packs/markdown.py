"""Markdown pages: front matter, headings, emphasis, tables and definition lists."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from sixgrid.words.packs.cells import LIST_MARKER
from sixgrid.words.packs.limits import MAX_ROWS
from sixgrid.words.packs.report import PackTooLarge
from sixgrid.words.packs.table import Row

if TYPE_CHECKING:
    from markdown_it.token import Token

# A heading, a table's rule, a fence, a definition, a tick box, or a word in bold or code.
_MARKS = re.compile(
    r"#{1,6} |(?=[-|: ]++$)(?=.*\|).*-|---+\s*$|```|: |\s*[-*+] \[[ xX]\] "
    r"|[\s\d.)|>*+•-]{0,12}(\*\*?|__|`)\w[^*`]{0,99}\1"
)
_BOLD_LINE = re.compile(r"\s*(\*\*|__)[A-ZÀ-Þ][^*_]{0,99}\1\s*")
_RULE_OR_FENCE = re.compile(r"[-|: ]{3,}|```\w*")
_TICK_BOX = re.compile(r"^(\s{0,12}[-*+] )\[[ xX]\] ")
_FRONT_MATTER = re.compile(r"\s*--- *\n[\w-]+:.*\n(?:.*\n){0,40}?(?:---|\.\.\.) *$", re.MULTILINE)

# The parser's time grows with the signs that may be markup, and most of all with brackets.
_SIGNS = "!#$%&*+-:=>@\\^_`{|}~"
_MAX_SIGNS = 15 * MAX_ROWS
_MAX_BRACKETS = 3 * MAX_ROWS


def is_page(lines: list[Row]) -> bool:
    return any(_MARKS.match(line.text) for line in lines)


@dataclass
class _Blocks:
    """What the parser found, by the number of its line."""

    headings: dict[int, str] = field(default_factory=dict)
    table_rows: dict[int, list[str]] = field(default_factory=dict)
    table_headers: set[int] = field(default_factory=set)
    markup: set[int] = field(default_factory=set)


def read_page(source: list[str], lines: list[Row]) -> list[Row]:
    """The lines as plain text. Those of tables and of definitions are split into cells."""
    from markdown_it import MarkdownIt

    page = "\n".join(source)
    if sum(map(page.count, "[]<")) > _MAX_BRACKETS or sum(map(page.count, _SIGNS)) > _MAX_SIGNS:
        raise PackTooLarge.of("too_costly")
    # In a list, an indented line is no code, and a ruled line makes no heading of the words above.
    parser = MarkdownIt().enable("table").disable(["code", "lheading"])
    blocks = _blocks(page, parser.parse(page))
    titles = _titles(lines, has_mostly_tables=len(blocks.table_rows) * 2 > len(lines))
    # In a glossary, each word is a heading, with its definition below.
    is_glossary = len(blocks.headings) >= max(3, 0.4 * len(lines))
    rows: list[Row] = []
    for row in lines:
        if cells := blocks.table_rows.get(row.line):
            skip = "header" if row.line in blocks.table_headers else ""
            rows.append(row._replace(cells=tuple(cells), separator="|", skip=skip))
        elif row.line in blocks.headings:
            heading = blocks.headings[row.line]
            rows.append(row._replace(cells=(heading,), skip="" if is_glossary else "markup"))
        elif row.line in blocks.markup or _RULE_OR_FENCE.fullmatch(row.text):
            rows.append(row._replace(skip="markup"))
        elif row.line in titles:
            rows.append(row._replace(skip="title"))
        else:
            written = _TICK_BOX.sub(r"\1", row.text.replace("\0", ""))
            text = _plain(parser.parseInline(written)[0])
            is_definition = rows and (text.startswith(": ") or rows[-1].line in blocks.headings)
            if is_definition and _is_term(rows[-1]):
                term = rows.pop()
                both = (term.cells[0], text.removeprefix(": "))
                rows.append(Row(term.line, both, f"{term.text}\n{row.text}", "colon"))
            else:
                rows.append(row._replace(cells=(text,)))
    return rows


def _blocks(page: str, tokens: list["Token"]) -> _Blocks:
    blocks, line, opened = _Blocks(), 0, ""
    if front_matter := _FRONT_MATTER.match(page):
        blocks.markup.update(range(1, front_matter[0].count("\n") + 2))
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        if token.type == "inline" and opened == "heading_open":
            blocks.headings[line] = _plain(token)
        elif token.type == "inline" and opened in ("th_open", "td_open"):
            blocks.table_rows.setdefault(line, []).append(_plain(token))
        elif token.type == "thead_open":
            blocks.table_headers.add(line)
        elif token.type == "html_block" and token.content.startswith("<!--") and token.map:
            blocks.markup.update(range(line, token.map[1] + 1))
        opened = token.type
    return blocks


def _is_term(row: Row) -> bool:
    """Whether a row is a word or a phrase that has no clue yet."""
    return len(row.cells) == 1 and not row.skip and not re.search(r" [-–—=] |:", row.cells[0])


def _titles(lines: list[Row], *, has_mostly_tables: bool) -> set[int]:
    """The prose around a page's tables, or else the few lines that are wholly in bold."""
    if has_mostly_tables:
        return {row.line for row in lines}
    bold = {row.line for row in lines if _BOLD_LINE.fullmatch(row.text)}
    return bold if len(bold) * 3 < len(lines) else set()


def _plain(inline: "Token") -> str:
    """The text without its marks. A wide gap follows a line's opening word in bold or in code."""
    text, term = "", ""
    for token in inline.children or ():
        if token.type in ("strong_open", "code_inline") and not LIST_MARKER.sub("", text, count=1):
            term = token.type
        if token.type in ("text", "code_inline"):
            text += token.content
        elif token.type == "html_inline" and token.content.startswith("<br"):
            text += " "
        if term and token.type in ("strong_close", "code_inline"):
            text, term = text + "\0", ""
    return re.sub(r'(?<=\w)\0 (?=[\w"“])', "   ", text).replace("\0", "")
