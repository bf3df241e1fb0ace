"""Reads a contest's results into one `Table`, of which the standings and every report are views.

A contest can have 20,000 attempts, so they are read and worked on a slice at a time.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from sixgrid.games.rules import Refusal
from sixgrid.jobs.workbooks import Rows, write_workbook
from sixgrid.service import damage
from sixgrid.service.clock import Clock
from sixgrid.service.contests.embargo import finished_by_host, show_host, standings_time
from sixgrid.service.contests.standings import (
    Place,
    Spelling,
    WordCount,
    WordReport,
    ranked,
    spellings_in,
    with_attempts,
)
from sixgrid.service.game_types import contest_figures, hides_words, tests_spelling, type_named
from sixgrid.service.game_types.base import AnyGameType
from sixgrid.service.helpers import Helpers
from sixgrid.service.play.stored_games import StoredGames
from sixgrid.store import attempts, contests, entrants
from sixgrid.store.attempts import AttemptRow
from sixgrid.store.contests import ContestRow, RoundRow
from sixgrid.store.database import Database
from sixgrid.store.entrants import Totals

T = TypeVar("T")

_ATTEMPTS_AT_ONCE = 500


@dataclass(frozen=True)
class Table:
    """A contest's standings, with every attempt."""

    contest: ContestRow
    now: int
    places: list[Place]
    attempts: dict[str, list[AttemptRow]]
    """Each player's attempts, in the order of their rounds."""


@dataclass(frozen=True)
class Dictation:
    """The words of each round of a spelling contest. Any other contest has no rounds here."""

    rounds: list[list[str]]

    def written(self, table: Table, place: Place) -> list[Spelling]:
        """What one entrant has written so far."""
        own = table.attempts[place.entrant.player_id] if self.rounds else []
        return [each for at in own for each in spellings_in(at, self.rounds[at.round - 1])]


class Reports:
    def __init__(
        self, database: Database, clock: Clock, games: StoredGames, helpers: Helpers
    ) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._helpers = helpers

    async def table(self, contest: ContestRow, only: str | None = None) -> Table:
        """The standings of everybody, or of `only` that player."""
        await self._games.end_overdue()
        listed = await self._database.bulk_read(entrants.totals, [contest.id])
        listed = [each for each in listed if only in (None, each.player_id)]
        by_player: dict[str, list[AttemptRow]] = {each.player_id: [] for each in listed}
        summed: list[Totals] = []
        for some in _slices(contest, listed):
            ids = [each.player_id for each in some]
            found = await self._database.bulk_read(attempts.of_players, contest.id, ids)
            for attempt in damage.undamaged(partial(_checked, contest), found):
                by_player[attempt.player_id].append(attempt)
            # Somebody may have moved since the first query, and totals must match the rounds.
            summed += [with_attempts(each, by_player[each.player_id]) for each in some]
        now = standings_time(contest, self._clock())
        return Table(contest, now, ranked(contest_figures(contest), summed, now), by_player)

    async def each_place(self, table: Table, work: Callable[[Place], T]) -> list[T]:
        """Call `work` for each place, best first, and return the results."""
        done: list[T] = []
        for some in _slices(table.contest, table.places):
            done += map(work, some)
            await asyncio.sleep(0)  # Let other players' moves through.
        return done

    async def rounds_open_to_host(self, contest: ContestRow) -> set[int]:
        finished = await self._database.read(finished_by_host, contest)
        return set(range(1, contest.rounds + 1)) if finished is None else finished

    async def words(self, table: Table) -> list[WordCount]:
        """The words of a table, hardest first. They are for the host, who then cannot join."""
        words = await self._show_words(table.contest)
        if not any(words):
            return []
        report = WordReport(words)
        await self.each_place(table, lambda at: report.count(table.attempts[at.entrant.player_id]))
        return report.hardest_first()

    async def dictation(self, contest: ContestRow, *, for_host: bool) -> Dictation:
        """The words of a spelling contest. A host who gets them cannot join afterwards."""
        if not tests_spelling(contest):
            return Dictation([])
        rounds = await (self._show_words(contest) if for_host else self._read_words(contest))
        return Dictation([[word for word, _ in words] for words in rounds])

    async def _show_words(self, contest: ContestRow) -> list[Sequence[tuple[str, str]]]:
        if hides_words(contest):
            raise Refusal("not_owner", "Only the pack's owner gets a report of its words.")
        words = await self._read_words(contest)
        if any(words):
            rounds = range(1, len(words) + 1)
            await self._database.write(show_host, contest.id, rounds, self._clock())
        return words

    async def _read_words(self, contest: ContestRow) -> list[Sequence[tuple[str, str]]]:
        rounds = await self._database.bulk_read(contests.rounds_of, contest.id)
        return [_clues(type_named(contest.game), each) for each in rounds]

    async def workbook(self, sheets: Mapping[str, Rows]) -> bytes:
        return await self._helpers.run(write_workbook, sheets)


def _checked(contest: ContestRow, row: AttemptRow) -> AttemptRow:
    try:  # `damage.decoding` would be too slow for thousands of rows.
        figures = row.round, row.first, row.second, row.third, row.fourth, row.fifth
        damage.require(set(map(type, figures)) == {int}, "it is no number")
        damage.require(1 <= row.round <= contest.rounds, "its round is unknown")
        damage.require_times(row.playing_since)
    except ValueError as error:
        raise damage.report("result", f"of game {row.game_id}", error) from None
    return row


def _clues(game_type: AnyGameType, row: RoundRow) -> Sequence[tuple[str, str]]:
    """A round's words and clues, or none if it is damaged."""
    with suppress(damage.Damaged), damage.decoding("round", f"{row.contest_id}/{row.round}"):
        return game_type.clues(game_type.decode(row.start))
    return ()


def _slices(contest: ContestRow, items: Sequence[T]) -> list[Sequence[T]]:
    size = _ATTEMPTS_AT_ONCE // contest.rounds
    return [items[first : first + size] for first in range(0, len(items), size)]
