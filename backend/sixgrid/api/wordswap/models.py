"""The models of WordSwap.

A response holds tiles and words by the hundred. They are dataclasses, which pydantic writes out in
two thirds of the time that it takes for a model.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from sixgrid.api.http.models import Cell, View
from sixgrid.api.play.models import (
    Challenged,
    GameHead,
    GameStats,
    LogEntry,
    MoveBody,
    NewGame,
    Progress,
    Standing,
)
from sixgrid.games.wordswap.moves import require_two_cells
from sixgrid.games.wordswap.state import ClockMode, Grade, Status
from sixgrid.service.game_types.wordswap import Options


class NewWordSwap(NewGame):
    """Options for a new game. Give at most one of `seed`, `daily`, `challenge` and `contest`."""

    variant: Literal["classic", "puzzle"] | None = Field(
        None,
        description="`classic` if left out. `puzzle` is Ten Swaps, which has no clock. A challenge "
        "and a contest bring their own.",
    )
    clock: ClockMode | None = Field(
        None,
        description="`live` drains in real time from the deal on; `turn` charges 2 s a swap. If "
        "left out it is `live`, or for a challenge the clock of the first game. Ten Swaps takes "
        "none.",
    )

    @property
    def options(self) -> Options:
        return Options(self.clock)


class SwapBody(MoveBody):
    """Two different cells, adjacent or not."""

    a: Cell = Field(description="One cell.")
    b: Cell = Field(description="Another cell.")

    @field_validator("b")
    @classmethod
    def _differs(cls, b: Cell, info: ValidationInfo) -> Cell:
        """Asked here too, so that it is refused as malformed whatever state the game is in."""
        if a := info.data.get("a"):
            require_two_cells(a.index, b.index)
        return b


@dataclass(frozen=True, slots=True)
class Tile:
    """A letter on the board."""

    letter: Annotated[str, Field(description="An upper-case letter.")]
    value: Annotated[int, Field(description="What it adds to a word, before the coefficient.")]


class Clock(View):
    """The time bar. Count down from when the response arrived, not by the device's date."""

    mode: ClockMode = Field(description="Only a `live` clock drains between moves.")
    remaining_ms: int = Field(description="The time left as of this response.")
    capacity_ms: int = Field(description="The most that the bar can hold now.")


@dataclass(frozen=True, slots=True)
class ScoredWord:
    """A word that scored."""

    word: Annotated[str, Field(description="In upper case.")]
    points: Annotated[
        int, Field(description="With the multiplier for the number of words in its swap.")
    ]


@dataclass(frozen=True, slots=True)
class PlacedWord(ScoredWord):
    """A word that scored, and where it stood."""

    cells: Annotated[list[Cell], Field(description="Left to right, or top to bottom.")]


class SwapResult(View):
    """What a swap made."""

    points: int = Field(description="The points of all its words.")
    words: list[PlacedWord] = Field(description="In reading order. Empty after a miss.")


class WordSwapHead(GameHead):
    game: Literal["wordswap"] = Field(description="Which game this is.")
    status: Status = Field(description="A paused game hides its board and stops its clock.")
    score: int = Field(description="The points so far.")
    clock: Clock | None = Field(description="The time bar. Null in Ten Swaps.")
    swaps_left: int | None = Field(description="From 10 down in Ten Swaps, and otherwise null.")
    grades: list[Grade] | None = Field(
        description="In Ten Swaps, each swap's grade against the best swap of familiar words on "
        "its board: `great` for two thirds of its points or more, `good` for a third or more, "
        "`weak` for less, and `miss` for no word. Otherwise null."
    )
    best_word: ScoredWord | None = Field(description="The earliest word with the most points.")


class WordSwapState(WordSwapHead):
    """A game of WordSwap, as its player sees it."""

    board: list[list[Tile]] | None = Field(description="Six rows of six. Null while paused.")
    unlock_at: int = Field(description="The score at which Pause and Scramble open.")
    unlocked: bool = Field(
        description="Whether the score has reached `unlock_at`. Never true in Ten Swaps."
    )
    words: list[ScoredWord] = Field(description="Every word that scored, oldest first.")
    last_swap: SwapResult | None = Field(description="Null before the first swap.")
    misses: int | None = Field(
        description="How many swaps made no word. Null in a game that release 1.0 dealt."
    )


class WordSwapSummary(Challenged, WordSwapHead):
    """A game of WordSwap in a list."""

    word_count: int = Field(description="How many words scored.")


class WordSwapProgress(Progress):
    """A game in short, after one of many moves. After a retry, it is the game as it stands."""

    status: Status = Field(description="A paused game hides its board and stops its clock.")
    rows: list[str] | None = Field(description="Six strings of six letters. Null while paused.")
    score: int = Field(description="The points so far.")
    clock: Clock | None = Field(description="The time bar. Null in Ten Swaps.")
    unlocked: bool = Field(description="Whether Pause and Scramble are open.")
    swaps_left: int | None = Field(description="From 10 down in Ten Swaps, and otherwise null.")
    grades: list[Grade] | None = Field(description="As in the game's state.")


class WordSwapOutcome(SwapResult):
    """How a move left the game: enough to replay it without knowing the rules."""

    board: list[list[Tile]] = Field(description="The board afterwards, with its new letters.")
    score: int = Field(description="The score afterwards.")
    clock: Clock | None = Field(description="The time bar afterwards. Null in Ten Swaps.")
    grade: Grade | None = Field(description="Null except for a swap of Ten Swaps.")
    unlock_at: int = Field(description="The score at which Pause and Scramble open next.")
    elapsed_ms: int = Field(description="Real time from the deal to this move.")


class WordSwapMove(LogEntry):
    """A move in the log of WordSwap."""

    move: str = Field(
        description="`swap`, `scramble`, `pause`, `resume` or `resign`. The server logs "
        "`timeout` when a live clock runs out, and `close` when a contest or a run ends the game."
    )
    outcome: WordSwapOutcome = Field(description="What it did.")


class WordSwapStanding(Standing):
    """A player's best ranked game."""

    score: int = Field(description="More ranks higher.")


class WordSwapRecords(GameStats):
    """A player's records in WordSwap. Both clocks count."""

    best_score: int | None = Field(description="Null before the first finished game.")
    best_word: ScoredWord | None = Field(description="The best word of any finished game.")


class BestSwap(SwapResult):
    """The swap that would have scored most."""

    a: Cell = Field(description="One cell.")
    b: Cell = Field(description="The other cell.")


class BestSwaps(View):
    best: BestSwap | None = Field(description="Null only if no swap scored on that board.")
    best_familiar: BestSwap | None = Field(
        description="The best of the swaps that make only words that most people know, if any."
    )


class AnalysedSwap(BestSwaps):
    """A swap that was played, beside the best one on its board."""

    version: int = Field(description="The version that the swap produced.")
    points: int = Field(description="The points that it made.")


class UnplayedBoard(BestSwaps):
    """A board on which no swap was made, and the best that could have been."""

    version: int = Field(description="The last version that had this board.")


@dataclass(frozen=True, slots=True)
class MissedWord(ScoredWord):
    """A word of a better swap than the one that was played."""

    version: Annotated[int, Field(description="The `version` of the swap that first missed it.")]
    familiar: Annotated[bool, Field(description="Whether most people know the word.")]


class Analysis(View):
    """A finished game's swaps, judged with the current dictionary."""

    swaps: list[AnalysedSwap] = Field(description="Every swap, oldest first.")
    unplayed: list[UnplayedBoard] = Field(
        description="Each board that was scrambled, then the last board. They count in no sum."
    )
    points: int = Field(description="The points that the player made.")
    available_points: int = Field(description="The sum of the best swap on each board.")
    share: float = Field(description="`points` over `available_points`, from 0 to 1.")
    familiar_points: int = Field(
        description="The sum of each board's `best_familiar`, or of the swap that was played where "
        "that scored more. Ten Swaps shows these as the points that were there."
    )
    familiar_share: float = Field(description="`points` over `familiar_points`, from 0 to 1.")
    missed_words: list[MissedWord] = Field(
        description="Up to ten words of best swaps that the player never made, best first."
    )


class ClockRules(View):
    """The numbers of the time bar."""

    start_ms: int = Field(description="The capacity and the time left at the deal.")
    shrink_ms: int = Field(description="What each scoring swap takes from the capacity.")
    bonus_divisor: int = Field(description="A word adds `capacity × coefficient // bonus_divisor`.")
    miss_ms: int = Field(description="What a swap without a word costs.")
    turn_ms: int = Field(description="What every swap costs under the `turn` clock.")


class PuzzleRules(View):
    """The numbers of Ten Swaps."""

    swaps: int = Field(description="How many swaps a game has.")
    fewest_letters: int = Field(description="The length of the shortest word that scores.")


class WordSwapRules(View):
    """The numbers that a bot needs."""

    edition: str = Field(description="The edition of the rules and words.")
    values: dict[str, int] = Field(description="Each letter's value.")
    bag: dict[str, int] = Field(description="How many of each letter the full bag holds.")
    coefficients: dict[str, int] = Field(description="The multiplier for each length of word.")
    clock: ClockRules = Field(description="How time is gained and lost.")
    unlock_points: int = Field(description="The points that open Pause and Scramble each time.")
    puzzle: PuzzleRules = Field(description="What differs in Ten Swaps.")
    max_moves: int = Field(description="The move that reaches this version ends the game.")
