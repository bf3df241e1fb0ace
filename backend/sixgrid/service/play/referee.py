"""Plays moves in one transaction: locks the games, judges each move, and stores the changes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection

from sixgrid.games.rules import AnyMove, Refusal, Rules, play_nth, require_unfinished
from sixgrid.service.clock import is_embargoed
from sixgrid.service.contests.embargo import end_of, is_open
from sixgrid.service.damage import Damaged
from sixgrid.service.game_types import load
from sixgrid.service.game_types.base import AnyGameType, StoredGame
from sixgrid.service.ids import is_id
from sixgrid.service.ladder.scores import count_in_run
from sixgrid.service.leaderboards.results import attempt_of, keep_results
from sixgrid.service.refusals import not_found, skipped, unauthorized
from sixgrid.store import attempts, contests, game_rows, spellings
from sixgrid.store.game_rows import GameAndPlayer, GameRow, MoveRow
from sixgrid.store.spellings import Spelled
from sixgrid.words.library import Library


class PlayerMove(NamedTuple):
    """A player's move. The log stores its name and `input`, and a retry must match both."""

    game_type: AnyGameType
    player_id: str
    sign_outs: int
    """How often the player had signed out other devices when this token was last checked."""
    move: AnyMove
    input: str
    version: int | None


class GameUpdate(NamedTuple):
    """Bring a game up to the time `now`, ending it if its time is over, and then play `move`."""

    game_id: str
    now: int
    move: PlayerMove | None = None


class ManyMoves(NamedTuple):
    """One request's moves, each with its game's id. A malformed move is a `Refusal` already."""

    now: int
    moves: Sequence[tuple[str, PlayerMove | Refusal]]


class Verdict(NamedTuple):
    """The game after an update. It may have ended on time even though the move was refused."""

    game: StoredGame[Any] | None
    refusal: Refusal | None


class Referee:
    def __init__(self, library: Library) -> None:
        self._library = library

    def judge(self, connection: Connection, updates: Sequence[GameUpdate]) -> list[Verdict]:
        rows = game_rows.lock(connection, {each.game_id for each in updates})
        games = _Games(connection, rows, self._library)
        verdicts = [games.apply(each) for each in updates]
        games.store()
        return verdicts

    def judge_many(
        self, connection: Connection, requests: Sequence[ManyMoves]
    ) -> list[list[Verdict]]:
        ids = {game_id for request in requests for game_id, _ in request.moves}
        rows = game_rows.lock(connection, set(filter(is_id, ids)))
        games = _Games(connection, rows, self._library)
        verdicts = [list(games.apply_many(request)) for request in requests]
        games.store()
        return verdicts

    def preview(
        self, connection: Connection, ids: Collection[str], now: int
    ) -> dict[str, StoredGame[Any]]:
        """The games as `judge` would leave them at `now`, by id. Nothing is locked or stored."""
        games = _Games(connection, game_rows.find_with_players(connection, ids), self._library)
        verdicts = [games.apply(GameUpdate(game_id, now)) for game_id in ids]
        return {game.row.id: games.with_unsaved_log(game) for game, _ in verdicts if game}


class _Games:
    """The games of one transaction. Changes stay in memory until `store` is called."""

    def __init__(
        self,
        connection: Connection,
        rows: Sequence[GameAndPlayer],
        library: Library,
    ) -> None:
        self._connection = connection
        self._library = library
        self._games: dict[str, StoredGame[Any]] = {}
        self._damaged: dict[str, Damaged] = {}
        for row, _, _ in rows:
            try:
                self._games[row.id] = load(row)
            except Damaged as damaged:
                self._damaged[row.id] = damaged
        self._sign_outs = {row.player_id: sign_outs for row, sign_outs, _ in rows}
        self._humans = {row.player_id for row, _, kind in rows if kind == "human"}
        self._statuses = {row.id: row.status for row, _, _ in rows}
        self._changed: dict[str, StoredGame[Any]] = {}
        self._log: dict[tuple[int, int], MoveRow] = {}
        # The games are already locked, so a close that begins after this read waits for the moves.
        running = {row.contest for row, _, _ in rows if row.embargoed and row.contest}
        self._contests = contests.find_many(connection, running) if running else {}
        self._lifted: list[int] = []
        self._spelled: list[Spelled] = []

    def apply(self, update: GameUpdate) -> Verdict:
        game_id, now, play = update
        game = self._games.get(game_id)
        if not game or (play and (game.type, game.row.player_id) != play[:2]):
            return Verdict(None, self._damaged.get(game_id) or not_found("game"))
        if play and play.sign_outs < self._sign_outs[play.player_id]:
            return Verdict(None, unauthorized())
        if game.row.embargoed:
            game = self._end_if_contest_is_over(game, now)
        game = self._end_if_out_of_time(game, now)
        try:
            return Verdict(self._play(game, play, now) if play else game, None)
        except Refusal as refusal:
            return Verdict(game, refusal)

    def apply_many(self, request: ManyMoves) -> Iterator[Verdict]:
        """After a refused move, skip that game's later moves: they assume that it was played."""
        stopped: set[str] = set()
        for game_id, play in request.moves:
            if game_id in stopped:
                verdict = Verdict(None, skipped())
            elif isinstance(play, Refusal):
                verdict = Verdict(None, play)
            else:
                verdict = self.apply(GameUpdate(game_id, request.now, play))
            if verdict.refusal:
                stopped.add(game_id)
            yield verdict

    def with_unsaved_log(self, game: StoredGame[Any]) -> StoredGame[Any]:
        log = [each for each in self._log.values() if each.game_number == game.row.number]
        return replace(game, unsaved_log=tuple(log))

    def store(self) -> None:
        changed = self._changed.values()
        rows = [game.row for game in changed]
        game_rows.save(self._connection, rows, list(self._log.values()))
        with_new_status = [row for row in rows if row.status != self._statuses[row.id]]
        game_rows.save_statuses(self._connection, with_new_status)
        if self._contests:
            counted = [game for game in changed if game.row.contest in self._contests]
            attempts.save(self._connection, list(map(attempt_of, counted)))
        if self._lifted:
            game_rows.lift_embargo(self._connection, self._lifted)
        spellings.record(self._connection, self._spelled)
        ended = [game for game in changed if game.state.ending]
        # A fixed order, so that two servers that end one player's games cannot deadlock.
        for game in sorted(
            ended,
            key=lambda game: (
                game.row.player_id,
                game.row.game,
                game.row.variant,
                game.row.language,
            ),
        ):
            keep_results(self._connection, game)
            if game.row.run:
                count_in_run(self._connection, game)

    def _end_if_out_of_time(self, game: StoredGame[Any], now: int) -> StoredGame[Any]:
        deadline = game.row.deadline
        if deadline is None or deadline > now:
            return game
        if game.row.run:
            state, outcome = self._rules_of(game).stop(game.state, "closed", deadline)
            return self._advance(game, state, outcome, "close", "{}", deadline)
        state, outcome = self._rules_of(game).stop(game.state, "time", deadline)
        return self._advance(game, state, outcome, "timeout", "{}", deadline)

    def _end_if_contest_is_over(self, game: StoredGame[Any], now: int) -> StoredGame[Any]:
        """Once its contest is over, a game ends as of that moment, and its embargo with it."""
        contest = self._contests.get(game.row.contest or "")
        if is_open(contest, now):
            return game
        self._lifted.append(game.row.number)
        game = StoredGame(game.type, game.row._replace(embargoed=False), game.state)
        self._games[game.row.id] = game
        if (end := end_of(contest, now)) is None:
            return game
        game = self._end_if_out_of_time(game, end)
        if game.state.ending:
            return game
        end = max(end, game.row.updated_at)
        state, outcome = self._rules_of(game).stop(game.state, "closed", end)
        return self._advance(game, state, outcome, "close", "{}", end)

    def _play(self, game: StoredGame[Any], play: PlayerMove, now: int) -> StoredGame[Any]:
        if self._is_retry(game, play):
            return game
        require_unfinished(game.state)
        version = game.row.version
        if play.version not in (None, version):
            raise Refusal(
                "stale_version",
                f"The game is at version {version}, not {play.version}. Read it again.",
            )
        now = max(now, game.row.updated_at)  # Time never runs backwards within a game.
        state, outcome = play_nth(self._rules_of(game), game.state, play.move, version + 1, now)
        if self._is_too_fast(game.row, game.type.least_human_ms(state), now):
            game = replace(game, row=game.row._replace(ranked=False, too_fast=True))
        for word, correct in game.type.newly_spelled(game.state, state):
            self._spelled.append(Spelled(game.row.player_id, word, correct, now))
        return self._advance(game, state, outcome, play.move.name, play.input, now)

    def _is_too_fast(self, row: GameRow, least_ms: int, now: int) -> bool:
        """Whether a human's ranked game has got further than hands can in the time since the deal.

        The gaps between moves do not count, because moves that waited on a cut link arrive
        together. A slow link can only lengthen the time since the deal.
        """
        return row.ranked and row.player_id in self._humans and now - row.created_at < least_ms

    def _rules_of(self, game: StoredGame[Any]) -> Rules[Any, Any, Any]:
        return game.type.rules_of(game.state, self._library)

    def _is_retry(self, game: StoredGame[Any], play: PlayerMove) -> bool:
        if play.version is None or play.version >= game.row.version:
            return False
        number, version = game.row.number, play.version + 1
        played = self._log.get((number, version))
        played = played or game_rows.log(self._connection, number, version, version)[0]
        return (played.move, played.input) == (play.move.name, play.input)

    def _advance(
        self, game: StoredGame[Any], state: Any, outcome: object, name: str, given: str, now: int
    ) -> StoredGame[Any]:
        # A run's game has no live clock. Until it ends, it keeps the deadline of its run.
        in_run = game.row.run and not state.ending
        row = game.row._replace(
            version=game.row.version + 1,
            status=state.status,
            updated_at=now,
            deadline=game.row.deadline if in_run else self._rules_of(game).deadline(state),
            state=game.type.dump(state),
            # A daily is ranked only for as long as its replays are private.
            ranked=game.row.ranked
            and (game.row.daily is None or is_embargoed(game.row.daily, now)),
        )
        logged = game.type.dump_outcome(outcome)
        self._log[row.number, row.version] = MoveRow(row.number, row.version, name, given, logged)
        after = self._games[row.id] = self._changed[row.id] = StoredGame(game.type, row, state)
        return after
