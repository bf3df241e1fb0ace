"""A game of the words that an entrant missed in a spelling test."""

from contextlib import suppress

from sqlalchemy import Connection

from sixgrid.games.gallimaufry import Entry, State
from sixgrid.games.gallimaufry.state import SPELLING
from sixgrid.games.rules import Refusal
from sixgrid.jobs import gallimaufry as jobs
from sixgrid.service import damage
from sixgrid.service.contests.access import status_of
from sixgrid.service.game_types.base import Mark, Resources
from sixgrid.service.game_types.gallimaufry import TYPE
from sixgrid.service.ids import new_seed
from sixgrid.store import attempts, contests, spellings
from sixgrid.store.contests import ContestRow
from sixgrid.store.database import Database


async def deal_missed(
    database: Database, resources: Resources, contest: ContestRow, player_id: str
) -> State:
    """Up to six of the words that the player missed in the contest and has not learned since."""
    if contest.variant != SPELLING:
        raise Refusal("wrong_variant", "Only a spelling contest has missed words to practise.")
    if status_of(contest) != "closed":
        raise Refusal("not_finished", "You can practise your words once the contest is closed.")
    start, missed = await database.bulk_read(_missed, contest.id, player_id)
    if start is None:
        raise Refusal("nothing_to_practise", "You have no missed word left from this contest.")
    words = resources.under(contest.ruleset).words
    return await resources.helpers.run(jobs.deal_again, words, start, missed, new_seed())


def _missed(
    connection: Connection, contest_id: str, player_id: str
) -> tuple[State | None, tuple[Entry, ...]]:
    """The start of a round that had a missed word, and the missed words of all rounds."""
    unlearned = spellings.practice(connection, player_id).missed
    example, missed = None, dict[str, Entry]()
    for attempt in attempts.of_players(connection, contest_id, [player_id]):
        if Mark.MISSPELLED not in attempt.marks:
            continue
        with suppress(damage.Damaged), damage.decoding("round", f"{contest_id}/{attempt.round}"):
            start = TYPE.decode(contests.find_round(connection, contest_id, attempt.round).start)
            for entry, mark in zip(start.entries, attempt.marks, strict=False):
                if mark == Mark.MISSPELLED and entry.word in unlearned:
                    example, missed[entry.word] = start, entry
    return example, tuple(missed.values())
