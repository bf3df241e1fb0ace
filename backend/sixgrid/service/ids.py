"""Unguessable ids, and keys made from the server's secret."""

import hmac
import re
from hashlib import sha256
from secrets import token_hex

_ID = re.compile(r"[0-9a-f]{24}")


def new_id() -> str:
    return token_hex(12)


def new_token() -> str:
    return f"sg_{token_hex(24)}"


def new_seed() -> str:
    return token_hex(12)


def is_id(text: str) -> bool:
    """Text that cannot be an id is never sent to the database, which may reject it (NUL)."""
    return _ID.fullmatch(text) is not None


def digest(secret: str) -> str:
    """How a token is stored. It is long and random, so a slow, salted hash would add nothing."""
    return sha256(secret.encode(errors="replace")).hexdigest()


class Signer:
    def __init__(self, secret: str) -> None:
        self._secret = secret.encode()

    def sign(self, text: str) -> str:
        return hmac.digest(self._secret, text.encode(errors="replace"), "sha256")[:16].hex()

    def watch_key(self, game_id: str) -> str:
        return self.sign(f"watch:{game_id}")

    def opens(self, game_id: str, key: str) -> bool:
        return hmac.compare_digest(digest(key), digest(self.watch_key(game_id)))

    def copy_key(self, pack_id: str) -> str:
        return self.sign(f"copy:{pack_id}")

    def allows_copy(self, pack_id: str, key: str) -> bool:
        return hmac.compare_digest(digest(key), digest(self.copy_key(pack_id)))
