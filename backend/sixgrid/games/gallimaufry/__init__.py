"""Gallimaufry Words: rebuild six hidden six-letter words from 36 shuffled letters."""

from sixgrid.games.gallimaufry.deal import deal, seed_for
from sixgrid.games.gallimaufry.moves import (
    Change,
    GallimaufryRules,
    Move,
    Outcome,
    Place,
    Remove,
    Resign,
    Reveal,
    Select,
)
from sixgrid.games.gallimaufry.solver import WordIndex, solutions
from sixgrid.games.gallimaufry.state import Category, Entry, State, code_of, faces

__all__ = [
    "Category",
    "Change",
    "Entry",
    "GallimaufryRules",
    "Move",
    "Outcome",
    "Place",
    "Remove",
    "Resign",
    "Reveal",
    "Select",
    "State",
    "WordIndex",
    "code_of",
    "deal",
    "faces",
    "seed_for",
    "solutions",
]
