"""Costly routes, with the app in this process, so that a test can stall or hang up on cue."""

import asyncio
import json
from contextlib import asynccontextmanager

import httpx
import pytest

from sixgrid.api.app import create_app
from sixgrid.api.http import limits, queues
from sixgrid.games.gallimaufry import Select
from sixgrid.service.game_types.gallimaufry import TYPE
from sixgrid.service.play.referee import PlayerMove
from sixgrid.settings import Settings
from sixgrid.store import deleting, game_rows, tables
from sixgrid.store.database import Unavailable
from support.player import best, ok, refused

PACK = b"planet\ngarden\nsilver\nbridge\ncastle\nforest\n"
MOVES = 300


class Worker:
    def __init__(self, app):
        self.app, self.service = app, app.state.context.service

    async def player(self):
        transport = httpx.ASGITransport(self.app)
        http = httpx.AsyncClient(transport=transport, base_url="http://sixgrid/api/v1")
        made = ok(await http.post("/players"), 201)
        http.id, http.headers["Authorization"] = made["id"], f"Bearer {made['token']}"
        return http

    async def game(self, player, game="gallimaufry", moves=0, **options):
        """The id of a finished game."""
        game_id = ok(await player.post(f"/{game}/games", json=options), 201)["id"]
        plays = (PlayerMove(TYPE, player.id, 0, Select(n % 2), "{}", None) for n in range(moves))
        await asyncio.gather(*(self.service.games.play(game_id, each) for each in plays))
        ok(await player.post(f"/{game}/games/{game_id}/resign"))
        return game_id

    def call(self, player, path, method="GET", *, reads=True):
        return Call(self.app, player, method, path, reads)

    async def rows(self, table):
        return len(await self.service.database.read(lambda db: db.execute(table.select()).all()))


class Call:
    """A request whose sender can hang up, or leave the answer unread."""

    def __init__(self, app, player, method, path, reads):
        self.gone, self.reading, self.answered = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self.status, self.body, self.is_whole = None, b"", False
        if reads:
            self.reading.set()
        token = (b"authorization", player.headers["Authorization"].encode())
        scope = {"type": "http", "method": method, "path": f"/api/v1{path}", "query_string": b""}
        scope |= {"headers": [token], "client": ("127.0.0.1", 1), "server": ("sixgrid", 80)}
        self.task = asyncio.create_task(app(scope, self._receive, self._send))

    async def _receive(self):
        await self.gone.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message):
        if "status" in message:
            self.status = message["status"]
        else:
            self.answered.set()
            await self.reading.wait()
            self.body += message["body"]
            self.is_whole = not message.get("more_body")

    def hang_up(self):
        self.gone.set()
        self.reading.set()


@pytest.fixture
def start(new_database):
    settings = Settings(database_url=new_database(), rate_limits=False, access_log=False)

    @asynccontextmanager
    async def start():
        app = create_app(settings)
        async with asyncio.timeout(120), app.router.lifespan_context(app):
            yield Worker(app)

    return start


def spy(monkeypatch, module, name):
    calls, real = [], getattr(module, name)

    def counted(*arguments):
        calls.append(arguments)
        return real(*arguments)

    monkeypatch.setattr(module, name, counted)
    return calls


on_one_database = pytest.mark.parametrize("backend", ["sqlite"])


@on_one_database
def test_a_caller_s_requests_wait_behind_their_unread_ones_and_nobody_else_s_do(start, monkeypatch):
    monkeypatch.setattr(queues, "REFUSAL_DELAY_SECONDS", 0)
    monkeypatch.setattr(limits, "COSTLY_OPEN_PER_CALLER", 3)

    async def run():
        async with start() as worker:
            hog, bob = await worker.player(), await worker.player()
            path = f"/gallimaufry/replays/{await worker.game(hog, moves=MOVES)}"
            calls = [worker.call(hog, path, reads=False) for _ in range(2)]
            await asyncio.gather(*(each.answered.wait() for each in calls))
            calls += (more := [worker.call(hog, path) for _ in range(2)])
            await asyncio.wait([each.task for each in more], return_when=asyncio.FIRST_COMPLETED)

            refused(response := await hog.get(path), 429, "rate_limited")
            assert response.headers["Retry-After"] == "1"
            ok(await bob.get(path))
            assert {each.status for each in more} == {None, 429}
            for each in calls:
                each.reading.set()
            await asyncio.gather(*(each.task for each in calls))
            assert sorted(each.status for each in calls) == [200, 200, 200, 429]
            moves = json.loads(calls[0].body)["moves"]
            assert [each["version"] for each in moves] == list(range(1, MOVES + 2))

    asyncio.run(run())


@on_one_database
def test_many_tokens_at_one_address_share_its_turns_and_a_hang_up_costs_no_work(start, monkeypatch):
    monkeypatch.setattr(limits, "COSTLY_AT_ONCE_PER_ADDRESS", 1)

    async def run():
        async with start() as worker:
            ada, bob = await worker.player(), await worker.player()
            path = f"/gallimaufry/replays/{await worker.game(ada)}"
            await (first := worker.call(ada, path, reads=False)).answered.wait()
            reads, waiting = spy(monkeypatch, game_rows, "log"), worker.call(bob, path)
            ok(await bob.get("/players/me"))
            assert waiting.status is None
            waiting.hang_up()
            first.reading.set()
            await asyncio.gather(first.task, waiting.task)
            assert (first.is_whole, waiting.status, reads) == (True, 499, [])

    asyncio.run(run())


@on_one_database
def test_a_bug_in_a_view_is_not_reported_as_damage(start, monkeypatch):
    def bug(*_, **__):
        raise ValueError("a bug")

    async def run():
        async with start() as worker:
            ada = await worker.player()
            log = f"/wordswap/games/{await worker.game(ada, 'wordswap')}/moves"
            contest = ok(await ada.post("/contests", json={"game": "wordswap"}), 201)
            monkeypatch.setattr("sixgrid.api.wordswap.views.points_of", bug)
            monkeypatch.setattr("sixgrid.api.contests.views.moment", bug)
            for path in (log, f"/contests/{contest['id']}", "/contests"):
                assert "damaged" not in refused(await ada.get(path), 500, "internal_error")

    asyncio.run(run())


def test_a_deleted_player_is_gone_at_once_and_the_next_start_clears_the_rest(start, monkeypatch):
    def fail(*_):
        raise Unavailable("cut short")

    async def run():
        async with start() as worker:
            ada, bob = await worker.player(), await worker.player()
            sent, own = await worker.game(bob), await worker.game(ada, moves=MOVES)
            await worker.game(ada, challenge=sent)
            ranked = ok(await ada.post("/wordswap/games"), 201)
            ok(await ada.post(f"/wordswap/games/{ranked['id']}/swap", json=best(ranked)))
            ok(await ada.post(f"/wordswap/games/{ranked['id']}/resign"))
            live = ok(await ada.post("/gallimaufry/games"), 201)["id"]
            pack = ok(await ada.post("/gallimaufry/packs", content=PACK), 201)["id"]
            await worker.game(bob, category=pack)
            hosted, joined = [
                ok(await each.post("/contests", json={"game": "wordswap"}), 201)
                for each in (ada, bob)
            ]
            ok(await ada.post("/contests/join", json={"code": joined["code"]}))
            code = ok(await ada.post("/players/me/recovery"), 201)["code"]
            lists = [
                f"/gallimaufry/games/{sent}/attempts",
                "/wordswap/leaderboard?kind=bot",
                f"/contests/{joined['id']}/standings",
            ]
            things = [
                f"/gallimaufry/replays/{own}",
                f"/gallimaufry/categories/{pack}",
                f"/gallimaufry/categories/{pack}/worksheets",
                f"/invitations/{hosted['code']}",
            ]

            async def seen():
                counts = [len(ok(await bob.get(each))["items"]) for each in lists]
                return counts, [(await bob.get(each)).status_code for each in things]

            assert await seen() == ([1] * 3, [200] * 4)
            with monkeypatch.context() as patch:
                patch.setattr(deleting, "delete_player_rows", fail)
                refused(await ada.delete("/players/me"), 503, "unavailable")
                assert await seen() == ([0] * 3, [404] * 4)
                refused(await ada.get("/players/me"), 401, "unauthorized")
                refused(await ada.post(f"/gallimaufry/games/{live}/resign"), 401, "unauthorized")
                refused(await bob.post("/players/recover", json={"code": code}), 404, "not_found")
                challenge = await bob.post("/gallimaufry/games", json={"challenge": own})
                refused(challenge, 404, "not_found")
                assert await worker.rows(tables.moves) > MOVES
                worker.service.background.cancel_all()

        monkeypatch.setattr(deleting, "_MOVES", 100)
        sizes, real = [], deleting.delete_player_rows
        monkeypatch.setattr(
            deleting, "delete_player_rows", lambda *a: sizes.append(real(*a)) or sizes[-1]
        )
        async with start() as worker:
            while await worker.rows(tables.players) > 1:
                await worker.service.deletions.finish_due()
            left = [await worker.rows(each) for each in (tables.games, tables.moves, tables.packs)]
            assert left == [2, 4, 0]
            assert max(sizes) == 100

    asyncio.run(run())
