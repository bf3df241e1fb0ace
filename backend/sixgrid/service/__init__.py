"""The middle layer: it loads a game, applies a rule and stores the result, for any game.

It knows nothing of HTTP. What it cannot grant, it refuses with a `Refusal` and its code.
"""

import asyncio
import logging

from sixgrid.service.analysis import Analyst
from sixgrid.service.clock import Clock
from sixgrid.service.dailies import Dailies
from sixgrid.service.dealer import Dealer
from sixgrid.service.feed import Feed
from sixgrid.service.games import Games
from sixgrid.service.ids import Signer
from sixgrid.service.packs import Packs
from sixgrid.service.players import Players
from sixgrid.service.results import Results
from sixgrid.store.database import Database, Unavailable

UPKEEP_SECONDS = 0.2

logger = logging.getLogger("sixgrid")


class Service:
    """The parts of one worker, wired together."""

    def __init__(self, database: Database, clock: Clock, secret: str) -> None:
        self.database = database
        self.clock = clock
        self.signer = Signer(secret)
        self.feed = Feed(database)
        self.players = Players(database, clock)
        self.packs = Packs(database, clock)
        self.games = Games(database, clock, self.feed)
        dailies = Dailies(database, self.signer)
        self.dealer = Dealer(database, clock, self.games, self.packs, dailies)
        self.results = Results(database, self.games)
        self.analyst = Analyst(self.games)

    async def keep_up(self) -> None:
        """For ever: end games whose time has run out, and pass on other workers' moves."""
        failing = False
        while True:
            try:
                await self.games.end_overdue()
                await self.feed.poll()
                failing = False
            except Exception as error:
                if not failing:
                    unexpected = not isinstance(error, Unavailable)
                    logger.error("Upkeep failed: %s", error, exc_info=unexpected)
                failing = True
            await asyncio.sleep(UPKEEP_SECONDS)
