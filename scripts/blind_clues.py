"""Measure clues blind. docs/words.md gives the method.

    python scripts/blind_clues.py easy --language fr --seed 1 > sheet.txt
    python scripts/blind_clues.py easy --language fr --seed 1 --answers answers.txt

The sheet shows each clue with its first and last letter. The answers are lines of `number WORD`.
"""

import argparse
from pathlib import Path

from sixgrid.games.dice import Dice
from sixgrid.words import stock
from sixgrid.words.folders import fold

SAMPLE = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("category")
    parser.add_argument("--language", choices=list(stock.LIBRARY.languages), default="en")
    parser.add_argument("--seed", required=True)
    parser.add_argument("--answers", type=Path, help="mark this file instead of printing a sheet")
    options = parser.parse_args()
    words = stock.built_in(options.language)
    if options.category not in words.categories:
        parser.error(f"the categories of this language are: {', '.join(words.categories)}")
    sample = Dice(options.seed).shuffled(words.categories[options.category].entries)[:SAMPLE]
    if options.answers is None:
        for number, entry in enumerate(sample, 1):
            print(f"{number} {entry.word[0]}____{entry.word[-1]} {entry.clue}")
        return
    lines = (line.split() for line in options.answers.read_text(encoding="utf-8").splitlines())
    given = {int(parts[0]): fold(parts[1], words.tiles) for parts in lines if len(parts) > 1}
    missed = [(n, entry) for n, entry in enumerate(sample, 1) if given.get(n) != entry.word]
    for number, entry in missed:
        print(f"{entry.word}  {entry.clue}  (answered {given.get(number, 'nothing')})")
    print(f"{len(sample) - len(missed)} of {len(sample)} right")


if __name__ == "__main__":
    main()
