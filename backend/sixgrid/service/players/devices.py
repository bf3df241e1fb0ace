"""The ways in which another device becomes a player, and how the player shuts them again."""

import secrets
from collections.abc import Callable

from sqlalchemy import Connection

from sixgrid.games.dice import Dice
from sixgrid.games.rules import Refusal
from sixgrid.service.clock import Clock
from sixgrid.service.groups.cards import card_hash
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import digest, new_token
from sixgrid.service.players.identity import refuse_pupil
from sixgrid.service.refusals import unauthorized
from sixgrid.store import groups, players, receipts
from sixgrid.store.database import Database
from sixgrid.store.players import PlayerRow
from sixgrid.store.receipts import ReceiptRow

TRANSFER_MS = 10 * 60 * 1000

_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # No look-alikes: people retype a code.
_GROUP = 5


class Devices:
    """All of this happens under the player's lock, so nothing slips in beside a sign-out."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def offer_transfer(self, token: str) -> tuple[str, int]:
        """A code that gives another device a token, once, and when it expires."""
        code, expires_at = _code(secrets.token_hex(), parts=2), self._clock() + TRANSFER_MS

        def offer(connection: Connection) -> None:
            player = refuse_pupil(_lock_holder(connection, token))
            players.offer_transfer(connection, player.id, _hash(code), expires_at)

        await self._database.write(offer)
        return code, expires_at

    async def redeem_transfer(self, typed: str, key: str | None) -> tuple[PlayerRow, str]:
        """A repeat under the same `key` works for as long as the code would have."""
        code, now = _hash(typed), self._clock()
        key_hash = digest(f"transfer:{code}:{key}")

        def whose(connection: Connection) -> str | None:
            if offered := players.find_transfer(connection, code, now):
                return offered[0]
            receipt = receipts.find(connection, key_hash, now) if key else None
            return receipt.player_id if receipt else None

        def redeem(connection: Connection) -> tuple[PlayerRow, str]:
            admitted = _admit(connection, whose)
            if admitted is None:
                raise Refusal(
                    "not_found",
                    "That code is wrong, used or expired. Get a new one.",
                    reason="wrong_transfer_code",
                )
            if offered := players.find_transfer(connection, code, now):
                player_id, expires_at = offered
                players.remove_transfer(connection, player_id)
                if key:
                    receipt = ReceiptRow(key_hash, player_id, code, None, True, expires_at)
                    receipts.add(connection, receipt, now)
            return admitted

        return await self._database.write(redeem)

    async def new_recovery_code(self, token: str, key: str | None, *, replace: bool) -> str:
        """Make a lasting code. An earlier one stops working, but only if `replace` asks for that.

        With a `key`, the code is derived from the token and the key, and a repeat stores nothing.
        A repeat that arrives late therefore cannot replace a newer code.
        """
        code = _code(f"recovery:{token}:{key}" if key else secrets.token_hex(), parts=4)

        def keep(connection: Connection) -> None:
            player = refuse_pupil(_lock_holder(connection, token))
            if player.recovery_hash == _hash(code):
                return
            request, now = IdempotentRequest(player.id, key, f"recovery:{token}"), self._clock()
            if request.earlier(connection, now):
                raise Refusal(
                    "recovery_code_exists", "A newer code has replaced the one that this key made."
                )
            if player.recovery_hash and not replace:
                raise Refusal(
                    "recovery_code_exists",
                    "You have a recovery code already. Send replace=true to replace it.",
                )
            players.change(connection, player.id, recovery_hash=_hash(code))
            request.keep(connection, player.id, now)

        await self._database.write(keep)
        return code

    async def recover(self, typed: str) -> tuple[PlayerRow, str]:
        code = _hash(typed)
        admitted = await self._database.write(
            _admit, lambda connection: players.id_by_recovery_code(connection, code)
        )
        if admitted is None:
            raise Refusal(
                "not_found",
                "That recovery code is wrong, or a newer one replaced it.",
                reason="wrong_recovery_code",
            )
        return admitted

    async def pupil_with(self, card: str, class_code: str | None) -> str | None:
        """The id of the pupil who has a card. With a `class_code`, they must be in that class."""
        return await self._database.read(groups.pupil_by_card, card_hash(card), class_code)

    async def sign_in(self, card: str) -> tuple[PlayerRow, str] | None:
        return await self._database.write(
            _admit, lambda connection: groups.pupil_by_card(connection, card_hash(card), None)
        )

    async def sign_out(self, token: str) -> None:
        """End this token alone, with its cookie."""

        def sign_out(connection: Connection) -> None:
            players.remove_tokens(connection, _lock_holder(connection, token), digest(token))

        await self._database.write(sign_out)

    async def cookie_for(self, token: str) -> str:
        """The value of a cookie that restores the token's player for as long as the token works.

        It is the same every time, so renewing it spoils no copy, such as a home-screen app's. The
        token cannot be worked out from it, nor it from the database.
        """
        cookie = digest(f"cookie:{token}")
        if not await self._database.read(players.id_by_cookie, digest(cookie)):
            await self._database.write(players.set_cookie, digest(token), digest(cookie))
        return cookie

    async def restore(self, cookie: str) -> tuple[PlayerRow, str] | None:
        return await self._database.write(
            _admit, lambda connection: players.id_by_cookie(connection, digest(cookie))
        )

    async def sign_out_others(self, token: str) -> None:
        """End every other token of the player with its cookie, and any transfer under way."""

        def sign_out(connection: Connection) -> None:
            player = _lock_holder(connection, token)
            players.remove_other_tokens(connection, player.id, digest(token))
            players.remove_transfer(connection, player.id)
            receipts.remove_transfers(connection, player.id)
            players.change(connection, player.id, sign_outs=player.sign_outs + 1)

        await self._database.write(sign_out)


def _lock_owner(
    connection: Connection, whose: Callable[[Connection], str | None]
) -> PlayerRow | None:
    """Lock the player whom `whose` finds, provided that it still finds them under the lock."""
    player_id = whose(connection)
    player = players.find(connection, player_id, lock=True) if player_id else None
    return player if player and whose(connection) == player.id else None


def _lock_holder(connection: Connection, token: str) -> PlayerRow:
    def whose(connection: Connection) -> str | None:
        holder = players.by_token(connection, digest(token))
        return holder.id if holder else None

    if player := _lock_owner(connection, whose):
        return player
    raise unauthorized()


def _admit(
    connection: Connection, whose: Callable[[Connection], str | None]
) -> tuple[PlayerRow, str] | None:
    """The player whom `whose` finds, with a new token."""
    player, token = _lock_owner(connection, whose), new_token()
    if player is None:
        return None
    players.add_token(connection, player.id, digest(token))
    return player, token


def _code(secret: str, parts: int) -> str:
    dice = Dice(secret)
    return "-".join(
        "".join(_ALPHABET[dice.below(len(_ALPHABET))] for _ in range(_GROUP)) for _ in range(parts)
    )


def _hash(typed: str) -> str:
    """Letter case, spaces and dashes do not matter."""
    return digest("".join(filter(str.isalnum, typed)).upper())
