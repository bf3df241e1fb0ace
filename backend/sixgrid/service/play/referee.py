"""One transaction of moves: lock the games, judge each move in turn, store what changed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from sixgrid.games.rules import AnyMove, Refusal, Rules, play_nth, require_unfinished
from sixgrid.service.clock import is_embargoed
from sixgrid.service.contests.embargo import end_of, is_open
from sixgrid.service.damage import Damaged
from sixgrid.service.game_types import GAME_TYPES, load
from sixgrid.service.game_types.base import AnyGameType, StoredGame
from sixgrid.service.ids import is_id
from sixgrid.service.leaderboards.results import attempt_of, keep_results
from sixgrid.service.refusals import not_found, skipped, unauthorized
from sixgrid.store import attempts, contests, game_rows
from sixgrid.store.game_rows import MoveRow
from sixgrid.words.words import Words


class PlayerMove(NamedTuple):
    """A player's move. Its name and `input` are what the log keeps, and what a retry must match."""

    game_type: AnyGameType
    player_id: str
    sign_outs: int
    """The player's count when their token was last found good."""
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
    """The game as an update left it. A refused move may still have found its clock run out."""

    game: StoredGame[Any] | None
    refusal: Refusal | None


class Referee:
    def __init__(self, words: Words) -> None:
        self._rules = {game_type: game_type.rules(words) for game_type in GAME_TYPES}

    def judge(self, connection: Connection, updates: Sequence[GameUpdate]) -> list[Verdict]:
        locked = _LockedGames(connection, {each.game_id for each in updates}, self._rules)
        verdicts = [locked.apply(each) for each in updates]
        locked.store()
        return verdicts

    def judge_many(
        self, connection: Connection, requests: Sequence[ManyMoves]
    ) -> list[list[Verdict]]:
        ids = {game_id for request in requests for game_id, _ in request.moves}
        locked = _LockedGames(connection, set(filter(is_id, ids)), self._rules)
        verdicts = [list(locked.apply_many(request)) for request in requests]
        locked.store()
        return verdicts


class _LockedGames:
    def __init__(
        self,
        connection: Connection,
        ids: set[str],
        rules: Mapping[AnyGameType, Rules[Any, Any, Any]],
    ) -> None:
        self._connection = connection
        self._rules = rules
        rows = game_rows.lock(connection, ids)
        self._games: dict[str, StoredGame[Any]] = {}
        self._damaged: dict[str, Damaged] = {}
        for row, _ in rows:
            try:
                self._games[row.id] = load(row)
            except Damaged as damaged:
                self._damaged[row.id] = damaged
        self._sign_outs = {row.player_id: sign_outs for row, sign_outs in rows}
        self._statuses = {row.id: row.status for row, _ in rows}
        self._changed: dict[str, StoredGame[Any]] = {}
        self._log: dict[tuple[int, int], MoveRow] = {}
        # Read after the locks are held: a close that this misses has to wait for these moves.
        running = {row.contest for row, _ in rows if row.embargoed and row.contest}
        self._contests = contests.find_many(connection, running) if running else {}
        self._lifted: list[int] = []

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
        """A game's moves after a refused one were meant for a position that it has not reached."""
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
        ended = [game for game in changed if game.state.ending]
        # A fixed order, so that two servers that end one player's games cannot deadlock.
        for game in sorted(ended, key=lambda game: (game.row.player_id, game.row.game)):
            keep_results(self._connection, game)

    def _end_if_out_of_time(self, game: StoredGame[Any], now: int) -> StoredGame[Any]:
        deadline = game.row.deadline
        if deadline is None or deadline > now:
            return game
        state, outcome = self._rules[game.type].stop(game.state, "time", deadline)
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
        state, outcome = self._rules[game.type].stop(game.state, "closed", end)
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
        state, outcome = play_nth(self._rules[game.type], game.state, play.move, version + 1, now)
        return self._advance(game, state, outcome, play.move.name, play.input, now)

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
        row = game.row._replace(
            version=game.row.version + 1,
            status=state.status,
            updated_at=now,
            deadline=self._rules[game.type].deadline(state),
            state=game.type.dump(state),
            # A daily is ranked only for as long as its replays are private.
            ranked=game.row.ranked
            and (game.row.daily is None or is_embargoed(game.row.daily, now)),
        )
        logged = game.type.dump_outcome(outcome)
        self._log[row.number, row.version] = MoveRow(row.number, row.version, name, given, logged)
        after = self._games[row.id] = self._changed[row.id] = StoredGame(game.type, row, state)
        return after
