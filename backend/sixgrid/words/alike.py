"""Which words of a spelling list a voice cannot dictate without a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from sixgrid.games.gallimaufry import Entry
from sixgrid.games.gallimaufry.spelling import sentence_of, spoken
from sixgrid.games.rules import CLASSIC
from sixgrid.words.folders import folders

_MOST_NAMED = 4
_SILENT_MARKS = re.compile("[ '-]")


class Alike(NamedTuple):
    word: str
    kind: Literal["sound", "read"]
    """It sounds like other words, or it can be read aloud in two ways."""
    like: list[str]
    """The words that it sounds like, in lower case."""


def needing_sentences(entries: Sequence[Entry], language: str | None) -> Iterator[Alike]:
    """The words without a sentence that sound like another word, or can be read in two ways.

    The other word is in the language's `homophones.txt`, or it is in the same list and differs
    only in spaces, hyphens and apostrophes. A list that names no language is taken for English.
    """
    homophones, heteronyms = _lists((language or CLASSIC.language).partition("-")[0].lower())
    words = [spoken(entry.word, language) for entry in entries]
    by_letters = defaultdict[str, set[str]](set)
    for word in words:
        by_letters[_SILENT_MARKS.sub("", word)].add(word)
    for entry, word in zip(entries, words, strict=True):
        others = {*homophones.get(word, ()), *by_letters[_SILENT_MARKS.sub("", word)]} - {word}
        if (others or word in heteronyms) and not sentence_of(entry, language):
            yield Alike(entry.word, "sound" if others else "read", sorted(others)[:_MOST_NAMED])


@cache
def _lists(language: str) -> tuple[dict[str, set[str]], frozenset[str]]:
    """For each word the words that sound like it, and the words that are read in two ways."""
    if (folder := folders().get(language)) is None:
        return {}, frozenset()
    homophones = defaultdict[str, set[str]](set)
    for group in folder.words("homophones.txt"):
        for word in (words := group.split("/")):
            homophones[word].update(words)
    return dict(homophones), folder.words("heteronyms.txt")
