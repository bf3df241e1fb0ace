"""The clue check. `python -m sixgrid.words.check` runs it on every language's categories."""

import re
import sys
from collections.abc import Iterator, Mapping

from sixgrid.games.gallimaufry import Category, Entry
from sixgrid.games.grid import SIDE
from sixgrid.games.rules import CLASSIC
from sixgrid.words.blocklist import is_offensive
from sixgrid.words.folders import fold, folders
from sixgrid.words.giveaways import Giveaways
from sixgrid.words.stock import built_in, categories

MAX_CLUE_LENGTH = 60


def faults(category: Category, language: str = CLASSIC.language) -> list[str]:
    """One line for each rule that an entry of the category breaks."""
    found = []
    words: set[str] = set()
    answer_by_clue: dict[str, str] = {}
    giveaways = Giveaways(built_in(language).dictionary, folders()[language].clue_check)
    for entry in category.entries:
        clue = _wording(entry.clue, language)
        problems = [*_word_faults(entry.word, language), *_clue_faults(entry, language)]
        if giveaway := giveaways.first(entry.word, clue.split()):
            problems.append(f"the clue holds the answer or its stem ({giveaway.lower()})")
        if entry.word in words:
            problems.append("the word is listed twice")
        words.add(entry.word)
        if clue in answer_by_clue:
            problems.append(f"the clue repeats that of {answer_by_clue[clue]}")
        answer_by_clue.setdefault(clue, entry.word)
        found += [f"{category.id}: {entry.word}: {problem}" for problem in problems]
    return found


def stock_faults(stock: Mapping[str, Category], language: str = CLASSIC.language) -> list[str]:
    """Every category's faults, and each word that lacks a clue of its own in `all`.

    A language whose only category is `easy` needs no `all`.
    """
    found = [fault for category in stock.values() for fault in faults(category, language)]
    if "all" not in stock:
        return found if list(stock) == ["easy"] else [*found, "all: the category is missing"]
    hard_clues = {entry.word: _wording(entry.clue, language) for entry in stock["all"].entries}
    for category in stock.values():
        if category.id == "all":
            continue
        for entry in category.entries:
            if entry.word not in hard_clues:
                found.append(f"{category.id}: {entry.word}: the word is not in all")
            elif hard_clues[entry.word] == _wording(entry.clue, language):
                found.append(f"{category.id}: {entry.word}: the clue is the same as in all")
    return found


def _word_faults(word: str, language: str) -> Iterator[str]:
    words = built_in(language)
    if len(word) != SIDE or not words.tiles.keys() >= set(word):
        yield "the word is not six letters of the language's alphabet, in capitals"
    elif is_offensive(word, language):
        yield "the word is on the blocklist"
    elif word not in words.six_letter_words:
        yield "the word is neither in the dictionary nor a listed name"


def _clue_faults(entry: Entry, language: str) -> Iterator[str]:
    if not entry.clue.strip():
        yield "the clue is empty"
    if len(entry.clue) > MAX_CLUE_LENGTH:
        yield f"the clue has {len(entry.clue)} characters, over {MAX_CLUE_LENGTH}"
    if is_offensive(entry.clue, language):
        yield "the clue holds a word on the blocklist"


def _wording(clue: str, language: str) -> str:
    """The clue's words as the language's tiles would spell them, without punctuation."""
    return " ".join(re.findall(r"[^\W_]+", fold(clue, folders()[language].tiles)))


def report(stock: Mapping[str, Category], language: str = CLASSIC.language) -> int:
    """Print the stock's faults and a summary, and return the exit status."""
    found = stock_faults(stock, language)
    for fault in found:
        print(fault)
    clues = sum(len(category.entries) for category in stock.values())
    print(f"Language: {language}. Categories: {len(stock)}. Clues: {clues}. Faults: {len(found)}.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(max([report(categories(language), language) for language in folders()]))
