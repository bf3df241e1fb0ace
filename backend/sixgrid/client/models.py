"""The types of the server's responses. The API reference at /docs describes every field.

Codes such as `status` are plain strings, and unknown fields are kept as attributes, so that an
old client goes on working with a later server.
"""

from datetime import date, datetime
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer

from sixgrid.games.grid import Cell as Cell

T = TypeVar("T")


def _pair(value: object) -> object:
    return (value.get("row"), value.get("col")) if isinstance(value, dict) else value


_Cell = Annotated[Cell, BeforeValidator(_pair), PlainSerializer(Cell._asdict)]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)


class Page(Model, Generic[T]):
    items: list[T]
    next_cursor: str | None = None


class PublicPlayer(Model):
    name: str
    kind: str


class Player(PublicPlayer):
    id: str
    pupil_of: str | None = None


class Language(Model):
    id: str
    name: str
    dictionary_url: str
    """Where a word is defined. `{word}` stands for the word."""


class Game(Model):
    """What the states and summaries of both games have."""

    id: str
    game: str
    variant: str = "classic"
    language: str = "en"
    status: str
    version: int
    ranked: bool
    too_fast: bool = False
    edition: str
    seed: str | None
    daily: date | None
    retry: bool
    challenge: str | None
    contest: str | None
    round: int | None
    run: str | None = None
    created_at: datetime
    ended_at: datetime | None
    end_reason: str | None


class LoggedMove(Model):
    version: int
    move: str
    input: dict[str, Any]
    outcome: dict[str, Any]


class Progress(Model):
    """A short form of a game's state, as `play_many` returns it."""

    id: str
    version: int
    status: str


class MoveError(Model):
    code: str
    detail: str


class Refused(Model):
    """A move of `play_many` that was not played."""

    id: str
    error: MoveError


class Replay(Model, Generic[T]):
    player: PublicPlayer
    start: T
    moves: list[LoggedMove]
    end: T


class DailyComparison(Model):
    others: int
    better: int
    worse: int


class LeaguePlace(Model):
    group: str
    name: str
    rank: int
    points: int
    played: int
    members: int


class Share(Model):
    text: str
    url: str
    challenge_url: str | None
    replay_url: str | None
    streak: int = 0
    comparison: DailyComparison | None = None
    leagues: list[LeaguePlace] = []


class CopyLink(Model):
    key: str
    url: str


class WatchLink(Model):
    key: str
    url: str
    events_url: str


class LeaderboardChoice(Model):
    variant: str
    language: str
    kind: str
    daily: date | None
    clock: str | None = None


class Standing(Model):
    rank: int
    name: str
    you: bool
    ended_at: datetime
    replay: str | None


class Attempt(PublicPlayer):
    """Another player's game of a challenge that you sent. `outcome` is yours."""

    outcome: str


# Contests


class Invitation(Model):
    id: str | None
    name: str
    game: str
    variant: str = "classic"
    language: str = "en"
    host_name: str
    rounds: int
    status: str
    locked: bool
    opens_at: datetime | None = None
    closes_at: datetime | None


class RemovedEntrant(Model):
    entrant: str
    name: str


class OwnAttempt(Model):
    round: int
    id: str
    status: str


class Contest(Invitation):
    id: str
    code: str
    url: str
    host: bool
    entrant: str | None
    entrant_name: str | None
    group: str | None = None
    for_class: bool = False
    entrants: int
    standings: str
    created_at: datetime
    started_at: datetime | None
    closes_when_done: bool
    removed: list[RemovedEntrant]
    closed_at: datetime | None
    words: int | None
    attempts: list[OwnAttempt]
    rematch: str | None
    clock: str | None = None
    category: str | None = None
    ask: str | None = None


class Member(Model):
    """A member of a group. The fields of a card are None except when the card is made."""

    id: str
    name: str
    you: bool
    host: bool
    card: str | None = None
    card_url: str | None = None
    card_qr: list[str] | None = None


class CountedDaily(Model):
    game: str
    variant: str


class Group(Model):
    id: str
    kind: str
    name: str
    language: str
    code: str
    url: str
    host: bool
    host_name: str
    member: str | None
    members: list[Member]
    dailies: list[CountedDaily]
    created_at: datetime


class Figures(Model):
    """An entrant's results. The fields that belong to another game or variant are None."""

    score: int | None = None
    unaided: int | None = None
    solved: int | None = None
    reveals: int | None = None
    clues_opened: int | None = None
    correct: int | None = None
    elapsed_ms: int | None = None


class RoundResult(Figures):
    round: int
    status: str
    game: str | None
    watch: str | None


class EntrantTotals(Figures, PublicPlayer):
    entrant: str
    rank: int | None
    you: bool
    begun: bool
    left: bool
    rounds_finished: int
    here: bool | None = None
    """Only in the events of a contest that has not started."""
    rounds_cut_short: int


class Entrant(EntrantTotals):
    rounds: list[RoundResult]


class ContestNews(Model):
    status: str
    locked: bool
    rematch: str | None
    entrants: int
    here: int | None
    finished: int
    closes_at: datetime | None
    items: list[EntrantTotals]


class Misspelling(Model):
    text: str
    count: int


class ContestWord(Model):
    word: str
    clue: str
    unaided: int
    revealed: int
    unsolved: int
    in_play: int
    misspelled: int = 0
    misspellings: list[Misspelling] = []


class WrittenWord(Model):
    round: int
    word: str
    attempt: str
    correct: bool


class EntrantSpellings(Model):
    entrant: str
    name: str
    you: bool
    words: list[WrittenWord]


# Gallimaufry Words


class CategoryName(Model):
    id: str
    name: str
    language: str | None = None
    """A pack's BCP 47 tag, if its owner gave one."""


class Season(Model):
    starts: date
    day: date
    ends: date


class Category(CategoryName):
    word_count: int
    season: Season | None = None


class Letter(Model):
    letter: str
    code: int
    placed: bool


class Slot(Model):
    code: int
    letter: str | None
    cell: _Cell | None
    before: str = ""


class HiddenWord(Model):
    clue: str | None
    lookup_url: str | None
    solved: bool
    answer: str | None
    slots: list[Slot]
    """Empty while the spelling variant keeps the row closed."""
    direction: str = "ltr"
    say: str | None = None
    sentence: str | None = None
    attempt: str | None = None
    correct: bool | None = None


class GallimaufrySummary(Game):
    category: CategoryName
    reveals: int
    clues_opened: int = 0
    grades: list[str] = []
    correct: int = 0
    elapsed_ms: int


class GallimaufryGame(GallimaufrySummary):
    letters: list[list[Letter]]
    words: list[HiddenWord]
    selected: _Cell | None
    jubilation: str | None
    ask: str | None = None
    keys: list[str] = []
    direction: str = "ltr"


class GallimaufryAttempt(GallimaufrySummary, Attempt):
    solved: int


class GallimaufryStanding(Standing):
    reveals: int
    clues_opened: int = 0
    elapsed_ms: int


class GallimaufryProgress(Progress):
    solved: list[bool]
    correct: int = 0
    clues_opened: int = 0


class PackEntry(Model):
    word: str
    clue: str


class SkippedRow(Model):
    line: int
    reason: str
    code: str = ""
    values: dict[str, str | int] = {}
    text: str = ""


class SheetLetter(Model):
    letter: str
    code: int


class SheetSlot(Model):
    code: int
    before: str


class SheetWord(Model):
    clue: str
    slots: list[SheetSlot]
    direction: str


class SheetAnswer(Model):
    answer: str
    letters: list[str]


class Worksheet(Model):
    number: int
    mark: str = ""
    direction: str
    letters: list[list[SheetLetter]]
    words: list[SheetWord]
    word_bank: list[str] | None
    key: list[SheetAnswer] | None


class Worksheets(Model):
    category: CategoryName
    seed: str
    total: int
    has_key: bool
    items: list[Worksheet]


class PackWarning(Model):
    code: str
    message: str
    values: dict[str, str | int] = {}
    line: int | None
    row: int | None


class Pack(Category):
    lengths: str
    entries: list[PackEntry]
    etag: str | None = None
    """Its version. Give it to `replace_pack`, so that another edit is not overwritten."""
    skipped: list[SkippedRow] = []
    """The rows left out of the file. Only the response to an upload has any."""
    warnings: list[PackWarning] = []


class PackProgress(Model):
    dealt: int
    learned: int = 0
    missed: int = 0
    clue_count: int = 0
    word_count: int


class PreviewColumn(Model):
    name: str
    samples: list[str]


class PreviewEntry(PackEntry):
    row: int
    line: int


class PreviewSkipped(SkippedRow):
    row: int | None
    word: str
    clue: str


class AlikeWord(Model):
    word: str
    kind: str
    like: list[str]


class PackPreview(Model):
    columns: list[PreviewColumn]
    rows: list[list[str]]
    lines: list[int]
    header_row: int | None
    word_column: int
    clue_column: int
    grid: bool
    entries: list[PreviewEntry]
    skipped: list[PreviewSkipped]
    alike: list[AlikeWord] = []
    warnings: list[PackWarning]


# The ladder


class Run(Model):
    id: str
    label: str | None
    variant: str
    language: str
    status: str
    games: list[str]
    scores: list[int | None]
    mean: float | None
    low: float | None
    high: float | None
    created_at: datetime
    ends_at: datetime
    finished_at: datetime | None


class RunGame(Model):
    score: int
    replay: str | None


class RunResult(Model):
    run: str
    label: str | None
    mean: float
    low: float
    high: float
    finished_at: datetime
    best: RunGame
    worst: RunGame


class LadderPlace(RunResult):
    rank: int
    name: str
    you: bool


class Ladder(Model):
    items: list[LadderPlace]
    own: LadderPlace | None


# WordSwap


class Tile(Model):
    letter: str
    value: int


class Clock(Model):
    mode: str
    remaining_ms: int
    capacity_ms: int


class ScoredWord(Model):
    word: str
    points: int


class PlacedWord(ScoredWord):
    cells: list[_Cell]


class SwapResult(Model):
    points: int
    words: list[PlacedWord]


class WordSwapSummary(Game):
    score: int
    clock: Clock | None
    swaps_left: int | None = None
    grades: list[str] | None = None
    best_word: ScoredWord | None


class WordSwapGame(WordSwapSummary):
    board: list[list[Tile]] | None
    unlock_at: int
    unlocked: bool
    words: list[ScoredWord]
    last_swap: SwapResult | None
    misses: int | None

    @property
    def rows(self) -> list[str]:
        """The board as six strings of six letters. Empty while the game is paused."""
        return ["".join([tile.letter for tile in row]) for row in self.board or ()]


class WordSwapAttempt(WordSwapSummary, Attempt):
    pass


class WordSwapStanding(Standing):
    score: int


class WordSwapProgress(Progress):
    rows: list[str] | None
    score: int
    clock: Clock | None
    swaps_left: int | None = None
    grades: list[str] | None = None
    unlocked: bool


class BestSwap(SwapResult):
    a: _Cell
    b: _Cell


class AnalysedSwap(Model):
    version: int
    points: int
    best: BestSwap | None
    best_familiar: BestSwap | None = None


class UnplayedBoard(Model):
    version: int
    best: BestSwap | None
    best_familiar: BestSwap | None


class Analysis(Model):
    swaps: list[AnalysedSwap]
    unplayed: list[UnplayedBoard]
    points: int
    available_points: int
    share: float
    familiar_points: int = 0
    familiar_share: float = 0
    missed_words: list[ScoredWord]


class ClockRules(Model):
    start_ms: int
    shrink_ms: int
    bonus_divisor: int
    miss_ms: int
    turn_ms: int


class Rules(Model):
    edition: str
    values: dict[str, int]
    bag: dict[str, int]
    coefficients: dict[int, int]
    clock: ClockRules
    unlock_points: int
    max_moves: int


# A player's own data


class TransferCode(Model):
    code: str
    expires_at: datetime


class GameStats(Model):
    played: int
    streak: int
    best_streak: int


class VariantStats(Model):
    variant: str
    language: str
    played: int


class WordSwapVariantStats(VariantStats):
    best_score: int | None
    best_word: ScoredWord | None


class WordSwapStats(GameStats):
    best_score: int | None
    best_word: ScoredWord | None
    variants: list[WordSwapVariantStats] = []


class BestWin(Model):
    reveals: int
    clues_opened: int = 0
    elapsed_ms: int


class GallimaufryVariantStats(VariantStats):
    wins: int
    best_win: BestWin | None


class GallimaufryStats(GameStats):
    wins: int
    best_win: BestWin | None
    variants: list[GallimaufryVariantStats] = []


class Stats(Model):
    wordswap: WordSwapStats
    gallimaufry: GallimaufryStats


class ExportedGame(Model, Generic[T]):
    state: T
    start: T | None
    moves: list[LoggedMove] | None
    withheld: str | None = None


class Export(Model):
    player: Player
    stats: Stats
    packs: list[Pack]
    contests: list[Contest]
    runs: list[Run] = []
    groups: list[Group] = []
    wordswap: list[ExportedGame[WordSwapGame]]
    gallimaufry: list[ExportedGame[GallimaufryGame]]
