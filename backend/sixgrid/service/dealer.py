"""New games: from a seed, from a date, or from a friend's finished game."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Generic

from sqlalchemy import Connection

from sixgrid.games import gallimaufry, wordswap
from sixgrid.service.clock import Clock, is_embargoed, latest_date
from sixgrid.service.dailies import FIRST_DATE, Dailies
from sixgrid.service.games import Games
from sixgrid.service.ids import new_id
from sixgrid.service.kinds import GALLIMAUFRY, WORDSWAP, WORDSWAP_RULES, Game, Kind, S
from sixgrid.service.packs import Packs, is_pack, without_pack_id
from sixgrid.service.players import lock_player
from sixgrid.service.refusals import Invalid
from sixgrid.store import games, players
from sixgrid.store.dailies import DailyRow
from sixgrid.store.database import Database
from sixgrid.store.games import GameRow
from sixgrid.store.players import PlayerRow
from sixgrid.words import stock

RECENT_WORDS = 6 * 180


@dataclass(frozen=True)
class Source:
    """Where a game comes from. At most one is set; with none, the server chooses a seed."""

    seed: str | None = None
    daily: date | None = None
    challenge: str | None = None


@dataclass(frozen=True)
class _Deal(Generic[S]):
    state: S
    edition: str
    seed: str | None
    seed_is_secret: bool
    ranked: bool
    daily: str | None = None
    challenge: str | None = None


class Dealer:
    """Each method gives the game and whether it is new: a daily in play is handed back."""

    def __init__(
        self, database: Database, clock: Clock, games: Games, packs: Packs, dailies: Dailies
    ) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._packs = packs
        self._dailies = dailies

    async def deal_gallimaufry(
        self, player: PlayerRow, source: Source, category_id: str
    ) -> tuple[Game[gallimaufry.State], bool]:
        if source.daily:
            stored = await self._dailies.gallimaufry(self._begun(source.daily))
            deal = await self._from_daily(GALLIMAUFRY, stored)
        elif source.challenge is not None:
            deal = await self._from_challenge(GALLIMAUFRY, source.challenge)
            deal = replace(deal, state=without_pack_id(deal.state))
        else:
            deal = await self._from_category(category_id, source.seed, player.recent_words.split())
        now = self._clock()
        deal = replace(deal, state=replace(deal.state, started_at=now))
        words = [entry.word for entry in deal.state.entries]
        return await self._database.write(_store, GALLIMAUFRY, player.id, deal, now, words)

    async def deal_wordswap(
        self, player: PlayerRow, source: Source, clock: wordswap.ClockMode | None
    ) -> tuple[Game[wordswap.State], bool]:
        if source.daily:
            stored = await self._dailies.wordswap(self._begun(source.daily))
            deal = await self._from_daily(WORDSWAP, stored)
        elif source.challenge is not None:
            deal = await self._from_challenge(WORDSWAP, source.challenge)
        else:
            secret = source.seed is None
            seed = secrets.token_hex(12) if source.seed is None else source.seed
            state = WORDSWAP_RULES.deal(seed, "live", now=0)
            deal = _Deal(state, stock.edition(), seed, seed_is_secret=secret, ranked=secret)
        now = self._clock()
        state = replace(deal.state, mode=clock or deal.state.mode, started_at=now, as_of=now)
        deal = replace(deal, state=state)
        return await self._database.write(_store, WORDSWAP, player.id, deal, now)

    async def _from_category(
        self, category_id: str, seed: str | None, recent: Sequence[str]
    ) -> _Deal[gallimaufry.State]:
        category = await self._packs.category(category_id)
        if category is None:
            raise Invalid(
                "category",
                "There is no such category. GET /api/v1/gallimaufry/categories lists them.",
            )
        if is_pack(category.id):
            return await self._packs.aside(lambda: _deal_category(category, seed, recent))
        return _deal_category(category, seed, recent)

    async def _from_daily(self, kind: Kind[S, Any, Any], daily: DailyRow) -> _Deal[S]:
        await self._games.end_overdue()
        # A daily is played for rank for just as long as it is kept private.
        ranked = is_embargoed(daily.date, self._clock())
        state = kind.states.validate_json(daily.start)
        return _Deal(state, daily.edition, None, True, ranked=ranked, daily=daily.date)

    async def _from_challenge(self, kind: Kind[S, Any, Any], game_id: str) -> _Deal[S]:
        game = await self._games.start(kind, await self._games.public(kind, game_id, None))
        row = game.row
        return _Deal(game.state, row.edition, row.seed, True, ranked=False, challenge=row.id)

    def _begun(self, day: date) -> date:
        latest = latest_date(self._clock())
        if not FIRST_DATE <= day <= latest:
            raise Invalid("daily", f"There are daily puzzles from {FIRST_DATE} to {latest}.")
        return day


def _seed_parts() -> Iterator[str]:
    while True:
        supply = secrets.token_hex(256)
        yield from (supply[start : start + 8] for start in range(0, len(supply), 8))


def _deal_category(
    category: gallimaufry.Category, seed: str | None, recent: Sequence[str]
) -> _Deal[gallimaufry.State]:
    secret, pack = seed is None, is_pack(category.id)
    if seed is None:
        seed = gallimaufry.seed_for(category, recent, _seed_parts())
    state = gallimaufry.deal(category, seed, stock.word_index(), now=0)
    return _Deal(state, stock.edition(), seed, seed_is_secret=secret, ranked=secret and not pack)


def _store(
    connection: Connection,
    kind: Kind[S, Any, Any],
    player_id: str,
    deal: _Deal[S],
    now: int,
    words: Sequence[str] = (),
) -> tuple[Game[S], bool]:
    # The lock lets only one of two requests at once be a daily's first attempt.
    player = lock_player(connection, player_id)
    ranked = deal.ranked
    if deal.daily:
        for row in games.page(connection, player_id, kind.name, daily=deal.daily, limit=1):
            earlier, ranked = kind.load(row), False
            if not earlier.state.ending:
                return earlier, False
    if words:
        recent = list(dict.fromkeys([*words, *player.recent_words.split()]))[:RECENT_WORDS]
        players.change(connection, player_id, recent_words=" ".join(recent))
    row = GameRow(
        number=0,
        id=new_id(),
        player_id=player_id,
        game=kind.name,
        ranked=ranked,
        edition=deal.edition,
        seed=deal.seed,
        seed_is_secret=deal.seed_is_secret,
        daily=deal.daily,
        challenge=deal.challenge,
        created_at=now,
        version=0,
        status=deal.state.status,
        updated_at=now,
        deadline=kind.rules.deadline(deal.state),
        state=kind.dump(deal.state),
    )
    return Game(games.add(connection, row), deal.state), True
