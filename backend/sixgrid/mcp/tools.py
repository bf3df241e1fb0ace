"""Implements the tools. Each returns text for a model, and each refusal says what to do next."""

import re
from collections.abc import Callable
from typing import TypeVar

from mcp.server.mcpserver.exceptions import ToolError

from sixgrid.client import ApiError, Cell, Client, GallimaufryGame, Refused, WordSwapGame
from sixgrid.mcp import boards
from sixgrid.mcp.sources import Source
from sixgrid.mcp.spelling import NoFit, moves_to_spell

Game = GallimaufryGame | WordSwapGame
G = TypeVar("G", GallimaufryGame, WordSwapGame)

_CELL = re.compile(r"\W*(?:r(?:ow)?\W*)?([1-6])\W*(?:c(?:ol|olumn)?\W*)?([1-6])\W*", re.IGNORECASE)
_TOOLS = {"gallimaufry": "place_word or reveal", "wordswap": "swap or scramble"}
_NEXT_STEPS = {
    "stale_version": "Call look.",
    "invalid_request": "Correct that, and try again.",
    "game_over": "Call look for the result.",
    "unauthorized": "Ask the user to check the --token of `sixgrid mcp`, and to restart it.",
    "unreachable": "Ask the user to check the server. Then call look: a move may have been played.",
    "bad_response": "Ask the user to check the --url of `sixgrid mcp`.",
    "not_found": "Ask the user to check the link, and the --url of `sixgrid mcp`.",
    "not_started": "Tell the user, and call new_game again when it has started.",
    **dict.fromkeys(
        ["contest_closed", "contest_embargo", "contest_full", "contest_locked", "daily_embargo"],
        "Tell the user.",
    ),
    "rate_limited": "Try again in a minute.",
}


def tool_error(error: ApiError) -> ToolError:
    return ToolError(f"{error.detail} {_NEXT_STEPS.get(error.code, 'Call look, and try again.')}")


class Tools:
    """Plays one player's games. A call with no game id acts on the latest game of its kind."""

    def __init__(self, connect: Callable[[], Client]) -> None:
        """`connect` returns the registered client. It is first called when a tool is used."""
        self._connect = connect
        self._kinds: dict[str, type[Game]] = {}
        """The games that were shown, by id. The latest comes last."""
        self._links: dict[str, str] = {}

    def new_wordswap(self, clock: str, source: Source) -> str:
        client = self._connect()
        api, options = client.wordswap, source.options(client, "wordswap")
        try:
            game = api.new(clock=None if source.contest else clock, **options)
        except ApiError as error:
            if "clock" not in error.errors:
                raise
            game = api.new(**options)  # It is Ten Swaps, which a challenge's link does not tell.
        rules = api.rules(language=game.language)
        return self._describe(game, _introduction(game, boards.wordswap_rules(rules, game)))

    def new_gallimaufry(self, category: str | None, source: Source) -> str:
        client = self._connect()
        api, options = client.gallimaufry, source.options(client, "gallimaufry")
        try:
            game = api.new(category=category, **options)
        except ApiError as error:
            if "category" not in error.errors:
                raise
            ids = ", ".join(each.id for each in api.categories(language=source.language))
            raise ToolError(f"There is no such category. Give a pack's id, or: {ids}.") from None
        return self._describe(game, _introduction(game, boards.gallimaufry_rules(game)))

    def look(self, game_id: str | None) -> str:
        return self._describe(self._read(game_id))

    def swap(self, first: str, second: str, game_id: str | None) -> str:
        a, b = _cell(first), _cell(second)
        game = self._playing(WordSwapGame, game_id)
        if game.rows and len({game.rows[row - 1][col - 1] for row, col in (a, b)}) == 1:
            raise ToolError("Both cells hold the same letter. Nothing was played. Choose others.")
        after = self._connect().wordswap.swap(game, a, b)
        return self._describe(after, boards.last_swap(game, after, a, b))

    def scramble(self, game_id: str | None) -> str:
        game = self._playing(WordSwapGame, game_id)
        if game.clock is None:
            raise ToolError("Ten Swaps has no scramble. Call swap.")
        if not game.unlocked:
            raise ToolError(f"Scramble opens at {game.unlock_at} points. Until then, call swap.")
        return self._describe(self._connect().wordswap.scramble(game), "Scrambled.")

    def place_word(self, word: int, answer: str, game_id: str | None) -> str:
        api, game = self._connect().gallimaufry, self._with_unsolved(word, game_id)
        if not game.words[word - 1].slots:
            game = api.spell(game, word, answer)
            is_right = game.words[word - 1].correct
            return self._describe(game, "Right." if is_right else "Wrong. Solve it by its codes.")
        try:
            moves = moves_to_spell(game, word, answer)
        except NoFit as reason:
            raise ToolError(f"{reason} Nothing was placed. Try another answer.") from None
        for result in api.play_many(moves):
            if isinstance(result, Refused):
                raise ApiError(result.error.code, result.error.detail)
        game = api.get(game.id)
        if game.words[word - 1].solved:
            return self._describe(game, "Right.")
        return self._describe(game, "That fits the codes, but is not the answer. Try another.")

    def reveal(self, word: int, slot: int, game_id: str | None) -> str:
        game = self._with_unsolved(word, game_id)
        if not game.words[word - 1].slots:
            raise ToolError("That word is closed. Call place_word with your attempt first.")
        if not 1 <= slot <= (slots := len(game.words[word - 1].slots)):
            raise ToolError(f"Give a slot from 1 to {slots}.")
        game = self._connect().gallimaufry.reveal(game, word, slot)
        letter = game.words[word - 1].slots[slot - 1].letter
        return self._describe(game, f"Slot {slot} of word {word} is {letter}.")

    def open_clue(self, word: int, game_id: str | None) -> str:
        game = self._with_unsolved(word, game_id)
        if game.words[word - 1].clue is None:
            game = self._connect().gallimaufry.clue(game, word)
        return self._describe(game)

    def resign(self, game_id: str | None) -> str:
        client, game = self._connect(), self._read(game_id)
        if game.ended_at:
            return self._describe(game)
        if isinstance(game, WordSwapGame):
            return self._describe(client.wordswap.resign(game))
        return self._describe(client.gallimaufry.resign(game))

    def _with_unsolved(self, word: int, game_id: str | None) -> GallimaufryGame:
        game = self._playing(GallimaufryGame, game_id)
        unsolved = [number for number, each in enumerate(game.words, 1) if not each.solved]
        if word not in unsolved:
            raise ToolError(f"Give a word that is not solved: {', '.join(map(str, unsolved))}.")
        return game

    def _playing(self, kind: type[G], game_id: str | None) -> G:
        game = self._read(game_id or self._latest(kind))
        if game.ended_at:
            raise ToolError(self._describe(game, "That game is over."))
        if not isinstance(game, kind):
            raise ToolError(
                f"That is a game of {game.game}. Call {_TOOLS[game.game]}, give another game_id, "
                "or call new_game."
            )
        return game

    def _latest(self, kind: type[Game]) -> str | None:
        return next((key for key in reversed(self._kinds) if self._kinds[key] is kind), None)

    def _read(self, game_id: str | None) -> Game:
        """Reads the game from the server each time, because a live clock may have ended it."""
        if not (game_id := game_id or next(reversed(self._kinds), None)):
            raise ToolError("There is no game yet. Call new_game.")
        client = self._connect()
        reads: list[Callable[[str], Game]] = [client.wordswap.get, client.gallimaufry.get]
        for read in reversed(reads) if self._kinds.get(game_id) is GallimaufryGame else reads:
            try:
                return read(game_id)
            except ApiError as error:
                if error.code != "not_found":
                    raise
        raise ToolError("You have no such game. Leave out game_id, or call new_game.")

    def _describe(self, game: Game, news: str = "") -> str:
        self._kinds.pop(game.id, None)
        self._kinds[game.id] = type(game)
        board = (
            boards.wordswap(game) if isinstance(game, WordSwapGame) else boards.gallimaufry(game)
        )
        return "\n".join(filter(None, [news, board, f"game_id {game.id}", self._link(game)]))

    def _link(self, game: Game) -> str:
        if game.id not in self._links:
            client = self._connect()
            api = client.wordswap if isinstance(game, WordSwapGame) else client.gallimaufry
            try:
                self._links[game.id] = f"Watch: {api.watch(game.id).url}"
            except ApiError:
                # A daily or a contest round has no link. That must not fail a move that was played.
                return ""
        return self._links[game.id]


def _introduction(game: Game, rules: str) -> str:
    if game.daily:
        return f"This is the daily puzzle of {game.daily}. {rules}"
    if game.contest:
        return (
            f"This is round {game.round} of the contest. When it is over, call new_game with the "
            f"same contest for any further round. {rules}"
        )
    return rules


def _cell(text: str) -> Cell:
    if not (found := _CELL.fullmatch(text)):
        raise ToolError("Give each cell as its row and column, from r1c1 to r6c6.")
    return Cell(int(found[1]), int(found[2]))
