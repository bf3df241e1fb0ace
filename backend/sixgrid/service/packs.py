"""Players' own word packs. Anyone who has a pack's id may play it; only its owner may read it."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import NamedTuple, ParamSpec, TypeVar

from pydantic_core import to_json
from sqlalchemy import Connection

from sixgrid.games.rules import Invalid, Refusal
from sixgrid.jobs.packs import UnreadablePack, Upload, count_among, read_upload
from sixgrid.service import damage
from sixgrid.service.background import BackgroundTasks
from sixgrid.service.clock import Clock
from sixgrid.service.helpers import Helpers, JobFailed
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import is_id, new_id
from sixgrid.service.players.identity import decent, lock_player
from sixgrid.service.refusals import not_found
from sixgrid.store import deleting, packs, players, spellings
from sixgrid.store.database import Database
from sixgrid.store.packs import PackRow
from sixgrid.store.players import PlayerRow
from sixgrid.words.packs import (
    PackError,
    PackTooLarge,
    Report,
)
from sixgrid.words.packs.limits import MEGABYTE

DEFAULT_NAME = "My words"
MAX_PACKS = 1_000
MAX_STORED_BYTES = 50 * MEGABYTE

_MAX_SKIPPED_IN_ERROR = 100

P = ParamSpec("P")
T = TypeVar("T")


class StoredPack(NamedTuple):
    row: PackRow
    entries: str
    """Its words as JSON. Only a helper process decodes them, since there can be 10,000."""

    @property
    def etag(self) -> str:
        """Names this version of the pack, in the quoted form of an `ETag` header."""
        parts = [self.row.name, self.row.lengths, self.row.language, self.entries]
        content = to_json([part for part in parts if part is not None])
        return f'"{sha256(content).hexdigest()[:24]}"'


class Progress(NamedTuple):
    """Counts of a pack's words, for one player."""

    dealt: int
    learned: int
    missed: int
    clue_count: int
    word_count: int


class Packs:
    """Where a method takes `show`, that runs in the helper process which read the file."""

    def __init__(
        self, database: Database, clock: Clock, helpers: Helpers, background: BackgroundTasks
    ) -> None:
        self._database = database
        self._clock = clock
        self._helpers = helpers
        self._background = background

    async def create(
        self,
        player_id: str,
        name: str | None,
        upload: Upload,
        show: Callable[[Report], T],
        key: str | None = None,
    ) -> tuple[StoredPack, T]:
        """A repeat under the same `key` gets the first request's pack, as it stands by then."""
        name = name and decent(name, upload.language)
        asked = ["pack", name, sha256(upload.data).hexdigest(), *upload[1:]]
        request = IdempotentRequest(player_id, key, to_json(asked).decode())
        entries, count, shown = await self.read_file(read_upload, upload, show)
        columns = self._columns(name or DEFAULT_NAME, upload, entries, count)
        now = self._clock()

        def add(connection: Connection) -> PackRow | str:
            lock_player(connection, player_id)
            if made := request.earlier(connection, now):
                return made[0]
            with _within_quota(connection, player_id):
                pack = packs.add(connection, id=new_id(), player_id=player_id, **columns)
            request.keep(connection, pack.id, now)
            return pack

        added = await self._database.bulk_write(add)
        if isinstance(added, PackRow):
            return StoredPack(added, entries), shown
        return await self.own(added, player_id), shown

    async def copy(self, pack_id: str, player_id: str, key: str | None) -> PackRow:
        """Give a player their own copy of anybody's pack. The caller has checked that they may."""
        request = IdempotentRequest(player_id, key, to_json(["copy", pack_id]).decode())

        def add(connection: Connection, now: int) -> str:
            lock_player(connection, player_id)
            if made := request.earlier(connection, now):
                return made[0]
            found = packs.find(connection, pack_id) if packs.head(connection, pack_id) else None
            if found is None:
                raise not_found("pack")
            original, entries = found
            columns = original._replace(id=new_id(), player_id=player_id, updated_at=now)._asdict()
            del columns["number"]
            with _within_quota(connection, player_id):
                pack = packs.add(connection, **columns, entries=entries, size=len(entries.encode()))
            request.keep(connection, pack.id, now)
            return pack.id

        return await self.own_head(await self._database.bulk_write(add, self._clock()), player_id)

    async def replace(
        self,
        old: PackRow,
        name: str | None,
        upload: Upload,
        show: Callable[[Report], T],
        etags: Collection[str] | None = None,
    ) -> tuple[StoredPack, T]:
        """Replace a pack, provided that its version is one of the `etags`, if they are given.

        The old words are never decoded, so a damaged pack can be replaced too.
        """
        name = name and decent(name, upload.language)
        entries, count, shown = await self.read_file(read_upload, upload, show)
        columns = self._columns(name or old.name, upload, entries, count)

        def change(connection: Connection) -> PackRow | None:
            lock_player(connection, old.player_id)
            before = None if etags is None else packs.find(connection, old.id)
            with _within_quota(connection, old.player_id):
                changed = packs.change(connection, old.id, old.player_id, **columns)
            if before and changed and etags is not None:
                _require_version(StoredPack(*before), StoredPack(changed, entries), etags)
            return changed

        pack = await self._database.bulk_write(change)
        if pack is None:
            raise not_found("pack")
        return StoredPack(pack, entries), shown

    async def read_file(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job that reads a user's file, and refuse the request if the file is at fault."""
        try:
            return await self._helpers.run(job, *args, **kwargs)
        except JobFailed:
            costly = PackTooLarge.of("too_costly")
            raise Refusal("too_large", str(costly), reason=costly.code) from None
        except PackTooLarge as error:
            raise Refusal("too_large", str(error), reason=error.code, values=error.values) from None
        except PackError as error:
            rows = error.skipped[:_MAX_SKIPPED_IN_ERROR]
            lines = [(f"line {row.line}", row.reason) for row in rows]
            raise Invalid(
                "body", str(error), lines, reason=error.code, values=error.values
            ) from None

    async def head(self, pack_id: str, owner_id: str | None = None) -> PackRow | None:
        """A pack without its words: one of `owner_id`'s, or else of anybody who is not hidden."""
        return await self._database.read(packs.head, pack_id, owner_id) if is_id(pack_id) else None

    async def own_head(self, pack_id: str, player_id: str) -> PackRow:
        pack = await self.head(pack_id, player_id)
        if pack is None:
            raise not_found("pack")
        return pack

    async def find(self, pack_id: str, owner_id: str | None = None) -> StoredPack | None:
        """The pack that `head` finds, with its words. The caller decides how much is shown."""
        if await self.head(pack_id, owner_id) is None:
            return None
        found = await self._database.bulk_read(packs.find, pack_id)
        return StoredPack(*found) if found else None

    async def own(self, pack_id: str, player_id: str) -> StoredPack:
        found = await self.find(pack_id, player_id)
        if found is None:
            raise not_found("pack")
        return found

    async def progress(self, pack_id: str, player_id: str) -> Progress:
        pack = await self.find(pack_id)
        if pack is None:
            raise not_found("pack")
        dealt = await self._database.read(packs.dealt, pack_id, player_id)
        missed, learned = await self.practice(player_id)
        with reporting_damage(pack):
            counts = await self._helpers.run(count_among, pack.entries, dealt, learned, missed)
        return Progress._make([*counts, pack.row.word_count])

    async def practice(self, player_id: str) -> spellings.Practice:
        """The words that a player has missed or learned, in any list."""
        return await self._database.bulk_read(spellings.practice, player_id)

    async def page(self, player_id: str, limit: int, before: int | None) -> list[PackRow]:
        return await self._database.read(packs.page, player_id, limit, before)

    async def delete(self, pack_id: str, player_id: str) -> None:
        async def delete() -> None:
            # The record of what each player was dealt can be far larger than the pack itself.
            await self._database.delete_in_chunks(deleting.delete_dealt_words, pack_id)
            await self._database.bulk_write(packs.remove, pack_id, player_id)

        await self.own_head(pack_id, player_id)
        await self._background.run(pack_id, delete)

    def _columns(
        self, name: str, upload: Upload, entries: str, count: int
    ) -> dict[str, str | int | None]:
        return {
            "name": name,
            "lengths": upload.lengths,
            "language": upload.language,
            "word_count": count,
            "updated_at": self._clock(),
            "entries": entries,
            "size": len(entries.encode()),
        }


@contextmanager
def reporting_damage(pack: StoredPack | None) -> Iterator[None]:
    """Around a job that decodes this pack's words, if there is a pack."""
    try:
        yield
    except UnreadablePack as error:
        # By its number, because its id is a secret link and must stay out of the log.
        raise damage.report("pack", f"number {pack and pack.row.number}", error) from None


def _require_version(before: StoredPack, after: StoredPack, etags: Collection[str]) -> None:
    """Refuse, and so undo, an edit that was made to another version than the stored one."""
    # An edit that changes nothing is allowed, because it may be a retry whose response was lost.
    if before.etag not in {*etags, after.etag}:
        raise Refusal(
            "pack_changed",
            "The pack has been changed since you read it. Read it again, and repeat your edit.",
        )


@contextmanager
def _within_quota(connection: Connection, player_id: str) -> Iterator[None]:
    """Refuse, and so undo, a change that grows past the quota. The caller locks the player."""
    old_count, old_size = packs.usage(connection, player_id)
    yield
    count, size = packs.usage(connection, player_id)
    if count > max(old_count, MAX_PACKS):
        raise Refusal(
            "quota_exceeded",
            f"You can keep {MAX_PACKS:,} packs. Delete one first.",
            reason="too_many_packs",
            values={"limit": MAX_PACKS},
        )
    if size > max(old_size, MAX_STORED_BYTES):
        limit = f"Your packs can hold {MAX_STORED_BYTES // MEGABYTE} MB in all."
        raise Refusal(
            "quota_exceeded",
            f"{limit} Delete or shorten one first.",
            reason="packs_too_large",
            values={"megabytes": MAX_STORED_BYTES // MEGABYTE},
        )


def take_down(connection: Connection, pack_id: str) -> tuple[PackRow, PlayerRow] | None:
    """Delete a pack for the operator. Gives it and its owner, if there was one."""
    owner_id = packs.owner_of(connection, pack_id) if is_id(pack_id) else None
    owner = players.find(connection, owner_id, lock=True) if owner_id else None
    if owner and (pack := packs.head(connection, pack_id, owner.id)):
        packs.remove(connection, pack_id, owner.id)
        return pack, owner
    return None
