"""Seeded numbers that are the same on every machine and Python version."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_HASH = blake2b(digest_size=8)
"""Each roll copies this hash, which is faster than making a new one."""


class Dice:
    """Numbers derived from a hash of a seed and a counter.

    The `random` module is unsuitable. Only its `random()` is promised to give the same sequence in
    every version, and its state takes 2.5 KB. The state here is one integer, `rolls`.
    """

    def __init__(self, seed: str, rolls: int = 0) -> None:
        self._seed = seed.encode()
        self.rolls = rolls

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`. With 64 bits the modulo's bias cannot be measured."""
        hashed = _HASH.copy()
        hashed.update(b"%d:%b" % (self.rolls, self._seed))
        self.rolls += 1
        return int.from_bytes(hashed.digest()) % limit

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """The things in a new order (Fisher–Yates)."""
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
