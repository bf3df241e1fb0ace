"""Turning a file into a pack's stored words, and those back into entries."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs import Lengths, Report, read_pack

T = TypeVar("T")

_ENTRIES = TypeAdapter(tuple[Entry, ...])


class Upload(NamedTuple):
    """A file, and what its sender said of how to read it."""

    data: bytes
    lengths: Lengths
    word_column: int | None = None
    clue_column: int | None = None
    language: str | None = None


class UnreadablePack(Exception):
    """A pack's stored words cannot be decoded."""


def read_upload(upload: Upload, show: Callable[[Report], T]) -> tuple[str, int, T]:
    """The words to store, their number, and what `show` makes of the reader's report."""
    data, lengths, word_column, clue_column, language = upload
    report = read_pack(
        data, lengths=lengths, word_column=word_column, clue_column=clue_column, language=language
    )
    return encode_entries(report.entries), len(report.entries), show(report)


def encode_entries(entries: Sequence[Entry]) -> str:
    return _ENTRIES.dump_json(tuple(entries), exclude_defaults=True).decode()


@lru_cache(maxsize=2)  # Each round of a contest and each worksheet is a job on the same pack.
def decode_entries(stored: str) -> tuple[Entry, ...]:
    try:
        entries = _ENTRIES.validate_json(stored)
    except ValidationError:  # Its text would quote the pack's words in the log.
        raise UnreadablePack("its words are not a list of entries") from None
    if not (entries and all(entry.word for entry in entries)):
        raise UnreadablePack("it lacks a word")
    return entries


def count_among(stored: str, *lists: Collection[str]) -> list[int]:
    """How many of a pack's words are in each of the lists, and lastly how many have a clue."""
    entries = decode_entries(stored)
    words = {entry.word for entry in entries}
    counts = [len(words.intersection(each)) for each in lists]
    return [*counts, sum(bool(entry.clue) for entry in entries)]
