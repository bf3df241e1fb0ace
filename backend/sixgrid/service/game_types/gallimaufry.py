"""Gallimaufry Words, as the service deals and ranks it."""

import secrets
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from pydantic import TypeAdapter

from sixgrid.games.dice import Dice
from sixgrid.games.gallimaufry import (
    Category,
    Entry,
    GallimaufryRules,
    Outcome,
    State,
    cover,
    deal,
    lay_out,
    seed_for,
)
from sixgrid.games.grid import CELLS, SIDE
from sixgrid.games.rules import Invalid
from sixgrid.service.damage import require
from sixgrid.service.game_types.base import Deal, Figure, GameType, Mark, Resources, Result, Round
from sixgrid.service.ids import Signer, is_id
from sixgrid.service.refusals import not_found
from sixgrid.words.words import Words

EASY = "easy"
REST_DAYS = 92
"""Three months at their longest: a daily does not use a word again within this many days."""
FEWEST_POSSIBLE = 200
"""A daily is drawn from at least this many words."""
BEST_WIN = "own/time"

_CELLS_OR_NONE = frozenset([*range(CELLS), None])


@dataclass(frozen=True)
class Options:
    category: str = EASY
    """The id of a category or of a pack."""


class GallimaufryType(GameType[State, Outcome, Options]):
    name = "gallimaufry"
    states = TypeAdapter(State)
    outcomes = TypeAdapter(Outcome)
    record_names = (BEST_WIN,)
    ranks_all_time = False
    daily_neighbours = REST_DAYS
    figures = (
        Figure("unaided", "Words solved without a reveal."),
        Figure("solved", "Words solved."),
        Figure("reveals", "Reveals used.", more_is_better=False),
        Figure("elapsed_ms", "Time taken.", more_is_better=False, is_time=True),
    )

    def rules(self, words: Words) -> GallimaufryRules:
        return GallimaufryRules()

    async def deal(
        self, resources: Resources, options: Options, seed: str | None, recent_words: Sequence[str]
    ) -> Deal[State]:
        category = await _chosen_category(resources, options)
        is_pack = is_id(category.id)

        def shuffle() -> Deal[State]:
            chosen = seed_for(category, recent_words, _seed_parts()) if seed is None else seed
            known = resources.words.pack_index if is_pack else resources.words.word_index
            start = deal(category, chosen, known, now=0)
            return Deal(start, chosen, rankable=not is_pack)

        # The work grows with a pack, whose size and words are a stranger's choice. The first
        # deal of all builds an index.
        if is_pack or "word_index" not in vars(resources.words):
            return await resources.costly.in_thread(shuffle)
        async with resources.costly.turn():
            return shuffle()

    async def deal_rounds(
        self, resources: Resources, options: Options
    ) -> AsyncIterator[Round[State]]:
        category = await _chosen_category(resources, options)
        unused = {entry.word for entry in category.entries}
        used: list[str] = []

        def next_round() -> Round[State]:
            known = resources.words.pack_index if is_id(category.id) else resources.words.word_index
            seed = seed_for(category, used, _seed_parts())
            start = deal(category, seed, known, now=0)
            fresh = tuple(entry for entry in start.entries if entry.word in unused)
            unused.difference_update(self.answers(start))
            # Where no unused word fits the room that is left, a seed fills it with used ones.
            too_soon = bool(unused) and fresh != start.entries
            if too_soon:
                start = lay_out(category, fresh, seed, known, now=0)
            used[:0] = self.answers(start)
            return Round(start, None if too_soon else seed, covered=not unused)

        while True:
            yield await resources.costly.in_thread(next_round)

    def daily(
        self, words: Words, day: date, signer: Signer, neighbours: Mapping[date, State]
    ) -> State:
        gaps = sorted(
            (abs((then - day).days), word)
            for then, start in neighbours.items()
            for word in self.answers(start)
        )
        nearest = {word: gap for gap, word in reversed(gaps)}
        easy = words.categories[EASY]
        six = replace(easy, entries=daily_words(easy.entries, day, signer, nearest))
        return deal(six, signer.sign(f"gallimaufry:{day}"), words.word_index, now=0)

    def restart(self, start: State, options: Options, now: int) -> State:
        return start.restarted(now)

    def result(self, state: State) -> Result | None:
        if state.ending and state.status == "won":
            return Result(state.reveals, state.elapsed_ms(state.ending.at))
        return None

    def check(self, state: State) -> None:
        homes, filled = state.homes, state.filled
        sizes = [len(entry.before if entry.tiles else entry.faces) for entry in state.entries]
        require(sizes and all(sizes), "it lacks a word")
        require(sum(sizes) == len(homes) == len(filled), "its slots do not match its words")
        require(len(state.letters) == CELLS, "its grid is not 36 cells")
        require(_CELLS_OR_NONE.issuperset((*homes, *filled, state.selected)), "a cell is unknown")

    def timed_since(self, state: State) -> int:
        return state.started_at

    def shifted(self, state: State, ms: int) -> State:
        return replace(state, started_at=state.started_at + ms)

    def records(self, state: State) -> Iterator[tuple[str, Result]]:
        # A pack of three short words would set a time that no full grid could beat.
        if (result := self.result(state)) and len(state.homes) == CELLS:
            yield BEST_WIN, result

    def merits(self, state: State) -> list[int]:
        _, solved, reveals, elapsed_ms = self.measure(state)
        # Whole seconds, as both players see them. Giving up sooner is no merit.
        return [-solved, reveals, elapsed_ms // 1000 if state.status == "won" else 0]

    def measure(self, state: State) -> list[int]:
        marks = self.marks(state)
        solved = len(marks) - marks.count(Mark.UNSOLVED)
        return [
            marks.count(Mark.UNAIDED),
            solved,
            state.reveals,
            state.elapsed_ms(state.started_at),
        ]

    def clues(self, start: State) -> list[tuple[str, str]]:
        return [(entry.word, entry.clue) for entry in start.entries]

    def marks(self, state: State) -> str:
        return "".join(
            Mark.UNSOLVED if not solved else Mark.REVEALED if word in state.helped else Mark.UNAIDED
            for word, solved in enumerate(state.solved())
        )

    def answers(self, start: State) -> list[str]:
        return [entry.word for entry in start.entries]

    def pack_of(self, options: Options) -> str | None:
        return options.category if is_id(options.category) else None

    def for_others(self, state: State) -> State:
        """A pack's id lets anyone play the pack, so it is for those who were given it."""
        return replace(state, category_id="pack") if is_id(state.category_id) else state


TYPE = GallimaufryType()


async def _chosen_category(resources: Resources, options: Options) -> Category:
    """A built-in category, or a pack as one."""
    if found := await resources.packs.find(options.category):
        pack, entries = found
        return Category(pack.id, pack.name, entries)
    category = resources.words.categories.get(options.category)
    if category is None:
        raise Invalid(
            "category", "There is no such category. GET /api/v1/gallimaufry/categories lists them."
        )
    return category


async def changed_seeds(
    resources: Resources, old: tuple[Entry, ...], new: tuple[Entry, ...], seeds: Sequence[str]
) -> list[str]:
    """The seeds that would deal other words or another grid, were a pack's entries replaced."""

    def puzzle(entries: tuple[Entry, ...], seed: str) -> object:
        start = deal(Category("", "", entries), seed, resources.words.pack_index, now=0)
        return [entry.word for entry in start.entries], start.letters, start.homes

    in_thread = resources.costly.in_thread
    return [
        seed
        for seed in seeds
        if not new
        or await in_thread(partial(puzzle, old, seed))
        != await in_thread(partial(puzzle, new, seed))
    ]


@dataclass(frozen=True)
class Sheets:
    category: Category
    total: int
    has_key: bool
    puzzles: list[State]


async def worksheets(
    resources: Resources, category_id: str, seed: str, numbers: range, player_id: str | None
) -> Sheets:
    """Those of the puzzles that cover a category whose `numbers`, from 1, are asked for.

    They take no account of the dailies: leaving out a daily's words would tell which they are.
    """
    if found := await resources.packs.find(category_id):
        pack, entries = found
        category, has_key = Category(pack.id, pack.name, entries), pack.player_id == player_id
    elif category_id in resources.words.categories:
        category, has_key = resources.words.categories[category_id], True
    else:
        raise not_found("category")

    def puzzle(number: int) -> State:
        known = resources.words.pack_index if found else resources.words.word_index
        return lay_out(category, deals[number - 1], f"sheet:{number}:{seed}", known, now=0)

    in_thread = resources.costly.in_thread
    deals = await in_thread(partial(cover, category, seed))
    # One at a time, so that other players' work takes its turns in between.
    puzzles = [
        await in_thread(partial(puzzle, number)) for number in numbers if number <= len(deals)
    ]
    return Sheets(category, len(deals), has_key, puzzles)


def daily_words(
    entries: tuple[Entry, ...], day: date, signer: Signer, used: Mapping[str, int]
) -> tuple[Entry, ...]:
    """A date's six words. `used` gives the distance in days to each word's nearest stored use.

    They are a secret draw from all the words that are not in `used`, and no plan ties one date to
    another. So earlier puzzles rule out their own words and nothing more: for a coming date, at
    most those of the `REST_DAYS` before it and of the two after, which can begin before it ends.
    Where stored puzzles on both sides leave too few, the longest rested fill up the draw.
    """
    dice = Dice(signer.sign(f"words:{day}"))
    rested = sorted(dice.shuffled(entries), key=lambda each: -used.get(each.word, REST_DAYS + 1))
    unused = sum(entry.word not in used for entry in entries)
    return tuple(dice.shuffled(rested[: max(unused, FEWEST_POSSIBLE)])[:SIDE])


def _seed_parts() -> Iterator[str]:
    while True:
        supply = secrets.token_hex(256)
        yield from (supply[start : start + 8] for start in range(0, len(supply), 8))
