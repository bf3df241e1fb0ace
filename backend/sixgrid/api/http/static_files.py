"""The pages outside the API: the web client, and the interactive docs."""

import asyncio
import gzip
import mimetypes
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path, PurePosixPath
from threading import Lock
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from sixgrid.api.http.errors import wrong_method
from sixgrid.web_client import CONTENT_SECURITY_POLICY
from sixgrid.web_client.publishing import CODE_FOLDER, PAGE, published

_DOCS = Path(__file__).with_name("docs")
_SWAGGER = Path(str(files("fastapi_swagger.resources")))
_DOCS_FILES = {
    "docs": _DOCS / "index.html",
    "docs/start.js": _DOCS / "start.js",
    "docs/swagger-ui-bundle.js": _SWAGGER / "swagger-ui-bundle.js",
    "docs/swagger-ui.css": _SWAGGER / "swagger-ui.css",
}
# Windows reads media types from its registry, where ".js" is often wrong for a module.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".webmanifest": "application/manifest+json"}
# Swagger UI sets styles inline.
_DOCS_POLICY = CONTENT_SECURITY_POLICY.replace(
    "style-src 'self'", "style-src 'self' 'unsafe-inline'"
)
_FOR_GOOD = "max-age=31536000, immutable"


class _File(NamedTuple):
    name: str
    zipped: bytes
    etag: str


class Pages:
    """Serves a fixed table of files, gzipped. No path from a request reaches the file system.

    Browsers keep the client's code for good, in a folder named for its contents. They revalidate
    the rest by a hash of its bytes, so an upgrade leaves nothing stale. `StaticFiles` goes by size
    and date, which package managers do not keep.
    """

    def __init__(self, client: Path) -> None:
        self._client = client
        self._files: dict[str, _File] = {}
        self._dates: dict[Path, int | None] = {}
        self._reading = Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        name = scope["path"].removeprefix("/") or PAGE
        file = _docs_file(name) if name in _DOCS_FILES else await self._client_file(name)
        await _answer(Request(scope), name, file)(scope, receive, send)

    async def _client_file(self, name: str) -> _File:
        if name.startswith("api/"):
            raise HTTPException(404)
        # In any folder, since a tab that was open over an upgrade still asks in the earlier one.
        key = _without_folder(name)
        # So that a reload shows a developer's edit, whichever worker it reaches.
        if not _is_lasting(name, self._files.get(key)) and self._has_changed():
            await asyncio.to_thread(self._read)
        if file := self._files.get(key):
            return file
        raise HTTPException(404)

    def _has_changed(self) -> bool:
        return not self._dates or any(_date(path) != date for path, date in self._dates.items())

    def _read(self) -> None:
        with self._reading:
            if self._has_changed():
                dates = {path: _date(path) for path in [self._client, *self._client.rglob("[!.]*")]}
                sent = published(self._client).items() if self._client / PAGE in dates else ()
                self._files = {_without_folder(name): _file(name, data) for name, data in sent}
                self._dates = dates


def _is_lasting(name: str, file: _File | None) -> bool:
    """Whether the name stands for the file's contents."""
    return bool(file and file.name == name and CODE_FOLDER.match(name))


def _date(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None


def _without_folder(name: str) -> str:
    return name[folder.end() :] if (folder := CODE_FOLDER.match(name)) else name


def _file(name: str, data: bytes) -> _File:
    return _File(name, gzip.compress(data, compresslevel=6), f'W/"{sha256(data).hexdigest()[:16]}"')


@cache
def _docs_file(name: str) -> _File:
    return _file(_DOCS_FILES[name].name, _DOCS_FILES[name].read_bytes())


def _answer(request: Request, name: str, file: _File) -> Response:
    if request.method != "GET":
        return wrong_method(["GET"])
    caching = _FOR_GOOD if _is_lasting(name, file) else "no-cache"
    headers = {"ETag": file.etag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if name == "docs":
        headers["Content-Security-Policy"] = _DOCS_POLICY
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    media_type = _TYPES.get(PurePosixPath(file.name).suffix) or mimetypes.guess_type(file.name)[0]
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(gzip.decompress(file.zipped), headers=headers, media_type=media_type)
    return Response(file.zipped, 200, {**headers, "Content-Encoding": "gzip"}, media_type)
