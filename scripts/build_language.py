"""Build a language's dictionary.txt and familiar.txt from a word list.

    python scripts/build_language.py es an-array-of-spanish-words/index.json

It needs `pip install wordfreq`. English has a script of its own, build_dictionary.py.
"""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from wordfreq import get_frequency_dict, top_n_list

from sixgrid.games.wordswap.language import COEFFICIENTS
from sixgrid.words.blocklist import is_offensive
from sixgrid.words.folders import Folder, fold, folders, read_lines

# How often a familiar word of each length is used, as a share of all words. Short words need more,
# because many of their uses are abbreviations and typing errors.
LEAST_SHARE = {3: 3e-6, 4: 8e-7, 5: 3e-7, 6: 2e-7}
# A word that English uses this many times as often was probably counted in English quotations.
ENGLISH_RATIO = 5
COMMONEST = 3000

FAMILIAR_HEADING = """\
# The words that most people know. They were chosen with Robyn Speer's wordfreq, so this file is
# licensed under CC BY-SA 4.0. NOTICE.txt has the credits.
"""


def read_source(path: Path) -> list[str]:
    """The entries of a JSON array, or of a file with one on each line."""
    text = path.read_text(encoding="utf-8")
    return list(json.loads(text)) if path.suffix == ".json" else text.split()


def playable(entries: Iterable[str], folder: Folder) -> list[str]:
    """Those entries that tiles can spell and that are long enough to score, folded."""
    words = (fold(entry, folder.tiles) for entry in entries if len(entry) <= max(COEFFICIENTS))
    return [w for w in words if len(w) in COEFFICIENTS and folder.tiles.keys() >= set(w)]


def dictionary(language: str, source: Path) -> set[str]:
    folder = folders()[language]
    words = set(playable(read_source(source), folder)) | folder.words("supplement.txt")
    return {w for w in words - folder.words("excluded.txt") if not is_offensive(w, language)}


def familiar(language: str, words: set[str]) -> set[str]:
    """The words that are used often, and those that were chosen for being well known."""
    folder, english = folders()[language], get_frequency_dict("en")
    known = set(folder.words("supplement.txt"))
    known.update(line.split()[0] for line in read_lines(folder.path / "categories" / "easy.txt"))
    for entry, share in get_frequency_dict(language).items():
        if share >= min(LEAST_SHARE.values()) and english.get(entry, 0) < ENGLISH_RATIO * share:
            known.update(w for w in playable([entry], folder) if share >= LEAST_SHARE[len(w)])
    return known & words


def write(path: Path, words: set[str], heading: str = "") -> None:
    path.write_text(heading + "\n".join(sorted(words)) + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {len(words):,} words to {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=[each for each in folders() if each != "en"])
    parser.add_argument("source", type=Path, help="a JSON array of words, or one word a line")
    options = parser.parse_args()
    folder = folders()[options.language]
    try:
        words = dictionary(options.language, options.source)
        known = familiar(options.language, words)
    except (OSError, ValueError, LookupError) as error:
        sys.exit(f"Cannot build the dictionary: {error}")
    write(folder.path / "dictionary.txt", words)
    write(folder.path / "familiar.txt", known, FAMILIAR_HEADING)
    common = playable(top_n_list(options.language, COMMONEST), folder)
    refused = " ".join(word for word in dict.fromkeys(common) if word not in words)
    print(f"Of the {COMMONEST:,} commonest words, these do not score: {refused}")


if __name__ == "__main__":
    main()
