"""Reading and playing stored games."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from datetime import date
from typing import Any, TypeVar

from sixgrid.games.rules import Refusal
from sixgrid.service.clock import Clock, is_embargoed
from sixgrid.service.costly import KB, CostlyWork
from sixgrid.service.embargo import contest_embargo, is_open, show_host
from sixgrid.service.feed import Feed
from sixgrid.service.game_types import load
from sixgrid.service.game_types.base import Duel, GameType, Logged, State, StoredGame
from sixgrid.service.ids import is_id
from sixgrid.service.referee import Play, Referee, Run, Turn, Verdict
from sixgrid.service.refusals import embargoed, not_finished, not_found
from sixgrid.store import contests, game_rows
from sixgrid.store.batcher import MAX_BATCH, Batcher
from sixgrid.store.database import Database
from sixgrid.store.game_rows import GameRow
from sixgrid.store.players import PlayerRow

LOG_SLICE = 50
_LOG_BYTES = 512 * KB
"""A slice of a log, and as much of an answer as waits to be sent."""

T = TypeVar("T")


class StoredGames:
    def __init__(
        self, database: Database, clock: Clock, feed: Feed, referee: Referee, costly: CostlyWork
    ) -> None:
        self._database = database
        self._clock = clock
        self._feed = feed
        self._costly = costly
        self._turns = Batcher(database, referee.judge)
        # In a queue of their own, so that a lone move waits for one batch of runs at most.
        self._runs = Batcher(database, referee.judge_runs, weigh=lambda run: len(run.moves) or 1)

    async def play(self, game_id: str, play: Play) -> StoredGame[Any]:
        """The game after a move, once that is committed."""
        if not is_id(game_id):
            raise not_found("game")
        return await self._take(Turn(game_id, self._clock(), play))

    async def play_many(self, moves: Sequence[tuple[str, Play | Refusal]]) -> list[Verdict]:
        """What became of each move, once all are committed."""
        verdicts = await self._runs.submit(Run(self._clock(), moves))
        for verdict in verdicts:
            self._announce(verdict)
        return verdicts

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
        """A finished game that `viewer` may see: their own, or any that spoils nothing."""
        game = await self.find(game_type, game_id)
        is_own = game.row.player_id == viewer
        if game.row.embargoed and not is_own and not await self._hosts(viewer, game.row):
            raise contest_embargo()
        if not game.state.ending:
            raise not_found("finished game")
        if not is_own:
            if is_embargoed(game.row.daily, self._clock()):
                raise embargoed()
            await self._show_host(game.row)
        return game

    async def require_watchable(
        self, game_type: GameType[State, Any, Any], game_id: str, player_id: str
    ) -> None:
        """Refuse unless the player may have the game's watch key."""
        row = (await self.find(game_type, game_id)).row
        if await self._hosts(player_id, row):
            await self._show_host(row)
        elif row.embargoed:
            raise contest_embargo()
        elif row.player_id != player_id:
            raise not_found("game")
        elif is_embargoed(row.daily, self._clock()):
            raise embargoed()

    async def watched(
        self, game_type: GameType[State, Any, Any], game_id: str
    ) -> StoredGame[State]:
        """A game for somebody who has its watch key. During a contest only the host is given it."""
        game = await self.find(game_type, game_id)
        await self._show_host(game.row)
        return game

    async def _hosts(self, player_id: str | None, row: GameRow) -> bool:
        if player_id is None or row.contest is None:
            return False
        contest = await self._database.read(contests.find, row.contest)
        return contest is not None and contest.host_id == player_id

    async def _show_host(self, row: GameRow) -> None:
        if row.embargoed and row.contest and row.round:
            await self._database.write(show_host, row.contest, [row.round], self._clock())

    async def find(self, game_type: GameType[State, Any, Any], game_id: str) -> StoredGame[State]:
        """Anybody's game, ended first if its time has run out. The caller decides who sees it."""
        rows = await self._database.read(game_rows.find, [game_id]) if is_id(game_id) else {}
        row = rows.get(game_id)
        if row is None or row.game != game_type.name:
            raise not_found("game")
        now = self._clock()
        if (row.deadline is not None and row.deadline <= now) or await self._released([row]):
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
        while True:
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
            if not (released := await self._released(rows)):
                return [load(row) for row in rows]
            await self.bring_up_to_date(released)

    async def _released(self, rows: Sequence[GameRow]) -> list[str]:
        """The ids of those games that are stored as embargoed, though their contest is over."""
        held = {row.id: row.contest for row in rows if row.embargoed and row.contest}
        if not held:
            return []
        found, now = (
            await self._database.read(contests.find_many, set(held.values())),
            self._clock(),
        )
        return [key for key, contest in held.items() if not is_open(found.get(contest), now)]

    async def answers(
        self, challenge: StoredGame[State], limit: int, before: int | None
    ) -> list[tuple[StoredGame[State], PlayerRow]]:
        """Other players' first games of a challenge, where they have ended, newest first."""
        await self.end_overdue()
        rows = await self._database.read(game_rows.answers, challenge.row.id, limit, before)
        return [(load(row), player) for row, player in rows]

    async def duel(self, game: StoredGame[Any]) -> Duel | None:
        """How a finished game fared against the challenge that it answered, if any."""
        sent_id = game.row.challenge
        rows = await self._database.read(game_rows.find, [sent_id]) if sent_id else {}
        return next((game.type.against(game.state, load(row).state) for row in rows.values()), None)

    async def count_answers(self, games: Sequence[StoredGame[Any]]) -> dict[str, int]:
        """By id, for those of the games that have any."""
        if ids := [game.row.id for game in games if game.state.ending]:
            return await self._database.read(game_rows.count_answers, ids)
        return {}

    async def log(
        self, game: StoredGame[Any], show: Callable[[list[Logged[Any]]], T], after: int = 0
    ) -> AsyncIterator[T]:
        """What `show` makes of each slice of the moves from version `after + 1` to the game's."""
        game.type.require_log_shown(game.state)
        await self._costly.keep(_LOG_BYTES)
        outcome_of = game.type.outcomes.validate_json
        for first in range(after + 1, game.row.version + 1, LOG_SLICE):
            last = min(first + LOG_SLICE - 1, game.row.version)
            async with self._costly.turn():
                rows = await self._database.read(game_rows.log, game.row.number, first, last)
                if len(rows) <= last - first:  # It is being deleted.
                    raise not_found("game")
                shown = show(
                    [Logged(x.version, x.move, x.input, outcome_of(x.outcome)) for x in rows]
                )
            yield shown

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
            await self.bring_up_to_date(ids)

    async def bring_up_to_date(self, ids: Iterable[str]) -> None:
        """Have the referee look at these games' clocks and contests."""
        now = self._clock()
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
