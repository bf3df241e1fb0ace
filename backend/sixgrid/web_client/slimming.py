"""Leaves out of a script or style sheet what only its readers need."""

import re

# A comment that has its lines to itself, or else one line.
_BLOCK_COMMENT = r"/\*(?:(?!\*/).)*+\*/[ \t\r]*"
_PIECES = {
    ".js": re.compile(rf"[ \t]*(?:({_BLOCK_COMMENT}|//[^\n]*)|([^\n]*))(\n|\Z)", re.S),
    ".css": re.compile(rf"[ \t]*(?:({_BLOCK_COMMENT})|([^\n]*))(\n|\Z)", re.S),
}


def slim(source: str, suffix: str) -> str:
    """Drops indentation and whole-line comments. Every line keeps its number.

    That is safe for a line that begins outside any string or comment, so it stops at the first
    line that may leave one open. A test compares each of the client's files with its slim form,
    as real parsers read them.
    """
    kept = []
    for piece in _PIECES[suffix].finditer(source):
        comment, code, end = piece.groups("")
        kept.append("\n" * comment.count("\n") + code + end)
        if _may_run_on(code):
            return "".join(kept) + source[piece.end() :]
    return "".join(kept)


def _may_run_on(line: str) -> bool:
    in_template = line.count("`") % 2 == 1 or ("`" in line and line.count("${") > line.count("}"))
    in_comment = "/*" in line and "*/" not in line.rpartition("/*")[2]
    return in_template or in_comment or line.rstrip("\r").endswith("\\")
