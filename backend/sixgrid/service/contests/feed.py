"""Tells the open event streams of this worker when their contests change."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection

from sixgrid.service.clock import Clock
from sixgrid.service.contests import finishing
from sixgrid.service.contests.access import status_of
from sixgrid.service.contests.embargo import checked, standings_time
from sixgrid.service.contests.entering import PRESENCE_MS
from sixgrid.service.contests.standings import Place, ranked
from sixgrid.service.damage import undamaged
from sixgrid.service.game_types import contest_figures
from sixgrid.service.ids import digest
from sixgrid.service.play.feed import Feed
from sixgrid.store import contests, entrants, players
from sixgrid.store.contests import ContestRow
from sixgrid.store.database import Database
from sixgrid.store.entrants import Totals

POLL_SECONDS = 0.1
_REFRESH_SECONDS = 0.7
"""Every poll serves the streams that have just opened. The others are served this often."""
_FOLLOWERS_AT_ONCE = 10
_PAUSE_SECONDS = 0.004
_FAN_OUT_SECONDS = 0.1
"""The pauses of one poll add up to no more than this."""


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A contest and its standings. All its followers on a worker share one."""

    contest: ContestRow
    places: list[Place]
    present: frozenset[str]
    """Before the start, the players who have the contest open."""

    @cached_property
    def index_of(self) -> dict[str, int]:
        """Where each player is in `places`."""
        return {place.entrant.player_id: index for index, place in enumerate(self.places)}

    @cached_property
    def players_in(self) -> set[str]:
        """The players who have a place and have not left."""
        return {place.entrant.player_id for place in self.places if not place.entrant.left}

    def says_the_same(self, other: "Snapshot") -> bool:
        """The time that passes in unfinished games counts as a change only if a rank changes."""
        mine, theirs = ([place[:2] for place in each.places] for each in (self, other))
        return (self.contest, self.present, mine) == (other.contest, other.present, theirs)


class ContestFollower:
    """One stream. A reader that falls behind gets only the newest snapshot."""

    def __init__(self, contest_id: str, player_id: str, token: str) -> None:
        self.contest_id = contest_id
        self.player_id = player_id
        self.token_hash = digest(token)
        self.latest: Snapshot | None = None
        self.closed = False
        self.present_until = 0
        self._news = asyncio.Event()

    def offer(self, snapshot: Snapshot) -> None:
        self.latest = snapshot
        self._news.set()

    def close(self) -> None:
        self.closed = True
        self._news.set()

    async def next(self, seconds: float) -> Snapshot | None:
        """The next snapshot, or None if none comes in time or the stream is closed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._news.wait()
            self._news.clear()
            return None if self.closed else self.latest
        return None


class ContestFeed:
    """A poll costs the same few queries, however many contests and streams there are.

    It reads the standings and compares them, so a move need announce nothing, and a change by
    another worker or by an operator is found like any other.
    """

    def __init__(self, database: Database, clock: Clock, feed: Feed) -> None:
        self._database = database
        self._clock = clock
        self._feed = feed
        self._followers: set[ContestFollower] = set()
        self._snapshots: dict[str, Snapshot] = {}
        self._refresh_at = 0.0
        self._closed = False

    @contextmanager
    def follow(self, contest_id: str, player_id: str, token: str) -> Iterator[ContestFollower]:
        """Follow for as long as the token works and its player hosts the contest or is in it."""
        follower = ContestFollower(contest_id, player_id, token)
        if self._closed:
            follower.close()
        with self._feed.count_stream(player_id, watching=False):
            self._followers.add(follower)
            try:
                yield follower
            finally:
                self._followers.remove(follower)

    async def poll(self) -> None:
        is_refresh = time.monotonic() >= self._refresh_at
        followers = [each for each in self._followers if is_refresh or each.latest is None]
        followed = {each.contest_id for each in followers}
        if is_refresh:
            self._refresh_at = time.monotonic() + _REFRESH_SECONDS
            self._snapshots = {key: self._snapshots[key] for key in followed & set(self._snapshots)}
        if not followers:
            return
        hashes = {each.token_hash for each in followers}
        known, found, totals = await self._database.read(_read, followed, hashes)
        hidden = await self._database.read(contests.hidden_among, followed)
        present = await self._present(found.values())
        for contest_id in followed:
            self._renew(contest_id, found.get(contest_id), totals[contest_id], present[contest_id])
        behind = []
        for follower in followers:
            snapshot = self._snapshots.get(follower.contest_id)
            if not (
                snapshot and follower.token_hash in known and _belongs(follower, snapshot, hidden)
            ):
                follower.close()
            elif follower.latest is not snapshot:
                behind.append((follower, snapshot))
        # A few streams at a time: writing to hundreds in one go would hold up the moves.
        pause = min(_PAUSE_SECONDS, _FAN_OUT_SECONDS * _FOLLOWERS_AT_ONCE / (len(behind) or 1))
        for number, (follower, snapshot) in enumerate(behind, 1):
            follower.offer(snapshot)
            if number % _FOLLOWERS_AT_ONCE == 0:
                await asyncio.sleep(pause)

    async def store_changes(self) -> None:
        """Close the followed contests that are done, and store who is waiting for a start.

        This is separate from `poll`, so that the streams go on while the database refuses writes.
        """
        now = self._clock()
        for snapshot in list(self._snapshots.values()):
            contest, listed = snapshot.contest, [place.entrant for place in snapshot.places]
            if finishing.may_close(contest, now) and finishing.all_have_finished(contest, listed):
                await self._database.write(finishing.close_if_done, contest.id, self._clock())
        waiting = [
            each
            for each in self._followers
            if each.latest and status_of(each.latest.contest) == "waiting"
            if each.present_until < now + PRESENCE_MS // 2
        ]
        if waiting:
            entries = {(each.contest_id, each.player_id) for each in waiting}
            await self._database.write(entrants.mark_present, entries, now + PRESENCE_MS)
            for each in waiting:
                each.present_until = now + PRESENCE_MS

    async def _present(self, found: Iterable[ContestRow]) -> defaultdict[str, set[str]]:
        """The players who are present, for each contest that has not started."""
        present = defaultdict(set)
        if ids := [each.id for each in found if status_of(each) == "waiting"]:
            for contest_id, player in await self._database.read(
                entrants.present, ids, self._clock()
            ):
                present[contest_id].add(player)
        return present

    def _renew(
        self, contest_id: str, contest: ContestRow | None, totals: list[Totals], present: set[str]
    ) -> None:
        old = self._snapshots.pop(contest_id, None)
        if contest and contest.host_id and undamaged(checked, [contest]):
            now = standings_time(contest, self._clock())
            new = Snapshot(
                contest, ranked(contest_figures(contest), totals, now), frozenset(present)
            )
            self._snapshots[contest_id] = old if old and old.says_the_same(new) else new

    def close(self) -> None:
        """End every stream, because the server is stopping."""
        self._closed = True
        for follower in self._followers:
            follower.close()


def _belongs(follower: ContestFollower, snapshot: Snapshot, hidden: Collection[str]) -> bool:
    is_in = follower.player_id in snapshot.players_in and follower.contest_id not in hidden
    return is_in or follower.player_id == snapshot.contest.host_id


def _read(
    connection: Connection, ids: Collection[str], hashes: Collection[str]
) -> tuple[set[str], dict[str, ContestRow], dict[str, list[Totals]]]:
    # The contests are read first, so that a contest seen as closed comes with its final standings.
    found = contests.find_many(connection, ids)
    totals = defaultdict(list)
    for each in entrants.totals(connection, ids):
        totals[each.contest_id].append(each)
    return players.known_tokens(connection, hashes), found, totals
