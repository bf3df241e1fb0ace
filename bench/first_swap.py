"""A strategy that plays as `greedy` does, but has every swap listed, as most people's do."""

from sixgrid.bots import Move, Turn


def choose(turn: Turn) -> Move:
    return turn.swaps[0] if turn.swaps else "resign"
