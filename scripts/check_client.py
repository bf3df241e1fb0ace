"""Check what Biome cannot in the web client.

Only a game's own files and the list of games may name that game. Every `import()` must spell out
its path, or Biome's rules for imports would not see where it leads.

python scripts/check_client.py [FOLDER]
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sixgrid.web_client import client_folder

COMPUTED_IMPORT = re.compile(r'\bimport\s*\((?!\s*"[^"]*"\s*\))')


def faults(client: Path) -> Iterator[str]:
    games = [path.name for path in (client / "js" / "games").iterdir() if path.is_dir()]
    for path in sorted([*client.rglob("*.js"), *client.rglob("*.css")]):
        name, text = path.relative_to(client).as_posix(), path.read_text(encoding="utf-8")
        rules = {COMPUTED_IMPORT: "import() needs a plain string"}
        for game in games:
            if f"/games/{game}/" not in name and name != "js/games/list.js":
                advice = f"names {game}: ask the game's descriptor instead"
                rules[re.compile(re.escape(game), re.IGNORECASE)] = advice
        for pattern, advice in rules.items():
            for match in pattern.finditer(text):
                line = text.count("\n", 0, match.start()) + 1
                yield f"{path}:{line}: {advice}"


if __name__ == "__main__":
    found = list(faults(Path(sys.argv[1]) if sys.argv[1:] else client_folder()))
    sys.exit("\n".join(found) or None)
