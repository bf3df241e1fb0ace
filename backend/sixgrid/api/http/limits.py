"""Rate limits. Each worker counts by itself, in fixed windows of a minute."""

import asyncio
import math
import time
from ipaddress import IPv6Address, IPv6Network, ip_address

from fastapi import Request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from sixgrid.api.http.queues import Queues
from sixgrid.service.refusals import TooMany

REQUESTS = RateLimitItemPerMinute(12_000, namespace="requests by one player")
MOVES_PER_REQUEST = 10
"""This many moves in one request count as one of `REQUESTS`."""
NEW_PLAYERS = RateLimitItemPerMinute(2_000, namespace="new players from one address")
"""A whole school shares one address, and may join in the same minute."""
NEW_PACKS = RateLimitItemPerMinute(60, namespace="packs from one address")
PREVIEWS = RateLimitItemPerMinute(300, namespace="previews of packs from one address")
WORKSHEETS = RateLimitItemPerMinute(30, namespace="requests for worksheets from one address")
NEW_CONTESTS = RateLimitItemPerMinute(120, namespace="contests from one address")
WRONG_CODES = RateLimitItemPerMinute(300, namespace="wrong codes and cards from one address")
WRONG_CLASS_CARDS = RateLimitItemPerMinute(30, namespace="wrong cards that begin alike")
"""This counts the cards that come with their class's code, by address and first two characters."""
NEW_GROUPS = RateLimitItemPerMinute(60, namespace="groups from one address")

SECONDS_PER_SLOWED_GUESS = 0.2
SLOWED_GUESSES_OPEN = 50
"""Past a limit on wrong cards, an address's cards are answered in turn, and this many may wait."""

COSTLY_AT_ONCE_PER_CALLER = 2
COSTLY_OPEN_PER_CALLER = 128
COSTLY_AT_ONCE_PER_ADDRESS = 8
COSTLY_OPEN_PER_ADDRESS = 2_000
"""A whole school may begin a round at the same moment."""


class Limiter:
    def __init__(self, *, enabled: bool) -> None:
        self._windows = FixedWindowRateLimiter(MemoryStorage()) if enabled else None
        # The queues of costly requests guard the server's memory, so they are never switched off.
        self.caller_queues = Queues(COSTLY_AT_ONCE_PER_CALLER, COSTLY_OPEN_PER_CALLER)
        self.address_queues = Queues(COSTLY_AT_ONCE_PER_ADDRESS, COSTLY_OPEN_PER_ADDRESS)
        self._slowed_guesses = Queues(1, SLOWED_GUESSES_OPEN)

    def count(self, limit: RateLimitItemPerMinute, who: str, cost: int = 1) -> None:
        """Count a request, and refuse it if it is over the limit."""
        if self._windows and not self._windows.hit(limit, who, cost=cost):
            raise _too_many(self._windows, limit, who)

    def require_room(self, limit: RateLimitItemPerMinute, who: str) -> None:
        """Refuse if the limit is reached, but count nothing."""
        if self._windows and not self._windows.test(limit, who):
            raise _too_many(self._windows, limit, who)

    async def slow_down(self, limit: RateLimitItemPerMinute, who: str, address: str) -> None:
        """If the limit is reached, wait for a turn in the address's queue, but count nothing."""
        if self._windows and not self._windows.test(limit, who):
            async with self._slowed_guesses.turn(address):
                await asyncio.sleep(SECONDS_PER_SLOWED_GUESS)


def _too_many(windows: FixedWindowRateLimiter, limit: RateLimitItemPerMinute, who: str) -> TooMany:
    wait = math.ceil(windows.get_window_stats(limit, who).reset_time - time.time())
    return TooMany(f"The limit is {limit.amount:,} {limit.namespace} a minute.", max(1, wait))


def address_of(request: Request) -> str:
    """The sender's address. An IPv6 household owns a whole /64, so that counts as one."""
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if not isinstance(address, IPv6Address):
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
