"""Starting runs, and reading them and the ladder."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection

from sixgrid.games.rules import Invalid, Refusal, Ruleset
from sixgrid.games.wordswap import State
from sixgrid.service.clock import Clock
from sixgrid.service.damage import undamaged
from sixgrid.service.game_types.base import Resources, Round
from sixgrid.service.game_types.wordswap import TYPE, Options
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import is_id, new_id
from sixgrid.service.ladder.scores import GAMES, RUN_MS, Run, finish_overdue, load_run
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.service.players.identity import lock_player
from sixgrid.service.refusals import TooMany, not_found
from sixgrid.store import game_rows, players, runs
from sixgrid.store.database import Database
from sixgrid.store.game_rows import GameRow
from sixgrid.store.players import PlayerRow
from sixgrid.store.runs import RunRow
from sixgrid.words.blocklist import is_offensive

RUNS_A_DAY = 24
_DAY_MS = 24 * 60 * 60 * 1000


class Place(NamedTuple):
    """A bot on the ladder."""

    rank: int
    name: str
    run: Run


class Ladder:
    """A run's games are ordinary games, whose deadline is the end of the run."""

    def __init__(
        self, database: Database, clock: Clock, games: StoredGames, resources: Resources
    ) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._resources = resources

    async def start(
        self, player: PlayerRow, ruleset: Ruleset, label: str | None, key: str | None = None
    ) -> Run:
        """Deal a run. A repeat under the same `key` gets the first request's, as it stands."""
        if player.kind != "bot":
            raise Refusal("not_a_bot", 'The ladder is for bots. Make a player with "kind": "bot".')
        if label and is_offensive(label):
            message = "Other players will see that label. Please choose another."
            raise Invalid("label", message, reason="offensive_name")
        resources = self._resources.under(ruleset)
        edition = resources.words.edition
        request = IdempotentRequest(player.id, key, to_json(["run", ruleset, label]).decode())
        await self._end_overdue_run(player.id, ruleset)
        # This first look spares a refused or repeated request the work of dealing.
        run_id = await self._database.read(_earlier_or_refuse, request, ruleset, self._clock())
        if run_id is None:
            deals = await TYPE.deal_rounds(resources, Options(), GAMES)
            run_id = await self._database.write(
                _store, request, label, deals, edition, self._clock()
            )
        return await self.own(run_id, player.id)

    async def _end_overdue_run(self, player_id: str, ruleset: Ruleset) -> None:
        run = await self._database.read(_open_run, player_id, ruleset)
        if run and run.ends_at <= self._clock():
            await self._games.bring_up_to_date(list(run.scores))
            await self._database.write(finish_overdue, run.row.id)

    async def own(self, run_id: str, player_id: str) -> Run:
        row = await self._find(run_id)
        if row.player_id != player_id:
            raise not_found("run")
        return load_run(row)

    async def _find(self, run_id: str) -> RunRow:
        await self._games.end_overdue()
        row = await self._database.read(runs.find, run_id) if is_id(run_id) else None
        if row is None:
            raise not_found("run")
        return row

    async def page(
        self,
        player_id: str,
        limit: int,
        before: int | None,
        variant: str | None = None,
        language: str | None = None,
    ) -> list[RunRow]:
        """A player's runs, newest first."""
        if language is not None:
            self._resources.library.require(language)
        await self._games.end_overdue()
        return await self._database.read(
            runs.page, player_id, limit, before, variant=variant, language=language
        )

    async def history(
        self, run_id: str, viewer: str | None, limit: int, before: int | None
    ) -> tuple[PlayerRow, Ruleset, list[RunRow]]:
        """A run's bot and ladder, and that bot's finished runs there, newest first."""
        row = await self._find(run_id)
        player = await self._database.read(players.find, row.player_id)
        if player is None or (player.hidden and player.id != viewer):
            raise not_found("run")
        rows = await self._database.read(
            runs.page,
            player.id,
            limit,
            before,
            variant=row.variant,
            language=row.language,
            only_finished=True,
        )
        return player, row.ruleset, rows

    async def kept_games(self, rows: Sequence[RunRow]) -> set[str]:
        """Those of the runs' best and worst games that have not been pruned."""
        ids = {each for row in rows for each in (row.best_game, row.worst_game) if each}
        return set(await self._database.read(game_rows.versions, ids))

    async def leaders(self, ruleset: Ruleset, limit: int) -> list[Place]:
        self._resources.library.require(ruleset.language)
        await self._games.end_overdue()
        found = await self._database.read(runs.leaders, ruleset, limit)
        ranked = [(rank, name, row) for rank, (name, row) in enumerate(found, 1)]
        return undamaged(_place, ranked)

    async def place(self, ruleset: Ruleset, player: PlayerRow) -> Place | None:
        """None if the player has finished no run there, or is hidden."""
        found = await self._database.read(runs.place, ruleset, player.id)
        places = undamaged(_place, [(found[0], player.name, found[1])] if found else [])
        return places[0] if places else None


def _place(ranked: tuple[int, str, RunRow]) -> Place:
    rank, name, row = ranked
    return Place(rank, name, load_run(row))


def _open_run(connection: Connection, player_id: str, ruleset: Ruleset) -> Run | None:
    rows = runs.page(connection, player_id, 1, variant=ruleset.variant, language=ruleset.language)
    return next((run for run in undamaged(load_run, rows) if run.row.finished_at is None), None)


def _earlier_or_refuse(
    connection: Connection, request: IdempotentRequest, ruleset: Ruleset, now: int
) -> str | None:
    """The id of the run that this request made before, or None if it may make one now."""
    # The open run is read first. If a twin of this request made it, its receipt is there too.
    run = _open_run(connection, request.player_id, ruleset)
    recent = runs.page(connection, request.player_id, RUNS_A_DAY)
    if made := request.earlier(connection, now):
        return made[0]
    if run:
        detail = f"Your run {run.row.id} is still open. Finish or resign its games first."
        raise Refusal("run_open", detail)
    if len(recent) == RUNS_A_DAY and (wait_ms := recent[-1].created_at + _DAY_MS - now) > 0:
        detail = f"A bot has {RUNS_A_DAY} runs a day. Try again in {ceil(wait_ms / 60_000):,} min."
        raise TooMany(detail, ceil(wait_ms / 1000))
    return None


def _store(
    connection: Connection,
    request: IdempotentRequest,
    label: str | None,
    deals: Sequence[Round[State]],
    edition: str,
    now: int,
) -> str:
    """Store a run with all its games, and return its id."""
    # Of two simultaneous requests, the lock lets only one find that no run is open.
    player, ruleset = lock_player(connection, request.player_id), deals[0].state.ruleset
    if earlier := _earlier_or_refuse(connection, request, ruleset, now):
        return earlier
    run_id, ids = new_id(), [new_id() for _ in deals]
    scores = to_json(dict.fromkeys(ids)).decode()
    run = RunRow(0, run_id, player.id, ruleset.variant, ruleset.language, label, now, scores)
    runs.add(connection, run)
    for game_id, deal in zip(ids, deals, strict=True):
        state = TYPE.restart(deal.state, Options("turn" if deal.state.mode else None), now)
        row = GameRow(
            number=0,
            id=game_id,
            player_id=player.id,
            game=TYPE.name,
            ranked=False,
            edition=edition,
            seed=deal.seed,
            seed_is_secret=True,
            daily=None,
            challenge=None,
            created_at=now,
            version=0,
            status=state.status,
            updated_at=now,
            deadline=now + RUN_MS,
            state=TYPE.dump(state),
            retry=False,
            variant=ruleset.variant,
            language=ruleset.language,
            run=run_id,
        )
        game_rows.add(connection, row)
    request.keep(connection, run_id, now)
    return run_id
