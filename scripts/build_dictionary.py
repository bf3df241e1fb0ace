"""Build dictionary.txt from SCOWL and the three lists that lie beside it."""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "backend" / "sixgrid" / "words" / "data"
DEBIAN_SCOWL = Path("/usr/share/dict/scowl")

SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "canadian",
    "australian",
    "variant_1",
    "british_variant_1",
    "canadian_variant_1",
    "australian_variant_1",
)
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
# By word length. At size 70 the three-letter entries are largely abbreviations and curios.
LARGEST_SIZE = {3: 60, 4: 70, 5: 70, 6: 70}


class BuildError(Exception):
    """An input is missing or malformed."""


def read_scowl(path: Path) -> list[str]:
    raw = path.read_bytes()
    try:
        return raw.decode("utf-8").split()
    except UnicodeDecodeError:
        # Debian recodes the lists; SCOWL's own release is Latin-1.
        return raw.decode("latin-1").split()


def without_accents(entry: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", entry) if not unicodedata.combining(c))


def scowl_words(folder: Path) -> Iterator[str]:
    for spelling in SPELLINGS:
        for size in SIZES:
            for entry in read_scowl(folder / f"{spelling}-words.{size}"):
                word = without_accents(entry)
                # A capital marks a name, and an apostrophe a possessive.
                if re.fullmatch("[a-z]+", word) and size <= LARGEST_SIZE.get(len(word), 0):
                    yield word.upper()


def read_list(path: Path, pattern: str = "[A-Z]{3,6}") -> set[str]:
    words = set()
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        for word in line.partition("#")[0].split():
            if not re.fullmatch(pattern, word):
                raise BuildError(f"{path}, line {number}: {word!r} does not match {pattern}")
            words.add(word)
    return words


def build(scowl: Path) -> list[str]:
    words = set(scowl_words(scowl)) | read_list(DATA / "supplement.txt")
    words -= read_list(DATA / "excluded.txt")
    words -= read_list(DATA / "blocklist.txt", "[A-Z]+")
    return sorted(words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scowl", type=Path, default=DEBIAN_SCOWL, help="SCOWL's folder (default: %(default)s)"
    )
    parser.add_argument(
        "--output", type=Path, default=DATA / "dictionary.txt", help="the file to write"
    )
    args = parser.parse_args()
    try:
        words = build(args.scowl)
        args.output.write_text("\n".join(words) + "\n", encoding="ascii", newline="\n")
    except (OSError, BuildError) as error:
        sys.exit(f"Cannot build the dictionary: {error}")
    print(f"Wrote {len(words):,} words to {args.output}")


if __name__ == "__main__":
    main()
