"""A contest's code: short enough to read aloud, and without characters that look alike."""

import re
import secrets

from sixgrid.words.blocklist import is_offensive

ALPHABET = "ACDEFHJKMNPRTWXY3479"
LENGTH = 7

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not is_offensive(code):
            return code


def read_code(typed: str) -> str | None:
    """The code in what somebody typed, if it can be one."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if _CODE.fullmatch(code) else None
