"""Each date's puzzle: made from the date and the server's secret, then stored for good."""

from datetime import date, timedelta
from functools import partial
from typing import Any

from sqlalchemy import Connection

from sixgrid.games.rules import Invalid, Ruleset
from sixgrid.service.clock import Clock, latest_date
from sixgrid.service.damage import decoding, undamaged
from sixgrid.service.game_types.base import AnyGameType
from sixgrid.service.ids import Signer
from sixgrid.store import dailies
from sixgrid.store.dailies import DailyRow
from sixgrid.store.database import Database
from sixgrid.words.library import Library

FIRST_DATE = date(2000, 1, 1)


class Dailies:
    def __init__(self, database: Database, clock: Clock, signer: Signer, library: Library) -> None:
        self._database = database
        self._clock = clock
        self._signer = signer
        self._library = library

    async def puzzle(self, game_type: AnyGameType, ruleset: Ruleset, day: date) -> DailyRow:
        """The puzzle of a date that has begun somewhere. The first request for it creates it."""
        latest = latest_date(self._clock())
        if not FIRST_DATE <= day <= latest:
            raise Invalid(
                "daily",
                f"There are daily puzzles from {FIRST_DATE} to {latest}.",
                reason="no_such_daily",
            )
        if not game_type.variant_of(ruleset).is_ranked:
            raise Invalid("daily", "This variant has no daily puzzle.", reason="no_such_daily")
        name, words = ruleset.qualify(game_type.name), self._library.words(ruleset.language)
        if stored := await self._database.read(dailies.between, [name], str(day), str(day)):
            return stored[0]
        while True:
            near = await self._database.read(_around, game_type, ruleset, day)
            neighbours = undamaged(partial(dated_start, game_type), near)
            start = game_type.daily(words, ruleset, day, self._signer, neighbours)
            row = DailyRow(name, str(day), words.edition, game_type.dump(start))
            if added := await self._database.write(_add, game_type, ruleset, row, len(near)):
                return added


def dated_start(game_type: AnyGameType, row: DailyRow) -> tuple[date, Any]:
    with decoding("daily", f"{row.game}/{row.date}"):
        return date.fromisoformat(row.date), game_type.decode(row.start)


def _around(
    connection: Connection, game_type: AnyGameType, ruleset: Ruleset, day: date
) -> list[DailyRow]:
    """The stored puzzles near a date, of every variant in the ruleset's language."""
    names = [Ruleset(each, ruleset.language).qualify(game_type.name) for each in game_type.variants]
    days = timedelta(game_type.daily_neighbours)
    return dailies.between(connection, names, str(day - days), str(day + days))


def _add(
    connection: Connection, game_type: AnyGameType, ruleset: Ruleset, row: DailyRow, known: int
) -> DailyRow | None:
    """Store `row`, unless its date already has a puzzle, and return the stored puzzle.

    `row` was made to avoid the words of `known` nearby puzzles. If another has been stored since,
    return None, so that the caller makes it again.
    """
    dailies.lock(connection)
    near = _around(connection, game_type, ruleset, date.fromisoformat(row.date))
    if len(near) == known or any((each.game, each.date) == (row.game, row.date) for each in near):
        return dailies.add(connection, row)
    return None
