"""Turns an answer into the moves that put its letters in a word's slots."""

import unicodedata
from collections.abc import Callable

import regex

from sixgrid.client import Play
from sixgrid.client.models import GallimaufryGame, Letter, Slot
from sixgrid.games.grid import Cell
from sixgrid.mcp.boards import usable_cells

_TWO_TILES = {"ß": ["S", "S"], "œ": ["O", "E"]}


class NoFit(Exception):
    """The letters cannot go in the slots. The message says why."""


def moves_to_spell(game: GallimaufryGame, word: int, answer: str) -> list[Play]:
    """The moves that spell `answer`. They take any letter they need from an unsolved word."""
    slots = game.words[word - 1].slots
    letters = regex.findall(r"(?=[\p{L}\p{N}])\X", unicodedata.normalize("NFC", answer))
    if len(letters) < len(slots):  # The built-in words spell ß as SS, and Œ as OE.
        letters = [part for each in letters for part in _TWO_TILES.get(each.lower(), [each])]
    if len(letters) != len(slots):
        raise NoFit(f"Word {word} has {len(slots)} letters, and that answer has {len(letters)}.")
    wanted = {(word, slot): cell for slot, cell in enumerate(_cells(game, slots, letters), 1)}
    holders = {
        slot.cell: (row, place)
        for row, each in enumerate(game.words, 1)
        for place, slot in enumerate(each.slots, 1)
    }
    moving = {spot: cell for spot, cell in wanted.items() if holders.get(cell) != spot}
    emptied = [holders[cell] for cell in moving.values() if cell in holders]
    return [
        *(Play(game, "remove", word=row, slot=place) for row, place in emptied),
        *(Play(game, "place", word=word, slot=spot[1], cell=cell) for spot, cell in moving.items()),
    ]


def _cells(game: GallimaufryGame, slots: list[Slot], letters: list[str]) -> list[Cell]:
    """Chooses a cell for each slot. E matches É only if no plain E is available."""
    tiles = {cell: game.letters[cell.row - 1][cell.col - 1] for cell in usable_cells(game)}
    own = {slot.cell for slot in slots}
    chosen: dict[int, Cell] = {}
    forms: list[Callable[[str], str]] = [str, str.upper, _without_accents]
    for form in forms:
        for place, (slot, letter) in enumerate(zip(slots, letters, strict=True)):
            fits = [
                (cell != slot.cell, tile.placed and cell not in own, cell)
                for cell, tile in tiles.items()
                if tile.code == slot.code and form(tile.letter) == form(letter)
            ]
            if fits and place not in chosen:
                chosen[place] = min(fits)[-1]
                del tiles[chosen[place]]
    if misfits := [place for place in range(len(slots)) if place not in chosen]:
        left = list(tiles.values())
        raise NoFit(" ".join(_misfit(n + 1, slots[n], letters[n], left) for n in misfits))
    return [chosen[place] for place in range(len(slots))]


def _misfit(number: int, slot: Slot, letter: str, left: list[Letter]) -> str:
    others = " ".join(sorted({tile.letter for tile in left if tile.code == slot.code}))
    return f"Slot {number} (code {slot.code}) has no {letter.upper()} left, only: {others}."


def _without_accents(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter.upper().casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))
