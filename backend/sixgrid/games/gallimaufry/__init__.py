"""Gallimaufry Words: rebuild up to six hidden words from their shuffled letters."""

from sixgrid.games.gallimaufry.deal import cover, deal, lay_out, seed_for, share_out
from sixgrid.games.gallimaufry.entries import Category, Entry, direction_of, faces
from sixgrid.games.gallimaufry.moves import (
    Change,
    GallimaufryRules,
    Move,
    OpenClue,
    Outcome,
    Place,
    Remove,
    Resign,
    Reveal,
    Select,
    Spell,
)
from sixgrid.games.gallimaufry.solver import WordIndex, solutions
from sixgrid.games.gallimaufry.state import Spot, State, code_of

__all__ = [
    "Category",
    "Change",
    "Entry",
    "GallimaufryRules",
    "Move",
    "OpenClue",
    "Outcome",
    "Place",
    "Remove",
    "Resign",
    "Reveal",
    "Select",
    "Spell",
    "Spot",
    "State",
    "WordIndex",
    "code_of",
    "cover",
    "deal",
    "direction_of",
    "faces",
    "lay_out",
    "seed_for",
    "share_out",
    "solutions",
]
