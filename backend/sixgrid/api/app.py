"""The ASGI application."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from functools import cache
from types import FrameType
from typing import Any

from fastapi import APIRouter, FastAPI
from starlette.middleware.cors import CORSMiddleware

from sixgrid.api import context
from sixgrid.api.context import Context
from sixgrid.api.envelope import Envelope
from sixgrid.api.limits import Limiter
from sixgrid.api.pages import Pages
from sixgrid.api.problems import handle_errors
from sixgrid.api.routes import (
    events,
    gallimaufry,
    games,
    leaderboards,
    operations,
    packs,
    players,
    reference,
    sharing,
    wordswap,
)
from sixgrid.api.surface import GALLIMAUFRY, WORDSWAP
from sixgrid.service import Service
from sixgrid.service.clock import Clock, system_clock
from sixgrid.settings import Settings
from sixgrid.store import dailies
from sixgrid.store.database import Database
from sixgrid.store.schema import open_migrated


def create_app(settings: Settings, clock: Clock = system_clock) -> FastAPI:
    """The app. It opens, and if need be migrates, the database when it starts."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        database = Database(open_migrated(settings.database_url))
        service = Service(database, clock, await database.write(dailies.server_secret))
        app.state.context = Context(service, settings, Limiter(enabled=settings.rate_limits))
        _on_stop_signal(service.feed.close)
        upkeep = asyncio.create_task(service.keep_up())
        try:
            yield
        finally:
            upkeep.cancel()
            database.close()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        redirect_slashes=False,
        # Its traces would carry the query, and so watch keys, to wherever OpenTelemetry points.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    # One flat list: `include_router` would match every request twice.
    app.router.routes[:0] = [route for router in _routers() for route in router.routes]
    app.router.default = Pages()
    handle_errors(app)
    app.add_middleware(Envelope, access_log=settings.access_log)
    # Any origin may call: a token travels in a header, so a foreign page has nothing to borrow.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Location", "ETag", "Retry-After", "X-Request-Id"],
        max_age=7200,
    )

    @cache
    def openapi() -> dict[str, Any]:
        from sixgrid.api import spec  # Not needed until somebody asks for it.

        return spec.build(app, settings.public_path)

    app.openapi = openapi  # type: ignore[method-assign]
    return app


def _routers() -> Iterator[APIRouter]:
    """Routes are tried in order, so the moves come first."""
    yield wordswap.router
    yield gallimaufry.router
    for surface, own in ((WORDSWAP, wordswap.router), (GALLIMAUFRY, gallimaufry.router)):
        shared = context.router(f"/{surface.kind.name}", str(own.tags[0]))
        for module in (games, events, sharing):
            module.add_routes(shared, surface)
        yield shared
    yield from (players.router, packs.router, leaderboards.router, reference.router)
    yield operations.router


def _on_stop_signal(action: Callable[[], None]) -> None:
    """Run `action` when the server is told to stop.

    uvicorn waits for open requests before it ends the lifespan, and an event stream would keep it
    waiting. So the streams have to hear of the signal itself.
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
