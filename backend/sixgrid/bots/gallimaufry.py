"""Wins Gallimaufry Words from the codes and the public word list. It reads no clue."""

from collections.abc import Generator, Iterator
from contextlib import suppress

from sixgrid.bots.simulator import Backend
from sixgrid.client import GallimaufryGame
from sixgrid.games.gallimaufry import WordIndex, solutions
from sixgrid.games.gallimaufry.solver import SearchTooLong
from sixgrid.sim.inputs import CELL_AT

MAX_TRIES = 1_000_000
MAX_GUESSES = 20


def play_gallimaufry(
    client: Backend, game: GallimaufryGame, index: WordIndex
) -> Iterator[GallimaufryGame]:
    """Play `game` to its end, giving the state after each move.

    A built-in category allows one filling, which wins. A pack may allow several, which are tried
    in turn, or none, since it can hold any words: then the bot resigns.

    In the spelling variant the bot writes what it is told to say, which is the answer.
    """
    for number, word in enumerate(game.words, 1):
        if word.say and not word.slots:
            game = client.gallimaufry.spell(game, number, word.say)
            yield game
    if game.status != "playing":
        return
    letters = [each.letter for row in game.letters for each in row]
    codes = [slot.code for word in game.words for slot in word.slots]
    lengths = [len(word.slots) for word in game.words]
    with suppress(SearchTooLong):
        fillings = solutions(letters, codes, [index], MAX_TRIES, lengths)
        for _, filling in zip(range(MAX_GUESSES), fillings, strict=False):
            game = yield from _enter(client, game, list(map(index.faces, filling)))
            if game.status != "playing":
                return
    yield client.gallimaufry.resign(game)


def _enter(
    client: Backend, game: GallimaufryGame, filling: list[tuple[str, ...]]
) -> Generator[GallimaufryGame, None, GallimaufryGame]:
    """Empty the slots that differ from `filling`, then fill them."""
    changes = [
        (word, number, slot, face)
        for word, (row, faces) in enumerate(zip(game.words, filling, strict=True), 1)
        for number, (slot, face) in enumerate(zip(row.slots, faces, strict=True), 1)
        if slot.letter != face
    ]
    for word, number, slot, _ in changes:
        if slot.letter is not None:
            game = client.gallimaufry.remove(game, word, number)
            yield game
    for word, number, slot, face in changes:
        grid = zip(CELL_AT, (each for row in game.letters for each in row), strict=True)
        cell = next(
            at for at, x in grid if (x.letter, x.code, x.placed) == (face, slot.code, False)
        )
        game = client.gallimaufry.place(game, word, number, cell)
        yield game
    return game
