"""A server that always gives the same responses to the same requests."""

import logging
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from tempfile import TemporaryDirectory
from threading import Thread

import httpx
import uvicorn
from fastapi import FastAPI
from sqlalchemy import Engine, insert, text

from sixgrid.api.app import create_app
from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http import limits
from sixgrid.api.http.describing import EXAMPLE_DAY
from sixgrid.service.packs import MAX_STORED_BYTES
from sixgrid.settings import Settings
from sixgrid.store import tables
from sixgrid.store.schema import open_migrated
from sixgrid.words import stock
from spec_examples import games

_ADDRESS = "127.0.0.1"


class ExampleClock:
    def __init__(self) -> None:
        self.now = int(datetime.fromisoformat(f"{EXAMPLE_DAY}T09:30Z").timestamp()) * 1000

    def __call__(self) -> int:
        return self.now


@dataclass(frozen=True)
class ExampleServer:
    app: FastAPI
    http: httpx.Client
    clock: ExampleClock
    engine: Engine

    @contextmanager
    def limits_reached(self, player_id: str) -> Iterator[None]:
        """As if this player and this address had used up all that a minute allows."""
        context, limiter = self.app.state.context, limits.Limiter(enabled=True)
        for limit, who in (
            (limits.REQUESTS, player_id),
            (limits.NEW_PLAYERS, _ADDRESS),
            (limits.WRONG_CODES, _ADDRESS),
        ):
            for _ in range(limit.amount):
                limiter.count(limit, who)
        self.app.state.context = replace(context, limiter=limiter)
        yield
        self.app.state.context = context

    @contextmanager
    def quota_reached(self) -> Iterator[None]:
        """As if each pack were as large as all of a player's may be."""
        grow = text("UPDATE packs SET size = size + :more")
        with self.engine.begin() as connection:
            connection.execute(grow, {"more": MAX_STORED_BYTES})
        yield
        with self.engine.begin() as connection:
            connection.execute(grow, {"more": -MAX_STORED_BYTES})

    def lose_database(self) -> None:
        logging.getLogger("sixgrid").disabled = True
        with self.engine.begin() as connection:
            for table in reversed(tables.metadata.sorted_tables):
                connection.execute(text(f"DROP TABLE {table.name}"))


@contextmanager
def example_server() -> Iterator[ExampleServer]:
    words = stock.built_in()
    for api in GAME_APIS:
        if replace_words := getattr(games.module_for(api), "words", None):
            words = replace_words(words)
    with ExitStack() as stack:
        url = f"sqlite:///{stack.enter_context(TemporaryDirectory())}/examples.db"
        engine, clock = open_migrated(url), ExampleClock()
        stack.callback(engine.dispose)
        with engine.begin() as connection:
            connection.execute(insert(tables.secrets), {"name": "server", "value": "example"})
        # Not validated, so that no setting comes from the environment.
        settings = Settings.model_construct(database_url=url, access_log=False)
        app = create_app(settings, clock, words)
        listener = stack.enter_context(socket.create_server((_ADDRESS, 0)))
        server = uvicorn.Server(uvicorn.Config(app, ws="none", log_config=None))
        thread = Thread(target=server.run, args=[[listener]])
        http = httpx.Client(
            base_url=f"http://{_ADDRESS}:{listener.getsockname()[1]}",
            headers={"Host": f"{_ADDRESS}:8000"},
            timeout=60,
            trust_env=False,
        )
        thread.start()
        try:
            with http:
                yield ExampleServer(app, http, clock, engine)
        finally:
            server.should_exit = True
            thread.join()
