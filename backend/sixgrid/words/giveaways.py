"""Finds the word of a clue that gives its answer away."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import snowballstemmer


class Giveaways:
    """Compares words in capitals. `settings` is the `clue_check` table of a `language.toml`."""

    def __init__(self, dictionary: frozenset[str], settings: Mapping[str, Any]) -> None:
        self._dictionary = dictionary
        self._stemmer = snowballstemmer.stemmer(settings["stemmer"])
        self._has_compounds = settings.get("compounds", False)
        # Snowball undoes inflection, but leaves most short derived words (FARMER, UNLOCK) whole.
        self._suffixes = settings.get("suffixes", "").split()
        self._prefixes = settings.get("prefixes", "").split()
        # Any clue may need these, and they give nothing away: "but" is no hint for BUTTER.
        self._function_words = set(settings.get("function_words", "").split())

    def first(self, answer: str, clue: Iterable[str]) -> str | None:
        """The first word of the clue that is the answer, its stem, or built on either."""
        stem = self._stemmer.stemWord(answer.lower())
        roots = ({answer} | self._bases(answer) | self._halves(answer)) - self._function_words
        for word in clue:
            if word in self._function_words:
                continue
            # Short halves of a clue's word are mostly accidents, like the CAR of "carrot".
            long_halves = {half for half in self._halves(word) if len(half) > 3}
            if (
                answer in word
                or self._stemmer.stemWord(word.lower()) == stem
                or roots & ({word} | self._bases(word) | long_halves)
            ):
                return word
        return None

    def _bases(self, word: str) -> set[str]:
        """The dictionary words left when affixes come off: BAKERS gives BAKER and BAKE."""
        bases = {word.removeprefix(prefix) for prefix in self._prefixes if word.startswith(prefix)}
        bases = {base for base in bases if len(base) > 3}
        for suffix in self._suffixes:
            rest = word.removesuffix(suffix)
            if rest != word and len(rest) >= 3:
                bases |= _spellings_before(suffix, rest)
        return bases & self._dictionary

    def _halves(self, word: str) -> set[str]:
        """The two words of a compound: SUNSET gives SUN and SET."""
        if not self._has_compounds:
            return set()
        splits = ({word[:cut], word[cut:]} for cut in range(3, len(word) - 2))
        return {half for pair in splits if pair <= self._dictionary for half in pair}


def _spellings_before(suffix: str, rest: str) -> set[str]:
    """What `rest` may have been before the suffix changed its spelling, as it does in English."""
    if rest.endswith("I"):
        return {rest, rest[:-1] + "Y"}
    if suffix[0] not in "AEIOY":
        return {rest}
    if rest[-1] == rest[-2]:
        return {rest, rest[:-1]}
    # CAR would have doubled its R, so CARING can only come from CARE.
    if re.fullmatch("[^AEIOU]+[AEIOU][^AEIOUWXY]", rest):
        return {rest + "E"}
    return {rest, rest + "E"}
