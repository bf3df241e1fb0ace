"""One transaction of moves: lock the games, judge each move in turn, store what changed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from sixgrid.games.rules import Refusal
from sixgrid.service.kinds import KINDS, Game
from sixgrid.service.refusals import not_found
from sixgrid.store import games, players, results
from sixgrid.store.games import MoveRow

MAX_MOVES = 5_000


class Play(NamedTuple):
    """A player's move. `name` and `input` are what the log keeps, and what a retry must match."""

    game: str
    player_id: str
    move: object
    name: str
    input: str
    version: int | None


class Turn(NamedTuple):
    """A look at a game's clock at the time `now`, and then a move, if there is one."""

    game_id: str
    now: int
    play: Play | None = None


class Verdict(NamedTuple):
    """The game as a turn left it. A refused move may still have found its clock run out."""

    game: Game[Any] | None
    refusal: Refusal | None


def judge(connection: Connection, turns: Sequence[Turn]) -> list[Verdict]:
    sitting = _Sitting(connection, {turn.game_id for turn in turns})
    verdicts = [sitting.take(turn) for turn in turns]
    sitting.store()
    return verdicts


class _Sitting:
    def __init__(self, connection: Connection, ids: set[str]) -> None:
        self._connection = connection
        rows = games.find(connection, ids, lock=True)
        self._games = {row.id: KINDS[row.game].load(row) for row in rows.values()}
        self._changed: dict[str, Game[Any]] = {}
        self._log: dict[tuple[int, int], MoveRow] = {}

    def take(self, turn: Turn) -> Verdict:
        game, play = self._games.get(turn.game_id), turn.play
        if not game or (play and (game.row.game, game.row.player_id) != play[:2]):
            return Verdict(None, not_found("game"))
        deadline = game.row.deadline
        if deadline is not None and deadline <= turn.now:
            state, outcome = KINDS[game.row.game].rules.stop(game.state, "time", deadline)
            game = self._advance(game, state, outcome, "timeout", "{}", deadline)
        try:
            return Verdict(self._play(game, play, turn.now) if play else game, None)
        except Refusal as refusal:
            return Verdict(game, refusal)

    def store(self) -> None:
        changed = self._changed.values()
        games.save(self._connection, [game.row for game in changed], list(self._log.values()))
        ended = [game for game in changed if game.state.ending]
        # A fixed order, so that two servers that end one player's games cannot deadlock.
        for game in sorted(ended, key=lambda game: (game.row.player_id, game.row.game)):
            self._record_result(game)

    def _play(self, game: Game[Any], play: Play, now: int) -> Game[Any]:
        if self._is_retry(game, play):
            return game
        if game.state.ending:
            raise Refusal("game_over", "The game is over. Start a new one.")
        if play.version not in (None, game.row.version):
            raise Refusal(
                "stale_version",
                f"The game is at version {game.row.version}, not {play.version}. Read it again.",
            )
        rules = KINDS[play.game].rules
        now = max(now, game.row.updated_at)
        state, outcome = rules.play(game.state, play.move, now)
        if game.row.version + 1 >= MAX_MOVES and not state.ending:
            state, _ = rules.stop(state, "move_limit", now)
        return self._advance(game, state, outcome, play.name, play.input, now)

    def _is_retry(self, game: Game[Any], play: Play) -> bool:
        if play.version is None or play.version >= game.row.version:
            return False
        number, version = game.row.number, play.version + 1
        played = self._log.get((number, version))
        played = played or games.log(self._connection, number, version, version)[0]
        return (played.move, played.input) == (play.name, play.input)

    def _advance(
        self, game: Game[Any], state: Any, outcome: object, name: str, given: str, now: int
    ) -> Game[Any]:
        kind = KINDS[game.row.game]
        row = game.row._replace(
            version=game.row.version + 1,
            status=state.status,
            updated_at=now,
            deadline=kind.rules.deadline(state),
            state=kind.dump(state),
        )
        logged = kind.outcomes.dump_json(outcome).decode()
        self._log[row.number, row.version] = MoveRow(row.number, row.version, name, given, logged)
        after = self._games[row.id] = self._changed[row.id] = Game(row, state)
        return after

    def _record_result(self, game: Game[Any]) -> None:
        row = game.row
        player = players.find(self._connection, row.player_id)
        assert player, "a locked game keeps its player from being deleted"
        results.count_game(self._connection, player.id, row.game, won=row.status == "won")
        for board, first, second, note in KINDS[row.game].marks(game):
            best = results.BestRow(
                player.id,
                board,
                player.kind,
                first,
                second,
                row.updated_at,
                row.id,
                row.daily,
                note,
            )
            results.keep_if_better(self._connection, best)
