"""The web client's files as browsers get them, from the server or from a static host."""

import re
from hashlib import sha256
from pathlib import Path

from sixgrid.web_client.preloads import with_preloads

CODE_FOLDER = re.compile(r"client-[0-9a-f]{12}/")
PAGE = "index.html"
_CODE = ("css", "fonts", "js", "locales")
_LANGUAGES_TAG = '<meta name="sixgrid-languages" content="{}">'


def code_folder(client: Path) -> str:
    """The name of the folder from which the page loads its code.

    The name changes whenever a file does. Browsers may therefore cache the code for any length of
    time, and a page that they load afresh still gets no stale module.
    """
    digests = (f"{sha256(data).hexdigest()}  {name}\n" for name, data in _assets(client).items())
    return f"client-{sha256(''.join(digests).encode()).hexdigest()[:12]}"


def published_page(client: Path, folder: str) -> str:
    """The page, with its languages and preload links, and with its code loaded from `folder`."""
    page = with_preloads((client / PAGE).read_text(encoding="utf-8"), client)
    languages = " ".join(sorted({"en", *(path.stem for path in client.glob("locales/[!.]*.json"))}))
    page = page.replace(_LANGUAGES_TAG.format("en"), _LANGUAGES_TAG.format(languages))
    return re.sub(rf'(href|src)="({"|".join(_CODE)})/', rf'\1="{folder}/\2/', page)


def published(client: Path) -> dict[str, bytes]:
    """Each file's bytes by its path on a static host.

    The page comes last, so that it never names a missing file while they are written in order.
    """
    folder = code_folder(client)
    files = {
        f"{folder}/{name}" if name.split("/")[0] in _CODE else name: data
        for name, data in _assets(client).items()
    }
    return files | {PAGE: published_page(client, folder).encode()}


def _assets(client: Path) -> dict[str, bytes]:
    """Every file except the page, by its path."""
    paths = sorted(path for path in client.rglob("[!.]*") if path.is_file())
    return {
        path.relative_to(client).as_posix(): path.read_bytes()
        for path in paths
        if path != client / PAGE
    }
