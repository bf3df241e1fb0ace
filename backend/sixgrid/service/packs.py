"""Players' own word packs. Anyone who has a pack's id may play it; only its owner may read it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import NamedTuple, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from sqlalchemy import Connection

from sixgrid.games.pacing import paced
from sixgrid.games.rules import Invalid, Refusal
from sixgrid.service import damage
from sixgrid.service.clock import Clock
from sixgrid.service.costly import KB, CostlyWork
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import is_id, new_id
from sixgrid.service.players.identity import lock_player
from sixgrid.service.refusals import not_found
from sixgrid.store import deleting, packs, players
from sixgrid.store.database import Database
from sixgrid.store.packs import PackRow
from sixgrid.store.players import PlayerRow
from sixgrid.words.packs import (
    Entry,
    Lengths,
    PackError,
    PackTooLarge,
    Report,
    preview_pack,
    read_pack,
)
from sixgrid.words.packs.limits import MEGABYTE
from sixgrid.words.packs.reader import Preview

DEFAULT_NAME = "My words"
MAX_PACKS = 1_000
MAX_STORED_BYTES = 50 * MEGABYTE

_ENTRIES = TypeAdapter(tuple[Entry, ...])
_ENTRIES_AT_ONCE = 500
_SMALL_BYTES = 64 * KB
_MAX_SKIPPED_IN_ERROR = 100
_ENTRY_BYTES = 500
"""What a word and its clue take in memory."""

T = TypeVar("T")


class Upload(NamedTuple):
    """A file, and what its sender said of how to read it."""

    data: bytes
    lengths: Lengths | None = None
    word_column: int | None = None
    clue_column: int | None = None


class Packs:
    def __init__(self, database: Database, clock: Clock, costly: CostlyWork) -> None:
        self._database = database
        self._clock = clock
        self._costly = costly

    async def create(
        self, player_id: str, name: str | None, upload: Upload, key: str | None = None
    ) -> tuple[PackRow, Report]:
        """A repeat under the same `key` gets the first request's pack, as it stands by then."""
        request = ["pack", name, sha256(upload.data).hexdigest(), *upload[1:]]
        once = IdempotentRequest(player_id, key, to_json(request).decode())
        report, columns = await self._read(upload, upload.lengths or "six", name or DEFAULT_NAME)
        now = self._clock()

        def add(connection: Connection) -> PackRow | str:
            lock_player(connection, player_id)
            if made := once.earlier(connection, now):
                return made[0]
            with _within_quota(connection, player_id):
                pack = packs.add(connection, id=new_id(), player_id=player_id, **columns)
            once.keep(connection, pack.id, now)
            return pack

        async with self._costly.write_turn():
            added = await self._database.write(add)
        if isinstance(added, PackRow):
            return added, report
        pack, entries = await self.own(added, player_id)
        return pack, replace(report, entries=entries)

    async def replace(
        self, pack_id: str, player_id: str, name: str | None, upload: Upload
    ) -> tuple[PackRow, Report]:
        # Its entries are not decoded, so that a damaged pack can be replaced.
        old = await self._own_head(pack_id, player_id)
        lengths = upload.lengths or cast(Lengths, old.lengths)
        report, columns = await self._read(upload, lengths, name or old.name)

        def change(connection: Connection) -> PackRow | None:
            lock_player(connection, player_id)
            with _within_quota(connection, player_id):
                return packs.change(connection, pack_id, player_id, **columns)

        async with self._costly.write_turn():
            pack = await self._database.write(change)
        if pack is None:
            raise not_found("pack")
        return pack, report

    async def preview(self, upload: Upload, show: Callable[[Preview], T]) -> T:
        """What a file would give. `show` runs with the reading: it too grows with the file."""
        data, lengths, word, clue = upload
        return await self._reading(
            data, lambda: show(preview_pack(data, lengths or "six", word, clue))
        )

    async def own(self, pack_id: str, player_id: str) -> tuple[PackRow, tuple[Entry, ...]]:
        found = await self.find(pack_id, player_id)
        if found is None:
            raise not_found("pack")
        return found

    async def page(self, player_id: str, limit: int, before: int | None) -> list[PackRow]:
        return await self._database.read(packs.page, player_id, limit, before)

    async def delete(self, pack_id: str, player_id: str) -> None:
        """First what each of its players was dealt, which can be far larger than the pack."""

        async def delete() -> None:
            step = partial(self._database.write, deleting.words_dealt_from, pack_id)
            await self._costly.write_until_done(step)
            async with self._costly.write_turn():
                await self._database.write(packs.remove, pack_id, player_id)

        await self._own_head(pack_id, player_id)
        await self._costly.see_through(pack_id, delete)

    async def head(self, pack_id: str, owner_id: str | None = None) -> PackRow | None:
        """A pack without its words: one of `owner_id`'s, or else of anybody who is not hidden."""
        return await self._database.read(packs.head, pack_id, owner_id) if is_id(pack_id) else None

    async def _own_head(self, pack_id: str, player_id: str) -> PackRow:
        pack = await self.head(pack_id, player_id)
        if pack is None:
            raise not_found("pack")
        return pack

    async def find(
        self, pack_id: str, owner_id: str | None = None
    ) -> tuple[PackRow, tuple[Entry, ...]] | None:
        """The pack that `head` finds. The caller decides how much of it is shown."""
        if (pack := await self.head(pack_id, owner_id)) is None:
            return None
        await self._costly.keep(pack.word_count * _ENTRY_BYTES)
        async with self._costly.turn():
            found = await self._database.read(packs.find, pack_id)
        return found and (found[0], await self._costly.in_thread(partial(_decode, *found)))

    async def _read(
        self, upload: Upload, lengths: Lengths, name: str
    ) -> tuple[Report, dict[str, str | int]]:
        """The report of a file, and the pack's columns."""
        data, _, word, clue = upload

        def read() -> tuple[Report, bytes]:
            report = read_pack(data, lengths=lengths, word_column=word, clue_column=clue)
            return report, _ENTRIES.dump_json(report.entries, exclude_defaults=True)

        report, entries = await self._reading(data, read)
        return report, {
            "name": name,
            "lengths": lengths,
            "word_count": len(report.entries),
            "updated_at": self._clock(),
            "entries": entries.decode(),
            "size": len(entries),
        }

    async def _reading(self, data: bytes, work: Callable[[], T]) -> T:
        """A short text does not wait for large files. A workbook is a zip, so it may be large."""
        is_small = len(data) <= _SMALL_BYTES and not data.startswith(b"PK")
        try:
            return await (self._costly.in_thread if is_small else self._costly.in_thread_alone)(
                work
            )
        except PackTooLarge as error:
            raise Refusal("too_large", str(error)) from None
        except PackError as error:
            rows = error.skipped[:_MAX_SKIPPED_IN_ERROR]
            lines = [(f"line {row.line}", row.reason) for row in rows]
            raise Invalid("body", str(error), lines) from None


def _decode(pack: PackRow, stored: str) -> tuple[Entry, ...]:
    with damage.reading("pack", f"number {pack.number}"):  # Its id is not for a log.
        plain = from_json(stored)
        entries: tuple[Entry, ...] = ()
        for first in paced(range(0, len(plain), _ENTRIES_AT_ONCE)):
            entries += _ENTRIES.validate_python(plain[first : first + _ENTRIES_AT_ONCE])
        damage.require(entries and all(entry.word for entry in entries), "it lacks a word")
    return entries


@contextmanager
def _within_quota(connection: Connection, player_id: str) -> Iterator[None]:
    """Refuse, and so undo, a change that grows past the quota. The caller locks the player."""
    old_count, old_size = packs.usage(connection, player_id)
    yield
    count, size = packs.usage(connection, player_id)
    if count > max(old_count, MAX_PACKS):
        raise Refusal("quota_exceeded", f"You can keep {MAX_PACKS:,} packs. Delete one first.")
    if size > max(old_size, MAX_STORED_BYTES):
        limit = f"Your packs can hold {MAX_STORED_BYTES // MEGABYTE} MB in all."
        raise Refusal("quota_exceeded", f"{limit} Delete or shorten one first.")


def take_down(connection: Connection, pack_id: str) -> tuple[PackRow, PlayerRow] | None:
    """Delete a pack for the operator. Gives it and its owner, if there was one."""
    owner_id = packs.owner_of(connection, pack_id) if is_id(pack_id) else None
    owner = players.find(connection, owner_id, lock=True) if owner_id else None
    if owner and (pack := packs.head(connection, pack_id, owner.id)):
        packs.remove(connection, pack_id, owner.id)
        return pack, owner
    return None
