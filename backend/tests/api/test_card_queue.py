"""Past the limit on wrong cards, an address's cards are answered one at a time."""

import asyncio

from sixgrid.api.http import limits, queues
from sixgrid.service.refusals import TooMany


def test_a_flood_past_the_limit_gets_only_a_few_turns(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_PER_SLOWED_GUESS", 0)
    monkeypatch.setattr(queues, "REFUSAL_DELAY_SECONDS", 0)
    limiter = limits.Limiter(enabled=True)

    async def flood(address):
        tries = [limiter.slow_down(limits.WRONG_CODES, address, address) for _ in range(200)]
        ends = await asyncio.gather(*tries, return_exceptions=True)
        assert all(each is None or isinstance(each, TooMany) for each in ends)
        return ends.count(None)

    limiter.count(limits.WRONG_CODES, "school", cost=limits.WRONG_CODES.amount)
    assert asyncio.run(flood("school")) == limits.SLOWED_GUESSES_OPEN
    assert asyncio.run(flood("home")) == 200
