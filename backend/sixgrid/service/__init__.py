"""The middle layer: it loads a game, applies a rule and stores the result, for any game.

It knows nothing of HTTP. What it cannot grant, it refuses with a `Refusal` and its code.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from sixgrid.service.background import BackgroundTasks
from sixgrid.service.clock import Clock
from sixgrid.service.contests.feed import POLL_SECONDS, ContestFeed
from sixgrid.service.contests.lifecycle import Contests
from sixgrid.service.dailies import Dailies
from sixgrid.service.game_types.base import Resources
from sixgrid.service.groups.leagues import Leagues
from sixgrid.service.groups.lifecycle import Groups
from sixgrid.service.groups.markbook import Markbook
from sixgrid.service.helpers import Helpers
from sixgrid.service.ids import Signer
from sixgrid.service.ladder.runs import Ladder
from sixgrid.service.leaderboards.reading import Leaderboards
from sixgrid.service.packs import Packs
from sixgrid.service.play.dealer import Dealer
from sixgrid.service.play.feed import Feed
from sixgrid.service.play.referee import Referee
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.service.players.deletions import Deletions
from sixgrid.service.players.devices import Devices
from sixgrid.service.players.identity import Players
from sixgrid.store.database import Database, Unavailable
from sixgrid.words.library import Library

UPKEEP_SECONDS = 0.2
CLOSING_SECONDS = 0.4
CLEARING_SECONDS = 5

logger = logging.getLogger("sixgrid")


class Service:
    """The parts of one worker, wired together."""

    def __init__(self, database: Database, clock: Clock, secret: str, library: Library) -> None:
        self.database = database
        self.clock = clock
        self.signer = Signer(secret)
        self.feed = Feed(database)
        self.players = Players(database, clock)
        self.devices = Devices(database, clock)
        self.helpers = Helpers()
        self.background = BackgroundTasks()
        self.packs = Packs(database, clock, self.helpers, self.background)
        self.resources = Resources(library, self.packs, self.helpers)
        self.games = StoredGames(database, clock, self.feed, Referee(library))
        dailies = Dailies(database, clock, self.signer, library)
        self.dealer = Dealer(database, clock, self.games, dailies, self.resources)
        self.leaderboards = Leaderboards(database, self.games, library)
        self.ladder = Ladder(database, clock, self.games, self.resources)
        self.contests = Contests(database, clock, self.games, self.resources, self.background)
        self.leagues = Leagues(database, clock, self.games)
        self.deletions = Deletions(
            database, clock, self.background, self.contests.closer, self.leagues
        )
        self.groups = Groups(database, clock, library, self.leagues, self.deletions)
        self.markbook = Markbook(database, clock, self.contests)
        self.contest_feed = ContestFeed(database, clock, self.feed)

    async def run_upkeep(self) -> None:
        """For ever: end games and contests whose time has run out, and feed the event streams."""
        await asyncio.gather(
            _repeat(UPKEEP_SECONDS, self.games.sweep, self.feed.poll),
            _repeat(CLOSING_SECONDS, self.contests.open_due, self.contests.closer.finish_due),
            _repeat(CLEARING_SECONDS, self.deletions.finish_due),
            _repeat(CLEARING_SECONDS, self.leagues.finish_due),
            _repeat(CLEARING_SECONDS, self.contests.close_finished_races),
            _repeat(POLL_SECONDS, self.contest_feed.poll),
            _repeat(UPKEEP_SECONDS, self.contest_feed.store_changes),
        )

    def close_streams(self) -> None:
        self.feed.close()
        self.contest_feed.close()


async def _repeat(seconds: float, *steps: Callable[[], Awaitable[None]]) -> None:
    failing = False
    while True:
        try:
            for step in steps:
                await step()
            failing = False
        except Exception as error:
            if not failing:
                unexpected = not isinstance(error, Unavailable)
                logger.error("Upkeep failed: %s", error, exc_info=unexpected)
            failing = True
        await asyncio.sleep(seconds)
