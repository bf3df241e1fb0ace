"""The `Turn` that a WordSwap strategy receives, and the `Scorer` that finds its swaps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

from sixgrid.client import Client, WordSwapGame, models
from sixgrid.games.grid import index_of
from sixgrid.games.rules import Ending, EndReason, Ruleset
from sixgrid.games.wordswap import RULES, Language, State, Tile, Word
from sixgrid.games.wordswap.language import FEWEST_LETTERS
from sixgrid.games.wordswap.state import Grade
from sixgrid.sim import Move, Swap, WordSwap
from sixgrid.sim.inputs import board_of, ruleset_of
from sixgrid.sim.swaps import best_on, swaps_on
from sixgrid.sim.words import LIBRARY, built_in, wordswap_rules


class Scorer:
    """Finds the swaps that score, with the words and tiles of a server, or the built-in ones."""

    def __init__(
        self, client: Client | None = None, *, variant: str = "classic", language: str = "en"
    ) -> None:
        ruleset = ruleset_of(variant, language, RULES)
        self._servers_language = None if client is None else _language_of(client, ruleset)
        self._language = self._servers_language or wordswap_rules(ruleset).language
        self.words = self._language.words
        self._tiles = {
            letter: models.Tile(letter=letter, value=tile.value)
            for letter, tile in self._language.tiles.items()
        }

    def swaps(self, rows: Sequence[str]) -> list[Swap]:
        """Every swap that scores on six rows of six letters: best first, then in reading order."""
        return swaps_on(board_of(rows), self._language)

    def best(self, rows: Sequence[str]) -> Swap | None:
        """The first of `swaps`, or None. It is faster if the others are not needed."""
        return best_on(board_of(rows), self._language)


def _language_of(client: Client, ruleset: Ruleset) -> Language:
    api, language, fewest = client.wordswap, ruleset.language, FEWEST_LETTERS[ruleset.variant]
    words, rules = api.dictionary(language=language), api.rules(language=language)
    tiles = {letter: Tile(value, rules.bag[letter]) for letter, value in rules.values.items()}
    # A server does not list its familiar words. Only imagined refills and grades need them.
    familiar = built_in(language).familiar if language in LIBRARY.languages else words
    return Language(tiles, (word for word in words if len(word) >= fewest), familiar)


@dataclass(frozen=True)
class Turn:
    """All that a strategy is given. Later releases may add attributes."""

    game: WordSwapGame
    """The state of the game. Its `seed` is always None."""
    scorer: Scorer
    memory: dict[str, Any]
    """A dictionary for the strategy's own notes, which is kept until the game ends."""

    @cached_property
    def swaps(self) -> list[Swap]:
        """Every swap that scores now, best first. After a miss there may be none."""
        return self.scorer.swaps(self.game.rows)

    @property
    def best(self) -> Swap | None:
        """The first of `swaps`, or None. It is faster if the others are not needed."""
        # If the list exists, the strategy may have filtered or sorted it.
        if "swaps" in vars(self):
            return self.swaps[0] if self.swaps else None
        return self.scorer.best(self.game.rows)

    def imagine(self, dice: str | int = 0) -> WordSwap:
        """The game as a position of `sixgrid.sim`, on which to try moves.

        Any clock is the turn clock. Its refills follow from `dice` and the board, so they tell
        nothing of the true ones. Try several `dice` to take an average.
        """
        game, best = self.game, self.game.best_word
        last = tuple(
            Word(each.word, each.points, tuple(index_of(*cell) for cell in each.cells))
            for each in (game.last_swap.words if game.last_swap else ())
        )
        state = State(
            board_of(game.rows),
            seed="",
            rolls=0,
            mode=None,
            started_at=0,
            as_of=0,
            score=game.score,
            unlock_at=game.unlock_at,
            tally="".join([f"{each.word}:{each.points} " for each in game.words]),
            best_word=(best.word, best.points) if best else None,
            last_swap=last,
            ending=Ending(cast(EndReason, game.end_reason), 0) if game.end_reason else None,
            misses=game.misses,
            ruleset=Ruleset(game.variant, game.language),
            grades=None if game.grades is None else tuple(cast(list[Grade], game.grades)),
        )
        if clock := game.clock:
            left, capacity = clock.remaining_ms, clock.capacity_ms
            state = replace(state, mode="turn", remaining_ms=left, capacity_ms=capacity)
        return WordSwap(state, game.version, self.scorer._servers_language).imagine(dice)


Strategy = Callable[[Turn], Move]
