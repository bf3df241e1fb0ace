"""Crashes, a lost database and a full disk lose no move that was answered."""

import socket
import time
from contextlib import contextmanager

import httpx
import psutil
import psycopg
import pytest

from operations.command import on_both, wait_for, workers_of
from operations.load import Load, audit
from sixgrid.service.clock import moment
from support.contest import Contest
from support.player import Player, best, events_in, ok, path, refused
from support.postgres import Postgres


def health(server):
    return httpx.get(f"{server.url}/healthz", timeout=60, trust_env=False)


def assert_unavailable(response):
    refused(response, 503, "unavailable")
    assert int(response.headers["retry-after"]) > 0


@on_both
@pytest.mark.crash
def test_kill_9_under_load_loses_no_acknowledged_move(own_server):
    with Load(own_server, together=2) as load:
        for moves in (30, 70, 50, 90):
            load.go_on(moves)
            own_server.kill()
            own_server.start()
        load.go_on(30)
    assert load.failures
    assert load.together
    audit(own_server, load.acknowledged, load.together)


@pytest.mark.crash
def test_a_killed_worker_is_replaced(new_server):
    server = new_server(workers=2).start()
    with Load(server) as load:
        load.go_on(30)
        for worker in workers_of(server):
            worker.kill()
        load.go_on(60)
    audit(server, load.acknowledged)


@pytest.mark.crash
def test_a_worker_that_dies_during_its_health_check_is_replaced(new_server):
    server = new_server(workers=2).start()
    workers = workers_of(server)
    for worker in workers:
        worker.suspend()
    time.sleep(1)  # uvicorn asks twice a second, by a clock that no test can move.
    for worker in workers:
        worker.kill()
    assert health(server).status_code == 200


@pytest.mark.crash
def test_workers_free_the_port_when_their_supervisor_is_killed(new_server):
    server = new_server(workers=2).start()
    server.process.kill()

    def port_is_free():
        try:
            socket.create_server(("127.0.0.1", server.port)).close()
        except OSError:
            return False
        return True

    wait_for(port_is_free)


@pytest.fixture
def own_postgres(postgres_programs):
    cluster = Postgres(postgres_programs)
    try:
        yield cluster.start()
    finally:
        cluster.remove()


@pytest.mark.crash
def test_the_app_outlives_a_stop_and_a_crash_of_postgresql(own_postgres, new_server):
    server = new_server(own_postgres.new_database()).start()
    player = Player(server)
    state = player.new("wordswap")
    with Load(server) as load, player.follow(state) as lines:
        events = events_in(lines)
        assert next(events)["version"] == 0
        for mode in ("fast", "immediate"):
            load.go_on(40)
            own_postgres.stop(mode)
            assert_unavailable(player.attempt(state, "swap", **best(state)))
            assert_unavailable(player.get("/players/me"))
            assert_unavailable(health(server))
            own_postgres.start()
            state = player.play(state, "swap", **best(state), version=state["version"])
            assert next(events)["version"] == state["version"]
            assert health(server).status_code == 200
        load.go_on(40)
    # A restart between requests fails none, though it has cut the connections in the pool.
    own_postgres.stop()
    own_postgres.start()
    player.play(state, "resign")
    audit(server, load.acknowledged)
    assert "Traceback" not in server.log.read_text()


@pytest.mark.crash
def test_workers_that_die_while_postgresql_is_down_are_replaced(own_postgres, new_server):
    server = new_server(own_postgres.new_database(), workers=2).start()
    player = Player(server)
    own_postgres.stop()
    for worker in workers_of(server):
        worker.kill()
    wait_for(lambda: "Cannot open the database" in server.log.read_text())
    own_postgres.start()
    assert Player(server, player.token).new("wordswap")["status"] == "playing"
    assert server.process.poll() is None
    assert "Traceback" not in server.log.read_text()


@contextmanager
def no_file_can_grow(server):
    """The kernel refuses the server's writes, as on a full disk, and this needs no root."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("This system cannot limit the files of another process")
    process = psutil.Process(server.process.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))


def postgres_refuses_writes(condition):
    """Triggers raise the error that PostgreSQL gives in that condition."""

    @contextmanager
    def fault(server):
        server.sql(
            "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql "
            f"AS 'BEGIN RAISE {condition}; END'"
        )
        for table in ("secrets", "players", "moves"):
            server.sql(f"CREATE TRIGGER refuse BEFORE INSERT ON {table} EXECUTE FUNCTION refuse()")
        yield
        server.sql("DROP FUNCTION refuse CASCADE")

    return fault


@pytest.mark.parametrize(
    ("backend", "fault"),
    [
        ("sqlite", no_file_can_grow),
        ("postgresql", postgres_refuses_writes("disk_full")),
        # What a hosted database does when its disk is full, and a standby does at any time.
        ("postgresql", postgres_refuses_writes("read_only_sql_transaction")),
    ],
    ids=["sqlite", "postgresql", "postgresql-read-only"],
)
def test_a_full_disk_gives_503_until_there_is_room(own_server, fault):
    player = Player(own_server)
    state = player.new("wordswap")
    with fault(own_server):
        assert_unavailable(player.attempt(state, "swap", **best(state)))
        assert_unavailable(player.post("/players"))
        assert player.read(state) == state
        assert_unavailable(health(own_server))
        assert_unavailable(health(own_server))
    # No player has to come first: a load balancer would be sending none.
    assert health(own_server).status_code == 200
    assert player.play(state, "swap", **best(state), version=0)["version"] == 1


def test_reads_go_on_when_a_game_runs_out_while_the_disk_is_full(own_server):
    player, other = Player(own_server), Player(own_server)
    contest = Contest(other)
    ok(contest.try_joining(other))
    contest.begin(other)
    game = player.score(player.new("wordswap"))
    own = [path(game), path(game, "moves"), "/wordswap/games", "/wordswap/games?status=playing"]
    shared = ["/wordswap/games", "/wordswap/leaderboard", "/players/me/stats", "/contests"]
    shared += [f"/contests/{contest.id}/{each}" for each in ("standings", "results.csv")]
    with no_file_can_grow(own_server):
        own_server.clock.advance(61_000)
        meanwhile = [ok(player.get(each)) for each in own]
        exported = ok(player.get("/players/me/export"))["wordswap"]
        assert [other.get(each).status_code for each in shared] == [200] * len(shared)
        assert_unavailable(player.post("/players"))
    assert meanwhile[0]["end_reason"] == "time"
    assert meanwhile == [ok(player.get(each)) for each in own]
    assert exported == ok(player.get("/players/me/export"))["wordswap"]
    [leader] = ok(player.get("/wordswap/leaderboard?kind=bot"))["items"]
    assert leader["score"] == game["score"]


def test_reads_go_on_when_a_contest_falls_due_while_the_disk_is_full(own_server):
    host, deadline = Player(own_server), moment(own_server.clock() + 60_000).isoformat()
    contest = Contest(host, "gallimaufry", closes_at=deadline)
    contest.begin(contest.enter())
    reads = ["/contests", f"/invitations/{contest.code}", "/players/me/export", contest.path]
    reads += [f"{contest.path}/{each}" for each in ("results.csv", "results.xlsx", "words")]
    with no_file_can_grow(own_server):
        own_server.clock.advance(90_000)
        assert [host.get(each).status_code for each in reads] == [200] * len(reads)
        meanwhile = contest.table("rank", "elapsed_ms")
    assert ok(contest.get())["status"] == "closed"
    assert meanwhile == contest.table("rank", "elapsed_ms") == [(1, 60_000)]


@pytest.mark.crash
@pytest.mark.parametrize("backend", ["postgresql"])
def test_a_server_recovers_when_postgresql_is_made_writable_again(own_server):
    player = Player(own_server)
    state = player.new("wordswap")
    cluster, _, name = own_server.database_url.rpartition("/")
    with psycopg.connect(f"{cluster}/postgres", autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        sessions = "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = %s"
        admin.execute(sessions, [name])
        assert_unavailable(player.attempt(state, "swap", **best(state)))
        assert player.read(state) == state
        admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    assert player.play(state, "swap", **best(state))["version"] == 1
    assert health(own_server).status_code == 200


def test_a_disk_that_fills_under_load_loses_no_acknowledged_move(own_server):
    with Load(own_server) as load:
        load.go_on(40)
        with no_file_can_grow(own_server):
            wait_for(lambda: len(load.failures) >= 12)
        load.go_on(40)
    for failure in load.failures:
        assert_unavailable(failure)
    own_server.kill()
    audit(own_server, load.acknowledged)
    assert own_server.sql("PRAGMA integrity_check") == [("ok",)]


def test_a_live_clock_runs_on_through_a_restart(own_server):
    player = Player(own_server)
    live, turn = player.new("wordswap", clock="live"), player.new("wordswap", clock="turn")
    own_server.stop()
    own_server.clock.advance(45_000)
    own_server.start()
    assert player.read(live)["clock"]["remaining_ms"] == 15_000
    assert player.read(turn) == turn
