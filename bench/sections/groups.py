"""A class's markbook and a league's table, at several sizes, with one request at a time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

import httpx
from sqlalchemy import Connection, insert, select, update

from bench import tables
from bench.lab import DATABASES, Lab
from bench.wire import API
from sixgrid.games.rules import Ruleset
from sixgrid.service.game_types import type_named
from sixgrid.service.groups.scoring import days_from, default_dailies
from sixgrid.service.ids import new_id
from sixgrid.service.leaderboards.results import ranking_name
from sixgrid.store import attempts, game_rows, groups
from sixgrid.store import tables as stored
from sixgrid.store.engine import open_engine, write_transaction
from sixgrid.store.leaderboards import BestRow

CLASSES = [(30, 10), (30, 40), (120, 40)]
"""Pupils and weeks."""
LEAGUES = [50, 100, 200]
REQUESTS = 15

_ROUNDS = 3


def report(lab: Lab) -> None:
    tables.heading("Groups", "Database", "Request", "Size", "Results", "Median ms", "Slowest ms")
    for name in lab.databases:
        with lab.database(name) as database, lab.sixgrid(database) as server:
            address = f"http://127.0.0.1:{server.port}{API}"
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as http:
                for pupils, weeks in CLASSES:
                    path = _class(http, database.url, pupils, weeks)
                    book, times = _timed(http, path)
                    results = sum(bool(x) for row in book["items"] for x in row["results"])
                    _row(name, "Markbook", f"{pupils} pupils × {weeks} weeks", results, times)
                for members in LEAGUES:
                    table, times = _timed(http, _league(http, database.url, members))
                    results = sum(row["days"] for row in table["items"]) * len(default_dailies())
                    _row(name, "League table", f"{members} members", results, times)


def _row(database: str, request: str, size: str, results: int, times: list[float]) -> None:
    shown = (f"{tables.percentile(times, share) * 1000:.0f}" for share in (0.5, 1))
    tables.row(DATABASES[database], request, size, f"{results:,}", *shown)


def _timed(http: httpx.Client, path: str) -> tuple[Any, list[float]]:
    body, times = http.get(path).raise_for_status().json(), []
    for _ in range(REQUESTS):
        began = time.perf_counter()
        http.get(path).raise_for_status()
        times.append(time.perf_counter() - began)
    return body, times


def _post(http: httpx.Client, path: str, **body: object) -> Any:
    return http.post(path, json=body).raise_for_status().json()


def _become_new_player(http: httpx.Client) -> None:
    http.headers["Authorization"] = f"Bearer {_post(http, '/players')['token']}"


@contextmanager
def _writing(url: str) -> Iterator[Connection]:
    engine = open_engine(url)
    try:
        with write_transaction(engine) as connection:
            yield connection
    finally:
        engine.dispose()


def _class(http: httpx.Client, url: str, pupils: int, weeks: int) -> str:
    """Make a class in which every pupil has finished every round, and give its markbook's path."""
    _become_new_player(http)
    names = [f"Pupil {number}" for number in range(pupils)]
    group = _post(http, "/groups", name="Class", kind="class", members=names)["id"]
    body = {"game": "gallimaufry", "rounds": _ROUNDS, "group": group}
    contests = [_post(http, "/contests", **body)["id"] for _ in range(weeks)]
    with _writing(url) as connection:
        rows = [
            attempts.AttemptRow(
                contest, pupil.player_id, number, new_id(), "won", None, "uuuuur", 5, 6, 1, at
            )._asdict()
            for contest in contests
            for at, pupil in enumerate(groups.members_of(connection, group))
            for number in range(1, _ROUNDS + 1)
        ]
        connection.execute(insert(stored.attempts), rows)
    return f"/groups/{group}/results"


def _league(http: httpx.Client, url: str, members: int) -> str:
    """Make a league whose members have played all of this week's dailies, and give its path."""
    _become_new_player(http)
    league = _post(http, "/groups", name="League", kind="league")
    for _ in range(members - 1):
        _become_new_player(http)
        _post(http, "/groups/join", code=league["code"])
    originals = []
    for game, variant in default_dailies():
        originals.append(_post(http, f"/{game}/games", variant=variant)["id"])
        _post(http, f"/{game}/games/{originals[-1]}/resign")
    path = f"/groups/{league['id']}/table"
    week = http.get(path).json()
    with _writing(url) as connection:
        connection.execute(update(stored.members).values(joined_at=0))
        query = select(stored.members.c.player_id).filter_by(group_id=league["id"])
        players = connection.scalars(query).all()
        for original in game_rows.find(connection, originals).values():
            for day in days_from(date.fromisoformat(week["monday"])):
                _copy_as_daily(connection, original._replace(daily=str(day)), list(players))
    return f"{path}?week={week['week']}"


def _copy_as_daily(connection: Connection, game: game_rows.GameRow, players: list[str]) -> None:
    ruleset = Ruleset(game.variant, game.language)
    ranking = ranking_name(type_named(game.game), ruleset, "", game.daily)
    games = [game._replace(id=new_id(), player_id=x, ranked=True)._asdict() for x in players]
    for row in games:
        del row["number"]
    bests = [
        BestRow(row["player_id"], ranking, "bot", at % 37, 0, 0, row["id"], game.daily, "")
        for at, row in enumerate(games)
    ]
    connection.execute(insert(stored.games), games)
    keys = stored.bests.c.keys()
    connection.execute(insert(stored.bests), [dict(zip(keys, x, strict=True)) for x in bests])
