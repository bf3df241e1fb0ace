"""Each date's puzzle: made from the date and the server's secret, then stored for good."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta

from sixgrid.games import gallimaufry
from sixgrid.games.dice import Dice
from sixgrid.games.grid import SIDE
from sixgrid.service.ids import Signer
from sixgrid.service.kinds import GALLIMAUFRY, WORDSWAP, WORDSWAP_RULES
from sixgrid.store import dailies
from sixgrid.store.dailies import DailyRow
from sixgrid.store.database import Database
from sixgrid.words import stock

FIRST_DATE = date(2000, 1, 1)
REST_DAYS = 92
"""Three months at their longest: a word is not used again within this many days."""


class Dailies:
    def __init__(self, database: Database, signer: Signer) -> None:
        self._database = database
        self._signer = signer

    async def gallimaufry(self, day: date) -> DailyRow:
        if stored := await self._stored(GALLIMAUFRY.name, day):
            return stored[0]
        neighbours = await self._stored(GALLIMAUFRY.name, day, REST_DAYS)
        gaps = sorted(
            (abs((date.fromisoformat(row.date) - day).days), entry.word)
            for row in neighbours
            for entry in GALLIMAUFRY.states.validate_json(row.start).entries
        )
        nearest = {word: gap for gap, word in reversed(gaps) if gap}
        easy = stock.categories()["easy"]
        six = replace(easy, entries=daily_words(easy.entries, day, self._signer, nearest))
        seed = self._signer.sign(f"gallimaufry:{day}")
        start = gallimaufry.deal(six, seed, stock.word_index(), now=0)
        return await self._keep(GALLIMAUFRY.name, day, GALLIMAUFRY.dump(start))

    async def wordswap(self, day: date) -> DailyRow:
        if stored := await self._stored(WORDSWAP.name, day):
            return stored[0]
        start = WORDSWAP_RULES.deal(self._signer.sign(f"wordswap:{day}"), "live", now=0)
        return await self._keep(WORDSWAP.name, day, WORDSWAP.dump(start))

    async def _stored(self, game: str, day: date, within: int = 0) -> list[DailyRow]:
        first, last = day - timedelta(within), day + timedelta(within)
        return await self._database.read(dailies.between, game, str(first), str(last))

    async def _keep(self, game: str, day: date, start: str) -> DailyRow:
        row = DailyRow(game, str(day), stock.edition(), start)
        return await self._database.write(dailies.add, row)


def daily_words(
    entries: tuple[gallimaufry.Entry, ...], day: date, signer: Signer, used: Mapping[str, int]
) -> tuple[gallimaufry.Entry, ...]:
    """A date's six words. `used` gives the distance in days to each word's nearest stored use.

    The archive deals dates in any order, so avoiding the words of stored neighbours is not
    enough: 92 days on both sides can hold the whole stock. Instead the stock is cut into groups
    that take turns, each serving a run of days in a fresh order, and resting at least
    `REST_DAYS` between turns. `used` matters only after an upgrade has changed the groups.
    """
    days = len(entries) // SIDE
    run = max(1, (days - REST_DAYS) // 2)
    groups = days // run
    turn, offset = divmod(day.toordinal(), run)
    order = sorted(entries, key=lambda entry: signer.sign(f"group:{entry.word}"))
    group = Dice(signer.sign(f"turn:{turn}")).shuffled(order[turn % groups :: groups])
    planned = group[offset * SIDE : (offset + 1) * SIDE]
    spares = Dice(signer.sign(f"spares:{day}")).shuffled(order)
    wanted = dict.fromkeys([*planned, *spares])
    return tuple(sorted(wanted, key=lambda entry: -used.get(entry.word, REST_DAYS + 1))[:SIDE])
