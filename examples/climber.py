"""A strategy that spends spare time on misses that prepare a better swap. See docs/lesson.md.

Run it as: sixgrid bot wordswap --strategy climber.py
"""

import random
from itertools import combinations, product

POOR = 220  # A scrambled board usually offers more points than this.
MISS_MS = 7_000  # A miss costs five seconds, on top of the two that every swap costs.
TRIES = 40  # How many misses to try. More score more, and take longer.

PAIRS = list(combinations(product(range(1, 7), repeat=2), 2))


def scramble_poor_boards(turn):
    """Step 1: scrambling takes no time, so do it whenever the best swap is poor."""
    if turn.game.unlocked and points(turn.best) < POOR:
        return "scramble"
    return turn.best or "resign"


def one_miss(turn):
    """Step 2: before each scoring swap, play one miss if it prepares a better swap."""
    last = turn.game.last_swap
    return scramble_poor_boards(turn) if last and last.points == 0 else choose(turn)


def choose(turn):
    """Step 3: play a miss that prepares a better swap, for as long as the clock allows."""
    move, clock = scramble_poor_boards(turn), turn.game.clock
    if move == "scramble" or not clock or clock.remaining_ms <= MISS_MS:
        return move
    rows, scoring = turn.game.rows, {(swap.a, swap.b) for swap in turn.swaps}
    misses = [pair for pair in PAIRS if pair not in scoring]
    # The board seeds the sample, so a game goes the same way every time.
    sample = random.Random("".join(rows)).sample(misses, min(TRIES, len(misses)))
    prepared = {miss: points(turn.scorer.best(swapped(rows, *miss))) for miss in sample}
    miss = max(prepared, key=prepared.get)
    return miss if prepared[miss] > points(turn.best) else move


def points(swap):
    return swap.points if swap else 0


def swapped(rows, a, b):
    """The six rows after two cells change places. Cells count from 1."""
    (i, j), (k, m), grid = a, b, [list(row) for row in rows]
    grid[i - 1][j - 1], grid[k - 1][m - 1] = grid[k - 1][m - 1], grid[i - 1][j - 1]
    return ["".join(row) for row in grid]
