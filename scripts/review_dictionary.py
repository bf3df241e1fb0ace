"""List the words to read when mending the dictionary. It changes nothing.

Needs `pip install wordfreq` and a copy of the ENABLE word list.
"""

import argparse
import re
import sys
import textwrap
from pathlib import Path

from wordfreq import get_frequency_dict

from build_dictionary import DATA, read_list

# In uses per million words. A word that ENABLE lacks must be commoner, as most are names.
COMMON_IN_ENABLE = 0.08
COMMON = 0.5
RARE = 0.1


def show(title: str, words: list[str]) -> None:
    print(f"# {title}: {len(words):,}", textwrap.fill(" ".join(words), 100), "", sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("enable", type=Path, help="ENABLE, one word a line")
    try:
        enable = set(parser.parse_args().enable.read_text(encoding="utf-8").upper().split())
    except (OSError, UnicodeDecodeError) as error:
        sys.exit(f"Cannot read ENABLE: {error}")
    uses = {
        word.upper(): share * 1e6
        for word, share in get_frequency_dict("en").items()
        if re.fullmatch("[a-z]{3,6}", word)
    }
    dictionary = read_list(DATA / "dictionary.txt")
    barred = read_list(DATA / "excluded.txt") | read_list(DATA / "blocklist.txt", "[A-Z]+")
    missing = sorted(uses.keys() - dictionary - barred, key=lambda word: (-uses[word], word))
    unlisted = sorted(dictionary - enable - read_list(DATA / "supplement.txt"))
    show("Missing, in ENABLE", [w for w in missing if w in enable and uses[w] >= COMMON_IN_ENABLE])
    show("Missing, not in ENABLE", [w for w in missing if w not in enable and uses[w] >= COMMON])
    show("Present, but rare and not in ENABLE", [w for w in unlisted if uses.get(w, 0) < RARE])
    show("Present, not in ENABLE, perhaps a name", [w for w in unlisted if uses.get(w, 0) >= RARE])


if __name__ == "__main__":
    main()
