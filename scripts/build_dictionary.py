"""Build the English dictionary.txt and familiar.txt from SCOWL and the lists beside them."""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "backend" / "sixgrid" / "words" / "data" / "en"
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
# SCOWL calls size 35 "small": the words that several ordinary dictionaries agree on.
FAMILIAR_SIZES = (10, 20, 35)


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


def scowl_words(folder: Path, sizes: Sequence[int] = SIZES) -> Iterator[str]:
    for spelling in SPELLINGS:
        for size in sizes:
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
    words |= read_list(DATA / "supplement_rare.txt")
    words -= read_list(DATA / "excluded.txt")
    words -= read_list(DATA / "blocklist.txt", "[A-Z]+")
    return sorted(words)


def familiar(scowl: Path, words: Sequence[str]) -> list[str]:
    """Those of the words that most people know. The supplement's were chosen for being so."""
    known = set(scowl_words(scowl, FAMILIAR_SIZES)) | read_list(DATA / "supplement.txt")
    known -= read_list(DATA / "unfamiliar.txt")
    return [word for word in words if word in known]


def write(path: Path, words: Sequence[str]) -> None:
    path.write_text("\n".join(words) + "\n", encoding="ascii", newline="\n")
    print(f"Wrote {len(words):,} words to {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scowl", type=Path, default=DEBIAN_SCOWL, help="SCOWL's folder (default: %(default)s)"
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=DATA / "dictionary.txt",
        help="the dictionary to write; familiar.txt goes beside it",
    )
    args = parser.parse_args()
    try:
        words = build(args.scowl)
        write(args.output, words)
        write(args.output.with_name("familiar.txt"), familiar(args.scowl, words))
    except (OSError, BuildError) as error:
        sys.exit(f"Cannot build the dictionary: {error}")


if __name__ == "__main__":
    main()
