"""The pages outside the API: the web client and the interactive docs."""

import mimetypes
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from sixgrid.web_client import CONTENT_SECURITY_POLICY
from sixgrid.web_client.publishing import code_folder, published_page

# Python asks the system for media types. Windows often has wrong ones, and containers have few.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("font/woff2", ".woff2")
mimetypes.add_type("application/manifest+json", ".webmanifest")

_DOCS = Path(__file__).with_name("docs")
# Swagger UI sets styles inline.
_DOCS_POLICY = CONTENT_SECURITY_POLICY.replace(
    "style-src 'self'", "style-src 'self' 'unsafe-inline'"
)


def client_router(
    client: Path, adapt: Callable[[str, Request], str] = lambda page, _: page
) -> APIRouter:
    """Serves the web client from the folder `client`. `adapt` fits its page to a request.

    The page at `/` loads its code from a folder that is named for its contents, so browsers may
    cache that code forever. They cache nothing else, and so an upgrade leaves nothing stale.
    `/index.html` is the page as written. It loads every file afresh, which shows a developer's
    edits without a restart.
    """
    router = APIRouter(include_in_schema=False)
    files = StaticFiles(directory=client, check_dir=False)

    @cache
    def folder_and_date() -> tuple[str, float]:
        now = time.time()
        return code_folder(client), now

    @cache
    def html() -> str:
        return published_page(client, folder_and_date()[0])

    @router.get("/")
    async def page(request: Request) -> Response:
        return HTMLResponse(adapt(html(), request), headers={"Cache-Control": "no-cache"})

    @router.get("/client-{version}/{path:path}")
    async def code(version: str, path: str, request: Request) -> Response:
        """Serves any version's folder, because a tab may stay open during an upgrade."""
        folder, named_at = folder_and_date()
        response = await files.get_response(path, request.scope)
        stat = response.stat_result if isinstance(response, FileResponse) else None
        changed_since = stat is not None and stat.st_mtime > named_at
        if f"client-{version}" == folder and not changed_since:
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response

    router.frontend("/", directory=client, fallback=None, check_dir=False)
    return router


docs_router = APIRouter(include_in_schema=False)
_docs_files = StaticFiles(directory=_DOCS, packages=[("fastapi_swagger", "resources")])


@docs_router.get("/docs")
async def docs_page() -> Response:
    return FileResponse(_DOCS / "index.html", headers={"Content-Security-Policy": _DOCS_POLICY})


@docs_router.get("/docs/{name}")
async def docs_file(name: str, request: Request) -> Response:
    response = await _docs_files.get_response(name, request.scope)
    if name.startswith("swagger-ui"):  # These are large, so browsers keep and revalidate them.
        response.headers["Cache-Control"] = "no-cache"
    return response


class CompressPagesMiddleware:
    """Compresses the responses outside the API. Those of the API are mostly small or streamed."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        # Large files are compressed in a thread, so that they do not delay moves.
        self._compressing = GZipMiddleware(
            app, minimum_size=200, compresslevel=6, thread_minimum_size=16 * 1024
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_api = scope.get("path", "").startswith("/api/")
        await (self._app if is_api else self._compressing)(scope, receive, send)
