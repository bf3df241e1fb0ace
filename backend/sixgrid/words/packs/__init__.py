"""Read a word pack from the bytes of a file, as people really save or paste one."""

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs.limits import MAX_BYTES, MAX_CLUE_LENGTH, MAX_ROWS
from sixgrid.words.packs.reader import read_pack
from sixgrid.words.packs.report import PackError, PackTooLarge, Report, Skipped

__all__ = [
    "MAX_BYTES",
    "MAX_CLUE_LENGTH",
    "MAX_ROWS",
    "Entry",
    "PackError",
    "PackTooLarge",
    "Report",
    "Skipped",
    "read_pack",
]
