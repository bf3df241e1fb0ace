"""The clue check. `python -m sixgrid.words.check` runs it on all the built-in categories."""

import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping

import snowballstemmer

from sixgrid.games.gallimaufry import Category, Entry
from sixgrid.words.blocklist import is_offensive
from sixgrid.words.stock import categories, dictionary, names

MAX_CLUE_LENGTH = 60

# Snowball undoes inflection, but leaves most short derived words (FARMER, UNLOCK) whole.
_SUFFIXES = (
    *("S", "ES", "ED", "ING", "ER", "ERS", "EST", "OR", "EN", "Y", "LY", "FUL", "LESS"),
    *("ISH", "IST", "AL", "ERY", "NESS", "MENT", "ABLE", "ION"),
)
_PREFIXES = ("UN", "RE", "DIS", "MIS", "UP", "IN")
# Any clue may need these, and they give nothing away: "but" is no hint for BUTTER.
_FUNCTION_WORDS = frozenset(
    {"THE", "AND", "BUT", "FOR", "NOT", "ARE", "WAS", "HAS", "HAD", "CAN", "MAY", "ITS", "HER"}
    | {"HIS", "HIM", "SHE", "YOU", "OUR", "ONE", "ALL", "ANY", "OFF", "OUT", "WHO", "HOW", "TOO"}
    | {"WITH", "THAT", "THIS", "THEM", "THEY"}
)


def faults(category: Category) -> list[str]:
    """One line for each rule that an entry of the category breaks."""
    found = []
    words: set[str] = set()
    answer_by_clue: dict[str, str] = {}
    for entry in category.entries:
        problems = [*_word_faults(entry.word), *_clue_faults(entry)]
        if entry.word in words:
            problems.append("the word is listed twice")
        words.add(entry.word)
        clue = _wording(entry.clue)
        if clue in answer_by_clue:
            problems.append(f"the clue repeats that of {answer_by_clue[clue]}")
        answer_by_clue.setdefault(clue, entry.word)
        found += [f"{category.id}: {entry.word}: {problem}" for problem in problems]
    return found


def stock_faults(stock: Mapping[str, Category]) -> list[str]:
    """Every category's faults, and each word that lacks a clue of its own in `all`."""
    found = [fault for category in stock.values() for fault in faults(category)]
    if "all" not in stock:
        return [*found, "all: the category is missing"]
    hard_clues = {entry.word: _wording(entry.clue) for entry in stock["all"].entries}
    for category in stock.values():
        if category.id == "all":
            continue
        for entry in category.entries:
            if entry.word not in hard_clues:
                found.append(f"{category.id}: {entry.word}: the word is not in all")
            elif hard_clues[entry.word] == _wording(entry.clue):
                found.append(f"{category.id}: {entry.word}: the clue is the same as in all")
    return found


def _word_faults(word: str) -> Iterator[str]:
    if not re.fullmatch("[A-Z]{6}", word):
        yield "the word is not six letters A-Z"
    elif is_offensive(word):
        yield "the word is on the blocklist"
    elif word not in dictionary() and word not in names():
        yield "the word is neither in the dictionary nor a listed name"


def _clue_faults(entry: Entry) -> Iterator[str]:
    if not entry.clue.strip():
        yield "the clue is empty"
    if len(entry.clue) > MAX_CLUE_LENGTH:
        yield f"the clue has {len(entry.clue)} characters, over {MAX_CLUE_LENGTH}"
    if is_offensive(entry.clue):
        yield "the clue holds a word on the blocklist"
    if giveaway := _giveaway(entry):
        yield f"the clue holds the answer or its stem ({giveaway.lower()})"


def _wording(clue: str) -> str:
    """The clue's words in capitals, without accents or punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", clue) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).upper()))


def _giveaway(entry: Entry) -> str | None:
    """The first word of the clue that is the answer, its stem, or built on either."""
    answer = entry.word
    stemmer = snowballstemmer.stemmer("english")
    stem = stemmer.stemWord(answer.lower())
    roots = ({answer} | _bases(answer) | _halves(answer)) - _FUNCTION_WORDS
    for word in _wording(entry.clue).split():
        if word in _FUNCTION_WORDS:
            continue
        # Short halves of a clue's word are mostly accidents, like the CAR of "carrot".
        long_halves = {half for half in _halves(word) if len(half) > 3}
        if (
            answer in word
            or stemmer.stemWord(word.lower()) == stem
            or roots & ({word} | _bases(word) | long_halves)
        ):
            return word
    return None


def _bases(word: str) -> set[str]:
    """The dictionary words left when affixes come off: BAKERS gives BAKER and BAKE."""
    bases = {word.removeprefix(prefix) for prefix in _PREFIXES if word.startswith(prefix)}
    bases = {base for base in bases if len(base) > 3}
    for suffix in _SUFFIXES:
        rest = word.removesuffix(suffix)
        if rest != word and len(rest) >= 3:
            bases |= _spellings_before(suffix, rest)
    return bases & dictionary()


def _spellings_before(suffix: str, rest: str) -> set[str]:
    """What `rest` may have been before the suffix changed its spelling."""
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


def _halves(word: str) -> set[str]:
    """The two words of a compound: SUNSET gives SUN and SET."""
    splits = ({word[:cut], word[cut:]} for cut in range(3, len(word) - 2))
    return {half for pair in splits if pair <= dictionary() for half in pair}


def report(stock: Mapping[str, Category]) -> int:
    """Print the stock's faults and a summary, and return the exit status."""
    found = stock_faults(stock)
    for fault in found:
        print(fault)
    clues = sum(len(category.entries) for category in stock.values())
    print(f"Categories: {len(stock)}. Clues: {clues}. Faults: {len(found)}.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(report(categories()))
