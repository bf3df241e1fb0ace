"""The web client's files as browsers get them, from the server or from a static host."""

import re
from hashlib import sha256
from pathlib import Path

from sixgrid.web_client.preloads import with_preloads
from sixgrid.web_client.slimming import slim

CODE_FOLDER = re.compile(r"client-[0-9a-f]{12}/")
PAGE = "index.html"
_CODE = ("css", "fonts", "js")


def published(client: Path) -> dict[str, bytes]:
    """Each file's bytes by its path. The page is last, so that it never names a missing file.

    The code goes in a folder named for its contents, so browsers may cache it for any time and a
    page that they load afresh still gets no stale module.
    """
    sources = sorted(path for path in client.rglob("[!.]*") if path.is_file())
    sent = {path.relative_to(client).as_posix(): _as_sent(path) for path in sources}
    page = with_preloads(sent.pop(PAGE).decode(), client)
    listing = "".join(f"{sha256(data).hexdigest()}  {name}\n" for name, data in sent.items())
    folder = f"client-{sha256(listing.encode()).hexdigest()[:12]}"
    page = re.sub(rf'(href|src)="({"|".join(_CODE)})/', rf'\1="{folder}/\2/', page)
    files = {
        f"{folder}/{name}" if name.split("/")[0] in _CODE else name: data
        for name, data in sent.items()
    }
    return files | {PAGE: page.encode()}


def _as_sent(path: Path) -> bytes:
    if path.suffix in (".js", ".css"):
        return slim(path.read_text(encoding="utf-8"), path.suffix).encode()
    return path.read_bytes()
