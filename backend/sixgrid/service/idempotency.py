"""Idempotency keys, which make a repeated request return what the first one created."""

from dataclasses import dataclass

from sqlalchemy import Connection

from sixgrid.games.rules import Invalid
from sixgrid.service.ids import digest
from sixgrid.store import receipts
from sixgrid.store.receipts import ReceiptRow

KEY_NAME = "Idempotency-Key"
MAX_KEY = 100
KEPT_MS = 24 * 60 * 60 * 1000


@dataclass(frozen=True)
class IdempotentRequest:
    """A player's request, under the key that they gave it. Without a key it is never a repeat.

    Call `earlier` and then `keep` in the transaction that makes the thing, under the player's
    lock: of two requests at once, on any servers, the second then finds the first's receipt.
    """

    player_id: str
    key: str | None
    request: str
    """The request's parameters as text. Equal requests must give equal text."""

    def earlier(self, connection: Connection, now: int) -> tuple[str, bool] | None:
        """The id that the first request with this key returned, and whether it created that."""
        receipt = receipts.find(connection, self._key_hash, now) if self.key else None
        if receipt is None or receipt.made_id is None:
            return None
        if receipt.request_hash != digest(self.request):
            raise Invalid(KEY_NAME, "That key came with another request. Give this one its own.")
        return receipt.made_id, receipt.is_new

    def keep(self, connection: Connection, made_id: str, now: int, *, is_new: bool = True) -> None:
        if self.key:
            request = digest(self.request)
            row = ReceiptRow(
                self._key_hash, self.player_id, request, made_id, is_new, now + KEPT_MS
            )
            receipts.add(connection, row, now)

    @property
    def _key_hash(self) -> str:
        return digest(f"player:{self.player_id}:{self.key}")
