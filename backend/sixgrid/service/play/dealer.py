"""New games: from a seed, from a date, or from a friend's finished game."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection

from sixgrid.games.rules import Ruleset
from sixgrid.service.clock import Clock, is_embargoed
from sixgrid.service.dailies import Dailies, dated_start
from sixgrid.service.damage import undamaged
from sixgrid.service.game_types import load
from sixgrid.service.game_types.base import (
    AnyGameType,
    GameType,
    Options,
    Resources,
    State,
    StoredGame,
)
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import new_id
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.service.players.identity import lock_player
from sixgrid.store import game_rows, packs, players, spellings
from sixgrid.store.database import Database
from sixgrid.store.game_rows import GameRow
from sixgrid.store.players import PlayerRow

RECENT_WORDS = 6 * 180


@dataclass(frozen=True)
class Source:
    """Where a game comes from. At most one is set; with none, the server chooses a seed."""

    seed: str | None = None
    daily: date | None = None
    challenge: str | None = None


@dataclass(frozen=True)
class _Start:
    """A game's first state, and what its row says of where that came from."""

    state: Any
    edition: str
    ranked: bool
    seed: str | None = None
    seed_is_secret: bool = True
    daily: str | None = None
    challenge: str | None = None
    pack: str | None = None


class Dealer:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        games: StoredGames,
        dailies: Dailies,
        resources: Resources,
    ) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._dailies = dailies
        self._resources = resources

    async def deal(
        self,
        game_type: GameType[State, Any, Options],
        player: PlayerRow,
        source: Source,
        ruleset: Ruleset,
        options: Options,
        key: str | None = None,
    ) -> tuple[StoredGame[State], bool]:
        """A game, and whether it is new: a daily puzzle that is still in play is handed back.

        A repeat under the same `key` gets the first request's game, as it stands by then.
        """
        request = IdempotentRequest(
            player.id, key, to_json([ruleset.qualify(game_type.name), source, options]).decode()
        )

        async def begin() -> tuple[_Start, int]:
            start = await self._start(game_type, player, source, ruleset, options)
            now = self._clock()
            return replace(start, state=game_type.restart(start.state, options, now)), now

        return await self._deal_once(game_type, request, begin)

    async def deal_unranked(
        self,
        game_type: GameType[State, Any, Options],
        player_id: str,
        asked: object,
        make: Callable[[], Awaitable[State]],
        options: Options,
        key: str | None,
    ) -> StoredGame[State]:
        """A game whose start the caller makes. `asked` tells its request from others."""

        async def begin() -> tuple[_Start, int]:
            state, now = await make(), self._clock()
            edition = self._resources.under(state.ruleset).words.edition
            return _Start(game_type.restart(state, options, now), edition, ranked=False), now

        request = IdempotentRequest(player_id, key, to_json(asked).decode())
        game, _ = await self._deal_once(game_type, request, begin)
        return game

    async def _deal_once(
        self,
        game_type: GameType[State, Any, Any],
        request: IdempotentRequest,
        begin: Callable[[], Awaitable[tuple[_Start, int]]],
    ) -> tuple[StoredGame[State], bool]:
        # Look for a repeat before dealing, because its pack or challenge may have been deleted.
        made = await self._database.read(request.earlier, self._clock()) if request.key else None
        if made is None:
            start, now = await begin()
            deadline = game_type.rules_of(start.state, self._resources.library).deadline(
                start.state
            )
            stored = await self._database.write(_store, game_type, request, start, deadline, now)
            if isinstance(stored, StoredGame):
                return stored, True
            made = stored
        game_id, is_new = made
        return await self._games.own(game_type, game_id, request.player_id), is_new

    async def _start(
        self,
        game_type: AnyGameType,
        player: PlayerRow,
        source: Source,
        ruleset: Ruleset,
        options: object,
    ) -> _Start:
        if source.daily:
            return await self._from_daily(game_type, ruleset, source.daily)
        if source.challenge is not None:
            return await self._from_challenge(game_type, source.challenge)
        return await self._from_seed(game_type, ruleset, options, source.seed, player)

    async def _from_seed(
        self,
        game_type: AnyGameType,
        ruleset: Ruleset,
        options: object,
        seed: str | None,
        player: PlayerRow,
    ) -> _Start:
        variant, resources = game_type.variant_of(ruleset), self._resources.under(ruleset)
        recent = player.recent_words.split()
        if pack := game_type.pack_of(options):
            recent = await self._database.read(packs.dealt, pack, player.id)
        if variant.tests_spelling and seed is None:
            practice = await self._database.bulk_read(spellings.practice, player.id)
            deal = await game_type.deal_to_practise(resources, options, recent, practice)
        else:
            deal = await game_type.deal(resources, options, seed, recent)
        secret, edition = seed is None, resources.words.edition
        ranked = secret and deal.rankable and variant.is_ranked
        return _Start(deal.state, edition, ranked, deal.seed, seed_is_secret=secret, pack=pack)

    async def _from_daily(self, game_type: AnyGameType, ruleset: Ruleset, day: date) -> _Start:
        daily = await self._dailies.puzzle(game_type, ruleset, day)
        await self._games.end_overdue()
        # A daily is ranked only while its replays are private.
        ranked = is_embargoed(daily.date, self._clock())
        _, state = dated_start(game_type, daily)
        return _Start(state, daily.edition, ranked, daily=daily.date)

    async def _from_challenge(self, game_type: AnyGameType, game_id: str) -> _Start:
        game = await self._games.start(await self._games.public(game_type, game_id, None))
        row, state = game.row, game_type.for_others(game.state)
        return _Start(state, row.edition, ranked=False, seed=row.seed, challenge=row.id)


def _store(
    connection: Connection,
    game_type: AnyGameType,
    request: IdempotentRequest,
    start: _Start,
    deadline: int | None,
    now: int,
) -> StoredGame[Any] | tuple[str, bool]:
    """Store the new game and return it.

    For a repeated request, or a daily that is still in play, return the existing game's id and
    whether the response should call it new.
    """
    # Of two simultaneous requests, the lock lets only one be the first at a daily or with a key.
    player = lock_player(connection, request.player_id)
    if made := request.earlier(connection, now):
        return made
    attempts, ruleset = [], start.state.ruleset
    if start.daily:
        attempts = game_rows.page(
            connection,
            player.id,
            game_type.name,
            daily=start.daily,
            variant=ruleset.variant,
            language=ruleset.language,
            limit=1,
        )
        if any(not game.state.ending for game in undamaged(load, attempts)):
            request.keep(connection, attempts[0].id, now, is_new=False)
            return attempts[0].id, False
    if start.pack:
        packs.add_dealt(connection, start.pack, player.id, game_type.answers(start.state))
    elif answers := game_type.answers(start.state):
        recent = list(dict.fromkeys([*answers, *player.recent_words.split()]))[:RECENT_WORDS]
        players.change(connection, player.id, recent_words=" ".join(recent))
    row = GameRow(
        number=0,
        id=new_id(),
        player_id=player.id,
        game=game_type.name,
        ranked=start.ranked and not attempts,
        edition=start.edition,
        seed=start.seed,
        seed_is_secret=start.seed_is_secret,
        daily=start.daily,
        challenge=start.challenge,
        created_at=now,
        version=0,
        status=start.state.status,
        updated_at=now,
        deadline=deadline,
        state=game_type.dump(start.state),
        retry=bool(attempts),
        variant=ruleset.variant,
        language=ruleset.language,
    )
    request.keep(connection, row.id, now)
    return StoredGame(game_type, game_rows.add(connection, row), start.state)
