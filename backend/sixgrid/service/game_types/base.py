"""What the service needs to know of a game. Each game's module fills in one `GameType`."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import TypeAdapter

from sixgrid.games.rules import CLASSIC, AnyState, Invalid, Rules, Ruleset
from sixgrid.service.helpers import Helpers
from sixgrid.service.ids import Signer
from sixgrid.service.packs import Packs
from sixgrid.store.game_rows import GameRow, MoveRow
from sixgrid.store.spellings import Practice
from sixgrid.words.library import Library
from sixgrid.words.words import Words

State = TypeVar("State", bound=AnyState)
Outcome = TypeVar("Outcome")
Options = TypeVar("Options")

Duel = Literal["won", "lost", "tied"]

MAX_ROUNDS = 100


@dataclass(frozen=True)
class Resources:
    """What a game type needs to deal: the words, the players' packs and the helper processes."""

    library: Library
    packs: Packs
    helpers: Helpers
    ruleset: Ruleset = CLASSIC
    """The variant and language to deal."""

    @property
    def words(self) -> Words:
        """The words of the ruleset's language. Raises `Invalid` if that is unknown."""
        return self.library.words(self.ruleset.language)

    def under(self, ruleset: Ruleset) -> "Resources":
        return replace(self, ruleset=ruleset)


@dataclass(frozen=True)
class Deal(Generic[State]):
    """A game's start, and the seed that gives it."""

    state: State
    seed: str
    rankable: bool = True
    """False if the player may know the answers even when the seed is secret."""


@dataclass(frozen=True)
class Round(Generic[State]):
    """A start for a contest, and the seed that gives it, if one does."""

    state: State
    seed: str | None


class Figure(NamedTuple):
    """A number that adds up over a contest's rounds, and ranks its entrants."""

    name: str
    about: str
    more_is_better: bool = True
    is_time: bool = False
    """Whether it counts the milliseconds since the deal, and so runs on between moves."""


def order(figures: Sequence[Figure], values: Sequence[int]) -> list[int]:
    """The values of some figures as a key that sorts the best first."""
    pairs = zip(figures, values, strict=True)
    return [-value if figure.more_is_better else value for figure, value in pairs]


@dataclass(frozen=True)
class Variant:
    """What the service needs to know of one variant of a game."""

    title: str = "Classic"
    """Its name for players."""
    figures: tuple[Figure, ...] = (Figure("wins", "Games won."),)
    """Up to five figures that decide a contest, the most important first. They are stored."""
    divisions: tuple[str, ...] = ("",)
    """The values of `GameType.division`. With none, there is no daily and no leaderboard."""
    tests_spelling: bool = False
    """Whether players write words, which contests report on and later deals bring back."""

    @property
    def is_ranked(self) -> bool:
        return bool(self.divisions)


class Mark(StrEnum):
    """How a player did with a hidden word. It is stored."""

    UNAIDED = "u"
    REVEALED = "r"
    MISSPELLED = "m"
    UNSOLVED = "-"


class Result(NamedTuple):
    """A finished game's place in a ranking: the lower the better, by `first`, then `second`."""

    first: int
    second: int = 0
    note: str = ""


@dataclass(frozen=True, slots=True)
class StoredGame(Generic[State]):
    """A game's row, with its state decoded."""

    type: "GameType[State, Any, Any]"
    row: GameRow
    state: State
    unsaved_log: tuple[MoveRow, ...] = ()
    """The last entries of its log, if the game has ended while the database cannot be written."""


@dataclass(frozen=True, slots=True)
class Logged(Generic[Outcome]):
    """A move of a game's log, with the version that it produced."""

    version: int
    move: str
    input: dict[str, Any]
    outcome: Outcome


class GameType(ABC, Generic[State, Outcome, Options]):
    """`Options` are what a player chooses for a new game, besides where it comes from.

    A game type has no state of its own. The service passes it the words when it needs them.
    """

    name: str
    """The game's name in the database and in the paths of its routes."""
    states: TypeAdapter[State]
    outcomes: TypeAdapter[Outcome]
    record_names: tuple[str, ...] = ()
    """The names that `records` gives. They are stored, begin with `own/` and differ among games."""
    ranks_all_time = True
    """Whether games other than dailies have a leaderboard. Each daily always has its own."""
    daily_neighbours = 0
    """`daily` is given the stored puzzles of this many days before and after, of every variant."""
    variants: Mapping[str, Variant] = {CLASSIC.variant: Variant()}
    """By their ids, which are stored."""

    @abstractmethod
    def rules(self, words: Words, ruleset: Ruleset) -> Rules[State, Any, Outcome]: ...

    @abstractmethod
    async def deal(
        self, resources: Resources, options: Options, seed: str | None, recent_words: Sequence[str]
    ) -> Deal[State]:
        """Deal from `seed`, or from an unguessable seed if it is None. `restart` sets the time."""

    @abstractmethod
    def daily(
        self,
        words: Words,
        ruleset: Ruleset,
        day: date,
        signer: Signer,
        neighbours: Sequence[tuple[date, State]],
    ) -> State:
        """A date's start. The server's secret, in `signer`, must make it unguessable."""

    @abstractmethod
    def restart(self, start: State, options: Options, now: int) -> State:
        """Turn a dealt state, wherever it came from, into a game that begins at `now`."""

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """What a finished game counts for on a leaderboard, if anything."""

    def least_human_ms(self, state: State) -> int:
        """The shortest time in which a person's hands could get from the deal to this state."""
        return 0

    async def deal_to_practise(
        self,
        resources: Resources,
        options: Options,
        recent_words: Sequence[str],
        practice: Practice,
    ) -> Deal[State]:
        """For a variant that `tests_spelling`: `deal`, with the player's missed words first."""
        return await self.deal(resources, options, None, recent_words)

    def rules_of(self, state: State, library: Library) -> Rules[State, Any, Outcome]:
        """The rules by which a game goes on."""
        return self.rules(library.words(state.ruleset.language), state.ruleset)

    def variant_of(self, ruleset: Ruleset) -> Variant:
        """Raises `Invalid` if this game has no such variant."""
        if ruleset.variant not in self.variants:
            raise Invalid("variant", f"Give one of these variants: {', '.join(self.variants)}")
        return self.variants[ruleset.variant]

    def rulesets(self, library: Library) -> list[Ruleset]:
        """Every variant in every language."""
        return [Ruleset(name, language) for language in library.languages for name in self.variants]

    def check(self, state: State) -> None:
        """Raise if a stored state has the right types, but the rules or views would fail on it."""
        return

    def timed_since(self, state: State) -> int | None:
        """When a game began, if its result counts the time since then."""
        return None

    def division(self, state: State) -> str:
        """Games of different divisions are ranked apart. It is stored."""
        return ""

    def records(self, state: State) -> Iterator[tuple[str, Result]]:
        """A finished game's result for each personal record. Unranked games count too."""
        return iter(())

    def measure(self, state: State) -> Sequence[int]:
        """The values of the variant's `figures`. A time is 0 until the game has ended."""
        return [int(state.status == "won")]

    def merits(self, state: State) -> Sequence[int]:
        """What decides a challenge, as a key that sorts the best first."""
        return order(self.variant_of(state.ruleset).figures, self.measure(state))

    def against(self, own: State, other: State) -> Duel:
        """How one finished game fared against another of the same start."""
        mine, theirs = list(self.merits(own)), list(self.merits(other))
        return "tied" if mine == theirs else "won" if mine < theirs else "lost"

    async def deal_rounds(
        self, resources: Resources, options: Options, count: int | None
    ) -> list[Round[State]]:
        """The starts of a contest's rounds. Without a `count`, the game chooses how many."""
        rounds: list[Round[State]] = []
        used: list[str] = []
        for _ in range(count or 1):
            deal = await self.deal(resources, options, None, used)
            used[:0] = self.answers(deal.state)
            rounds.append(Round(deal.state, deal.seed))
            await asyncio.sleep(0)  # Let other players' moves through.
        return rounds

    def in_full(self, options: Options, ruleset: Ruleset) -> Options:
        """A contest's options, with a default for each one that the host left out."""
        return options

    def clues(self, start: State) -> Sequence[tuple[str, str]]:
        """The hidden words that a contest reports on, each with its clue."""
        return ()

    def marks(self, state: State) -> str:
        """A `Mark` for each of `clues`."""
        return ""

    def grades(self, state: State) -> Sequence[str]:
        """A grade for each of a finished game's squares, if its result is shown as squares."""
        return ()

    def written(self, state: State) -> Sequence[str]:
        """If the variant `tests_spelling`, the line that the player wrote for each of `clues`."""
        return ()

    def newly_spelled(self, before: State, after: State) -> Sequence[tuple[str, bool]]:
        """The words that a move tried to spell, each with whether it was right."""
        return ()

    def answers(self, start: State) -> Sequence[str]:
        """The words to add to the player's `recent_words`."""
        return ()

    def pack_of(self, options: Options) -> str | None:
        """The id of the pack to deal from, if any. A pack has `recent_words` of its own."""
        return None

    def for_others(self, state: State) -> State:
        """The state for a watcher, a replay or a challenge, without its player's secrets."""
        return state

    def without_writing(self, state: State) -> State:
        """The state without the player's own text, which only they and a contest's host read."""
        return state

    def input_without_writing(self, given: dict[str, Any]) -> dict[str, Any]:
        """The same for the input of a logged move."""
        return given

    def require_log_shown(self, state: State) -> None:
        """Refuse if the game's log would give away what its state hides."""
        return

    def decode(self, stored: str) -> State:
        state = self.states.validate_json(stored)
        self.variant_of(state.ruleset)
        self.check(state)
        return state

    def dump(self, state: State) -> str:
        return self.states.serializer.to_json(state).decode()

    def dump_outcome(self, outcome: Outcome) -> str:
        return self.outcomes.serializer.to_json(outcome).decode()


AnyGameType = GameType[Any, Any, Any]
