"""Preload links for the page's modules, which save a round trip for each level of imports."""

import os
import re
from pathlib import Path

_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[\w\s{},*$]*\sfrom\s)?"(\.[^"]+)";', re.M)


def with_preloads(page: str, client: Path) -> str:
    """Add preload links for `main.js` and its imports, and for those of every play screen."""
    main = client / "js" / "main.js"
    first = {main} | _imported_by(main)
    games = [_imported_by(path) for path in client.glob("js/games/*/play.js")]
    links = "".join(
        f'<link rel="modulepreload" href="{path.relative_to(client).as_posix()}">\n'
        for path in [*sorted(first), *sorted(set.intersection(*games) - first)]
    )
    return page.replace("</head>", f"{links}</head>")


def _imported_by(module: Path) -> set[Path]:
    found: set[Path] = set()
    unread = [module]
    while unread:
        path = unread.pop()
        names = _STATIC_IMPORT.findall(path.read_text(encoding="utf-8"))
        new = {Path(os.path.normpath(path.parent / name)) for name in names} - found
        found |= new
        unread += new
    return found
