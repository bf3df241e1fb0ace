"""Reading and playing stored games."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from sixgrid.games.rules import Refusal
from sixgrid.service import damage
from sixgrid.service.clock import NOISE_MS, Clock, Reading, is_embargoed, reading_of
from sixgrid.service.clock_steps import SKEW_MS, is_out_of_step
from sixgrid.service.contests.embargo import checked, contest_embargo, is_open, show_host
from sixgrid.service.costly import MB, CostlyWork
from sixgrid.service.damage import Damaged, undamaged
from sixgrid.service.game_types import load
from sixgrid.service.game_types.base import Duel, GameType, Logged, State, StoredGame
from sixgrid.service.ids import is_id
from sixgrid.service.play.feed import Feed
from sixgrid.service.play.referee import Play, Referee, Run, Turn, Verdict
from sixgrid.service.refusals import embargoed, not_finished, not_found
from sixgrid.store import contests, dailies, game_rows
from sixgrid.store.batcher import MAX_BATCH, Batcher
from sixgrid.store.database import Database, Unavailable
from sixgrid.store.game_rows import GameRow, MoveRow
from sixgrid.store.players import PlayerRow

LOG_SLICE = 50
_SET_ASIDE_SECONDS = 30
_HOLD_SECONDS = 0.06
_LOG_BYTES = MB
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
        self._set_aside: dict[str, float] = {}
        """The damaged games that the sweep has met, and when it tries each again."""
        self._followed: Reading | None = None
        # In a queue of their own, so that a lone move waits for one batch of runs at most.
        self._runs = Batcher(
            database, referee.judge_runs, lambda run: len(run.moves) or 1, _HOLD_SECONDS
        )

    async def play(self, game_id: str, play: Play) -> StoredGame[Any]:
        """The game after a move, once that is committed."""
        if not is_id(game_id):
            raise not_found("game")
        return await self._take(Turn(game_id, reading_of(self._clock), play))

    async def play_many(self, moves: Sequence[tuple[str, Play | Refusal]]) -> list[Verdict]:
        """What became of each move, once all are committed."""
        verdicts = await self._runs.submit(Run(reading_of(self._clock), moves))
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
            await self._show_daily(game.row)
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
        else:
            await self._show_daily(row)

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

    async def _show_daily(self, row: GameRow) -> None:
        """Refuse, or note, that others are about to see a game of a daily."""
        if is_embargoed(row.daily, self._clock()):
            raise embargoed()
        if row.daily and not await self._database.read(dailies.is_shown, row.game, row.daily):
            with suppress(Unavailable):  # A full disk still gives replays.
                await self._database.write(dailies.mark_shown, row.game, row.daily)

    async def _show_host(self, row: GameRow) -> None:
        if row.embargoed and row.contest and row.round:
            await self._database.write(show_host, row.contest, [row.round], self._clock())

    async def find(self, game_type: GameType[State, Any, Any], game_id: str) -> StoredGame[State]:
        """Anybody's game, ended first if its time has run out. The caller decides who sees it."""
        rows = await self._database.read(game_rows.find, [game_id]) if is_id(game_id) else {}
        row = rows.get(game_id)
        if row is None or row.game != game_type.name:
            raise not_found("game")
        game = self._load(row)
        if await self._outdated([row]):
            return self._now(await self._take(Turn(game_id, reading_of(self._clock))))
        return game

    def _load(self, row: GameRow) -> StoredGame[Any]:
        return self._now(load(row))

    def _now(self, game: StoredGame[State]) -> StoredGame[State]:
        """A daily in play is unranked from the moment that it can no longer end in time."""
        row = game.row
        if not (row.ranked and row.daily) or game.state.ending:
            return game
        ranked = is_embargoed(row.daily, self._clock())
        return StoredGame(game.type, row._replace(ranked=ranked), game.state)

    async def page(
        self,
        game_type: GameType[State, Any, Any],
        player_id: str,
        limit: int,
        before: int | None = None,
        status: str | None = None,
        daily: date | None = None,
        seed: str | None = None,
        left_out: set[str] | None = None,
    ) -> list[StoredGame[State]]:
        """A player's games, newest first. The ids of damaged ones go into `left_out` instead."""
        await self.end_overdue()
        games: list[StoredGame[State]] = []
        looked_at: set[str] = set()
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
            found = undamaged(self._load, rows)
            if outdated := set(await self._outdated([game.row for game in found])) - looked_at:
                looked_at |= outdated
                await self.bring_up_to_date(outdated)
                continue
            games += found
            if left_out is not None:
                left_out |= {row.id for row in rows} - {game.row.id for game in found}
            if len(games) >= limit or len(rows) < limit:
                return games[:limit]
            before = rows[-1].number

    async def _outdated(self, rows: Sequence[GameRow]) -> list[str]:
        """The ids of those games whose time or contest is over, or whose clock has been set."""
        held = {row.contest for row in rows if row.embargoed and row.contest}
        found = await self._database.read(contests.find_many, held) if held else {}
        reading = reading_of(self._clock)
        over = held - {
            each.id for each in undamaged(checked, found.values()) if is_open(each, reading.now)
        }
        return [
            row.id
            for row in rows
            if (row.deadline is not None and row.deadline <= reading.now)
            or (row.embargoed and row.contest in over)
            or is_out_of_step(row, reading)
        ]

    async def answers(
        self, challenge: StoredGame[State], limit: int, before: int | None
    ) -> list[tuple[StoredGame[State], PlayerRow]]:
        """Other players' first games of a challenge, where they have ended, newest first."""
        await self.end_overdue()
        found: list[tuple[StoredGame[State], PlayerRow]] = []
        while True:
            rows = await self._database.read(game_rows.answers, challenge.row.id, limit, before)
            found += undamaged(lambda each: (load(each[0]), each[1]), rows)
            if len(found) >= limit or len(rows) < limit:
                return found[:limit]
            before = rows[-1][0].number

    async def duel(self, game: StoredGame[Any]) -> Duel | None:
        """How a finished game fared against the challenge that it answered, if any."""
        sent_id = game.row.challenge
        rows = await self._database.read(game_rows.find, [sent_id]) if sent_id else {}
        sent = undamaged(load, rows.values())
        return game.type.against(game.state, sent[0].state) if sent else None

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
        for first in range(after + 1, game.row.version + 1, LOG_SLICE):
            last = min(first + LOG_SLICE - 1, game.row.version)
            async with self._costly.turn():
                rows = await self._database.read(game_rows.log, game.row.number, first, last)
                if len(rows) <= last - first:
                    await self.find(game.type, game.row.id)  # It may have been deleted meanwhile.
                    raise damage.report("log", game.row.id, LookupError("a move is missing"))
                shown = show([_logged(game, row) for row in rows])
            yield shown

    async def start(self, game: StoredGame[State]) -> StoredGame[State]:
        """The game as it was dealt."""
        deal = await self._database.read(game_rows.log, game.row.number, 0, 0)
        if not deal:
            raise not_found("game")
        row = game.row._replace(version=0, status="playing", state=deal[0].outcome)
        with damage.reading("log", row.id):
            return StoredGame(game.type, row, game.type.decode(row.state))

    async def end_overdue(self) -> None:
        """End every game whose time has run out, so that lists and results can count on it."""
        now, aside = self._clock(), self._set_aside
        for game_id in [key for key, until in aside.items() if until <= time.monotonic()]:
            del aside[game_id]
        while True:
            ids = await self._database.read(game_rows.overdue, now, MAX_BATCH + len(aside))
            if not (ids := [each for each in ids if each not in aside]):
                return
            await self.bring_up_to_date(ids)
            now = min(now, self._clock())

    async def follow_clock(self) -> None:
        """At the start, and after a step of the clock: mend the times that nobody is reading."""
        last, reading = self._followed, reading_of(self._clock)
        if (
            last is None
            or last.now - reading.now > SKEW_MS
            or abs((last.booted_at or 0) - (reading.booted_at or 0)) > NOISE_MS
        ):
            ids = await self._database.read(game_rows.running)
            for first in range(0, len(ids), MAX_BATCH):
                rows = await self._database.read(game_rows.find, ids[first : first + MAX_BATCH])
                games = undamaged(load, rows.values())
                await self.bring_up_to_date(await self._outdated([game.row for game in games]))
        self._followed = reading

    async def bring_up_to_date(self, ids: Collection[str]) -> None:
        """Have the referee look at these games' clocks and contests. Set aside any that fail."""
        reading = reading_of(self._clock)
        turns = [self._turns.submit(Turn(game_id, reading)) for game_id in ids]
        verdicts = await asyncio.gather(*turns, return_exceptions=True)
        for game_id, verdict in zip(ids, verdicts, strict=True):
            if isinstance(verdict, Unavailable):
                raise verdict
            if isinstance(verdict, BaseException):
                verdict = Verdict(None, damage.report("game", game_id, verdict))
            if isinstance(verdict.refusal, Damaged):
                self._set_aside[game_id] = time.monotonic() + _SET_ASIDE_SECONDS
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


def _logged(game: StoredGame[Any], row: MoveRow) -> Logged[Any]:
    with damage.reading("log", game.row.id):
        return Logged(
            row.version, row.move, row.input, game.type.outcomes.validate_json(row.outcome)
        )
