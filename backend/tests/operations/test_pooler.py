"""PostgreSQL behind PgBouncer in transaction mode."""

import asyncio

import pytest
from sqlalchemy import text

from operations.command import output
from operations.load import Load, audit
from sixgrid.store.database import Database
from sixgrid.store.schema import open_migrated
from support.contest import Contest
from support.pgbouncer import find_pgbouncer, pooled
from support.player import Player


@pytest.fixture
def pooled_url(postgres):
    with pooled(find_pgbouncer() or pytest.skip("PgBouncer is not installed"), postgres) as url:
        yield url


def test_no_request_fails_behind_a_pooler(pooled_url, new_server):
    server = new_server(pooled_url).start()
    with Load(server) as load:
        contest = Contest(Player(server))
        for _ in range(6):
            contest.begin(contest.enter())
        assert contest.do("close")["status"] == "closed"
        load.go_on(150)
    assert load.failures == []
    audit(server, load.acknowledged)
    assert "Deleted 0" in output(pooled_url, "db", "prune")
    assert "ERROR" not in server.log.read_text()


def test_lock_limits_hold_either_way_and_only_a_direct_connection_prepares(pooled_url, postgres):
    def settings(connection):
        names = ("lock_timeout", "idle_in_transaction_session_timeout")
        return tuple(connection.scalar(text(f"SHOW {name}")) for name in names)

    def prepares(connection):
        for _ in range(10):
            count = connection.scalar(text("SELECT count(*) FROM pg_prepared_statements"))
        return count > 0

    async def look(url):
        database = Database(open_migrated(url))
        try:
            writes = await asyncio.gather(*(database.write(settings) for _ in range(12)))
            return set(writes), await database.read(settings), await database.write(prepares)
        finally:
            database.close()

    limits = ("8s", "5s")
    assert asyncio.run(look(postgres.new_database())) == ({limits}, limits, True)
    # Nothing stays set on a connection that the pooler will lend to others.
    assert asyncio.run(look(pooled_url)) == ({limits}, ("0", "0"), False)
