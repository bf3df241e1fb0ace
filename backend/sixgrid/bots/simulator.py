"""Offers the methods of `Client` that the bots use, but plays in `sixgrid.sim`.

It returns the client's models, so a strategy receives the same data with or without a server.
"""

from datetime import UTC, datetime
from functools import lru_cache
from itertools import starmap, zip_longest
from secrets import token_hex
from typing import Any, Generic, TypeVar

from sixgrid import sim
from sixgrid.client import Client, GallimaufryGame, WordSwapGame, models
from sixgrid.sim.gallimaufry import Spelling
from sixgrid.sim.words import built_in

P = TypeVar("P", sim.WordSwap, sim.Gallimaufry)


class _SimulatedGames(Generic[P]):
    """Holds one game: the latest that was dealt."""

    _position: P

    def _deal(self, position: P, name: str, seed: str | None) -> None:
        self._position, self._seed = position, seed
        self._fixed = {
            "id": token_hex(12),
            "game": name,
            "variant": position.variant,
            "language": position.language,
            "ranked": seed is None,
            "edition": built_in(position.language).edition,
            "daily": None,
            "retry": False,
            "challenge": None,
            "contest": None,
            "round": None,
            "created_at": datetime.now(UTC),
        }

    def _head(self) -> dict[str, Any]:
        position = self._position
        return {
            **self._fixed,
            "status": position.status,
            "version": position.version,
            # As on a server, a seed that the player did not choose is secret until the end.
            "seed": position.seed if position.end_reason else self._seed,
            "ended_at": datetime.now(UTC) if position.end_reason else None,
            "end_reason": position.end_reason,
        }


class _WordSwap(_SimulatedGames[sim.WordSwap]):
    def new(
        self, *, clock: str | None = None, seed: str | None = None, **ruleset: str
    ) -> WordSwapGame:
        if clock not in (None, "turn"):
            raise ValueError("The simulator has only the turn clock.")
        self._deal(sim.WordSwap.deal(seed, **ruleset), "wordswap", seed)
        self._words: list[models.ScoredWord] = []
        self._last_swap: models.SwapResult | None = None
        return self._show(self._position)

    def get(self, game_id: str) -> WordSwapGame:
        return self._show(self._position)

    def swap(self, game: WordSwapGame, a: tuple[int, int], b: tuple[int, int]) -> WordSwapGame:
        after = self._position.swap(a, b)
        words = after.last_words
        self._words += [models.ScoredWord(word=each.word, points=each.points) for each in words]
        result = {"points": after.score - self._position.score, "words": words}
        self._last_swap = models.SwapResult.model_validate(result, from_attributes=True)
        return self._show(after)

    def scramble(self, game: WordSwapGame) -> WordSwapGame:
        return self._show(self._position.scramble())

    def resign(self, game: WordSwapGame) -> WordSwapGame:
        return self._show(self._position.resign())

    def dictionary(self, *, language: str = "en") -> frozenset[str]:
        return built_in(language).dictionary

    def _show(self, position: sim.WordSwap) -> WordSwapGame:
        self._position = position
        fields = {
            "score": position.score,
            "clock": position.clock,
            "swaps_left": position.swaps_left,
            "grades": position.grades,
            "best_word": position.best_word,
            "board": [[_tile(each, position.language) for each in row] for row in position.rows],
            "unlock_at": position.unlock_at,
            "unlocked": position.unlocked,
            "words": self._words,
            "last_swap": self._last_swap,
            "misses": position.misses,
        }
        return WordSwapGame.model_validate(self._head() | fields, from_attributes=True)


@lru_cache(maxsize=64)
def _tile(letter: str, language: str) -> models.Tile:
    return models.Tile(letter=letter, value=built_in(language).tiles[letter].value)


class _Gallimaufry(_SimulatedGames[sim.Gallimaufry]):
    """Only the solver plays here, so what is for people (look-ups, time, cheers) is left empty."""

    def new(
        self, *, category: str = "easy", seed: str | None = None, **ruleset: str
    ) -> GallimaufryGame:
        self._deal(sim.Gallimaufry.deal(category, seed, **ruleset), "gallimaufry", seed)
        return self._show(self._position)

    def place(
        self, game: GallimaufryGame, word: int, slot: int, cell: tuple[int, int]
    ) -> GallimaufryGame:
        return self._show(self._position.place(word, slot, cell))

    def remove(self, game: GallimaufryGame, word: int, slot: int) -> GallimaufryGame:
        return self._show(self._position.remove(word, slot))

    def spell(self, game: GallimaufryGame, word: int, text: str) -> GallimaufryGame:
        return self._show(self._position.spell(word, text))

    def resign(self, game: GallimaufryGame) -> GallimaufryGame:
        return self._show(self._position.resign())

    def categories(self, *, language: str = "en") -> list[models.CategoryName]:
        categories = built_in(language).categories.values()
        return [models.CategoryName(id=each.id, name=each.name) for each in categories]

    def words(self, *, language: str = "en") -> frozenset[str]:
        return built_in(language).six_letter_words

    def _show(self, position: sim.Gallimaufry) -> GallimaufryGame:
        self._position = position
        fields = {
            "category": {
                "id": position.category,
                "name": built_in(position.language).categories[position.category].name,
            },
            "reveals": position.reveals,
            "clues_opened": position.clues_opened,
            "grades": position.grades,
            "correct": position.correct,
            "elapsed_ms": 0,
            "letters": [list(map(_letter, row)) for row in position.letters],
            "words": list(starmap(_hidden_word, zip_longest(position.words, position.spellings))),
            "selected": position.selected,
            "jubilation": None,
        }
        return GallimaufryGame.model_validate(self._head() | fields)


# A move changes one letter and one word, so the models of the others are reused.
@lru_cache(maxsize=1024)
def _letter(letter: sim.Letter) -> models.Letter:
    return models.Letter(**letter._asdict())


@lru_cache(maxsize=64)
def _hidden_word(word: sim.HiddenWord, spelling: Spelling | None) -> models.HiddenWord:
    fields = word._asdict() | {"lookup_url": None} | (spelling._asdict() if spelling else {})
    return models.HiddenWord.model_validate(fields, from_attributes=True)


class Simulator:
    def __init__(self) -> None:
        self.wordswap = _WordSwap()
        self.gallimaufry = _Gallimaufry()


Backend = Client | Simulator
"""A bot plays either on a server, through a client, or in the simulator."""
