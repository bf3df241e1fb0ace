"""A group's results across its contests, and one pupil's words. Both read stored attempts."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection

from sixgrid.service import damage
from sixgrid.service.clock import Clock
from sixgrid.service.contests.embargo import checked, standings_time
from sixgrid.service.contests.lifecycle import Contests
from sixgrid.service.contests.standings import Place, ranked
from sixgrid.service.game_types import contest_figures, hides_words, type_named
from sixgrid.service.game_types.base import Mark
from sixgrid.service.groups.access import Seen
from sixgrid.store import assignments, entrants
from sixgrid.store.contests import ContestRow
from sixgrid.store.database import Database
from sixgrid.store.groups import MemberRow

_ATTEMPTS_AT_ONCE = 2_000


class Column(NamedTuple):
    """One contest of the markbook."""

    contest: ContestRow
    places: dict[str, Place]
    """Its standings, by the player's id."""


class Try(NamedTuple):
    """One time that a pupil had a word."""

    contest_id: str
    round: int
    game_id: str
    mark: Mark
    written: str | None
    """What they wrote for it in a spelling contest."""


@dataclass
class PupilWord:
    word: str
    clue: str
    tries: list[Try] = field(default_factory=list)
    """Oldest first."""

    def count(self, mark: Mark) -> int:
        return sum(each.mark == mark for each in self.tries)

    @property
    def missed(self) -> int:
        return len(self.tries) - self.count(Mark.UNAIDED)

    @property
    def missed_in_a_row(self) -> int:
        """How often they have missed it since they last had it right."""
        return len(list(takewhile(lambda each: each.mark != Mark.UNAIDED, reversed(self.tries))))


class Markbook:
    def __init__(self, database: Database, clock: Clock, contests: Contests) -> None:
        self._database = database
        self._clock = clock
        self._contests = contests

    async def _contests_of(self, seen: Seen) -> list[ContestRow]:
        """A group's contests, each opened or closed first if its time has come."""

        async def read() -> list[ContestRow]:
            rows = await self._database.bulk_read(assignments.of_group, seen.group.id)
            return damage.undamaged(checked, rows)

        found = await read()
        return await read() if await self._contests.bring_up_to_date(found) else found

    async def columns(self, seen: Seen) -> list[Column]:
        """The standings of each of a group's contests, in the order in which they open."""
        contests = await self._contests_of(seen)
        most_attempts = max((each.rounds for each in contests), default=1) * len(seen.members)
        size = max(1, _ATTEMPTS_AT_ONCE // max(1, most_attempts))
        columns: list[Column] = []
        for first in range(0, len(contests), size):
            some = contests[first : first + size]
            columns += await self._database.bulk_read(_columns, some, self._clock())
        return columns

    async def words(self, seen: Seen, pupil: MemberRow) -> tuple[list[PupilWord], int]:
        """The words of a pupil's ended rounds, with those that they keep missing first.

        Also returns how many contests are left out, because the viewer is a teacher who does not
        own their pack.
        """
        contests = await self._contests_of(seen)
        shown = [each for each in contests if not (seen.is_host and hides_words(each))]
        words: dict[str, PupilWord] = {}
        for contest in shown:
            if contest.words and contest.started_at is not None:
                for word, clue, one in await self._database.bulk_read(_tries, contest, pupil):
                    words.setdefault(word, PupilWord(word, clue)).tries.append(one)
        order = sorted(words.values(), key=lambda x: (-x.missed_in_a_row, -x.missed, x.word))
        return order, len(contests) - len(shown)


def _columns(connection: Connection, contests: list[ContestRow], now: int) -> list[Column]:
    listed = defaultdict(list)
    for entrant in entrants.totals(connection, [each.id for each in contests]):
        listed[entrant.contest_id].append(entrant)
    columns = []
    for each in contests:
        places = ranked(contest_figures(each), listed[each.id], standings_time(each, now))
        columns.append(Column(each, {place.entrant.player_id: place for place in places}))
    return columns


def _tries(
    connection: Connection, contest: ContestRow, pupil: MemberRow
) -> list[tuple[str, str, Try]]:
    """Each word of a pupil's ended rounds of a contest, with its clue and how it went."""
    game_type, found = type_named(contest.game), []
    for ended in assignments.ended_rounds(connection, contest.id, pupil.player_id):
        with suppress(damage.Damaged), damage.decoding("round", f"{contest.id}/{ended.round}"):
            clues = game_type.clues(game_type.decode(ended.start))
            lines = dict(enumerate(ended.written.split("\n")))
            for place, ((word, clue), mark) in enumerate(zip(clues, ended.marks, strict=False)):
                written = lines.get(place) or None
                one = Try(contest.id, ended.round, ended.game_id, Mark(mark), written)
                found.append((word, clue, one))
    return found
