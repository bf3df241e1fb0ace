"""Deals a new game from a category and a seed."""

from collections.abc import Iterator, Sequence, Set
from heapq import heappop, heappush
from itertools import combinations, count, islice
from typing import NamedTuple

from sixgrid.games.dice import Dice
from sixgrid.games.gallimaufry.entries import MARKS, Category, Entry
from sixgrid.games.gallimaufry.solver import SearchTooLong, WordIndex, solutions
from sixgrid.games.gallimaufry.state import State, code_of
from sixgrid.games.grid import CELLS, SIDE, rows_of

# Most shuffles of real words pass, so only a pack of near-identical words reaches these caps.
MAX_SHUFFLES = 40
MAX_SEARCH_TRIES = 5_000
MAX_LONG_SEARCHES = 5
MAX_BLOCKED_SHUFFLES = 1_000

_SEPARATOR = "."
_FEWEST_WORDS = 3


class _Shuffle(NamedTuple):
    letters: list[str]
    homes: list[int]


def deal(category: Category, seed: str, known: WordIndex, now: int) -> State:
    """Draw up to six words, as many as fit in the grid, and lay them out."""
    return lay_out(category, _draw(category, seed), seed, known, now)


def lay_out(
    category: Category, entries: tuple[Entry, ...], seed: str, known: WordIndex, now: int
) -> State:
    """Shuffle the letters of `entries` until their codes allow one filling with real words.

    Real words are the `known` ones and the category's. If the search reaches one of its limits,
    the last shuffle is dealt even though it may allow a second filling.
    If a row or column then spells a blocked word, the search goes on among shuffles that do not.
    """
    wanted = [face for entry in entries for face in entry.faces]
    lengths = [len(entry.faces) for entry in entries]
    # Only words of these letters can matter, which spares indexing the whole of a large pack.
    alphabet = set("".join(wanted) + MARKS)
    unknown = (entry for entry in category.entries if entry.word not in known.words)
    indexes = [known, WordIndex(each.faces for each in unknown if alphabet.issuperset(each.word))]
    dice = Dice(seed)
    shuffles = _shuffles(wanted, dice)
    chosen = _with_one_filling(shuffles, indexes, lengths)
    if chosen and spells_any(chosen.letters, known.blocked):
        more = islice(shuffles, MAX_BLOCKED_SHUFFLES)
        clean = (each for each in more if not spells_any(each.letters, known.blocked))
        chosen = _with_one_filling(clean, indexes, lengths) or chosen
    assert chosen, "there is no end to the shuffles"
    letters, homes = chosen
    return State(
        category_id=category.id,
        category_name=category.name,
        entries=entries,
        letters=tuple(letters),
        homes=tuple(homes),
        filled=(None,) * len(homes),
        jubilation=category.cheers[dice.below(len(category.cheers))],
        started_at=now,
        pack_language=category.language,
    )


def _shuffles(faces: Sequence[str], dice: Dice) -> Iterator[_Shuffle]:
    while True:
        homes = dice.shuffled(range(CELLS))[: len(faces)]
        landed = dict(zip(homes, faces, strict=True))
        yield _Shuffle([landed.get(cell, "") for cell in range(CELLS)], homes)


def _with_one_filling(
    shuffles: Iterator[_Shuffle], indexes: Sequence[WordIndex], lengths: Sequence[int]
) -> _Shuffle | None:
    """The first shuffle whose codes allow one filling or, at a cap, the last one that was tried."""
    shuffle, long_searches = None, 0
    for shuffle in islice(shuffles, MAX_SHUFFLES):
        codes = list(map(code_of, shuffle.homes))
        try:
            found = solutions(shuffle.letters, codes, indexes, MAX_SEARCH_TRIES, lengths)
            if len(list(islice(found, 2))) == 1:
                break
        except SearchTooLong:
            long_searches += 1
            if long_searches == MAX_LONG_SEARCHES:
                break
    return shuffle


def spells_any(letters: Sequence[str], words: frozenset[str]) -> bool:
    """Whether adjacent cells of a grid spell one of the words, across or down."""
    rows = rows_of(letter or " " for letter in letters)
    return any(
        "".join(line[start:end]) in words
        for line in (*rows, *zip(*rows, strict=True))
        for start, end in combinations(range(SIDE + 1), 2)
    )


def seed_for(
    category: Category,
    recent: Sequence[str],
    parts: Iterator[str],
    missed: Set[str] = frozenset(),
    learned: Set[str] = frozenset(),
) -> str:
    """Choose a seed whose words are not `recent` (newest first), as far as the category allows.

    For spelling, `missed` words come before all others, and `learned` ones after all others.

    A seed of six parts joined by dots draws each word by its own part, so the parts can be
    chosen one at a time from `parts`, an endless supply of random text without dots. Trying
    whole seeds instead would take 4,096 tries once three quarters of the words are recent.
    """
    age = {word: place for place, word in reversed(list(enumerate(recent)))}
    left, room = list(category.entries), CELLS
    chosen = []
    for row in range(SIDE):
        if not (left := _fitting(left, room)):
            chosen.append(next(parts))
            continue
        words = {entry.word for entry in left}
        unlearned = words - learned if words & learned else set()
        fresh = (words & missed) or (words - learned - age.keys()) or unlearned
        fresh = fresh or words - age.keys()
        if not fresh:
            # Choosing from only the oldest six would repeat the same sets of six in a cycle.
            oldest = sorted((entry.word for entry in left), key=age.__getitem__, reverse=True)
            fresh = set(oldest[: len(left) // 3 + 1])
        for part in islice(parts, 30 * len(left)):
            place = _pick(part, row, len(left))
            if left[place].word in fresh:
                break
        room -= len(left.pop(place).faces)
        chosen.append(part)
    return _SEPARATOR.join(chosen)


def cover(category: Category, seed: str) -> list[tuple[Entry, ...]]:
    """Splits a category's words into deals that use each word once. `lay_out` makes the games.

    If the last deal would have fewer than three words, it repeats some from the first deals.
    """
    order = Dice(f"cover:{seed}").shuffled(category.entries)
    deals: list[list[Entry]] = []
    for entry in order:
        # Looking back over a few deals fills nearly as well as looking over all, in linear time.
        deal = next((each for each in deals[-SIDE:] if _has_room(each, entry)), None)
        if deal is None:
            deals.append(deal := [])
        deal.append(entry)
    last = deals[-1]
    for entry in order:
        if len(last) < _FEWEST_WORDS and entry not in last and _has_room(last, entry):
            last.append(entry)
    return list(map(tuple, deals))


def share_out(category: Category, seed: str, most_deals: int) -> list[tuple[Entry, ...]]:
    """The words of deals of about equal size that use each word exactly once.

    The number of deals depends only on the words' lengths. Words are left out only if there would
    be more than `most_deals`.
    """
    dice = Dice(f"share:{seed}")
    entries = dice.shuffled(category.entries)[: most_deals * SIDE]
    entries.sort(key=lambda entry: -len(entry.faces))
    tries = (_share_among(entries, deals) for deals in count(-(-len(entries) // SIDE)))
    deals = dice.shuffled(next(filter(None, tries)))[:most_deals]
    return [tuple(dice.shuffled(each)) for each in deals]


def _share_among(entries: Sequence[Entry], size: int) -> list[list[Entry]] | None:
    """Give each word in turn to the emptiest of `size` deals. None if one does not fit there."""
    deals: list[list[Entry]] = [[] for _ in range(size)]
    emptiest = [(0, 0, index) for index in range(size)]
    for entry in entries:
        words, tiles, index = heappop(emptiest)
        if (tiles := tiles + len(entry.faces)) > CELLS:
            return None
        deals[index].append(entry)
        heappush(emptiest, (words + 1, tiles, index))
    return deals


def _has_room(deal: Sequence[Entry], entry: Entry) -> bool:
    return len(deal) < SIDE and sum(len(each.faces) for each in (*deal, entry)) <= CELLS


def _draw(category: Category, seed: str) -> tuple[Entry, ...]:
    parts = seed.split(_SEPARATOR)
    if len(parts) != SIDE:
        parts = [seed] * SIDE
    left, room = list(category.entries), CELLS
    drawn = []
    for row, part in enumerate(parts):
        if left := _fitting(left, room):
            drawn.append(left.pop(_pick(part, row, len(left))))
            room -= len(drawn[-1].faces)
    return tuple(drawn)


def _fitting(entries: list[Entry], room: int) -> list[Entry]:
    # A word has no more tiles than characters, and those are quicker to count.
    return [each for each in entries if len(each.word) <= room or len(each.faces) <= room]


def _pick(part: str, row: int, choices: int) -> int:
    return Dice(f"word:{part}", row).below(choices)
