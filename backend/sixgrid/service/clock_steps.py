"""Keeping a game's time true when the server's clock is set back or forward.

Dates follow the clock wherever it goes. A game's row keeps the `Reading` by which it was last
written, so any worker on that machine can measure a step since then, also after a restart.
"""

from typing import Any

from sixgrid.service.clock import NOISE_MS, Reading
from sixgrid.service.game_types.base import StoredGame
from sixgrid.store.game_rows import UNFINISHED, GameRow

SKEW_MS = 1_000
"""How far two machines' clocks may differ before one counts as set back."""
TRUSTED_FORWARD_MS = 5_000
"""A longer step may be time that did pass, while a virtual machine stood still."""
UNKNOWN_TIME_MS = 24 * 60 * 60 * 1000
"""What a stretch that nobody measured adds to a game's time, so that it beats no true one."""


def measured_step(row: GameRow, reading: Reading) -> int:
    """How far the clock was set forward since a game was written. 0 if that cannot be told."""
    if row.boot != reading.boot or row.booted_at is None or reading.booted_at is None:
        return 0
    step = reading.booted_at - row.booted_at
    return step if abs(step) > NOISE_MS else 0


def is_ahead(row: GameRow, reading: Reading) -> bool:
    """Whether a game was written in what is now the future."""
    return row.updated_at - reading.now > SKEW_MS


def is_out_of_step(row: GameRow, reading: Reading) -> bool:
    return row.status in UNFINISHED and bool(measured_step(row, reading) or is_ahead(row, reading))


def follow_step(game: StoredGame[Any], reading: Reading) -> StoredGame[Any]:
    """An unfinished game on the clock of `reading`. It keeps its rank if its time is still true."""
    row, is_timed = game.row, game.type.timed_since(game.state) is not None
    if step := measured_step(row, reading):
        is_true, lost = step <= TRUSTED_FORWARD_MS, 0
    else:
        # After a reboot, or on another machine: the game goes on from its last move.
        step, is_true, lost = reading.now - row.updated_at, False, UNKNOWN_TIME_MS
    state = game.type.shifted(game.state, step - lost if is_timed else step)
    row = row._replace(
        ranked=row.ranked and (is_true or (not is_timed and row.deadline is None)),
        updated_at=row.updated_at + step,
        deadline=row.deadline and row.deadline + step,
        state=game.type.dump(state),
        boot=reading.boot,
        booted_at=reading.booted_at,
    )
    return StoredGame(game.type, row, state)
