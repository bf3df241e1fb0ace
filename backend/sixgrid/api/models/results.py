"""The models of leaderboards and personal records."""

from datetime import date, datetime

from pydantic import Field

from sixgrid.api.models.common import View
from sixgrid.api.models.wordswap import ScoredWord


class Standing(View):
    rank: int = Field(description="From 1. Of equal results, the earlier ranks higher.")
    name: str = Field(description="The player's name. It is their own text: escape it.")
    you: bool = Field(description="Whether this is the player whose token came with the request.")
    ended_at: datetime = Field(description="When the game ended.")
    replay: str | None = Field(
        description="The game's id, for its replay. Null until a daily has ended everywhere."
    )


class GallimaufryStanding(Standing):
    """A player's win of a daily puzzle."""

    reveals: int = Field(description="Fewer ranks higher.")
    elapsed_ms: int = Field(description="With equal reveals, less ranks higher.")


class WordSwapStanding(Standing):
    """A player's best ranked game."""

    score: int = Field(description="More ranks higher.")


class GallimaufryLeaderboard(View):
    """The winners of one daily puzzle."""

    daily: date = Field(description="The puzzle's date.")
    items: list[GallimaufryStanding] = Field(description="Best first, one for each player.")


class WordSwapLeaderboard(View):
    """The best scores of one daily puzzle, or of all time."""

    daily: date | None = Field(description="The puzzle's date, or null for all time.")
    items: list[WordSwapStanding] = Field(description="Best first, one for each player.")


class GameStats(View):
    played: int = Field(description="Finished games, ranked or not.")
    streak: int = Field(
        description="Days in a row, up to today or yesterday, with a ranked daily puzzle won "
        "(Gallimaufry) or finished (WordSwap)."
    )
    best_streak: int = Field(description="The longest streak so far.")


class BestWin(View):
    """The win with the fewest reveals, and then the least time."""

    reveals: int = Field(description="Its reveals.")
    elapsed_ms: int = Field(description="Its time.")


class GallimaufryStats(GameStats):
    """A player's records in Gallimaufry Words."""

    wins: int = Field(description="Games won.")
    best_win: BestWin | None = Field(description="Null before the first win.")


class WordSwapStats(GameStats):
    """A player's records in WordSwap, over both clocks."""

    best_score: int | None = Field(description="Null before the first finished game.")
    best_word: ScoredWord | None = Field(description="The best word of any finished game.")


class Stats(View):
    """A player's records."""

    gallimaufry: GallimaufryStats = Field(description="In Gallimaufry Words.")
    wordswap: WordSwapStats = Field(description="In WordSwap.")
