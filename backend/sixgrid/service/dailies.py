"""Each date's puzzle: made from the date and the server's secret, then stored for good."""

from datetime import date, timedelta

from sixgrid.games.rules import Invalid
from sixgrid.service.clock import Clock, latest_date
from sixgrid.service.game_types.base import AnyGameType
from sixgrid.service.ids import Signer
from sixgrid.store import dailies
from sixgrid.store.dailies import DailyRow
from sixgrid.store.database import Database
from sixgrid.words.words import Words

FIRST_DATE = date(2000, 1, 1)


class Dailies:
    def __init__(self, database: Database, clock: Clock, signer: Signer, words: Words) -> None:
        self._database = database
        self._clock = clock
        self._signer = signer
        self._words = words

    async def puzzle(self, game_type: AnyGameType, day: date) -> DailyRow:
        """The puzzle of a date that has begun somewhere. The first to ask for it makes it."""
        latest = latest_date(self._clock())
        if not FIRST_DATE <= day <= latest:
            raise Invalid("daily", f"There are daily puzzles from {FIRST_DATE} to {latest}.")
        if stored := await self._stored(game_type, day, within=0):
            return stored[0]
        neighbours = {
            date.fromisoformat(row.date): game_type.states.validate_json(row.start)
            for row in await self._stored(game_type, day, game_type.daily_neighbours)
        }
        start = game_type.daily(self._words, day, self._signer, neighbours)
        row = DailyRow(game_type.name, str(day), self._words.edition, game_type.dump(start))
        return await self._database.write(dailies.add, row)

    async def _stored(self, game_type: AnyGameType, day: date, within: int) -> list[DailyRow]:
        first, last = day - timedelta(within), day + timedelta(within)
        return await self._database.read(dailies.between, game_type.name, str(first), str(last))
