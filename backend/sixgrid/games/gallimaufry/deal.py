"""From a category and a seed to a new game."""

from collections.abc import Iterator, Sequence
from itertools import islice

from sixgrid.games.dice import Dice
from sixgrid.games.gallimaufry.solver import SearchTooLong, WordIndex, solutions
from sixgrid.games.gallimaufry.state import Category, Entry, State, code_of, faces
from sixgrid.games.grid import CELLS, SIDE

JUBILATIONS = ("Hurrah!", "Bravo!", "Splendid!", "Huzzah!", "Magnificent!", "Eureka!", "Hooray!")

# Most shuffles of real words pass, so only a pack of near-identical words reaches these caps.
MAX_SHUFFLES = 40
MAX_SEARCH_TRIES = 5_000
MAX_LONG_SEARCHES = 5

_SEPARATOR = "."


def deal(category: Category, seed: str, known: WordIndex, now: int) -> State:
    """Draw six words, and shuffle until their codes allow one filling with real words.

    Those are the `known` words and the category's. At a cap, the last shuffle is dealt anyway.
    """
    entries = _draw(category, seed)
    wanted = [face for entry in entries for face in faces(entry.word)]
    # Only words of these letters can matter, which spares indexing the whole of a large pack.
    alphabet = set("".join(wanted))
    unknown = (entry.word for entry in category.entries if entry.word not in known.words)
    indexes = [known, WordIndex(filter(alphabet.issuperset, unknown))]
    dice, long_searches = Dice(seed), 0
    for _ in range(MAX_SHUFFLES):
        homes = dice.shuffled(range(CELLS))
        letters = [face for _, face in sorted(zip(homes, wanted, strict=True))]
        try:
            found = solutions(letters, list(map(code_of, homes)), indexes, MAX_SEARCH_TRIES)
            if len(list(islice(found, 2))) == 1:
                break
        except SearchTooLong:
            long_searches += 1
            if long_searches == MAX_LONG_SEARCHES:
                break
    return State(
        category_id=category.id,
        category_name=category.name,
        entries=entries,
        letters=tuple(letters),
        homes=tuple(homes),
        filled=(None,) * CELLS,
        jubilation=JUBILATIONS[dice.below(len(JUBILATIONS))],
        started_at=now,
    )


def seed_for(category: Category, recent: Sequence[str], parts: Iterator[str]) -> str:
    """Choose a seed whose words are not `recent` (newest first), as far as the category allows.

    A seed of six parts joined by dots draws each word by its own part, so the parts can be
    chosen one at a time from `parts`, an endless supply of random text without dots. Trying
    whole seeds instead would take 4,096 tries once three quarters of the words are recent.
    """
    age = {word: place for place, word in reversed(list(enumerate(recent)))}
    left = list(category.entries)
    fresh = {entry.word for entry in left} - age.keys()
    chosen = []
    for row in range(SIDE):
        if not fresh:
            # The oldest third, not the oldest six, or the same sets of six would go round.
            oldest = sorted((entry.word for entry in left), key=age.__getitem__, reverse=True)
            fresh = set(oldest[: len(left) // 3 + 1])
        for part in islice(parts, 30 * len(left)):
            place = _pick(part, row, len(left))
            if left[place].word in fresh:
                break
        fresh.discard(left.pop(place).word)
        chosen.append(part)
    return _SEPARATOR.join(chosen)


def _draw(category: Category, seed: str) -> tuple[Entry, ...]:
    parts = seed.split(_SEPARATOR)
    if len(parts) != SIDE:
        parts = [seed] * SIDE
    left = list(category.entries)
    return tuple(left.pop(_pick(part, row, len(left))) for row, part in enumerate(parts))


def _pick(part: str, row: int, choices: int) -> int:
    return Dice(f"word:{part}", row).below(choices)
