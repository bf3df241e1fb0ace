"""Fixtures for real servers and databases. A folder picks its databases by overriding `backend`."""

import os
from contextlib import ExitStack
from itertools import count

import pytest
from hypothesis import settings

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


def pytest_sessionfinish(session):
    """`.ci/run` installs every program that a test can need, so there a skip is a failure."""
    if hasattr(session.config, "workerinput"):
        return  # An xdist worker. Its skips reach the process that sets the exit status.
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("SIXGRID_TEST_NO_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def postgres_programs():
    return find_programs() or pytest.skip("PostgreSQL is not installed: initdb was not found")


@pytest.fixture(scope="session")
def postgres(postgres_programs):
    cluster = Postgres(postgres_programs)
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
def shared_servers():
    servers = {}
    yield servers
    for server in servers.values():
        server.stop()


@pytest.fixture
def server(backend, new_database, shared_servers, tmp_path_factory):
    """A server that tests share. They may advance its clock, but not set it back."""
    if backend not in shared_servers:
        folder = tmp_path_factory.mktemp("server")
        clock = FileClock(folder / "clock")
        shared_servers[backend] = Server(folder / "log", new_database(), clock).start()
    return shared_servers[backend]


@pytest.fixture
def new_server(new_database, tmp_path):
    """Makes servers, not yet started, that share one clock and by default one new database."""
    clock, default_url, numbers = FileClock(tmp_path / "clock"), new_database(), count()
    with ExitStack() as stack:

        def make(database_url=default_url, **options):
            log = tmp_path / f"server-{next(numbers)}.log"
            server = Server(log, database_url, clock, **{"fork": True, **options})
            stack.callback(server.stop)
            return server

        yield make


@pytest.fixture
def own_server(new_server):
    """A server for one test alone."""
    return new_server().start()
