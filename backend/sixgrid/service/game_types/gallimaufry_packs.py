"""What Gallimaufry Words does with a list besides dealing it: worksheets, and checking an edit."""

from collections.abc import Sequence
from dataclasses import dataclass

from sixgrid.games.gallimaufry import State
from sixgrid.jobs import gallimaufry as jobs
from sixgrid.jobs.gallimaufry import WordSource
from sixgrid.service.game_types.base import Resources
from sixgrid.service.game_types.gallimaufry import find_source
from sixgrid.service.packs import StoredPack, reporting_damage
from sixgrid.service.refusals import not_found


@dataclass(frozen=True)
class Sheets:
    source: WordSource
    total: int
    has_key: bool
    puzzles: list[State]


async def worksheets(
    resources: Resources, category_id: str, seed: str, numbers: range, player_id: str | None
) -> Sheets:
    """Of the puzzles that together use every word, those with these `numbers`, counted from 1.

    They take no account of the dailies, because leaving out a daily's words would give them away.
    """
    found = await find_source(resources, category_id)
    if found is None:
        raise not_found("category")
    source, pack = found
    with reporting_damage(pack):
        total, sheets = await resources.helpers.run(jobs.words_of_sheets, source, seed, numbers)
    # Each sheet is a job of its own, so that other callers' jobs run in between.
    puzzles = [
        await resources.helpers.run(jobs.lay_out, source, entries, f"sheet:{number}:{seed}")
        for number, entries in enumerate(sheets, numbers.start)
    ]
    return Sheets(source, total, pack is None or pack.row.player_id == player_id, puzzles)


async def changed_seeds(
    resources: Resources, pack: StoredPack, new_entries: str | None, seeds: Sequence[str]
) -> list[str]:
    """The seeds that would deal other words or another grid if a pack's entries were replaced."""
    if new_entries is None:
        return list(seeds)
    old = WordSource(resources.words, pack.row.id, pack.row.name, pack.entries)
    new = old._replace(stored_entries=new_entries)
    with reporting_damage(pack):
        return [
            seed
            for seed in seeds
            if not await resources.helpers.run(jobs.deal_alike, old, new, seed)
        ]
