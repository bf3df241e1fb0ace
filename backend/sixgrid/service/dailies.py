"""Each date's puzzle: made from the date and the server's secret, then stored for good."""

from datetime import date, timedelta
from functools import partial
from typing import Any

from sqlalchemy import Connection

from sixgrid.games.rules import Invalid
from sixgrid.service.clock import Clock, latest_date
from sixgrid.service.damage import decoding, undamaged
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
        """The puzzle of a date that has begun somewhere. The first request for it creates it."""
        latest = latest_date(self._clock())
        if not FIRST_DATE <= day <= latest:
            raise Invalid("daily", f"There are daily puzzles from {FIRST_DATE} to {latest}.")
        if stored := await self._database.read(_around, game_type, day, 0):
            return stored[0]
        while True:
            near = await self._database.read(_around, game_type, day, game_type.daily_neighbours)
            neighbours = dict(undamaged(partial(dated_start, game_type), near))
            start = game_type.daily(self._words, day, self._signer, neighbours)
            row = DailyRow(game_type.name, str(day), self._words.edition, game_type.dump(start))
            if added := await self._database.write(_add, game_type, row, len(near)):
                return added


def dated_start(game_type: AnyGameType, row: DailyRow) -> tuple[date, Any]:
    with decoding("daily", f"{row.game}/{row.date}"):
        return date.fromisoformat(row.date), game_type.decode(row.start)


def _around(connection: Connection, game_type: AnyGameType, day: date, days: int) -> list[DailyRow]:
    first, last = day - timedelta(days), day + timedelta(days)
    return dailies.between(connection, game_type.name, str(first), str(last))


def _add(
    connection: Connection, game_type: AnyGameType, row: DailyRow, known: int
) -> DailyRow | None:
    """Store `row`, unless its date already has a puzzle, and return the stored puzzle.

    `row` was made to avoid the words of `known` nearby puzzles. If another has been stored since,
    return None, so that the caller makes it again.
    """
    dailies.lock(connection)
    near = _around(connection, game_type, date.fromisoformat(row.date), game_type.daily_neighbours)
    if len(near) == known or any(each.date == row.date for each in near):
        return dailies.add(connection, row)
    return None
