"""Dealing Gallimaufry Words. A large pack, or one of near-identical words, makes that slow."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from sixgrid.games import gallimaufry
from sixgrid.games.gallimaufry import Category, Entry, State, WordIndex
from sixgrid.games.gallimaufry.spelling import start_under
from sixgrid.games.gallimaufry.state import Ask
from sixgrid.games.rules import CLASSIC, Ruleset
from sixgrid.jobs.packs import decode_entries
from sixgrid.words.words import Words


class WordSource(NamedTuple):
    """A built-in category or a pack, in a form that is cheap to send to a helper process."""

    words: Words
    id: str
    name: str
    stored_entries: str | None = None
    """A pack's words, as the database holds them."""
    ruleset: Ruleset = CLASSIC
    """The variant and language of the games that are dealt from it."""
    pack_language: str | None = None
    ask: Ask = "voice"

    def category(self) -> Category:
        if self.stored_entries is None:
            return self.words.categories[self.id]
        entries = decode_entries(self.stored_entries)
        return Category(self.id, self.name, entries, self.words.cheers, self.pack_language)

    def known_words(self) -> WordIndex:
        """The other words that the codes of a deal must rule out."""
        return self.words.word_index if self.stored_entries is None else self.words.pack_index

    def start_of(self, dealt: State) -> State:
        is_pack = self.stored_entries is not None
        return start_under(self.ruleset, dealt, self.category(), is_pack=is_pack, ask=self.ask)


class NewSeed(NamedTuple):
    """Asks a job to choose a seed. The server supplies the randomness, so that jobs stay pure."""

    secret: str

    def parts(self) -> Iterator[str]:
        for number in count():
            digest = sha256(f"{self.secret}:{number}".encode()).hexdigest()
            yield from (digest[start : start + 8] for start in range(0, len(digest), 8))


def deal(
    source: WordSource,
    seed: str | NewSeed,
    recent: Sequence[str],
    missed: Set[str] = frozenset(),
    learned: Set[str] = frozenset(),
) -> tuple[State, str]:
    """A start and its seed. A `NewSeed` is chosen so that it avoids the `recent` words."""
    category = source.category()
    if isinstance(seed, NewSeed):
        seed = gallimaufry.seed_for(category, recent, seed.parts(), missed, learned)
    start = gallimaufry.deal(category, seed, source.known_words(), now=0)
    return source.start_of(start), seed


def deal_again(words: Words, earlier: State, entries: tuple[Entry, ...], seed: str) -> State:
    """A new start from some of the `entries`, in the manner of an `earlier` spelling game."""
    category = Category(
        earlier.category_id, earlier.category_name, entries, words.cheers, earlier.pack_language
    )
    start = gallimaufry.deal(category, seed, words.pack_index, now=0)
    return replace(
        start, ruleset=earlier.ruleset, ask=earlier.ask, keys=earlier.keys, folded=earlier.folded
    )


def deal_round(source: WordSource, new: NewSeed, used: Sequence[str]) -> tuple[State, str | None]:
    """A contest's next start, and its seed if one deals it. It prefers words not yet `used`."""
    start, seed = deal(source, new, used)
    unused = {entry.word for entry in source.category().entries}.difference(used)
    fresh = tuple(entry for entry in start.entries if entry.word in unused)
    unused.difference_update(entry.word for entry in fresh)
    if unused and fresh != start.entries:
        # No unused word fitted the room that was left, so the seed filled it with used ones.
        return lay_out(source, fresh, seed), None
    return start, seed


def words_of_rounds(source: WordSource, seed: str, most: int) -> list[tuple[Entry, ...]]:
    """The words of up to `most` rounds that together use each word once."""
    return gallimaufry.share_out(source.category(), seed, most)


def lay_out(source: WordSource, entries: tuple[Entry, ...], seed: str) -> State:
    start = gallimaufry.lay_out(source.category(), entries, seed, source.known_words(), now=0)
    return source.start_of(start)


def words_of_sheets(
    source: WordSource, seed: str, numbers: range
) -> tuple[int, list[tuple[Entry, ...]]]:
    """How many worksheets use every word, and the words of those with these `numbers`, from 1."""
    sheets = gallimaufry.cover(source.category(), seed)
    return len(sheets), sheets[numbers.start - 1 : numbers.stop - 1]


def deal_alike(first: WordSource, second: WordSource, seed: str) -> bool:
    """Whether a seed gives the same words and grid from both sources. Clues do not count."""

    def puzzle(source: WordSource) -> object:
        start, _ = deal(source, seed, ())
        return [entry.word for entry in start.entries], start.letters, start.homes

    return puzzle(first) == puzzle(second)
