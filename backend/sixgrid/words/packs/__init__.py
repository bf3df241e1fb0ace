"""Read a word pack from the bytes of a file, as people really save or paste one.

chardet, python-calamine and markdown-it-py are imported by the functions that call them, so that
a server which only needs the types and the limits does not load them.
"""

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs.limits import MAX_BYTES, MAX_CLUE_LENGTH, MAX_ROWS, Lengths
from sixgrid.words.packs.reader import preview_pack, read_pack
from sixgrid.words.packs.report import Doubt, PackError, PackTooLarge, Report, Skipped

__all__ = [
    "MAX_BYTES",
    "MAX_CLUE_LENGTH",
    "MAX_ROWS",
    "Doubt",
    "Entry",
    "Lengths",
    "PackError",
    "PackTooLarge",
    "Report",
    "Skipped",
    "preview_pack",
    "read_pack",
]
