"""Tells the open event streams of this worker when their games change."""

import asyncio
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sixgrid.service.damage import Damaged
from sixgrid.service.game_types import load
from sixgrid.service.game_types.base import StoredGame
from sixgrid.service.ids import digest
from sixgrid.service.refusals import TooMany
from sixgrid.store import game_rows, players
from sixgrid.store.database import Database

MAX_STREAMS = 32
"""On each worker, a player may open this many streams, and so may all their watchers together."""

_BACKLOG = 64


class Follower:
    """The states that one stream has yet to send. If too many wait, the oldest are dropped."""

    def __init__(self, game: StoredGame[Any], token_hash: str | None) -> None:
        self.token_hash = token_hash
        self.version = game.row.version
        self.closed = False
        self._waiting = deque([game], maxlen=_BACKLOG)
        self._changed = asyncio.Event()

    def offer(self, game: StoredGame[Any]) -> None:
        if not self.closed and game.row.version > self.version:
            self.version = game.row.version
            self._waiting.append(game)
            self._changed.set()

    def close(self) -> None:
        self.closed = True
        self._changed.set()

    async def next(self, seconds: float) -> StoredGame[Any] | None:
        """The next state, or None if none comes in time or the stream is closed."""
        if not self._waiting and not self.closed:
            self._changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)
        return self._waiting.popleft() if self._waiting else None


class Feed:
    """Passes each new state of a game to its followers.

    A move made on this worker is published at once. One made on another is found by the next poll.
    Polling works alike on both databases, and takes the same few queries for any number of streams.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._followers: dict[str, set[Follower]] = {}
        self._stream_counts: Counter[tuple[str, bool]] = Counter()
        self._closed = False

    @contextmanager
    def follow(self, game: StoredGame[Any], token: str | None) -> Iterator[Follower]:
        """Follow a game. A player's stream ends when `token` is signed out. A watcher has none."""
        follower = Follower(game, token and digest(token))
        if self._closed:
            follower.close()
        with self.count_stream(game.row.player_id, watching=token is None):
            followers = self._followers.setdefault(game.row.id, set())
            followers.add(follower)
            try:
                yield follower
            finally:
                followers.remove(follower)
                if not followers:
                    del self._followers[game.row.id]

    @contextmanager
    def count_stream(self, player_id: str, *, watching: bool) -> Iterator[None]:
        """Count an open stream towards a player's limit, or refuse it if the limit is reached."""
        # Watchers are counted apart, so that they cannot shut a player out of their own game.
        who = player_id, watching
        if self._stream_counts[who] >= MAX_STREAMS:
            raise TooMany(f"{MAX_STREAMS} event streams are open already. Close one.", 5)
        self._stream_counts[who] += 1
        try:
            yield
        finally:
            self._stream_counts[who] -= 1
            if not self._stream_counts[who]:
                del self._stream_counts[who]

    def publish(self, game: StoredGame[Any]) -> None:
        for follower in self._followers.get(game.row.id, ()):
            follower.offer(game)

    async def poll(self) -> None:
        """Publish other workers' moves. End the streams of deleted games and ended tokens."""
        sent = {
            game_id: min(each.version for each in followers)
            for game_id, followers in self._followers.items()
        }
        if not sent:
            return
        await self._close_signed_out()
        stored = await self._database.read(game_rows.versions, list(sent))
        for deleted in sent.keys() - stored.keys():
            self._close_streams_of(deleted)
        if moved := [key for key, version in stored.items() if version != sent[key]]:
            for row in (await self._database.read(game_rows.find, moved)).values():
                try:
                    self.publish(load(row))
                except Damaged:
                    self._close_streams_of(row.id)

    def _close_streams_of(self, game_id: str) -> None:
        for follower in self._followers.get(game_id, ()):
            follower.close()

    async def _close_signed_out(self) -> None:
        own = [each for some in self._followers.values() for each in some if each.token_hash]
        if hashes := {each.token_hash for each in own if each.token_hash}:
            known = await self._database.read(players.known_tokens, hashes)
            for follower in own:
                if follower.token_hash not in known:
                    follower.close()

    def close(self) -> None:
        """End every stream, because the server is stopping."""
        self._closed = True
        for followers in self._followers.values():
            for follower in followers:
                follower.close()
