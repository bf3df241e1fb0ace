"""Reading and playing stored games."""

import asyncio
from collections.abc import AsyncIterator
from datetime import date
from typing import Any

from sixgrid.service.clock import Clock, is_embargoed
from sixgrid.service.feed import Feed
from sixgrid.service.game_types import load
from sixgrid.service.game_types.base import GameType, Logged, State, StoredGame
from sixgrid.service.ids import is_id
from sixgrid.service.referee import Play, Referee, Turn, Verdict
from sixgrid.service.refusals import embargoed, not_finished, not_found
from sixgrid.store import game_rows
from sixgrid.store.batcher import MAX_BATCH, Batcher
from sixgrid.store.database import Database

LOG_SLICE = 50


class StoredGames:
    def __init__(self, database: Database, clock: Clock, feed: Feed, referee: Referee) -> None:
        self._database = database
        self._clock = clock
        self._feed = feed
        self._turns = Batcher(database, referee.judge)

    async def play(self, game_id: str, play: Play) -> StoredGame[Any]:
        """The game after a move, once that is committed."""
        if not is_id(game_id):
            raise not_found("game")
        return await self._take(Turn(game_id, self._clock(), play))

    async def own(
        self, game_type: GameType[State, Any, Any], game_id: str, player_id: str
    ) -> StoredGame[State]:
        game = await self.find(game_type, game_id)
        if game.row.player_id != player_id:
            raise not_found("game")
        return game

    async def finished(
        self, game_type: GameType[State, Any, Any], game_id: str, player_id: str
    ) -> StoredGame[State]:
        game = await self.own(game_type, game_id, player_id)
        if not game.state.ending:
            raise not_finished()
        return game

    async def public(
        self, game_type: GameType[State, Any, Any], game_id: str, viewer: str | None
    ) -> StoredGame[State]:
        """A finished game that `viewer` may see: their own, or any that spoils no daily."""
        game = await self.find(game_type, game_id)
        if not game.state.ending:
            raise not_found("finished game")
        if game.row.player_id != viewer and is_embargoed(game.row.daily, self._clock()):
            raise embargoed()
        return game

    async def find(self, game_type: GameType[State, Any, Any], game_id: str) -> StoredGame[State]:
        """Anybody's game, ended first if its time has run out. The caller decides who sees it."""
        rows = await self._database.read(game_rows.find, [game_id]) if is_id(game_id) else {}
        row = rows.get(game_id)
        if row is None or row.game != game_type.name:
            raise not_found("game")
        now = self._clock()
        if row.deadline is not None and row.deadline <= now:
            return await self._take(Turn(game_id, now))
        return load(row)

    async def page(
        self,
        game_type: GameType[State, Any, Any],
        player_id: str,
        limit: int,
        before: int | None = None,
        status: str | None = None,
        daily: date | None = None,
        seed: str | None = None,
    ) -> list[StoredGame[State]]:
        await self.end_overdue()
        rows = await self._database.read(
            game_rows.page,
            player_id,
            game_type.name,
            limit=limit,
            before=before,
            status=status,
            daily=str(daily) if daily else None,
            seed=seed,
        )
        return [load(row) for row in rows]

    async def log(self, game: StoredGame[Any], after: int = 0) -> AsyncIterator[Logged[Any]]:
        """The moves from version `after + 1` up to this snapshot's.

        They are read in slices, so that other players move while a long log is being answered.
        """
        game.type.require_log_shown(game.state)
        for first in range(after + 1, game.row.version + 1, LOG_SLICE):
            last = min(first + LOG_SLICE - 1, game.row.version)
            for row in await self._database.read(game_rows.log, game.row.number, first, last):
                outcome = game.type.outcomes.validate_json(row.outcome)
                yield Logged(row.version, row.move, row.input, outcome)

    async def start(self, game: StoredGame[State]) -> StoredGame[State]:
        """The game as it was dealt."""
        deal = await self._database.read(game_rows.log, game.row.number, 0, 0)
        if not deal:
            raise not_found("game")
        return load(game.row._replace(version=0, status="playing", state=deal[0].outcome))

    async def end_overdue(self) -> None:
        """End every game whose time has run out, so that lists and results can count on it."""
        now = self._clock()
        while ids := await self._database.read(game_rows.overdue, now, MAX_BATCH):
            turns = [self._turns.submit(Turn(game_id, now)) for game_id in ids]
            for verdict in await asyncio.gather(*turns):
                self._announce(verdict)

    async def _take(self, turn: Turn) -> StoredGame[Any]:
        verdict = await self._turns.submit(turn)
        self._announce(verdict)
        if verdict.refusal or not verdict.game:
            raise verdict.refusal or not_found("game")
        return verdict.game

    def _announce(self, verdict: Verdict) -> None:
        if verdict.game:
            self._feed.publish(verdict.game)
