"""All that the middle layer knows about each game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pydantic import TypeAdapter

from sixgrid.games import gallimaufry, wordswap
from sixgrid.games.rules import Ending, Rules
from sixgrid.store.games import GameRow
from sixgrid.words import stock


class AnyState(Protocol):
    @property
    def ending(self) -> Ending | None: ...
    @property
    def status(self) -> str: ...


S = TypeVar("S", bound=AnyState)
M = TypeVar("M")
Out = TypeVar("Out")


@dataclass(frozen=True, slots=True)
class Game(Generic[S]):
    """A stored game with its state decoded."""

    row: GameRow
    state: S


class Mark(NamedTuple):
    """What a finished game scores on one board. Lower is better."""

    board: str
    first: int
    second: int = 0
    note: str = ""


@dataclass(frozen=True)
class Kind(Generic[S, M, Out]):
    name: str
    rules: Rules[S, M, Out]
    states: TypeAdapter[S]
    outcomes: TypeAdapter[Out]
    marks: Callable[[Game[S]], Iterator[Mark]]

    def load(self, row: GameRow) -> Game[S]:
        return Game(row, self.states.validate_json(row.state))

    def dump(self, state: S) -> str:
        return self.states.dump_json(state).decode()


# The names of boards are stored. Those that begin with "own" are personal records.
OWN_TIME, OWN_SCORE, OWN_WORD = "own/time", "own/score", "own/word"


def gallimaufry_board(daily: str) -> str:
    return f"gallimaufry/{daily}"


def wordswap_board(clock: str, daily: str | None) -> str:
    return f"wordswap/{clock}/{daily or 'all'}"


def _gallimaufry_marks(game: Game[gallimaufry.State]) -> Iterator[Mark]:
    if game.state.status == "won":
        result = game.state.reveals, game.state.elapsed_ms(game.row.updated_at)
        yield Mark(OWN_TIME, *result)
        if game.row.ranked and game.row.daily:
            yield Mark(gallimaufry_board(game.row.daily), *result)


def _wordswap_marks(game: Game[wordswap.State]) -> Iterator[Mark]:
    state = game.state
    yield Mark(OWN_SCORE, -state.score)
    if state.best_word:
        word, points = state.best_word
        yield Mark(OWN_WORD, -points, note=word)
    if game.row.ranked:
        yield Mark(wordswap_board(state.mode, None), -state.score)
        if game.row.daily:
            yield Mark(wordswap_board(state.mode, game.row.daily), -state.score)


WORDSWAP_RULES = wordswap.WordSwapRules(stock.english())

GALLIMAUFRY: Kind[gallimaufry.State, gallimaufry.Move, gallimaufry.Outcome] = Kind(
    "gallimaufry",
    gallimaufry.GallimaufryRules(),
    TypeAdapter(gallimaufry.State),
    TypeAdapter(gallimaufry.Outcome),
    _gallimaufry_marks,
)
WORDSWAP: Kind[wordswap.State, wordswap.Move, wordswap.Outcome] = Kind(
    "wordswap",
    WORDSWAP_RULES,
    TypeAdapter(wordswap.State),
    TypeAdapter(wordswap.Outcome),
    _wordswap_marks,
)
KINDS: dict[str, Kind[Any, Any, Any]] = {GALLIMAUFRY.name: GALLIMAUFRY, WORDSWAP.name: WORDSWAP}
