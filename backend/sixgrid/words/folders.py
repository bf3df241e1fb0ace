"""The folders in `data/`, one for each language. docs/languages.md describes their files."""

import tomllib
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sixgrid.games.rules import CLASSIC
from sixgrid.games.wordswap import Tile

DATA = Path(__file__).parent / "data"

_LIGATURES = str.maketrans({"Œ": "OE", "Æ": "AE"})


@dataclass(frozen=True)
class Folder:
    """What a language's `language.toml` says, and access to the word lists beside it."""

    path: Path
    name: str
    """The language's name in the language itself."""
    dictionary_url: str
    """Where a word is defined. `{word}` stands for the word."""
    cheers: tuple[str, ...]
    tiles: Mapping[str, Tile]
    clue_check: Mapping[str, Any]

    def lines(self, filename: str) -> list[str]:
        """A file's lines without its comments. A file that the language lacks has none."""
        path = self.path / filename
        return read_lines(path) if path.exists() else []

    def words(self, filename: str) -> frozenset[str]:
        return frozenset(word for line in self.lines(filename) for word in line.split())


@cache
def folders() -> dict[str, Folder]:
    """Every language by its id, with the default first. This reads no word list."""
    paths = [manifest.parent for manifest in DATA.glob("*/language.toml")]
    paths.sort(key=lambda path: (path.name != CLASSIC.language, path.name))
    return {path.name: _read_folder(path) for path in paths}


def _read_folder(path: Path) -> Folder:
    settings = tomllib.loads((path / "language.toml").read_text(encoding="utf-8"))
    return Folder(
        path,
        name=settings["name"],
        dictionary_url=settings["dictionary_url"],
        cheers=tuple(settings["cheers"]),
        tiles={letter: Tile(*figures) for letter, figures in settings["tiles"].items()},
        clue_check=settings["clue_check"],
    )


def read_lines(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def fold(text: str, tiles: Collection[str]) -> str:
    """The text in capitals, where a letter keeps its accent only if it has a tile of its own."""
    capitals = unicodedata.normalize("NFC", text.upper())
    return "".join(letter if letter in tiles else _unaccented(letter) for letter in capitals)


def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter.translate(_LIGATURES))
    return "".join(part for part in parts if not unicodedata.combining(part))
