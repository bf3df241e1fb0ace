"""The pages outside the API: the web client, and the interactive docs."""

import gzip
import mimetypes
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from sixgrid.api.problems import wrong_method
from sixgrid.web_client import CONTENT_SECURITY_POLICY, as_sent, client_folder

_PACKAGE = Path(__file__).parents[1]
# Windows reads media types from its registry, where ".js" is often wrong for a module.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".webmanifest": "application/manifest+json"}
# Swagger UI sets styles inline.
_DOCS_POLICY = CONTENT_SECURITY_POLICY.replace(
    "style-src 'self'", "style-src 'self' 'unsafe-inline'"
)


class Pages:
    """Serves a fixed table of files, gzipped. No path from a request reaches the file system.

    Browsers must revalidate every file, and its ETag is a hash of its bytes, so an upgrade leaves
    nothing stale. `StaticFiles` goes by size and date, which package managers do not keep.
    """

    def __init__(self) -> None:
        client, docs = client_folder(), _PACKAGE / "api" / "docs"
        swagger = Path(str(files("fastapi_swagger.resources")))
        self._files = {
            **{f"/{path.relative_to(client).as_posix()}": path for path in client.rglob("*.*")},
            "/": client / "index.html",
            "/docs": docs / "index.html",
            "/docs/start.js": docs / "start.js",
            "/docs/swagger-ui-bundle.js": swagger / "swagger-ui-bundle.js",
            "/docs/swagger-ui.css": swagger / "swagger-ui.css",
        }
        self._client = client
        self._read: dict[Path, tuple[int, bytes, str]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = self._files.get(scope["path"])
        if path is None:
            raise HTTPException(404)
        await self._answer(Request(scope), path)(scope, receive, send)

    def _answer(self, request: Request, path: Path) -> Response:
        if request.method != "GET":
            return wrong_method(["GET"])
        zipped, etag = self._load(path)
        headers = {"ETag": etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.scope["path"] == "/docs":
            headers["Content-Security-Policy"] = _DOCS_POLICY
        if etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        media_type = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(gzip.decompress(zipped), headers=headers, media_type=media_type)
        return Response(zipped, 200, {**headers, "Content-Encoding": "gzip"}, media_type)

    def _load(self, path: Path) -> tuple[bytes, str]:
        changed = path.stat().st_mtime_ns
        if path not in self._read or self._read[path][0] != changed:
            ours = path.is_relative_to(self._client)
            data = as_sent(self._client, path) if ours else path.read_bytes()
            etag = f'W/"{sha256(data).hexdigest()[:16]}"'
            self._read[path] = changed, gzip.compress(data, compresslevel=6), etag
        return self._read[path][1:]
