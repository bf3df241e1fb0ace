"""Two short games, played by the real rules at fixed times.

Gallimaufry's words and clues are its own, so editing a category does not change the spec.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json

from sixgrid.api.models.common import CELL
from sixgrid.api.spec.document import Json
from sixgrid.api.surface import GALLIMAUFRY, WORDSWAP, Surface
from sixgrid.games import gallimaufry as g
from sixgrid.games import wordswap as w
from sixgrid.service.games import Logged
from sixgrid.service.kinds import WORDSWAP_RULES, Game
from sixgrid.store.games import GameRow
from sixgrid.words import stock

NOW = int(datetime(2026, 3, 15, 9, 30, tzinfo=UTC).timestamp()) * 1000
EDITION = "1-7c1e04b9"
PLAYER_ID = "5b0e7f3a91c24d68e0a4b7d2"
SEED = "example"
ENTRIES = (
    g.Entry("BRIDGE", "a way over a river"),
    g.Entry("CANDLE", "wax around a wick"),
    g.Entry("GARDEN", "where a household grows its flowers"),
    g.Entry("MONKEY", "a climber with a long tail"),
    g.Entry("PILLOW", "it lies under a sleeper's head"),
    g.Entry("WINTER", "the coldest season"),
)

_THINKING_MS = 1_500


@dataclass
class Played:
    """A game with its past."""

    surface: Surface[Any, Any, Any]
    history: list[Game[Any]]
    """The game at each version."""
    log: list[Logged[Any]] = field(default_factory=list)
    bodies: list[Json] = field(default_factory=list)
    """What was sent for each move of the log."""

    @property
    def game(self) -> Game[Any]:
        return self.history[-1]

    def play(self, move: object, **given: object) -> None:
        row, name = self.game.row, type(move).__name__.lower()
        now = row.updated_at + _THINKING_MS
        state, outcome = self.surface.kind.rules.play(self.game.state, move, now)
        self.history.append(Game(row._replace(version=row.version + 1, updated_at=now), state))
        self.log.append(Logged(row.version + 1, name, to_json(given).decode(), outcome))
        self.bodies.append({**given, "version": row.version})


def gallimaufry() -> Played:
    """Every kind of move, in a game whose seed the server chose."""
    seed = "3f9a1c07.b2e84d55.0c7d9e21.a64f30b8.e15b7a92.48d0c6f3"
    index = g.WordIndex(entry.word for entry in ENTRIES)
    start = g.deal(g.Category("easy", "Easy", ENTRIES), seed, index, NOW)
    played = _dealt(GALLIMAUFRY, "9d41c7e2b85f03a6d17e4c90", start, seed, secret=True)
    played.play(g.Select(start.homes[0]), cell=CELL[start.homes[0]])
    played.play(g.Place(0, start.homes[0]), word=1, slot=1, cell=CELL[start.homes[0]])
    played.play(g.Remove(0), word=1, slot=1)
    played.play(g.Reveal(1), word=1, slot=2)
    played.play(g.Resign())
    return played


def wordswap() -> Played:
    """Every kind of move. Any server of this release plays the same game from `SEED`."""
    start = WORDSWAP_RULES.deal(SEED, "turn", NOW)
    played = _dealt(WORDSWAP, "e27b90d4a3c15f68b04d9a71", start, SEED, secret=False)
    for move in (w.Scramble(), w.Pause()):
        while not played.game.state.unlocked:
            best = w.best_swap(played.game.state.board, stock.english())
            assert best, "a board at rest has a swap that scores"
            played.play(w.Swap(best.a, best.b), a=CELL[best.a], b=CELL[best.b])
        played.play(move)
    played.play(w.Resume())
    played.play(w.Resign())
    return played


def _dealt(
    surface: Surface[Any, Any, Any], game_id: str, state: object, seed: str, *, secret: bool
) -> Played:
    row = GameRow(
        number=1,
        id=game_id,
        player_id=PLAYER_ID,
        game=surface.kind.name,
        ranked=secret,
        edition=EDITION,
        seed=seed,
        seed_is_secret=secret,
        daily=None,
        challenge=None,
        created_at=NOW,
        version=0,
        status="playing",
        updated_at=NOW,
        deadline=None,
        state=surface.kind.dump(state),
    )
    return Played(surface, [Game(row, state)])
