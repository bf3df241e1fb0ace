"""The ASGI application."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from functools import cache, partial
from types import FrameType
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.middleware import Middleware
from fastapi.middleware.cors import CORSMiddleware

from sixgrid.api import contests, dictionary, groups, ladder, leaderboards
from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http import health, link_previews, middleware, static_files
from sixgrid.api.http.context import Context
from sixgrid.api.http.errors import handle_errors
from sixgrid.api.http.limits import Limiter
from sixgrid.api.play import challenges, events, many_moves, sharing
from sixgrid.api.play import routes as playing
from sixgrid.api.players import cookie, devices, export, stats
from sixgrid.api.players import routes as players
from sixgrid.games.rules import CLASSIC
from sixgrid.service import Service
from sixgrid.service.clock import Clock, system_clock
from sixgrid.settings import Settings
from sixgrid.store import dailies
from sixgrid.store.database import Database
from sixgrid.store.schema import open_migrated
from sixgrid.web_client import client_folder
from sixgrid.words import stock
from sixgrid.words.words import Words


def create_app(
    settings: Settings,
    clock: Clock = system_clock,
    words: Words | None = None,
    around_startup: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> FastAPI:
    """Make the app, with the built-in English words unless it is given others.

    When the app starts, it opens the database and migrates it if necessary. It does so inside
    `around_startup`, where the caller can handle a database that cannot be reached.
    """
    library = stock.LIBRARY.with_words(CLASSIC.language, words or stock.built_in())

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with around_startup():
            database = Database(open_migrated(settings.database_url))
            secret = await database.write(dailies.server_secret)
        service = Service(database, clock, secret, library)
        app.state.context = Context(service, settings, Limiter(enabled=settings.rate_limits))
        _on_stop_signal(service.close_streams)
        upkeep = asyncio.create_task(service.run_upkeep())
        try:
            yield
        finally:
            upkeep.cancel()
            service.background.cancel_all()
            database.close()

    app = FastAPI(
        lifespan=lifespan,
        middleware=_middleware(settings),
        openapi_url=None,
        redirect_slashes=False,
        # Traces would send each query string, with any watch key in it, to OpenTelemetry.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    for router in _api_routers():
        app.include_router(router)
    if settings.metrics:
        app.include_router(health.metrics_router)
    app.include_router(static_files.docs_router)
    with_preview = partial(link_previews.with_preview, sharing.link_previews(GAME_APIS))
    app.include_router(static_files.client_router(client_folder(), with_preview))
    handle_errors(app)

    @cache
    def openapi() -> dict[str, Any]:
        from sixgrid.api import spec  # Imported late, so that the server starts sooner.

        return spec.build(app, settings.public_path)

    app.openapi = openapi  # type: ignore[method-assign]
    return app


def _middleware(settings: Settings) -> list[Middleware]:
    """The middleware, from the outermost to the innermost."""
    return [
        # Any origin may call the API. A token travels in a header, which a browser never adds by
        # itself, so another site's page cannot act as the player.
        Middleware(
            CORSMiddleware,
            allow_origins=["*"],
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=["Location", "ETag", "Retry-After", "X-Request-Id"],
            max_age=7200,
        ),
        Middleware(middleware.RequestLogMiddleware, settings),
        Middleware(middleware.SecurityHeadersMiddleware),
        Middleware(middleware.HeadMiddleware),
        Middleware(middleware.InternalErrorMiddleware),
        Middleware(static_files.CompressPagesMiddleware),
    ]


@cache
def _api_routers() -> tuple[APIRouter, ...]:
    """The routers, which are built once however many apps a process makes."""
    return tuple(_routers())


def _routers() -> Iterator[APIRouter]:
    """Routes are tried in order, so the moves come first."""
    yield from (api.router for api in GAME_APIS)
    for api in GAME_APIS:
        for shared in (playing, many_moves, events, sharing, challenges, leaderboards):
            yield shared.router(api)
        yield from api.more_routers
    yield from contests.ROUTERS
    yield from groups.ROUTERS
    for feature in (ladder, players, stats, export, devices, cookie, dictionary, health):
        yield feature.router


def _on_stop_signal(action: Callable[[], None]) -> None:
    """Run `action` when the server is told to stop.

    uvicorn waits for open requests before it ends the lifespan, and an event stream would keep it
    waiting. So the signal itself has to close the streams.
    """
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    earlier = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(action)
        if callable(handler := earlier[signal.Signals(number)]):
            handler(number, frame)

    for number in earlier:
        signal.signal(number, handle)
