"""`sixgrid serve`: what it says when it starts, why it refuses to, and how it stops."""

import json
import re
import signal
import socket
import stat
import tomllib
from http.client import HTTPResponse
from ipaddress import ip_address

import httpx
import psutil
import psycopg
import pytest

from operations.command import (
    SIXGRID,
    complaint,
    in_a_new_interpreter,
    on_both,
    on_postgres,
    output,
    serving,
    wait_for,
)
from sixgrid.settings import misspelt_settings
from sixgrid.store import schema
from support.player import Player, best, events_in, ok, path
from support.server import TESTS, clean_environment

SERVE = ("serve", "--port", 0)


def assert_one_database(servers):
    for server in servers:
        server.wait_until_ready()
    assert servers[0].sql("SELECT * FROM alembic_version") == [(schema.revisions()[-1],)]
    player = Player(servers[0])
    watch = path(player.new("wordswap"), "watch")
    assert len({ok(Player(each, player.token).get(watch))["key"] for each in servers}) == 1


def test_servers_that_start_together_on_sqlite_migrate_once(new_server, new_database):
    servers = list(map(new_server, [new_database()] * 3))
    for server in servers:
        server.spawn()
    assert_one_database(servers)


@on_postgres
def test_servers_that_start_together_on_postgresql_migrate_once(new_server, new_database):
    servers = list(map(new_server, [new_database()] * 3))
    waiting = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    # Holding the lock until all three wait for it makes sure that each found no tables.
    with psycopg.connect(servers[0].database_url) as holder:
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [schema._MIGRATION_LOCK])
        for server in servers:
            server.spawn()
        wait_for(lambda: len(servers[0].sql(waiting)) == len(servers))
    assert_one_database(servers)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP], ids=["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(("backend", "workers"), [("sqlite", 1), ("postgresql", 2)])
def test_a_stop_finishes_requests_in_flight_and_closes_streams(new_server, workers, stop):
    server = new_server(workers=workers).start()
    player = Player(server)
    state = player.new("wordswap")
    body = json.dumps(best(state)).encode()
    head = (
        f"POST /api/v1{path(state, 'swap')} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Authorization: Bearer {player.token}\r\nContent-Length: {len(body)}\r\n"
        "Expect: 100-continue\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), 60) as slow:
        with player.follow(state) as lines:
            events = events_in(lines)
            assert next(events)["version"] == 0
            slow.sendall(head.encode())
            assert slow.recv(100).startswith(b"HTTP/1.1 100"), "the app is waiting for the body"
            psutil.Process(server.process.pid).send_signal(stop)
            assert list(events) == [], "a stream that is cut, and not closed, raises"
        slow.sendall(body)
        answer = HTTPResponse(slow)
        answer.begin()
        assert (answer.status, json.load(answer)["version"]) == (200, 1)
    server.process.wait(60)
    assert server.sql("SELECT version FROM games") == [(1,)]
    assert not re.search("ERROR|Traceback|graceful", server.log.read_text())


@on_both
def test_a_database_from_a_newer_release_is_refused(new_server):
    server = new_server()
    server.sql("UPDATE alembic_version SET version_num = '9999'")
    assert "from a newer release" in complaint(server.database_url, *SERVE)
    assert "from a newer release" in complaint(server.database_url, "db", "prune")


def test_a_busy_port_gets_one_line(new_database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in complaint(new_database(), "serve", "--port", port)


def test_an_empty_host_does_not_mean_every_address(new_database):
    assert "host is empty" in complaint(new_database(), *SERVE, "--host", "")


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("sixgrid.db", "cannot be read"),
        ("mysql://ada:hunter2@/games", "begins with mysql://"),
        ("sqlite://", "in memory"),
        ("sqlite:///{folder}/new.db?timeout=soon", "cannot be read"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/notes.txt/sixgrid.db", "Cannot use the folder"),
        ("postgresql://ada:hunter2@127.0.0.1:{port}/games", "Connection refused"),
        ("postgresql://127.0.0.1:{port}/games?password=hunter2", "Connection refused"),
        ("postgresql://ada:hunter2@127.0.0.1:{port},127.0.0.1:{port}/games", "Connection refused"),
        ("postgresql://ada:hunter2%zz@127.0.0.1:{port},127.0.0.1:{port}/games", "cannot be read"),
        ("postgresql://ada:a,hunter2@127.0.0.1:{port}/games", "Connection refused"),
        ("postgresql://ada:a@hunter2@127.0.0.1:{port}/games", "as %40"),
    ],
)
def test_a_bad_database_url_gets_one_line_without_its_password(tmp_path, url, reason):
    (tmp_path / "notes.txt").write_text("Buy milk.\n" * 100)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        line = complaint(url.format(folder=tmp_path, port=deaf.getsockname()[1]), *SERVE)
    assert reason in line
    assert "hunter2" not in line


@on_postgres
def test_a_read_only_database_gets_one_line(new_database):
    url = new_database()
    schema.open_migrated(url).dispose()
    assert "read-only" in complaint(f"{url}?options=-cdefault_transaction_read_only%3Don", *SERVE)


@pytest.mark.parametrize(
    ("name", "value"),
    [("rate_limits", "sometimes"), ("public_url", "words"), ("trusted_proxies", "::1, my-proxy")],
)
def test_a_bad_setting_gets_one_line_that_names_it(new_database, name, value):
    assert f"SIXGRID_{name.upper()}: " in complaint(new_database(), *SERVE, **{name: value})


def test_a_misspelt_setting_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    line = complaint("", *SERVE, database_uri=f"sqlite:///{tmp_path}/a.db")
    assert "SIXGRID_DATABASE_URI is not a setting. Did you mean SIXGRID_DATABASE_URL?" in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("SIXGRID_DB_URL", "SIXGRID_DATABASE_URL"),
        ("SIXGRID_DATABASE", "SIXGRID_DATABASE_URL"),
        ("SIXGRID_DATABASE_PATH", "SIXGRID_DATABASE_URL"),
        ("SIXGIRD_DATABASE_URL", "SIXGRID_DATABASE_URL"),
        ("SIX_GRID_DATABASE_URL", "SIXGRID_DATABASE_URL"),
        ("SIXGRID_TRUSTED_PROXY", "SIXGRID_TRUSTED_PROXIES"),
        ("sixgrid_ratelimit", "SIXGRID_RATE_LIMITS"),
        ("sixgrid_rate_limits", None),
        ("DATABASE_URL", None),
        ("SENDGRID_CLIENT_URL", None),
        ("SIXGRID_API_URL", None),
        ("SIXGRID_TOKEN", None),
        ("SIXGRID_SERVICE_HOST", None),
    ],
)
def test_only_a_near_miss_counts_as_a_misspelt_setting(name, meant):
    assert dict(misspelt_settings({name: "1"})).get(name.upper()) == meant


def test_a_similar_name_is_allowed_beside_the_setting_itself():
    assert not list(misspelt_settings({"SIXGRID_DATABASE_USER": "a", "SIXGRID_DATABASE_URL": "b"}))


@on_both
def test_the_start_names_the_database_without_its_password(new_server, new_database):
    url = new_database()
    server = new_server(url.replace("sixgrid@", "sixgrid:hunter2@")).start()
    server.process.terminate()
    last = server.process.stdout.read().splitlines()[-1]
    assert last == f"The database is {url.removeprefix('sqlite:///')}"


def test_a_url_with_two_hosts_uses_the_one_that_answers(new_server, postgres):
    url = postgres.new_database()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        server = new_server(url.replace("@", f"@127.0.0.1:{deaf.getsockname()[1]},")).start()
        Player(server).new("wordswap")
        assert server.sql("SELECT count(*) FROM games") == [(1,)]


def test_a_metrics_folder_that_is_not_there_gets_one_line(new_database, monkeypatch, tmp_path):
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(tmp_path / "missing"))
    line = complaint(new_database(), *SERVE, run=in_a_new_interpreter)
    assert "PROMETHEUS_MULTIPROC_DIR: " in line


def test_too_old_an_sqlite_gets_one_line(new_database, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    assert "needs SQLite 3.35 or newer" in complaint(new_database(), "db", "prune")


def test_only_their_owner_can_read_sqlites_files_new_or_old(tmp_path):
    def modes():
        return {each.name: stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()}

    private = dict.fromkeys(["a.db", "a.db-wal", "a.db-shm", "a.db-lock"], 0o600)
    first = schema.open_migrated(f"sqlite:///{tmp_path}/a.db")
    assert modes() == private
    for each in tmp_path.iterdir():
        each.chmod(0o644)
    second = schema.open_migrated(f"sqlite:///{tmp_path}/a.db")
    assert modes() == private
    with second.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    first.dispose()
    second.dispose()


def test_the_command_and_the_server_say_what_is_running(server):
    version = tomllib.loads((TESTS.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    assert output(server.database_url, "--version") == f"sixgrid {version}\n"
    edition = Player(server).new("wordswap")["edition"]
    health = ok(httpx.get(f"{server.url}/healthz", trust_env=False))
    assert health == {"status": "ok", "version": version, "edition": edition}


def test_listening_on_every_address_prints_one_for_a_phone(new_database):
    own = {
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and not ip_address(each.address).is_loopback
    }
    if not own:
        pytest.skip("This machine has no network")
    command = [*SIXGRID, "serve", "--host", "0.0.0.0", "--port", "0"]
    with serving(command, env=clean_environment(database_url=new_database())) as process:
        first = process.stdout.readline()
        process.terminate()
        rest = process.stdout.read()
    (port,) = re.findall(r"^Sixgrid is at http://127\.0\.0\.1:(\d+)$", first)
    printed = set(re.findall(rf"On a phone .* http://(.+):{port}\n", rest))
    assert printed
    assert printed <= own
