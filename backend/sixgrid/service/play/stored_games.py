"""Reading and playing stored games."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from pydantic import TypeAdapter

from sixgrid.games.rules import Refusal
from sixgrid.service import damage
from sixgrid.service.clock import Clock, is_embargoed
from sixgrid.service.contests.embargo import checked, contest_embargo, is_open, show_host
from sixgrid.service.damage import Damaged, undamaged
from sixgrid.service.game_types import load
from sixgrid.service.game_types.base import Duel, GameType, Logged, State, StoredGame
from sixgrid.service.ids import is_id
from sixgrid.service.play.feed import Feed
from sixgrid.service.play.referee import GameUpdate, ManyMoves, PlayerMove, Referee, Verdict
from sixgrid.service.refusals import embargoed, not_finished, not_found
from sixgrid.store import contests, game_rows, groups
from sixgrid.store.batcher import MAX_BATCH, Batcher
from sixgrid.store.database import Database, Unavailable
from sixgrid.store.game_rows import GameRow, MoveRow
from sixgrid.store.players import PlayerRow

LOG_CHUNK = 50
_INPUT = TypeAdapter(dict[str, Any])
_SET_ASIDE_SECONDS = 30

logger = logging.getLogger("sixgrid")


class StoredGames:
    def __init__(self, database: Database, clock: Clock, feed: Feed, referee: Referee) -> None:
        self._database = database
        self._clock = clock
        self._feed = feed
        self._referee = referee
        self._updates = Batcher(database, referee.judge)
        self._set_aside: dict[str, float] = {}
        """The games that the sweep failed to end, each with the time of its next try."""
        # Requests of many moves have their own queue, so a single move waits for one batch at most.
        self._many_moves = Batcher(database, referee.judge_many, lambda each: len(each.moves) or 1)

    async def play(self, game_id: str, play: PlayerMove) -> StoredGame[Any]:
        """The game after a move, once that is committed."""
        if not is_id(game_id):
            raise not_found("game")
        return await self._apply(GameUpdate(game_id, self._clock(), play))

    async def play_many(self, moves: Sequence[tuple[str, PlayerMove | Refusal]]) -> list[Verdict]:
        """What became of each move, once all are committed."""
        verdicts = await self._many_moves.submit(ManyMoves(self._clock(), moves))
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
        game = await self.visible(game_type, game_id, viewer)
        is_own = game.row.player_id == viewer
        if game.row.embargoed and not is_own and not await self._hosts(viewer, game.row):
            raise contest_embargo()
        if not game.state.ending:
            raise not_found("finished game")
        if not is_own:
            self._require_daily_is_public(game.row)
            await self._show_host(game.row)
        return game

    async def require_watchable(
        self, game_type: GameType[State, Any, Any], game_id: str, player_id: str
    ) -> None:
        """Refuse unless the player may have the game's watch key."""
        row = (await self.visible(game_type, game_id, player_id)).row
        if await self._hosts(player_id, row):
            await self._show_host(row)
        elif row.embargoed:
            raise contest_embargo()
        elif row.player_id != player_id:
            raise not_found("game")
        else:
            self._require_daily_is_public(row)

    async def watched(
        self, game_type: GameType[State, Any, Any], game_id: str, viewer: str | None
    ) -> StoredGame[State]:
        """A game for somebody who has its watch key. During a contest only the host is given it."""
        game = await self.visible(game_type, game_id, viewer)
        await self._show_host(game.row)
        return game

    async def visible(
        self, game_type: GameType[State, Any, Any], game_id: str, viewer: str | None
    ) -> StoredGame[State]:
        """Anybody's game, except that a pupil's exists only for them and their teacher."""
        game = await self.find(game_type, game_id)
        if await self._database.read(groups.is_private_from, game.row.player_id, viewer):
            raise not_found("game")
        return game

    async def may_read_writing(self, row: GameRow, viewer: str | None) -> bool:
        """What a player wrote in a game is only for them and for the host of its contest."""
        return row.player_id == viewer or await self._hosts(viewer, row)

    async def _hosts(self, player_id: str | None, row: GameRow) -> bool:
        if player_id is None or row.contest is None:
            return False
        contest = await self._database.read(contests.find, row.contest)
        return contest is not None and contest.host_id == player_id

    def _require_daily_is_public(self, row: GameRow) -> None:
        if is_embargoed(row.daily, self._clock()):
            raise embargoed()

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
        if not await self._outdated([row]):
            return game
        try:
            game = await self._apply(GameUpdate(game_id, self._clock()))
        except Unavailable:
            game = (await self._preview([game_id])).get(game_id, game)
        return self._with_current_rank(game)

    async def _preview(self, ids: Collection[str]) -> dict[str, StoredGame[Any]]:
        """Games as they will be once their ends can be stored, so reads survive a full disk."""
        return await self._database.read(self._referee.preview, ids, self._clock())

    def _load(self, row: GameRow) -> StoredGame[Any]:
        return self._with_current_rank(load(row))

    def _with_current_rank(self, game: StoredGame[State]) -> StoredGame[State]:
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
        variant: str | None = None,
        language: str | None = None,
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
                variant=variant,
                language=language,
            )
            found = undamaged(self._load, rows)
            if outdated := set(await self._outdated([game.row for game in found])) - looked_at:
                looked_at |= outdated
                try:
                    await self.bring_up_to_date(outdated)
                    continue
                except Unavailable:
                    ended = await self._preview(outdated)
                    found = [ended.get(game.row.id, game) for game in found]
            games += [game for game in found if status in (None, game.row.status)]
            if left_out is not None:
                left_out |= {row.id for row in rows} - {game.row.id for game in found}
            if len(games) >= limit or len(rows) < limit:
                return games[:limit]
            before = rows[-1].number

    async def _outdated(self, rows: Sequence[GameRow]) -> list[str]:
        """The ids of those games whose time has run out, or whose contest is over."""
        held = {row.contest for row in rows if row.embargoed and row.contest}
        found = await self._database.read(contests.find_many, held) if held else {}
        now = self._clock()
        over = held - {each.id for each in undamaged(checked, found.values()) if is_open(each, now)}
        return [
            row.id
            for row in rows
            if (row.deadline is not None and row.deadline <= now)
            or (row.embargoed and row.contest in over)
        ]

    async def challenge_attempts(
        self, challenge: StoredGame[State], limit: int, before: int | None
    ) -> list[tuple[StoredGame[State], PlayerRow]]:
        """Other players' first games of a challenge, where they have ended, newest first."""
        await self.end_overdue()
        found: list[tuple[StoredGame[State], PlayerRow]] = []
        while True:
            rows = await self._database.read(
                game_rows.challenge_attempts, challenge.row.id, limit, before
            )
            found += undamaged(lambda each: (load(each[0]), each[1]), rows)
            if len(found) >= limit or len(rows) < limit:
                return found[:limit]
            before = rows[-1][0].number

    async def duel(self, game: StoredGame[Any]) -> Duel | None:
        """Whether a finished game beat the one that challenged it. None if there is none."""
        sent_id = game.row.challenge
        rows = await self._database.read(game_rows.find, [sent_id]) if sent_id else {}
        sent = undamaged(load, rows.values())
        return game.type.against(game.state, sent[0].state) if sent else None

    async def count_challenge_attempts(self, games: Sequence[StoredGame[Any]]) -> dict[str, int]:
        """How many others have finished each game as a challenge, by id. Zeros are left out."""
        if ids := [game.row.id for game in games if game.state.ending]:
            return await self._database.read(game_rows.count_challenge_attempts, ids)
        return {}

    async def log(self, game: StoredGame[Any], after: int = 0) -> AsyncIterator[list[Logged[Any]]]:
        """The moves from version `after + 1` to the game's own, a chunk at a time."""
        game.type.require_log_shown(game.state)
        for first in range(after + 1, game.row.version + 1, LOG_CHUNK):
            last = min(first + LOG_CHUNK - 1, game.row.version)
            rows = await self._database.bulk_read(game_rows.log, game.row.number, first, last)
            if game.unsaved_log:
                unsaved = range(first + len(rows), last + 1)
                rows += [row for row in game.unsaved_log if row.version in unsaved]
            if len(rows) <= last - first:
                await self.find(game.type, game.row.id)  # It may have been deleted meanwhile.
                raise damage.report("log", game.row.id, LookupError("a move is missing"))
            yield [_logged(game, row) for row in rows]

    async def start(self, game: StoredGame[State]) -> StoredGame[State]:
        """The game as it was dealt."""
        deal = await self._database.read(game_rows.log, game.row.number, 0, 0)
        if not deal:
            raise not_found("game")
        row = game.row._replace(version=0, status="playing", state=deal[0].outcome)
        with damage.decoding("log", row.id):
            return StoredGame(game.type, row, game.type.decode(row.state))

    async def end_overdue(self) -> None:
        """Before a read, end the games whose time has run out, so that the read includes them.

        If the database cannot be written, the read goes on and a later sweep stores those ends.
        """
        with suppress(Unavailable):
            await self.sweep()

    async def sweep(self) -> None:
        """End every game whose time has run out."""
        now, aside = self._clock(), self._set_aside
        for game_id in [key for key, until in aside.items() if until <= time.monotonic()]:
            del aside[game_id]
        while True:
            ids = await self._database.read(game_rows.overdue, now, MAX_BATCH + len(aside))
            if not (ids := [each for each in ids if each not in aside]):
                return
            await self.bring_up_to_date(ids)
            now = min(now, self._clock())

    async def bring_up_to_date(self, ids: Collection[str]) -> None:
        """Have the referee look at these games' clocks and contests. Set aside any that fail."""
        now = self._clock()
        pending = [self._updates.submit(GameUpdate(game_id, now)) for game_id in ids]
        verdicts = await asyncio.gather(*pending, return_exceptions=True)
        for game_id, verdict in zip(ids, verdicts, strict=True):
            if isinstance(verdict, Unavailable):
                raise verdict
            if isinstance(verdict, BaseException):
                logger.error("Game %s could not be brought up to date", game_id, exc_info=verdict)
            elif not isinstance(verdict.refusal, Damaged):
                self._announce(verdict)
                continue
            self._set_aside[game_id] = time.monotonic() + _SET_ASIDE_SECONDS

    async def _apply(self, update: GameUpdate) -> StoredGame[Any]:
        verdict = await self._updates.submit(update)
        self._announce(verdict)
        if verdict.refusal or not verdict.game:
            raise verdict.refusal or not_found("game")
        return verdict.game

    def _announce(self, verdict: Verdict) -> None:
        if verdict.game:
            self._feed.publish(verdict.game)


def _logged(game: StoredGame[Any], row: MoveRow) -> Logged[Any]:
    with damage.decoding("log", game.row.id):
        return Logged(
            row.version,
            row.move,
            _INPUT.validate_json(row.input),
            game.type.outcomes.validate_json(row.outcome),
        )
