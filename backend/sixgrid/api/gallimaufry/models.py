"""The models of Gallimaufry Words."""

from datetime import date
from typing import Literal, Self

from pydantic import Field, model_validator

from sixgrid.api.http.models import Cell, OneToSix, Text, View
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
from sixgrid.games.gallimaufry.entries import MAX_LETTERS, Direction
from sixgrid.games.gallimaufry.spelling import MAX_ATTEMPT
from sixgrid.games.gallimaufry.state import Ask, Grade, Spot, Status
from sixgrid.service.game_types.gallimaufry import DAILY_CATEGORIES, EASY, Options


class NewGallimaufry(NewGame):
    """Options for a new game. Give at most one of `seed`, `daily`, `challenge` and `contest`."""

    variant: Literal["classic", "puzzle", "spelling"] | None = Field(
        None,
        description="`classic` if left out. `puzzle` is Face Down, in which each clue starts "
        "hidden. In `spelling` each word is written before its row opens. A challenge "
        "and a contest bring their own.",
    )
    category: Text | None = Field(
        None,
        max_length=100,
        description="The id of a category or of a pack; `easy` if left out. A daily puzzle is "
        "from Easy, or in Face Down from Hard (`all`), and a challenge brings its own words.",
    )
    ask: Ask | None = Field(
        None,
        description="Only in `spelling`. With `clue`, as for translations, a client shows a word's "
        "clue instead of speaking the word. `voice` if left out.",
    )

    @model_validator(mode="after")
    def _words_are_open(self) -> Self:
        if self.daily and self.category not in (None, DAILY_CATEGORIES.get(self.ruleset.variant)):
            raise ValueError("A daily puzzle brings its own words: leave out category")
        if self.challenge is not None and self.category is not None:
            raise ValueError("A challenge brings its own words: leave out category")
        if self.ask and (self.daily or self.challenge is not None):
            raise ValueError("A daily or a challenge is played as it was dealt: leave out ask")
        return self

    @property
    def options(self) -> Options:
        return Options(EASY if self.category is None else self.category, self.ask)


class SelectBody(MoveBody):
    """A letter of the letters grid."""

    cell: Cell = Field(description="The letter. `select` deselects one that is selected.")


class ClueBody(MoveBody):
    """A row of the words grid."""

    word: OneToSix = Field(description="The word's row, from 1 at the top.")


class SpellBody(MoveBody):
    """A whole word, as the player wrote it."""

    word: OneToSix = Field(description="The word's row, from 1 at the top.")
    text: Text = Field(
        min_length=1,
        max_length=MAX_ATTEMPT,
        description="Letter case, outer spaces and the kind of apostrophe do not count. Accents "
        "do. Blank text is a 422, which does not use up the attempt.",
    )


class SlotBody(MoveBody):
    """A slot of the words grid."""

    word: OneToSix = Field(description="The word's row, from 1 at the top.")
    slot: int = Field(
        ge=1,
        le=MAX_LETTERS,
        description="The slot in that word, from 1 at its first letter. A word or a slot that "
        "this game lacks is a 422.",
    )

    @property
    def index(self) -> Spot:
        return Spot(self.word, self.slot)


class PlaceBody(SlotBody):
    """A slot, and perhaps the letter for it."""

    cell: Cell | None = Field(None, description="The letter to place, if not the selected one.")


class CategoryName(View):
    """Where a game's words came from."""

    id: str = Field(
        description="Works as a `category`. A replay, a watcher, a challenge and a contest get "
        "`pack` in place of a pack's id."
    )
    name: str = Field(description="The name to show. A pack's is its owner's text: escape it.")
    language: str | None = Field(
        description="A pack's BCP 47 tag, if its owner gave one, and otherwise null. Prefer it to "
        "the game's `language` for capitals, the voice and the dictionary link."
    )


class Season(View):
    """The days around an occasion, on which its category is worth offering."""

    starts: date = Field(description="The first of them.")
    day: date = Field(description="The occasion's own first day. Local custom may differ by a day.")
    ends: date = Field(description="The last of them.")


class Category(CategoryName):
    """Words to deal from."""

    word_count: int = Field(description="How many words it has.")
    season: Season | None = Field(
        description="The season that is on, or else the next. Null if the words have no date."
    )


class Categories(View):
    """The built-in categories."""

    items: list[Category] = Field(description="Easy, Hard, then the occasions.")


class Letter(View):
    """A tile of the letters grid."""

    letter: str = Field(
        description="An upper-case letter. A pack's may be of any alphabet, and of several code "
        "points. Empty in a cell that a pack's words leave over."
    )
    code: int = Field(description="Its row plus its column, from 2 to 12.")
    placed: bool = Field(description="Whether it sits in a slot. True for an empty cell.")


class Slot(View):
    """A place for one letter of a word."""

    code: int = Field(description="The code that a letter needs to go here.")
    letter: str | None = Field(description="The letter that is here, right or wrong.")
    cell: Cell | None = Field(description="Where that letter is in the letters grid.")
    before: str = Field(description="A mark before it, such as a space or a hyphen, or nothing.")


class HiddenWord(View):
    """A row of the words grid."""

    clue: str | None = Field(
        description="Plain text: escape it. Empty if a pack gives no clue. Where it holds the "
        "answer, that is shown as `___`. In Face Down it is null until it is opened, the word is "
        "solved or the game has ended."
    )
    lookup_url: str | None = Field(description="A web search for the clue, if one shows.")
    solved: bool = Field(description="Whether the slots spell the answer.")
    answer: str | None = Field(description="Null until the word is solved or the game has ended.")
    slots: list[Slot] = Field(
        description="In the order of spelling: six, or up to 15 from a pack of `any` lengths. "
        "In `spelling` there are none until the word has had its attempt, or the game has ended."
    )
    direction: Direction = Field(description="With `rtl`, its first slot is at the right.")
    say: str | None = Field(
        None,
        description="In `spelling`, the word in lower case, for the device to speak. It is the "
        "answer, so this variant trusts its player.",
    )
    sentence: str | None = Field(
        None, description="In `spelling`, the clue with its gap filled, if it has one. Speak it."
    )
    attempt: str | None = Field(
        None,
        description="In `spelling`, what the player wrote: escape it. Null before then, and for "
        "everybody but the player and the host of the game's contest.",
    )
    correct: bool | None = Field(
        None, description="In `spelling`, whether the attempt was right. Null before it."
    )


class GallimaufryHead(GameHead):
    game: Literal["gallimaufry"] = Field(description="Which game this is.")
    status: Status = Field(description="The move limit and a contest's close count as `resigned`.")
    category: CategoryName = Field(description="Where the words came from.")
    reveals: int = Field(description="How many reveals were used.")
    clues_opened: int = Field(description="How many hidden clues were opened. 0 outside Face Down.")
    grades: list[Grade] = Field(
        description="For each word, how it was solved: `unaided` (with no reveal, and no clue "
        "opened), after opening its `clue`, `corrected` after a wrong spelling, or with a "
        "`reveal`; or else `unsolved`."
    )
    correct: int = Field(description="How many first attempts were right. 0 outside `spelling`.")
    elapsed_ms: int = Field(description="Time from the deal to this response, or to the end.")


class GallimaufryState(GallimaufryHead):
    """A game of Gallimaufry Words, as its player sees it."""

    letters: list[list[Letter]] = Field(description="The letters grid: six rows of six.")
    words: list[HiddenWord] = Field(
        description="The words grid, top to bottom: six words, or up to six from a pack of `any` "
        "lengths."
    )
    direction: Direction = Field(description="The way that most of its words are written.")
    selected: Cell | None = Field(description="The selected letter, if any.")
    jubilation: str | None = Field(description="A word of jubilation, once the game is won.")
    ask: Ask | None = Field(description="In `spelling`, how to ask for a word that has a clue.")
    keys: list[str] = Field(
        description="In `spelling`, the letters beyond A to Z and the marks that the whole pack or "
        "category uses, in lower case. Offer them on the screen."
    )


class GallimaufrySummary(Challenged, GallimaufryHead):
    """A game of Gallimaufry Words in a list."""

    solved: int = Field(description="How many of its words are solved.")
    word_count: int = Field(description="How many words it has.")


class GallimaufryProgress(Progress):
    """A game in short, after one of many moves. After a retry, it is the game as it stands."""

    status: Status = Field(description="The move limit and a contest's close count as `resigned`.")
    solved: list[bool] = Field(description="For each word, whether it is solved.")
    clues_opened: int = Field(description="How many hidden clues were opened. The state has them.")
    correct: int = Field(description="How many first attempts were right. 0 outside `spelling`.")


class SlotChange(View):
    """What a slot holds after a move."""

    word: int = Field(description="The word's row, from 1.")
    slot: int = Field(description="The slot in that word, from 1.")
    letter: str | None = Field(description="The letter now in it, or null if it was emptied.")
    cell: Cell | None = Field(description="Where that letter is in the letters grid.")


class GallimaufryOutcome(View):
    """All that a move changed: enough to replay it without knowing the rules."""

    changes: list[SlotChange] = Field(description="The slots that changed.")
    selected: Cell | None = Field(description="The selected letter afterwards.")
    solved: list[bool] = Field(description="For each word, whether it is now solved.")
    reveals: int = Field(description="Reveals so far.")
    opened: list[int] = Field(description="The words, from 1, whose clues were opened so far.")
    elapsed_ms: int = Field(description="Time from the deal to this move.")


class GallimaufryMove(LogEntry):
    """A move in the log of Gallimaufry Words."""

    move: str = Field(
        description="`select`, `place`, `remove`, `reveal`, `clue`, `spell` or `resign`; or "
        "`close`, by its contest."
    )
    outcome: GallimaufryOutcome = Field(description="What it did.")


class GallimaufryStanding(Standing):
    """A player's win of a daily puzzle."""

    reveals: int = Field(description="Fewer ranks higher.")
    clues_opened: int = Field(description="With equal reveals, fewer ranks higher.")
    elapsed_ms: int = Field(description="With equal reveals and clues, less ranks higher.")


class BestWin(View):
    """The win with the fewest reveals, then the fewest clues opened, and then the least time."""

    reveals: int = Field(description="Its reveals.")
    clues_opened: int = Field(description="The clues that it opened. 0 outside Face Down.")
    elapsed_ms: int = Field(description="Its time.")


class GallimaufryRecords(GameStats):
    """A player's records in Gallimaufry Words."""

    wins: int = Field(description="Games won.")
    best_win: BestWin | None = Field(description="Null before the first win with all 36 letters.")
