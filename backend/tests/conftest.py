"""Fixtures for real servers and databases. A folder picks its databases by overriding `backend`."""

import gc
import os
import shutil
from contextlib import ExitStack
from functools import cache
from itertools import count
from secrets import token_hex

import pytest
from hypothesis import settings

from sixgrid.store.schema import open_migrated
from support.clock import FileClock
from support.postgres import Postgres, find_programs
from support.server import Server

pytest.register_assert_rewrite(
    "operations.command", "operations.load", "support.contest", "support.player"
)

settings.register_profile(
    "sixgrid", derandomize=True, deadline=None, database=None, max_examples=50
)
settings.load_profile("sixgrid")


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests also wait for disks, timers and each other."""
    return (yield) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks each test by what it uses, so that `make test` can choose with `-m`."""
    for item in items:
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        # A parameter such as "postgresql" or "postgresql-workers" starts PostgreSQL later on.
        names = {each.partition("-")[0] for each in parameters if isinstance(each, str)}
        if "postgresql" in names or "postgres_programs" in item.fixturenames:
            item.add_marker("postgresql")
        if {"browser", "engine"} & set(item.fixturenames):
            item.add_marker("browser")


def pytest_collection_finish():
    """Stops the garbage collector from walking every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_sessionfinish(session):
    """`.ci/run` installs every program that a test can need, so there a skip is a failure."""
    if hasattr(session.config, "workerinput"):
        return  # An xdist worker. Its skips reach the process that sets the exit status.
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("SIXGRID_TEST_NO_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def config_folder(tmp_path_factory, monkeypatch):
    """`sixgrid bot` keeps its tokens here, and never in the user's own config folder."""
    folder = tmp_path_factory.getbasetemp() / "config" / token_hex(8)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder))
    monkeypatch.delenv("SIXGRID_TOKEN", raising=False)
    return folder


@pytest.fixture(scope="session")
def postgres_programs():
    return find_programs() or pytest.skip("PostgreSQL is not installed: initdb was not found")


@pytest.fixture(scope="session")
def postgres(postgres_programs):
    cluster = Postgres(postgres_programs, fsync=False)
    try:
        yield cluster.start()
    finally:
        cluster.remove()


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def new_database(backend, request, tmp_path_factory):
    """Makes an empty database, and gives its URL."""
    if backend == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'sixgrid.db'}"


@pytest.fixture(scope="session")
def templates():
    return {}


@pytest.fixture
def migrated_database(backend, new_database, templates):
    """Makes a database that has its tables, by copying one."""

    def make():
        if backend not in templates:
            templates[backend] = new_database()
            open_migrated(templates[backend]).dispose()
        if backend == "postgresql":
            return new_database(like=templates[backend])
        url = new_database()
        shutil.copy(*(each.removeprefix("sqlite:///") for each in (templates[backend], url)))
        return url

    return make


@pytest.fixture(scope="session")
def shared_servers():
    servers = {}
    yield servers
    for server in servers.values():
        server.stop()


@pytest.fixture(scope="module", autouse=True)
def backends_in_use(shared_servers):
    """An idle server still takes its share of the machine, so one that went unused ends."""
    used = set()
    yield used
    for backend in shared_servers.keys() - used:
        shared_servers.pop(backend).stop()


@pytest.fixture
def server(backend, migrated_database, shared_servers, backends_in_use, tmp_path_factory):
    """A server that tests share. They may advance its clock, but not set it back."""
    backends_in_use.add(backend)
    if backend not in shared_servers:
        folder = tmp_path_factory.mktemp("server")
        server = Server(folder / "log", migrated_database(), FileClock(folder / "clock"), fork=True)
        shared_servers[backend] = server.start()
    return shared_servers[backend]


@pytest.fixture
def new_server(migrated_database, tmp_path):
    """Makes servers, not yet started, that share one clock and by default one new database."""
    clock, default_url, numbers = FileClock(tmp_path / "clock"), cache(migrated_database), count()
    with ExitStack() as stack:

        def make(database_url=None, **options):
            log = tmp_path / f"server-{next(numbers)}.log"
            server = Server(log, database_url or default_url(), clock, **{"fork": True, **options})
            stack.callback(lambda: server.process and server.kill())
            return server

        yield make


@pytest.fixture
def own_server(new_server):
    """A server for one test alone."""
    return new_server().start()
