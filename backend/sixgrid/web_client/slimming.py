"""Leaves out of a script or style sheet what only its readers need."""

import re

# Not possessive: Debian 12's Python, 3.11.2, gets that wrong around a lookahead.
_BLOCK_COMMENT = r"/\*(?:(?!\*/).)*\*/[ \t\r]*"
# A comment that has its lines to itself, or else one line.
_PIECES = {
    ".js": re.compile(rf"[ \t]*(?:({_BLOCK_COMMENT}|//[^\n]*)|([^\n]*))(\n|\Z)", re.S),
    ".css": re.compile(rf"[ \t]*(?:({_BLOCK_COMMENT})|([^\n]*))(\n|\Z)", re.S),
}
# A space beside punctuation. Strings are passed over, and so is all that follows a slash or a
# backtick, since only a parser could tell where a regular expression or a template ends.
_SPARE_SPACE = re.compile(
    r"""("(?:\\.|[^"\\])*"|[`/"'].*)|(?<=[][{}(),;:=&|?]) | (?=[][{}(),;:=&|?])"""
)


def slim(source: str, suffix: str) -> str:
    """Drops indentation, whole-line comments and a script's spare spaces.

    Every line keeps its number. This is safe for a line that begins outside any string or comment,
    so it stops at the first line that may leave one open. A test compares each of the client's
    files with its slim form, as real parsers read them.
    """
    kept: list[str] = []
    for piece in _PIECES[suffix].finditer(source):
        comment, code, end = piece.groups("")
        if _may_run_on(code):
            return "".join(kept) + source[piece.start() :]
        if suffix == ".js":
            code = _SPARE_SPACE.sub(r"\1", code)
        kept.append("\n" * comment.count("\n") + code + end)
    return "".join(kept)


def _may_run_on(line: str) -> bool:
    in_template = line.count("`") % 2 == 1 or ("`" in line and line.count("${") > line.count("}"))
    in_comment = "/*" in line and "*/" not in line.rpartition("/*")[2]
    return in_template or in_comment or line.rstrip("\r").endswith("\\")
