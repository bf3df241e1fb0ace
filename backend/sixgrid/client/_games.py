"""The requests of the two games. A move takes a state and returns the next one."""

from collections.abc import Iterable, Iterator
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any, Generic, TypeVar

from sixgrid.client import models
from sixgrid.client._connection import Connection, given, path_of
from sixgrid.client._many import Play, play_all
from sixgrid.client.models import GallimaufryGame, LoggedMove, Page, WordSwapGame

G = TypeVar("G", bound=models.Game)
P = TypeVar("P", bound=models.Progress)
S = TypeVar("S", bound=models.Game)
R = TypeVar("R", bound=models.Standing)


class _Games(Generic[G, P, S, R]):
    _name: str
    _state: type[G]
    _results: type[Page[P | models.Refused]]
    _replay: type[models.Replay[G]]
    _summaries: type[Page[S]]
    _standings: type[Page[R]]

    def __init__(self, connection: Connection) -> None:
        self._http = connection

    def get(self, game_id: str) -> G:
        """The current state of one of your games."""
        return self._http.get(self._state, self._path("games", game_id))

    def games(
        self, *, status: str | None = None, variant: str | None = None, language: str | None = None
    ) -> Iterator[S]:
        """Summaries of your games, newest first. Pages are fetched as they are needed."""
        return self._http.pages(
            self._summaries, self._path("games"), status=status, variant=variant, language=language
        )

    def moves(self, game_id: str, *, after: int = 0) -> list[LoggedMove]:
        """The moves that came after version `after`, oldest first."""
        path = self._path("games", game_id, "moves")
        return self._http.get(Page[LoggedMove], path, after=after).items

    def watch(self, game_id: str) -> models.WatchLink:
        """A read-only link to one of your games."""
        return self._http.get(models.WatchLink, self._path("games", game_id, "watch"))

    def events(self, game_id: str, *, key: str | None = None) -> Iterator[G]:
        """The current state, then newer ones until the end. `key` opens somebody else's game."""
        for game in self._http.events(self._state, self._path("games", game_id, "events"), key=key):
            yield game
            if game.ended_at is not None:
                return

    def player(self, game_id: str, key: str) -> models.PublicPlayer:
        """Who plays the game that a watch link's `key` opens."""
        return self._http.get(models.PublicPlayer, self._path("games", game_id, "player"), key=key)

    def share(self, game_id: str) -> models.Share:
        """The result of one of your finished games, in a form that spoils nothing."""
        return self._http.get(models.Share, self._path("games", game_id, "share"))

    def replay(self, game_id: str) -> models.Replay[G]:
        """The start, moves and end of anyone's finished game."""
        return self._http.get(self._replay, self._path("replays", game_id))

    def play_many(self, plays: Iterable[Play]) -> list[P | models.Refused]:
        """Play moves on any of your games, in order, with one request for each hundred.

        Each result is a short form of the game's state, or `Refused`. After a refusal, that game's
        later moves are refused too.
        """

        def send(moves: list[dict[str, Any]]) -> list[P | models.Refused]:
            path, body = self._path("moves"), {"moves": moves}
            return self._http.send(self._results, "POST", path, repeatable=True, json=body).items

        return play_all(plays, send)

    def leaderboards(self, *, daily: date | str | None = None) -> list[models.LeaderboardChoice]:
        """The leaderboards that are not empty: those of a date, or of today, and of all time."""
        page = Page[models.LeaderboardChoice]
        return self._http.get(page, self._path("leaderboards"), daily=daily).items

    def resign(self, game: G) -> G:
        return self._move(game, "resign")

    def _new(self, *, daily: date | str | None, **options: str | int | None) -> G:
        body = given({"daily": daily and str(daily), **options})
        return self._http.make(self._state, self._path("games"), json=body)

    def _move(self, game: G, move: str, **fields: object) -> G:
        # The version is what makes a move safe to send again.
        path, body = self._path("games", game.id, move), given({**fields, "version": game.version})
        return self._http.send(self._state, "POST", path, repeatable=True, json=body)

    def _leaderboard(self, **query: object) -> list[R]:
        return self._http.get(self._standings, self._path("leaderboard"), **query).items

    def _path(self, *parts: str) -> str:
        return path_of(self._name, *parts)


class WordSwap(
    _Games[WordSwapGame, models.WordSwapProgress, models.WordSwapSummary, models.WordSwapStanding]
):
    """`Client.wordswap`."""

    _name = "wordswap"
    _state = WordSwapGame
    _results = Page[models.WordSwapProgress | models.Refused]
    _replay = models.Replay[WordSwapGame]
    _summaries = Page[models.WordSwapSummary]
    _standings = Page[models.WordSwapStanding]

    def new(
        self,
        *,
        variant: str | None = None,
        language: str | None = None,
        clock: str | None = None,
        seed: str | None = None,
        daily: date | str | None = None,
        challenge: str | None = None,
        contest: str | None = None,
        round: int | None = None,
    ) -> WordSwapGame:
        """Deal a game. `clock` is "live", which starts draining now, or "turn".

        The `variant` "puzzle" is Ten Swaps, which has no clock.
        """
        return self._new(
            variant=variant,
            language=language,
            clock=clock,
            seed=seed,
            daily=daily,
            challenge=challenge,
            contest=contest,
            round=round,
        )

    def swap(self, game: WordSwapGame, a: tuple[int, int], b: tuple[int, int]) -> WordSwapGame:
        return self._move(game, "swap", a=_cell(a), b=_cell(b))

    def scramble(self, game: WordSwapGame) -> WordSwapGame:
        return self._move(game, "scramble")

    def pause(self, game: WordSwapGame) -> WordSwapGame:
        return self._move(game, "pause")

    def resume(self, game: WordSwapGame) -> WordSwapGame:
        return self._move(game, "resume")

    def attempts(self, game_id: str) -> Iterator[models.WordSwapAttempt]:
        """Who has finished one of your games as a challenge, newest first."""
        path = self._path("games", game_id, "attempts")
        return self._http.pages(Page[models.WordSwapAttempt], path)

    def analysis(self, game_id: str, *, familiar: bool = False) -> models.Analysis:
        """For each swap of one of your finished games, the best that was on the board.

        With `familiar`, the missed words that most people know come first.
        """
        path = self._path("games", game_id, "analysis")
        return self._http.get(models.Analysis, path, familiar=familiar or None)

    def replay_analysis(self, game_id: str, *, familiar: bool = False) -> models.Analysis:
        """The `analysis` of any game whose replay you can see."""
        path = self._path("replays", game_id, "analysis")
        return self._http.get(models.Analysis, path, familiar=familiar or None)

    def leaderboard(
        self,
        *,
        variant: str | None = None,
        language: str | None = None,
        kind: str | None = None,
        clock: str | None = None,
        daily: date | str | None = None,
        limit: int | None = None,
    ) -> list[models.WordSwapStanding]:
        """Best first. Unless told otherwise: humans, the live clock, all time."""
        return self._leaderboard(
            variant=variant, language=language, kind=kind, clock=clock, daily=daily, limit=limit
        )

    def rules(self, *, language: str | None = None) -> models.Rules:
        """Letter values, the bag, the coefficients and the numbers of the clock."""
        return self._http.get(models.Rules, self._path("rules"), language=language)

    def dictionary(self, *, language: str | None = None) -> frozenset[str]:
        """Every word that scores, in upper case."""
        return self._http.words("/dictionary", language=language)


class Gallimaufry(
    _Games[
        GallimaufryGame,
        models.GallimaufryProgress,
        models.GallimaufrySummary,
        models.GallimaufryStanding,
    ]
):
    """`Client.gallimaufry`. Words and slots count from 1."""

    _name = "gallimaufry"
    _state = GallimaufryGame
    _results = Page[models.GallimaufryProgress | models.Refused]
    _replay = models.Replay[GallimaufryGame]
    _summaries = Page[models.GallimaufrySummary]
    _standings = Page[models.GallimaufryStanding]

    def new(
        self,
        *,
        variant: str | None = None,
        language: str | None = None,
        category: str | None = None,
        ask: str | None = None,
        seed: str | None = None,
        daily: date | str | None = None,
        challenge: str | None = None,
        contest: str | None = None,
        round: int | None = None,
    ) -> GallimaufryGame:
        """Deal a game. `category` is the id of a category or of a pack.

        The `variant` "puzzle" is Face Down, whose clues are None until `clue` opens them. In
        "spelling", a word has no slots until `spell`, and `ask` may be "voice" or "clue".
        """
        return self._new(
            variant=variant,
            language=language,
            category=category,
            ask=ask,
            seed=seed,
            daily=daily,
            challenge=challenge,
            contest=contest,
            round=round,
        )

    def select(self, game: GallimaufryGame, cell: tuple[int, int]) -> GallimaufryGame:
        return self._move(game, "select", cell=_cell(cell))

    def place(
        self, game: GallimaufryGame, word: int, slot: int, cell: tuple[int, int] | None = None
    ) -> GallimaufryGame:
        """Put the letter in `cell`, or else the selected one, in a slot."""
        return self._move(game, "place", word=word, slot=slot, cell=cell and _cell(cell))

    def remove(self, game: GallimaufryGame, word: int, slot: int) -> GallimaufryGame:
        return self._move(game, "remove", word=word, slot=slot)

    def reveal(self, game: GallimaufryGame, word: int, slot: int) -> GallimaufryGame:
        return self._move(game, "reveal", word=word, slot=slot)

    def clue(self, game: GallimaufryGame, word: int) -> GallimaufryGame:
        """In Face Down, open a word's clue. It counts in `clues_opened`."""
        return self._move(game, "clue", word=word)

    def spell(self, game: GallimaufryGame, word: int, text: str) -> GallimaufryGame:
        """In the spelling variant, make the one attempt at a word."""
        return self._move(game, "spell", word=word, text=text)

    def practise(self, contest_id: str) -> GallimaufryGame:
        """Deal a game of the words that you missed in a closed spelling contest."""
        return self._http.make(self._state, path_of("contests", contest_id, "practice"))

    def attempts(self, game_id: str) -> Iterator[models.GallimaufryAttempt]:
        """Who has finished one of your games as a challenge, newest first."""
        path = self._path("games", game_id, "attempts")
        return self._http.pages(Page[models.GallimaufryAttempt], path)

    def leaderboard(
        self,
        *,
        variant: str | None = None,
        language: str | None = None,
        kind: str | None = None,
        daily: date | str | None = None,
        limit: int | None = None,
    ) -> list[models.GallimaufryStanding]:
        """The winners of a daily puzzle, best first. Unless told otherwise: humans, today."""
        return self._leaderboard(
            variant=variant, language=language, kind=kind, daily=daily, limit=limit
        )

    def categories(self, *, language: str | None = None) -> list[models.Category]:
        """The built-in categories."""
        return self._http.get(
            Page[models.Category], self._path("categories"), language=language
        ).items

    def category(self, category_id: str, *, language: str | None = None) -> models.Category:
        """The name and size of a category, or of anybody's pack."""
        return self._http.get(
            models.Category, self._path("categories", category_id), language=language
        )

    def worksheets(
        self,
        category_id: str,
        *,
        seed: str | None = None,
        first: int | None = None,
        limit: int | None = None,
        language: str | None = None,
    ) -> models.Worksheets:
        """Puzzles to print, from a category or a pack."""
        path = self._path("categories", category_id, "worksheets")
        return self._http.get(
            models.Worksheets, path, seed=seed, first=first, limit=limit, language=language
        )

    def words(self, *, language: str | None = None) -> frozenset[str]:
        """Every word that may be an answer in a built-in category, in upper case."""
        return self._http.words(self._path("words"), language=language)

    def new_pack(
        self,
        file: bytes | str | PathLike[str],
        *,
        name: str | None = None,
        lengths: str | None = None,
        word_column: int | None = None,
        clue_column: int | None = None,
        language: str | None = None,
    ) -> models.Pack:
        """Make a pack from a file: CSV, .xlsx, or lines of `word - clue`.

        `file` is a `Path`, or else the file's contents. A `str` is always taken for the contents.

        `lengths` is "any", the default, or "six" to keep only the words of six letters. Columns
        count from 1, and a `clue_column` of 0 means no clues. `language` is a BCP 47 tag.
        """
        upload = _upload(file, name, lengths, word_column, clue_column, language)
        return self._http.make(models.Pack, self._path("packs"), **upload)

    def preview_pack(
        self,
        file: bytes | str | PathLike[str],
        *,
        lengths: str | None = None,
        word_column: int | None = None,
        clue_column: int | None = None,
        language: str | None = None,
    ) -> models.PackPreview:
        """How a file would be read. Nothing is stored."""
        path = self._path("packs", "preview")
        upload = _upload(file, None, lengths, word_column, clue_column, language)
        return self._http.send(models.PackPreview, "POST", path, repeatable=True, **upload)

    def packs(self) -> Iterator[models.Category]:
        """Your packs without their words, newest first."""
        return self._http.pages(Page[models.Category], self._path("packs"))

    def pack(self, pack_id: str) -> models.Pack:
        """One of your packs with its words."""
        return self._http.get(models.Pack, self._path("packs", pack_id))

    def replace_pack(
        self,
        pack_id: str,
        file: bytes | str | PathLike[str],
        *,
        name: str | None = None,
        lengths: str | None = None,
        word_column: int | None = None,
        clue_column: int | None = None,
        language: str | None = None,
        etag: str | None = None,
    ) -> models.Pack:
        """Give a pack new words. It keeps its id, `lengths` and `language`, unless given.

        With the `etag` of the pack that you read, a pack that has changed since is not replaced,
        and the error's code is `pack_changed`.
        """
        headers = {} if etag is None else {"If-Match": etag}
        path = self._path("packs", pack_id)
        upload = _upload(file, name, lengths, word_column, clue_column, language)
        return self._http.send(models.Pack, "PUT", path, repeatable=True, headers=headers, **upload)

    def pack_progress(self, pack_id: str) -> models.PackProgress:
        """How many of a pack's words you have been dealt, have missed and have learned."""
        return self._http.get(models.PackProgress, self._path("packs", pack_id, "progress"))

    def copy_link(self, pack_id: str) -> models.CopyLink:
        """A link with which a colleague can take a copy of one of your packs."""
        return self._http.get(models.CopyLink, self._path("packs", pack_id, "copy-link"))

    def offered_pack(self, pack_id: str, key: str) -> models.Category:
        """The pack behind a copy link."""
        return self._http.get(models.Category, self._path("packs", pack_id, "copy"), key=key)

    def copy_pack(self, pack_id: str, key: str) -> models.Category:
        """Make a pack of your own from the one behind a copy link."""
        path = self._path("packs", pack_id, "copy")
        return self._http.make(models.Category, path, json={"key": key})

    def delete_pack(self, pack_id: str) -> None:
        self._http.request("DELETE", self._path("packs", pack_id))


def _cell(cell: tuple[int, int]) -> dict[str, int]:
    row, col = cell
    return {"row": row, "col": col}


def _upload(
    file: bytes | str | PathLike[str],
    name: str | None,
    lengths: str | None,
    word: int | None,
    clue: int | None,
    language: str | None,
) -> dict[str, Any]:
    query = {"name": name, "lengths": lengths, "word_column": word, "clue_column": clue}
    content = Path(file).read_bytes() if isinstance(file, PathLike) else file
    return {"content": content, "params": given(query | {"language": language})}
