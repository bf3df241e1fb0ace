"""Gallimaufry Words, as the service deals and ranks it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from types import MappingProxyType
from typing import Any

from pydantic import TypeAdapter

from sixgrid.games.dice import Dice
from sixgrid.games.gallimaufry import (
    Category,
    Entry,
    GallimaufryRules,
    Outcome,
    State,
    deal,
)
from sixgrid.games.gallimaufry.state import FACE_DOWN, SPELLING, Ask
from sixgrid.games.grid import CELLS, SIDE
from sixgrid.games.rules import CLASSIC, Invalid, Ruleset
from sixgrid.jobs import gallimaufry as jobs
from sixgrid.jobs.gallimaufry import NewSeed, WordSource
from sixgrid.service.damage import require
from sixgrid.service.game_types.base import (
    MAX_ROUNDS,
    Deal,
    Figure,
    GameType,
    Mark,
    Resources,
    Result,
    Round,
    Variant,
)
from sixgrid.service.ids import Signer, is_id, new_seed
from sixgrid.service.packs import StoredPack, reporting_damage
from sixgrid.store.spellings import Practice
from sixgrid.words.words import Words

EASY, HARD = "easy", "all"
DAILY_CATEGORIES = {"classic": EASY, FACE_DOWN: HARD}
"""Where each variant's daily comes from. A language without that category uses Easy."""
OTHER_VARIANT_DAYS = 2
"""A daily shares no word with another variant's dailies that are in play at the same time."""
REST_DAYS = 92
"""Three months at their longest: a daily does not use a word again within this many days."""
FEWEST_POSSIBLE = 200
"""A daily is drawn from at least this many words."""
BEST_WIN = "own/time"
FASTEST_LETTER_MS = 100
"""Nobody solves clues by hand at more than ten letters a second."""

_WORDS = (Figure("unaided", "Words solved without a reveal."), Figure("solved", "Words solved."))
_REVEALS = Figure("reveals", "Reveals used.", more_is_better=False)
_CLUES = Figure("clues_opened", "Clues opened, in Face Down.", more_is_better=False)
_CORRECT = Figure("correct", "Words that were right at the first attempt, in Spelling.")
_TIME = Figure("elapsed_ms", "Time taken.", more_is_better=False, is_time=True)
_CLUE_WEIGHT = 2**48
"""More than any time. A result's `second` is the time plus this for each clue opened."""

_CELLS_OR_NONE = frozenset([*range(CELLS), None])


@dataclass(frozen=True)
class Options:
    category: str = EASY
    """The id of a category or of a pack."""
    ask: Ask | None = None
    """How the `spelling` variant asks for a word. By voice if None."""


class GallimaufryType(GameType[State, Outcome, Options]):
    name = "gallimaufry"
    states = TypeAdapter(State)
    outcomes = TypeAdapter(Outcome)
    record_names = (BEST_WIN,)
    ranks_all_time = False
    daily_neighbours = REST_DAYS
    variants = MappingProxyType(
        {
            "classic": Variant(figures=(*_WORDS, _REVEALS, _TIME)),
            FACE_DOWN: Variant("Face Down", (*_WORDS, _REVEALS, _CLUES, _TIME)),
            SPELLING: Variant("Spelling", (_CORRECT,), divisions=(), tests_spelling=True),
        }
    )

    def rules(self, words: Words, ruleset: Ruleset) -> GallimaufryRules:
        return GallimaufryRules()

    async def deal(
        self, resources: Resources, options: Options, seed: str | None, recent_words: Sequence[str]
    ) -> Deal[State]:
        source, pack = await _chosen_source(resources, options)
        wanted = NewSeed(new_seed()) if seed is None else seed
        if pack is None:  # A built-in category takes a few milliseconds.
            return Deal(*jobs.deal(source, wanted, recent_words))
        with reporting_damage(pack):
            start, seed = await resources.helpers.run(jobs.deal, source, wanted, recent_words)
        return Deal(start, seed, rankable=False)

    async def deal_to_practise(
        self,
        resources: Resources,
        options: Options,
        recent_words: Sequence[str],
        practice: Practice,
    ) -> Deal[State]:
        source, pack = await _chosen_source(resources, options)
        with reporting_damage(pack):  # Finding a seed for one word among thousands is slow.
            dealt = await resources.helpers.run(
                jobs.deal, source, NewSeed(new_seed()), recent_words, *practice
            )
        return Deal(*dealt, rankable=False)

    async def deal_rounds(
        self, resources: Resources, options: Options, count: int | None
    ) -> list[Round[State]]:
        source, pack = await _chosen_source(resources, options)
        # Each round is a job of its own, so that other callers' jobs run in between.
        run = resources.helpers.run
        with reporting_damage(pack):
            shares = await run(jobs.words_of_rounds, source, new_seed(), MAX_ROUNDS) if pack else []
            # A rematch names its number of rounds, and should use each word once again.
            if shares and count in (None, len(shares)):
                starts = [await run(jobs.lay_out, source, each, new_seed()) for each in shares]
                return [Round(start, None) for start in starts]
            rounds: list[Round[State]] = []
            used: list[str] = []
            for _ in range(count or 1):
                rounds.append(Round(*await run(jobs.deal_round, source, NewSeed(new_seed()), used)))
                used[:0] = self.answers(rounds[-1].state)
            return rounds

    def daily(
        self,
        words: Words,
        ruleset: Ruleset,
        day: date,
        signer: Signer,
        neighbours: Sequence[tuple[date, State]],
    ) -> State:
        gaps = sorted(
            (abs((then - day).days), word)
            for then, start in neighbours
            if start.ruleset == ruleset or abs((then - day).days) <= OTHER_VARIANT_DAYS
            for word in self.answers(start)
        )
        nearest = {word: gap for gap, word in reversed(gaps)}
        pool = daily_pool(words, ruleset)
        six = replace(pool, entries=daily_words(pool.entries, day, signer, nearest, ruleset))
        seed = signer.sign(ruleset.qualify(f"gallimaufry:{day}"))
        return replace(deal(six, seed, words.word_index, now=0), ruleset=ruleset)

    def restart(self, start: State, options: Options, now: int) -> State:
        return start.restarted(now)

    def result(self, state: State) -> Result | None:
        if state.ending and state.status == "won" and state.ruleset.variant != SPELLING:
            elapsed_ms = state.elapsed_ms(state.ending.at)
            return Result(state.reveals, len(state.opened) * _CLUE_WEIGHT + elapsed_ms)
        return None

    def least_human_ms(self, state: State) -> int:
        # Only a win is judged. Counting right letters sooner would show which ones are right.
        return len(state.homes) * FASTEST_LETTER_MS if state.status == "won" else 0

    def check(self, state: State) -> None:
        homes, filled = state.homes, state.filled
        sizes = [len(entry.before if entry.tiles else entry.faces) for entry in state.entries]
        require(sizes and all(sizes), "it lacks a word")
        require(sum(sizes) == len(homes) == len(filled), "its slots do not match its words")
        require(len(state.letters) == CELLS, "its grid is not 36 cells")
        require(_CELLS_OR_NONE.issuperset((*homes, *filled, state.selected)), "a cell is unknown")
        require(all(0 <= each.word < len(sizes) for each in state.attempts), "a word is unknown")

    def timed_since(self, state: State) -> int:
        return state.started_at

    def records(self, state: State) -> Iterator[tuple[str, Result]]:
        # A pack of three short words would set a time that no full grid could beat.
        if (result := self.result(state)) and len(state.homes) == CELLS:
            yield BEST_WIN, result

    def merits(self, state: State) -> list[int]:
        if state.ruleset.variant == SPELLING:
            return [-state.right_attempts()]
        # Times are compared in whole seconds, as the players see them, and only between wins.
        seconds = state.elapsed_ms(state.started_at) // 1000 if state.status == "won" else 0
        return [-sum(state.solved()), state.reveals, len(state.opened), seconds]

    def measure(self, state: State) -> list[int]:
        marks = self.marks(state)
        values = {
            "unaided": marks.count(Mark.UNAIDED),
            "solved": len(marks) - marks.count(Mark.UNSOLVED),
            "reveals": state.reveals,
            "clues_opened": len(state.opened),
            "correct": state.right_attempts(),
            "elapsed_ms": state.elapsed_ms(state.started_at),
        }
        return [values[figure.name] for figure in self.variant_of(state.ruleset).figures]

    def clues(self, start: State) -> list[tuple[str, str]]:
        return [(entry.word, entry.clue) for entry in start.entries]

    def marks(self, state: State) -> str:
        if state.ruleset.variant == SPELLING:
            marks = [Mark.UNSOLVED] * len(state.entries)
            for attempt in state.attempts:
                marks[attempt.word] = Mark.UNAIDED if attempt.correct else Mark.MISSPELLED
            return "".join(marks)
        return "".join(
            Mark.UNSOLVED if not solved else Mark.REVEALED if word in state.helped else Mark.UNAIDED
            for word, solved in enumerate(state.solved())
        )

    def grades(self, state: State) -> Sequence[str]:
        return state.grades()

    def written(self, state: State) -> list[str]:
        texts = {attempt.word: attempt.text or "" for attempt in state.attempts}
        return [texts.get(word, "") for word in range(len(state.entries))] if texts else []

    def newly_spelled(self, before: State, after: State) -> list[tuple[str, bool]]:
        new = after.attempts[len(before.attempts) :]
        return [(after.entries[attempt.word].word, attempt.correct) for attempt in new]

    def without_writing(self, state: State) -> State:
        return replace(state, attempts=tuple(replace(each, text=None) for each in state.attempts))

    def input_without_writing(self, given: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in given.items() if name != "text"}

    def answers(self, start: State) -> list[str]:
        return [entry.word for entry in start.entries]

    def pack_of(self, options: Options) -> str | None:
        return options.category if is_id(options.category) else None

    def for_others(self, state: State) -> State:
        """Hide a pack's id, because anyone who has it can play the pack."""
        return replace(state, category_id="pack") if is_id(state.category_id) else state


TYPE = GallimaufryType()


def figures_in(result: Result) -> dict[str, int]:
    """The figures of a win, from its `Result`."""
    clues_opened, elapsed_ms = divmod(result.second, _CLUE_WEIGHT)
    return {"reveals": result.first, "clues_opened": clues_opened, "elapsed_ms": elapsed_ms}


async def find_source(
    resources: Resources, category_id: str
) -> tuple[WordSource, StoredPack | None] | None:
    """The words of a built-in category, or those of a pack together with that pack."""
    words = resources.words
    if pack := await resources.packs.find(category_id):
        row = pack.row
        source = WordSource(words, row.id, row.name, pack.entries, resources.ruleset, row.language)
        return source, pack
    if category := words.categories.get(category_id):
        return WordSource(words, category.id, category.name, None, resources.ruleset), None
    return None


async def _chosen_source(
    resources: Resources, options: Options
) -> tuple[WordSource, StoredPack | None]:
    if options.ask and resources.ruleset.variant != SPELLING:
        raise Invalid("ask", "Only the spelling variant asks for words. Leave out ask.")
    if found := await find_source(resources, options.category):
        source, pack = found
        return source._replace(ask=options.ask or source.ask), pack
    raise Invalid(
        "category",
        "There is no such category or word pack. It may have been deleted.",
        reason="no_such_category",
    )


def daily_pool(words: Words, ruleset: Ruleset) -> Category:
    """The words that a daily is drawn from.

    Face Down asks for words without their clues, so it keeps to those that most people know.
    """
    category = words.categories.get(DAILY_CATEGORIES[ruleset.variant], words.categories[EASY])
    if category.id == EASY:
        return category
    familiar = tuple(entry for entry in category.entries if entry.word in words.familiar)
    return replace(category, entries=familiar)


def daily_words(
    entries: tuple[Entry, ...],
    day: date,
    signer: Signer,
    used: Mapping[str, int],
    ruleset: Ruleset = CLASSIC,
) -> tuple[Entry, ...]:
    """A date's six words. `used` gives the distance in days to each word's nearest stored use.

    The words are drawn secretly from those that are not in `used`. Each date has its own draw, so
    a player who knows other puzzles can rule out only their words. If fewer than `FEWEST_POSSIBLE`
    words are unused, the words whose use is furthest from this date are added to the draw.
    """
    dice = Dice(signer.sign(ruleset.qualify(f"words:{day}")))
    rested = sorted(dice.shuffled(entries), key=lambda each: -used.get(each.word, REST_DAYS + 1))
    unused = sum(entry.word not in used for entry in entries)
    return tuple(dice.shuffled(rested[: max(unused, FEWEST_POSSIBLE)])[:SIDE])
