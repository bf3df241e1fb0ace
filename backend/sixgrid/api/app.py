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
from starlette.routing import BaseRoute

from sixgrid.api import contests, dictionary, leaderboards
from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http import health
from sixgrid.api.http.context import Context
from sixgrid.api.http.cors import AnyOrigin
from sixgrid.api.http.errors import handle_errors
from sixgrid.api.http.limits import Limiter
from sixgrid.api.http.middleware import Envelope
from sixgrid.api.http.static_files import Pages
from sixgrid.api.play import challenges, events, many_moves, sharing
from sixgrid.api.play import routes as playing
from sixgrid.api.players import cookie, devices, export, stats
from sixgrid.api.players import routes as players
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
    settings: Settings, clock: Clock = system_clock, words: Words | None = None
) -> FastAPI:
    """The app, with the built-in words unless it is given others.

    It opens, and if need be migrates, the database when it starts.
    """
    words = words or stock.built_in()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        database = Database(open_migrated(settings.database_url))
        service = Service(database, clock, await database.write(dailies.server_secret), words)
        app.state.context = Context(service, settings, Limiter(enabled=settings.rate_limits))
        _on_stop_signal(service.close_streams)
        upkeep = asyncio.create_task(service.keep_up())
        try:
            yield
        finally:
            upkeep.cancel()
            service.costly.stop()
            database.close()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        redirect_slashes=False,
        # Its traces would carry the query, and so watch keys, to wherever OpenTelemetry points.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.router.routes[:0] = _routes()
    app.router.default = Pages(client_folder())
    handle_errors(app)
    app.add_middleware(Envelope, access_log=settings.access_log)
    app.add_middleware(AnyOrigin)

    @cache
    def openapi() -> dict[str, Any]:
        from sixgrid.api import spec  # Not needed until somebody asks for it.

        return spec.build(app, settings.public_path)

    app.openapi = openapi  # type: ignore[method-assign]
    return app


@cache
def _routes() -> tuple[BaseRoute, ...]:
    """One flat list: `include_router` would match every request twice."""
    return tuple(route for router in _routers() for route in router.routes)


def _routers() -> Iterator[APIRouter]:
    """Routes are tried in order, so the moves come first."""
    yield from (api.router for api in GAME_APIS)
    for api in GAME_APIS:
        for shared in (playing, many_moves, events, sharing, challenges, leaderboards):
            yield shared.router(api)
        yield from api.more_routers
    yield from contests.ROUTERS
    for feature in (players, stats, export, devices, cookie, dictionary, health):
        yield feature.router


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
