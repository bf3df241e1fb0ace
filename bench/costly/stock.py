"""The largest games, packs and contests that a server takes, made quickly."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice, product
from typing import Any

import httpx
from sqlalchemy import Connection, Table, insert, literal, select

from bench.wire import API, HOST
from sixgrid.games import gallimaufry, wordswap
from sixgrid.games.rules import MAX_MOVES, AnyMove
from sixgrid.service.clock import system_clock
from sixgrid.service.contests import entering
from sixgrid.service.game_types import load
from sixgrid.service.game_types.gallimaufry import TYPE, Options
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.ids import new_id
from sixgrid.service.play.referee import GameUpdate, PlayerMove, Referee
from sixgrid.store import game_rows, tables
from sixgrid.store.engine import begin_writing, open_engine
from sixgrid.store.game_rows import GameRow
from sixgrid.words import stock
from sixgrid.words.packs import MAX_ROWS

FULL_PACK = "".join(
    f"{word},{'A clue of some length. ' * 3}{number}\n"
    for number, word in enumerate(sorted(stock.built_in().six_letter_words)[:MAX_ROWS])
).encode()
FULL_GRID = (b"ab," * 33 + b"ab\n") * MAX_ROWS
OPEN_BRACKETS = b"planet (" * 131_000
ABC_PACK = "\n".join(map("".join, product("abc", repeat=6))).encode()
"""Words so alike that every deal searches until its cap."""

_TLS = httpx.create_ssl_context()  # Slow to make, and every client wants one.


class Owner:
    """A player. What would take minutes over HTTP goes straight into the database."""

    def __init__(self, port: int, database_url: str) -> None:
        self._url = f"http://{HOST}:{port}{API}"
        self._database_url = database_url
        self.token = ""
        player = self.post("/players")
        self.id, self.token = player["id"], player["token"]

    def post(self, path: str, **options: Any) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with httpx.Client(headers=headers, timeout=120, trust_env=False, verify=_TLS) as http:
            return http.post(self._url + path, **options).raise_for_status().json()

    def pack(self, data: bytes, copies: int = 0) -> str:
        pack_id: str = self.post("/gallimaufry/packs", content=data)["id"]
        with self._writing() as connection:
            for _ in range(copies):
                _copy(connection, tables.packs, {"id": pack_id}, id=new_id())
        return pack_id

    def longest_gallimaufry(self, copies: int = 0) -> str:
        game_id: str = self.post("/gallimaufry/games")["id"]
        selects = islice(cycle([gallimaufry.Select(0), gallimaufry.Select(1)]), MAX_MOVES)
        with self._writing() as connection:
            row = self._play(connection, game_id, list(selects))
            for _ in range(copies):
                _copy(connection, tables.games, {"id": game_id}, id=(copy := new_id()))
                number = game_rows.find(connection, [copy])[copy].number
                _copy(connection, tables.moves, {"game_number": row.number}, game_number=number)
        return game_id

    def longest_wordswap(self) -> str:
        """The best swap every time, until the capacity is used up."""
        game_id: str = self.post("/wordswap/games")["id"]
        with self._writing() as connection:
            row = game_rows.find(connection, [game_id])[game_id]
            while not (state := load(row).state).ending:
                best = wordswap.best_swap(state.board, stock.english())
                swap = wordswap.Swap(best.a, best.b) if best else wordswap.Swap(0, 1)
                row = self._play(connection, game_id, [swap])
        return game_id

    def contest(self, entrants: int, rounds: int) -> str:
        """A contest in which everybody has begun every round."""
        plan = {"game": TYPE.name, "rounds": rounds}
        contest_id: str = self.post("/contests", json=plan)["id"]
        now = system_clock()
        with self._writing() as connection:
            ids = [new_id() for _ in range(entrants)]
            for player_id in ids:
                _copy(connection, tables.players, {"id": self.id}, id=player_id, recent_words="")
                entering.join(connection, contest_id, player_id, None, now)
            request, library = IdempotentRequest(ids[0], None, ""), stock.LIBRARY
            for number in range(1, rounds + 1):
                entering.begin(
                    connection, TYPE, library, request, contest_id, number, Options(), now
                )
            first = {"player_id": ids[0]}
            games = connection.execute(select(tables.games).filter_by(**first)).mappings().all()
            tries = connection.execute(select(tables.attempts).filter_by(**first)).mappings().all()
            for player_id in ids[1:]:
                fresh = {game["id"]: new_id() for game in games}
                own = {"player_id": player_id}
                rows = [{**game, **own, "id": fresh[game["id"]]} for game in games]
                for row in rows:
                    del row["number"]
                connection.execute(insert(tables.games), rows)
                rows = [{**each, **own, "game_id": fresh[each["game_id"]]} for each in tries]
                connection.execute(insert(tables.attempts), rows)
        return contest_id

    def _play(self, connection: Connection, game_id: str, moves: Sequence[AnyMove]) -> GameRow:
        game = load(game_rows.find(connection, [game_id])[game_id])
        now = system_clock()
        plays = (PlayerMove(game.type, self.id, 0, move, "{}", None) for move in moves)
        updates = [GameUpdate(game_id, now, play) for play in plays]
        Referee(stock.LIBRARY).judge(connection, updates)
        return game_rows.find(connection, [game_id])[game_id]

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        engine = open_engine(self._database_url)
        try:
            with engine.begin() as connection:
                begin_writing(connection)
                yield connection
        finally:
            engine.dispose()


def _copy(connection: Connection, table: Table, which: dict[str, Any], **changes: object) -> None:
    """Copy some rows of a table. The database numbers the copies."""
    names = [column.name for column in table.c if column.name != "number"]
    values = [literal(changes[name]) if name in changes else table.c[name] for name in names]
    rows = select(*values).select_from(table).filter_by(**which)
    connection.execute(insert(table).from_select(names, rows))
